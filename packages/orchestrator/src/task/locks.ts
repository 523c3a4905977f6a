import { acquireLock } from '@dsh-gangway/dsh-host';
import { listClaims } from '@dsh-gangway/store';

const WRITES = 'dsh-writes';

/** Runs `write` as the only writer of a task's record and prompts. */
export async function asOnlyWriter<T>(home: string, taskId: string, write: () => Promise<T>): Promise<T> {
  const claim = await acquireLock(home, WRITES, { keys: [taskId] });
  try {
    return await write();
  } finally {
    claim.release();
  }
}

export function isBeingWritten(home: string, taskId: string): boolean {
  return listClaims(home, WRITES).some(({ keys }) => keys?.includes(taskId));
}
