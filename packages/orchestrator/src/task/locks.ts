import { acquireLock } from '@dsh-gangway/dsh-host';
import { type Facts, listClaims } from '@dsh-gangway/store';

const WRITES = 'dsh-writes';

/** Runs `write` as the only writer of a task's record and prompts. */
export async function asOnlyWriter<T>(
  home: string,
  taskId: string,
  write: () => Promise<T>,
  facts?: Facts,
): Promise<T> {
  const claim = await acquireLock(home, WRITES, { keys: [taskId], facts });
  try {
    return await write();
  } finally {
    claim.release();
  }
}

/** Keeps callers' prompts back while a run ends or begins. Nobody takes it for a prompt that is on its way. */
export function betweenPrompts<T>(home: string, taskId: string, work: () => Promise<T>): Promise<T> {
  return asOnlyWriter(home, taskId, work, { isBetweenPrompts: true });
}

export function isBeingWritten(home: string, taskId: string): boolean {
  return listClaims(home, WRITES).some(({ keys, facts }) => keys?.includes(taskId) && !facts?.isBetweenPrompts);
}
