/** Short-lived locks between Gangway processes that share a home. A killed holder leaves nothing to clear. */
import { type Claim, joinQueue, type Wanted } from '@dsh-gangway/store';
import { HostError } from './errors.ts';

const PATIENCE_MS = 45_000;

export async function acquireLock(home: string, scope: string, wanted: Wanted): Promise<Claim> {
  const claim = joinQueue(home, scope, wanted);
  try {
    await claim.granted(AbortSignal.timeout(PATIENCE_MS));
    return claim;
  } catch (cause) {
    claim.release();
    const message = 'Another Gangway call has been waiting on DSH for a long time. Check DSH, then try again.';
    throw new HostError('busy', message, { cause });
  }
}

/**
 * Choosing a model overwrites the user's default for a moment, and another process would take that value for theirs.
 * Hold this to `write` around `chooseModel`, and to `read` while relying on the default.
 */
export function claimDefaultModel(home: string, purpose: 'read' | 'write'): Promise<Claim> {
  return acquireLock(home, 'dsh-default-model', { keys: ['default'], shared: purpose === 'read' });
}
