/** Waiting for one's turn in a tree. Nobody waits for a task that may never end by itself. */
import { type Claim, type ClaimRecord, heldUpBy, listClaims, type Wanted, waitsFor } from '@dsh-gangway/store';
import { holding, queueFor, TREES } from './claims.ts';
import { concerns, findLeftovers, type Leftover } from './recovery.ts';
import { heldByTask } from './refusals.ts';
import { listTaskClaims, queueInsideTask, type TaskClaim, type TaskState } from './task-claims.ts';

export interface Waiting {
  readonly signal?: AbortSignal;
  /** The DSH session that asks. If it is a task's, this goes ahead of that task and of all who wait for it. */
  readonly session?: string;
  /** Called with the ids of those ahead, at once and whenever they change. */
  readonly onWait?: (owners: readonly string[]) => void;
  /** Rejects if one of these is not worth waiting for. By default that is a task which may never end by itself. */
  readonly inspect?: (blockers: readonly ClaimRecord[]) => Promise<void>;
}

const POLL_MS = 250;
const STALLED: readonly TaskState[] = ['asking', 'unreachable', 'settled'];

export function waitingStep(owners: readonly string[]): string {
  const ahead = [...new Set(owners)].filter(Boolean);
  return ahead.length > 0 ? `queued behind ${ahead.join(', ')}` : 'queued';
}

/**
 * Waits for a claim. What a dead process left in those trees is finished first, or what the new holder does would
 * count as that process's changes. Rejects with a refusal where a task stands in the way for good.
 */
export async function claimTrees(home: string, wanted: Wanted, waiting: Waiting = {}): Promise<Claim> {
  const { session, signal } = waiting;
  for (;;) {
    const lender = session && listTaskClaims(home).find(({ sessions }) => sessions.split(' ').includes(session));
    const borrows = lender ? lender.id : wanted.borrows;
    const claim = queueFor(home, { ...wanted, borrows });
    try {
      await waitInQueue(home, claim, waiting, borrows);
      if ((await leftoversIn(home, wanted.paths ?? [])).length === 0) return claim;
    } catch (error) {
      claim.release();
      throw error;
    }
    claim.release();
    await finishLeftovers(home, wanted.paths ?? [], signal);
  }
}

/** For someone who will write in these trees, or take over one of their copies. */
export async function finishLeftovers(home: string, roots: readonly string[], signal?: AbortSignal): Promise<void> {
  for (const { wanted, finish } of await leftoversIn(home, roots))
    await holding(queueInsideTask(home, wanted), finish, signal);
}

async function leftoversIn(home: string, roots: readonly string[]): Promise<Leftover[]> {
  return roots.length > 0 ? (await findLeftovers(home)).filter((leftover) => concerns(roots, leftover)) : [];
}

async function waitInQueue(
  home: string,
  claim: Claim,
  { signal, onWait, inspect }: Waiting,
  lenderId?: string,
): Promise<void> {
  let shown = '';
  for (let blockers; (blockers = claim.blockers()).length > 0; ) {
    if (inspect) await inspect(blockers);
    else refuseStalled(tasksAhead(home, blockers, lenderId), lenderId !== undefined);
    const owners = blockers.map(({ owner = '' }) => owner);
    if (JSON.stringify(owners) !== shown) onWait?.(owners);
    shown = JSON.stringify(owners);

    const nextLook = AbortSignal.timeout(POLL_MS);
    await claim.granted(AbortSignal.any([nextLook, ...(signal ? [signal] : [])])).catch((error: unknown) => {
      if (signal?.aborted || !nextLook.aborted) throw error;
    });
  }
}

/** A borrower waits for no task at all, since two tasks could wait for each other's runs, and a task for its own. */
function refuseStalled(tasks: readonly TaskClaim[], isBorrower: boolean): void {
  const stalled = tasks.find(({ isFollowed, state }) => isBorrower || !isFollowed || STALLED.includes(state));
  if (stalled) throw heldByTask(stalled);
}

/** The tasks that must end before these blockers can: they themselves, and those that their owners wait for. */
function tasksAhead(home: string, blockers: readonly ClaimRecord[], lenderId?: string): TaskClaim[] {
  const tasks = listTaskClaims(home);
  if (tasks.length === 0) return [];
  const queue = listClaims(home, TREES);
  // A borrower passes these at its next look.
  const passable = lenderId ? heldUpBy(lenderId, queue) : [];
  const ahead = new Set(queue.filter(({ id }) => blockers.some((each) => each.id === id) && !passable.includes(id)));
  for (const claim of ahead) {
    for (const other of queue) {
      if (waitsFor(claim, other) || (claim.owner && claim.owner === other.owner)) ahead.add(other);
    }
  }
  return tasks.filter(({ id }) => [...ahead].some((claim) => claim.id === id));
}
