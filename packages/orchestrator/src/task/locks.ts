/** Short turns between servers that share a home. Each is held by a process, so a killed one leaves nothing to clear. */
import { type Claim, joinQueue, listClaims, type Wanted } from '@dsh-gangway/store';
import { Refusal } from '../refusal.ts';

const WRITES = 'dsh-writes';
const PATIENCE_MS = 45_000;

export async function takeTurn(home: string, scope: string, wanted: Wanted): Promise<Claim> {
  const claim = joinQueue(home, scope, wanted);
  try {
    await claim.granted(AbortSignal.timeout(PATIENCE_MS));
    return claim;
  } catch {
    claim.release();
    throw new Refusal(
      'busy',
      'Another Gangway call has been waiting on DSH for a long time. Check DSH, then try again.',
    );
  }
}

/** Runs `write` as the only writer of a task's record and prompts. */
export async function asOnlyWriter<T>(home: string, taskId: string, write: () => Promise<T>): Promise<T> {
  const claim = await takeTurn(home, WRITES, { keys: [taskId] });
  try {
    return await write();
  } finally {
    claim.release();
  }
}

export function isBeingWritten(home: string, taskId: string): boolean {
  return listClaims(home, WRITES).some(({ keys }) => keys?.includes(taskId));
}
