/**
 * A task's two claims. That on its directory is between tasks, readers included, and is all that release 0.1 knows.
 * That on its tree lasts for one run, and is the one that agy's runs, undos and applies take too.
 */
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  claimTrees,
  findTaskClaim,
  findTrees,
  isUnderWay,
  listTaskClaims,
  releaseTaskClaim,
  type TaskFacts,
} from '@dsh-gangway/history';
import { type Claim, type ClaimRecord, joinQueue, listClaims, releaseClaim } from '@dsh-gangway/store';
import type { Link } from '../host/link.ts';
import { Refusal } from '../refusal.ts';
import { viewTask } from '../run/task-view.ts';
import { knownFinish } from './last-known.ts';
import { isBeingWritten } from './locks.ts';
import { findTask, inspectTask, type TaskRecord } from './records.ts';
import { isWorking } from './view.ts';

const SCOPE = 'dsh-workspaces';
const POLL_MS = 10;

export function hasClaim(home: string, taskId: string): boolean {
  return listClaims(home, SCOPE).some(({ owner }) => owner === taskId);
}

/** Gives up both claims. */
export function releaseWorkspace(home: string, taskId: string): boolean {
  const onTree = findTaskClaim(home, taskId);
  if (onTree) releaseTaskClaim(home, onTree);
  const own = listClaims(home, SCOPE).filter(({ owner }) => owner === taskId);
  for (const { id } of own) releaseClaim(home, SCOPE, id);
  return own.length > 0 || onTree !== undefined;
}

/** Release 0.1 takes the directory of a task that DSH shows as settled, but not while a process holds a claim on it. */
export function keepOutOlderServers(home: string, { cwd, taskId }: TaskRecord): Claim {
  return joinQueue(home, SCOPE, { paths: [cwd], owner: taskId, facts: { isChecking: true } });
}

/** Takes the tree for a run, if `alsoClaim` succeeds too. It waits only for what ends in a moment, such as an undo. */
export async function claimTree<Value>(
  link: Link,
  { cwd, taskId }: TaskRecord,
  facts: TaskFacts,
  alsoClaim: () => Promise<Value>,
): Promise<Value> {
  const { home } = link;
  const paths = (await findTrees(home, [cwd])).map(({ root }) => root);
  const signal = AbortSignal.timeout(link.settings.timeoutMs);
  async function requireLeaving(blockers: readonly ClaimRecord[]): Promise<void> {
    for (const blocker of blockers) {
      const { owner = '', holders } = blocker;
      if (!holders) await requireYield(link, blocker);
      else if (isUnderWay(home, owner) && !listTaskClaims(home).some(({ id }) => id === blocker.borrows)) {
        const message = `Run ${owner} is editing ${blocker.paths?.join(', ')}. Wait for it, cancel it, or use a separate worktree.`;
        throw new Refusal('workspace_conflict', message, { holder: owner });
      }
    }
  }
  const claim = await claimTrees(home, { paths, owner: taskId, facts }, { signal, inspect: requireLeaving }).catch(
    (error: unknown) => {
      throw signal.aborted
        ? new Refusal('workspace_conflict', `Something else is changing ${cwd}. Try again.`, { cwd })
        : error;
    },
  );
  try {
    const value = await alsoClaim();
    claim.detach();
    return value;
  } catch (error) {
    claim.release();
    throw error;
  }
}

/**
 * Takes or retakes the claim, and gives the tasks that yielded theirs. `commit` saves whatever makes the task look
 * busy to others. It runs before they can see the claim as granted, so they never take it for that of a settled task.
 */
export async function claimWorkspace(link: Link, task: TaskRecord, commit?: () => void): Promise<string[]> {
  const { home } = link;
  const claim = joinQueue(home, SCOPE, { paths: [task.cwd], shared: task.mode === 'read-only', owner: task.taskId });
  try {
    const deadline = performance.now() + link.settings.timeoutMs;
    const ahead = () => claim.blockers().filter(({ facts }) => !facts?.isChecking);
    let blockers = ahead();
    // A claim that a process still holds is being decided this moment.
    while (blockers.some(({ holders }) => holders)) {
      if (performance.now() > deadline)
        throw new Refusal('workspace_conflict', `Another task is claiming ${task.cwd}. Try again.`, { cwd: task.cwd });
      await sleep(POLL_MS);
      blockers = ahead();
    }
    const others = blockers.filter(({ owner }) => owner !== task.taskId);
    await Promise.all(others.map((other) => requireYield(link, other)));

    commit?.();
    claim.detach();
    for (const other of listClaims(home, SCOPE)) {
      const superseded = other.owner === task.taskId || blockers.some(({ id }) => id === other.id);
      if (other.id !== claim.id && (superseded || isObsolete(home, other))) releaseClaim(home, SCOPE, other.id);
    }
    return others.flatMap(({ owner }) => owner ?? []);
  } catch (error) {
    claim.release();
    throw error;
  }
}

/** Claims on directories that are gone, such as finished worktrees, and those of finished readers would pile up. */
function isObsolete(home: string, { owner = '', paths = [], shared, holders }: ClaimRecord): boolean {
  const reader = shared && !holders && inspectTask(home, owner).value;
  return !paths.some(existsSync) || Boolean(reader && knownFinish(home, reader));
}

async function requireYield(link: Link, { owner = '', paths = [] }: ClaimRecord): Promise<void> {
  // A record that cannot be read throws: its task may well be at work.
  if (!findTask(link.home, owner)) return void releaseWorkspace(link.home, owner);
  const starting = isBeingWritten(link.home, owner);
  const view = await viewTask(link, owner);
  const refuse = (why: string) =>
    new Refusal('workspace_conflict', `Task ${owner} holds ${paths.join(', ')} ${why}`, { holder: owner });
  if (view.availability === 'host_unreachable') {
    throw refuse(`and cannot be read. ${view.cause.message} If it is done, call dsh_release_workspace on it.`);
  }
  if (view.availability === 'session_not_found' && view.record.origin !== (await link.connect()).origin) {
    throw refuse(`on another DSH (${view.record.origin}). If it is done, call dsh_release_workspace on it.`);
  }
  if (isWorking(view) || (starting && view.availability === 'session_not_found')) {
    const doing = view.settled
      ? 'has a background job running. Release it'
      : 'is still at work. Wait for it, cancel it';
    throw refuse(`and ${doing}, or use a separate worktree.`);
  }
  // No follower could be started for a session that is gone.
  const left = view.availability === 'session_not_found' && findTaskClaim(link.home, owner);
  if (left && !left.isFollowed) releaseTaskClaim(link.home, left);
}
