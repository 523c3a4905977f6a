/** Claims on disk: whether one still stands, and what is done about one whose holder has died. */
import { join } from 'node:path';
import { confirmRunning, endAbandonedTree, isRunning, type ProcessIdentity, type TreeNote } from '@dsh-gangway/system';
import * as v from 'valibot';
import { inQueueOrder, type Place } from './claim-order.ts';
import { namesIn, removeEventually, removeState } from './files.ts';
import { lastSignOfLife } from './signs-of-life.ts';
import { amendState, listStates, readState, stateKind } from './state.ts';

/** Small things about a claim's owner that those who wait should know, such as its agent or what it waits for. */
export type Facts = Readonly<Record<string, string | number | boolean>>;

export interface ClaimRecord extends Place {
  /** Who this is for, to tell those who have to wait: a run id or a task id. */
  readonly owner?: string;
  readonly facts?: Facts;
  readonly createdAt: string;
  /** The claimant, then those it shares with. It stands while any runs. Without them it stands until released. */
  readonly holders?: readonly ProcessIdentity[];
  /** The claimant's process trees. If it dies, the claim stands until someone has ended them. */
  readonly trees?: readonly TreeNote[];
}

interface Ending {
  readonly done: Promise<void>;
  over: boolean;
}

const TEXTS = v.optional(v.array(v.string()));
const IDENTITY = v.object({ pid: v.number(), start: v.string() });
const TREE = v.object({ marker: v.pipe(v.string(), v.uuid()), startedAt: v.number(), root: v.optional(IDENTITY) });

export const CLAIM = stateKind<ClaimRecord>(
  1,
  v.object({
    id: v.string(),
    ticket: v.number(),
    createdAt: v.string(),
    keys: TEXTS,
    paths: TEXTS,
    passes: TEXTS,
    holders: v.optional(v.array(IDENTITY)),
    trees: v.optional(v.array(TREE)),
  }),
);

const EXTENSION = '.ndjson';
/** By the path of the claim whose trees this process is ending, or has ended. */
const endings = new Map<string, Ending>();

const scopeDir = (home: string, scope: string) => join(home, 'claims', scope);
export const claimPath = (home: string, scope: string, id: string) => join(scopeDir(home, scope), id + EXTENSION);
const claimPaths = (home: string, scope: string) =>
  listStates(scopeDir(home, scope), EXTENSION).map((id) => claimPath(home, scope, id));

/** The standing claims, in queue order. Those of dead holders are cleared on the way. */
export function listClaims(home: string, scope: string): ClaimRecord[] {
  return claimPaths(home, scope)
    .flatMap((path) => standingClaim(path) ?? [])
    .sort(inQueueOrder);
}

export function standingClaim(path: string): ClaimRecord | undefined {
  // Twice: the holder may have shared or detached the claim just before it died.
  for (const _ of [1, 2]) {
    const claim = readClaim(path);
    if (!claim || stands(claim, path)) return claim;
  }
  removeState(path);
  endings.delete(path);
  return undefined;
}

export function releaseClaim(home: string, scope: string, id: string): void {
  removeEventually(claimPath(home, scope, id));
}

/** For a detached claim, from any process. One that has been released stays so. */
export function setClaimFacts(home: string, scope: string, id: string, facts: Facts): void {
  const path = claimPath(home, scope, id);
  const claim = readState(CLAIM, path);
  if (claim) amendState(CLAIM, path, { ...claim, facts }, 'if-present');
}

/** Ends what dead hosts have left running, in every project, and clears their claims. It waits for no live work. */
export async function endOrphans(home: string): Promise<void> {
  const paths = namesIn(join(home, 'claims')).flatMap((scope) => claimPaths(home, scope));
  await Promise.all(
    paths.map(async (path) => {
      const [claimant] = readClaim(path)?.holders ?? [];
      if (!claimant || (await confirmRunning(claimant))) return;
      standingClaim(path);
      await endings.get(path)?.done;
      standingClaim(path);
    }),
  );
}

function readClaim(path: string): ClaimRecord | undefined {
  const claim = readState(CLAIM, path);
  if (!claim?.holders) return claim;
  const seenAt = lastSignOfLife(path);
  return { ...claim, holders: claim.holders.map((holder) => ({ ...holder, seenAt })) };
}

function stands({ holders, trees = [] }: ClaimRecord, path: string): boolean {
  if (!holders) return true;
  const [claimant, ...others] = holders;
  if (claimant && isRunning(claimant)) return true;
  // The watchdog ends them too, unless it was killed with its host.
  if (trees.length > 0 && !endTrees(path, trees, claimant?.seenAt ?? 0).over) return true;
  return others.some((holder) => isRunning(holder));
}

function endTrees(path: string, trees: readonly TreeNote[], aliveAt: number): Ending {
  const ending: Ending = endings.get(path) ?? {
    over: false,
    done: Promise.allSettled(trees.map((tree) => endAbandonedTree(tree, aliveAt))).then(() => {
      ending.over = true;
    }),
  };
  endings.set(path, ending);
  return ending;
}
