/** When retention is next needed. It loads little, so that even the quickest command can look. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readState, stateKind, writeHint } from '@dsh-gangway/store/status';
import * as v from 'valibot';

const DUE = stateKind(1, v.object({ at: v.number() }));

const duePath = (home: string) => join(home, 'history', 'retention.json');

export function isRetentionDue(home: string): boolean {
  const due = readState(DUE, duePath(home));
  return due ? Date.now() >= due.at : ['history', 'runs'].some((name) => existsSync(join(home, name)));
}

export function setRetentionDue(home: string, at: number): void {
  writeHint(DUE, duePath(home), { at });
}
