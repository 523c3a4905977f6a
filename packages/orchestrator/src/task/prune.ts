/** Forgets tasks that nobody has used for a long time. Their sessions stay in DSH, and can be attached again. */
import { statSync } from 'node:fs';
import { removeState } from '@dsh-gangway/store';
import { hasClaim, releaseWorkspace } from './claims.ts';
import { inspectLastKnown, knownFinish, lastKnownPath } from './last-known.ts';
import { isBeingWritten } from './locks.ts';
import { inspectTask, taskIds, taskPath } from './records.ts';
import { forgetUnprompted } from './unprompted.ts';

const KEPT_MS = 30 * 24 * 3600 * 1000;

export function pruneTasks(home: string): void {
  const isOld = (path: string) => Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > KEPT_MS;
  for (const taskId of taskIds(home)) {
    const files = [lastKnownPath(home, taskId), taskPath(home, taskId)];
    if (!files.every(isOld) || !isDisposable(home, taskId)) continue;
    // The record goes last, so that a later pass finishes what a killed one began.
    releaseWorkspace(home, taskId);
    forgetUnprompted(home, taskId);
    files.forEach(removeState);
  }
}

function isDisposable(home: string, taskId: string): boolean {
  const record = inspectTask(home, taskId).value;
  const { found } = inspectLastKnown(home, taskId);
  if (!record || found === 'damaged' || found === 'newer' || isBeingWritten(home, taskId)) return false;
  // A task that was never seen to finish may still be at work in its directory.
  return knownFinish(home, record) !== undefined || !hasClaim(home, taskId);
}
