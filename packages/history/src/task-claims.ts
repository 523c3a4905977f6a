/**
 * A task works in another program, which outlives every process of ours. So its claim on a tree stands until someone
 * releases it, and says how the task stands. A process that follows the task keeps those facts current.
 */
import {
  type Claim,
  type ClaimRecord,
  joinQueue,
  listClaims,
  releaseClaim,
  setClaimFacts,
  type Wanted,
} from '@dsh-gangway/store';
import { overlaps } from './changes/paths.ts';
import { queueFor, TREES } from './claims.ts';

const FOLLOWERS = 'followers';

export type TaskState =
  /** The first checkpoint has not been taken yet. */
  | 'starting'
  | 'working'
  | 'asking'
  | 'unreachable'
  /** The agent has settled, and the run waits for the check or for those who borrow the claim. */
  | 'checking'
  | 'lending'
  /** The run has ended, but a background job can still write, and will wake the agent. */
  | 'settled';

export type TaskFacts = {
  readonly task: string;
  readonly runId: string;
  readonly state: TaskState;
  /** The sessions that may borrow the claim, with spaces between them. */
  readonly sessions: string;
};

export interface TaskClaim extends TaskFacts {
  readonly id: string;
  readonly paths: readonly string[];
  /** Otherwise the facts are out of date, and the task may still be at work. */
  readonly isFollowed: boolean;
}

/** Until it is detached, a task's claim is only being tried. */
const isOfTask = ({ facts, holders }: ClaimRecord) => facts?.task !== undefined && !holders;

export function listTaskClaims(home: string): TaskClaim[] {
  const followed = () => listClaims(home, FOLLOWERS).map(({ owner }) => owner);
  // Before and after, so that a follower which comes or goes meanwhile is not missed.
  const before = followed();
  const records = listClaims(home, TREES).filter(isOfTask);
  const tasks = new Set(records.length > 0 ? [...before, ...followed()] : []);
  return records.flatMap(({ id, paths = [], facts, owner }) => {
    const claim = { ...(facts as TaskFacts), id, paths, isFollowed: tasks.has(owner) };
    if (claim.isFollowed || claim.state !== 'settled') return claim;
    // Nobody would notice the end of its jobs.
    releaseTaskClaim(home, claim);
    return [];
  });
}

export const findTaskClaim = (home: string, task: string) => listTaskClaims(home).find((claim) => claim.task === task);

export function updateTaskClaim(home: string, claim: TaskClaim, changes: Partial<TaskFacts>): void {
  const { task, runId, state, sessions } = claim;
  const facts = { task, runId, state, sessions };
  const next = { ...facts, ...changes };
  if (JSON.stringify(next) !== JSON.stringify(facts)) setClaimFacts(home, TREES, claim.id, next);
}

export function releaseTaskClaim(home: string, { id }: Pick<TaskClaim, 'id'>): void {
  releaseClaim(home, TREES, id);
}

/** Says that this process looks after the task. Of those who name the same run, only the first has no blockers. */
export function markFollowed(home: string, task: string, runId?: string): Claim {
  return joinQueue(home, FOLLOWERS, { owner: task, keys: runId ? [runId] : [] });
}

/** The runs that write in the task's tree on its behalf, or wait to. */
export function borrowersOf(home: string, { id }: TaskClaim): string[] {
  return listClaims(home, TREES).flatMap(({ borrows, owner }) => (borrows === id && owner) || []);
}

/** For work that must not wait for a task in these trees, because the task may be waiting for it. */
export function queueInsideTask(home: string, wanted: Wanted): Claim {
  const lender = listTaskClaims(home).find((claim) => holdsAny(claim, wanted.paths ?? []));
  return queueFor(home, { ...wanted, borrows: lender?.id });
}

export const holdsAny = ({ paths }: TaskClaim, dirs: readonly string[]) =>
  paths.some((path) => dirs.some((dir) => overlaps(path, dir)));
