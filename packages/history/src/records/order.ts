import { join } from 'node:path';
import { bestEffort, readState, stateKind, writeHint } from '@dsh-gangway/store';
import * as v from 'valibot';
import { historyDir } from '../layout.ts';

const ORDER = stateKind(1, v.object({ last: v.number() }));

/** The time, or more than the last number given out if the clock has been set back. */
export function nextOrder(home: string): number {
  const path = join(historyDir(home), 'order.json');
  const last = Math.max(Date.now(), (readState(ORDER, path)?.last ?? 0) + 1);
  bestEffort(() => writeHint(ORDER, path, { last }));
  return last;
}
