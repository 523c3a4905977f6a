/** What every part of the follower is given. */
import { findTaskClaim, releaseTaskClaim, type TaskClaim, type TaskFacts, updateTaskClaim } from '@dsh-gangway/history';
import type { Masker } from '@dsh-gangway/secrets';
import { bestEffort, type Config } from '@dsh-gangway/store';
import type { Link } from '../host/link.ts';

export interface Follower extends Link {
  readonly taskId: string;
  readonly runId: string;
  readonly config: Config;
  readonly mask: Masker;
  /** Aborted with a Stopper when someone cancels the run, and with `released` when it has lost its claim. */
  readonly stop: AbortController;
}

/** Undefined once it has been released, or has passed to a later run. */
export function ownClaim({ home, taskId, runId }: Follower): TaskClaim | undefined {
  const claim = findTaskClaim(home, taskId);
  return claim?.runId === runId ? claim : undefined;
}

/** Tells those who wait for the tree how the task stands. */
export function publish(follower: Follower, facts: Partial<TaskFacts>): void {
  const claim = ownClaim(follower);
  if (claim) bestEffort(() => updateTaskClaim(follower.home, claim, facts));
}

export function releaseOwnClaim(follower: Follower): undefined {
  const claim = ownClaim(follower);
  if (claim) releaseTaskClaim(follower.home, claim);
}
