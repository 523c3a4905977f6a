/** An agy that has refused the reader agent is not offered it again. */
import { join } from 'node:path';
import type { Agy, TurnOutcome } from '@dsh-gangway/agy-runner';
import { readState, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import { bestEffort } from '../services.ts';

const REFUSAL = stateKind(1, v.object({ stamp: v.string() }));

const refusalPath = (home: string) => join(home, 'cache', 'reader-refused.json');

export function hasRefusedReader(home: string, agy: Agy): boolean {
  return readState(REFUSAL, refusalPath(home))?.stamp === agy.stamp;
}

/** Whether agy failed over the reader agent itself. */
export function noteReaderRefusal(home: string, agy: Agy, outcome: TurnOutcome): boolean {
  const refused = !outcome.ok && outcome.failure.code === 'AGENT_REFUSED';
  if (refused) bestEffort(() => writeState(REFUSAL, refusalPath(home), { stamp: agy.stamp }));
  return refused;
}
