/** The caller's check of a task, and the one prompt that may follow it. */
import { randomUUID } from 'node:crypto';
import { type CheckResult, type LiveRun, repairPrompt, runCheck } from '@dsh-gangway/history';
import type { Claim } from '@dsh-gangway/store';
import { identify } from '@dsh-gangway/system';
import { asRefusal } from '../refusal.ts';
import { samePosition } from '../task/cursor.ts';
import { followTasks } from '../task/follow.ts';
import { saveTask } from '../task/records.ts';
import { sendPrompt } from '../task/send.ts';
import type { LiveView, View } from '../task/view.ts';
import { type Follower, publish } from './follower.ts';

/** Whether DSH has been set to work again since the task was seen settled. */
export function hasMoved(before: View, now: View): boolean {
  if (now.record.requestId !== before.record.requestId) return true;
  if (now.availability !== 'connected') return false;
  return !now.settled || before.availability !== 'connected' || !samePosition(before.log.news, now.log.news);
}

/** It is stopped if the task goes on meanwhile. `claim` is held for as long as the command runs. */
export async function checkTask(
  follower: Follower,
  live: LiveRun,
  view: LiveView,
  command: string,
  claim: Claim,
): Promise<CheckResult> {
  const { env, config, taskId, stop } = follower;
  const over = new AbortController();
  void followTasks(follower, [taskId], { until: (now) => hasMoved(view, now), signal: over.signal }).then(
    ({ endedBy }) => endedBy === 'condition' && over.abort(),
    () => {},
  );
  return runCheck({
    command,
    launcher: view.record.run?.launcher,
    env,
    cwd: view.record.cwd,
    passEnv: config.passEnv,
    timeoutMs: config.timeoutSec * 1000,
    signal: AbortSignal.any([stop.signal, over.signal]),
    onStep(step) {
      live.activity.step(step);
      live.activity.save();
      publish(follower, { state: 'checking' });
    },
    onStart: (pids) => claim.shareWith(pids.map((pid) => identify(pid))),
  }).finally(() => over.abort());
}

/** Be the task's only writer. Throws if the prompt was surely not sent. */
export async function askForRepair(follower: Follower, { record }: View, check: CheckResult): Promise<void> {
  const requestId = randomUUID();
  const connection = await follower.connect();
  const message = { requestId, prompt: repairPrompt(check), confinement: undefined };
  await sendPrompt(follower, connection, saveTask(follower.home, { ...record, requestId }), message).catch(
    (error: unknown) => {
      if (asRefusal(error).fields.prompt === 'unknown') return;
      saveTask(follower.home, record);
      throw error;
    },
  );
}
