/** Waiting for one's turn in a tree. */
import { bestEffort, type Claim, type Wanted } from '@dsh-gangway/store';
import { holding, queueFor } from './claims.ts';
import { concerns, findLeftovers, type Leftover } from './recovery.ts';

export interface Waiting {
  readonly signal?: AbortSignal;
  /** Called with the ids of those ahead, at once and whenever they change. */
  readonly onWait?: (owners: readonly string[]) => void;
}

const POLL_MS = 250;

export function waitingStep(owners: readonly string[]): string {
  const ahead = [...new Set(owners)].filter(Boolean);
  return ahead.length > 0 ? `queued behind ${ahead.join(', ')}` : 'queued';
}

/**
 * Waits for a claim. What a dead process left in those trees is finished first, or what the new holder does would
 * count as that process's changes.
 */
export async function claimTrees(home: string, wanted: Wanted, waiting: Waiting = {}): Promise<Claim> {
  for (;;) {
    const claim = queueFor(home, wanted);
    try {
      await waitInQueue(claim, waiting);
      if ((await leftoversIn(home, wanted.paths ?? [])).length === 0) return claim;
    } catch (error) {
      claim.release();
      throw error;
    }
    claim.release();
    await finishLeftovers(home, wanted.paths ?? [], waiting.signal);
  }
}

/** For someone who will write in these trees, or take over one of their copies. */
export async function finishLeftovers(home: string, roots: readonly string[], signal?: AbortSignal): Promise<void> {
  for (const { wanted, finish } of await leftoversIn(home, roots))
    await holding(queueFor(home, wanted), finish, signal);
}

async function leftoversIn(home: string, roots: readonly string[]): Promise<Leftover[]> {
  return roots.length > 0 ? (await findLeftovers(home)).filter((leftover) => concerns(roots, leftover)) : [];
}

async function waitInQueue(claim: Claim, { signal, onWait }: Waiting): Promise<void> {
  let ahead: string[] = [];
  function look(): void {
    const owners = claim.blockers().map(({ owner = '' }) => owner);
    if (owners.length > 0 && JSON.stringify(owners) !== JSON.stringify(ahead)) onWait?.(owners);
    ahead = owners;
  }
  look();
  if (ahead.length === 0) return;
  const timer = setInterval(() => bestEffort(look), POLL_MS);
  await claim.granted(signal).finally(() => clearInterval(timer));
}
