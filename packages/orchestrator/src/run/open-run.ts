/** Before DSH writes, its task gets a run: the claims, a follower, and a first checkpoint. */
import { findTaskClaim, markFollowed, newRunId, releaseTaskClaim, updateTaskClaim } from '@dsh-gangway/history';
import { createMasker } from '@dsh-gangway/secrets';
import { loadConfig } from '@dsh-gangway/store';
import { ArgumentError } from '@dsh-gangway/tool-kit';
import type { Link } from '../host/link.ts';
import type { CheckPlan } from '../task/check-plan.ts';
import { claimTree, claimWorkspace, hasClaim } from '../task/claims.ts';
import { asOnlyWriter, isBeingWritten } from '../task/locks.ts';
import { readTask, saveTask, type TaskRecord } from '../task/records.ts';
import type { View, ViewOptions } from '../task/view.ts';
import { startFollower } from './start-follower.ts';
import { viewTask } from './task-view.ts';

export interface Opening {
  /** Absent if DSH is at work already. */
  readonly prompt?: string;
  readonly check?: CheckPlan;
  /** Runs once the claims are granted, before the task is saved. */
  readonly onGranted?: () => void;
}

export interface OpenRun {
  /** As it has been saved. */
  readonly record: TaskRecord;
  /** The tasks that gave up the directory. */
  readonly yielded: readonly string[];
  /** Resolves once that session may be set to work. */
  ready(sessionId: string): Promise<void>;
  /** For when the prompt was surely not sent. */
  abandon(): void;
}

/** Be the task's only writer. A run that is open goes on, and a read-only task has none. */
export async function openRun(link: Link, task: TaskRecord, { prompt, check, onGranted }: Opening): Promise<OpenRun> {
  const { home, env } = link;
  const { taskId } = task;
  const held = findTaskClaim(home, taskId);
  const isNew = task.mode !== 'read-only' && (!held || held.state === 'settled');
  const mask = createMasker(env, (await loadConfig({ env })).passEnv);
  if (check && mask(check.command) !== check.command)
    throw new ArgumentError('check', 'holds a secret, and would be stored; use a variable that passEnv names.');
  const earlier = isNew ? { id: newRunId() } : task.run;
  const record = {
    ...task,
    run: earlier && { ...earlier, ...(check && { check: check.command, launcher: check.launcher }) },
  };
  const claimAndSave = () =>
    claimWorkspace(link, record, () => {
      onGranted?.();
      saveTask(home, record);
    });
  if (!isNew || !earlier) return { record, yielded: await claimAndSave(), ready: async () => {}, abandon() {} };

  const facts = { task: taskId, runId: earlier.id, state: 'starting', sessions: task.sessionId } as const;
  const mark = markFollowed(home, taskId);
  let yielded: string[];
  try {
    yielded = await (held ? claimAndSave() : claimTree(link, task, facts, claimAndSave));
    if (held) updateTaskClaim(home, held, facts);
  } catch (error) {
    mark.release();
    throw error;
  }
  const started = startFollower(link, { taskId, runId: earlier.id, prompt }).finally(() => mark.release());
  // Whoever fails before `ready` has an error of their own to report.
  started.catch(() => {});
  return {
    record,
    yielded,
    async ready(sessionId) {
      await started;
      const claim = findTaskClaim(home, taskId);
      if (claim && sessionId !== task.sessionId) updateTaskClaim(home, claim, { sessions: sessionId });
    },
    abandon() {
      const claim = findTaskClaim(home, taskId);
      if (claim) releaseTaskClaim(home, claim);
    },
  };
}

/** Gives a run to work that began without one: in DSH Web, or through release 0.1. */
export function joinWork(link: Link, taskId: string): Promise<void> {
  return asOnlyWriter(link.home, taskId, async () => {
    const task = readTask(link.home, taskId);
    await (await openRun(link, task, {})).ready(task.sessionId);
  });
}

/** Views a task, and records it from here on if it turns out to be at work in a directory that it has not given up. */
export async function viewAndJoin(link: Link, taskId: string, options?: ViewOptions): Promise<View> {
  const { home } = link;
  const view = await viewTask(link, taskId, options);
  const isWriting = view.availability === 'connected' && !view.settled && view.record.mode !== 'read-only';
  if (!isWriting || findTaskClaim(home, taskId) || !hasClaim(home, taskId) || isBeingWritten(home, taskId)) return view;
  // Its run may have ended since, and a second look tells.
  if ((await viewTask(link, taskId)).settled) return viewTask(link, taskId, options);
  // If somebody else has the tree, there is nothing that a look could do about it.
  await joinWork(link, taskId).catch(() => {});
  return viewTask(link, taskId, options);
}
