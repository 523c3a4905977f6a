/** Waiting for, and cancelling, a run of any process. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Activity, readActivity, requestCancel } from '@dsh-gangway/store';
import { isRunning } from '@dsh-gangway/system';
import { resultOf } from './changes/fold.ts';
import { findRun, partsOf, requireRun } from './records/find.ts';
import { withWholeAnswer } from './records/texts.ts';
import { catchUp, isUnderWay } from './recovery.ts';
import { heldByTask } from './refusals.ts';
import { emptyResult, type RunResult, type Stopper, secondsOf, withoutUndefined } from './result.ts';
import { isClosed, type Run } from './run.ts';
import { listTaskClaims, releaseTaskClaim } from './task-claims.ts';

export interface WaitOptions {
  /** After this long the answer is `RUNNING`. */
  readonly waitMs: number;
  /** Ends the wait, not the run. */
  readonly signal?: AbortSignal;
  readonly onStep?: (step: string, isWaiting?: boolean) => void;
}

const POLL_MS = 20;
const CANCEL_WAIT_MS = 45_000;

/** The result as it stands, with what the run and each of its parts are doing if they have not ended. */
export function currentResult(home: string, run: Run): RunResult {
  const withActivity = (result: RunResult) =>
    result.status === 'RUNNING' ? runningResult(result, readActivity(home, result.runId)) : withWholeAnswer(result);
  const result = withActivity(resultOf(run, partsOf(home, run)));
  return result.parts ? { ...result, parts: result.parts.map(withActivity) } : result;
}

export function runningResult(result: RunResult, activity: Activity | undefined): RunResult {
  if (!activity) return result;
  const { state, current, startedAt, trail } = activity;
  return withoutUndefined({
    ...result,
    durationSeconds: secondsOf(Date.now() - Date.parse(startedAt)),
    doing: current,
    queued: (state === 'queued' && trail.length === 0) || undefined,
  });
}

/** Rejects with a refusal if there is no such run. */
export async function waitForRun(
  home: string,
  runId: string,
  { waitMs, signal, onStep }: WaitOptions,
): Promise<RunResult> {
  const deadline = performance.now() + waitMs;
  let shown: string | undefined;
  for (let activity; (activity = readActivity(home, runId)) && isRunning(activity.holder); await sleep(POLL_MS)) {
    if (activity.current !== shown) onStep?.(activity.current, activity.state === 'queued');
    shown = activity.current;
    if (!signal?.aborted && performance.now() < deadline) continue;
    const run = findRun(home, runId);
    return run ? currentResult(home, run) : runningResult({ ...emptyResult(runId), cwd: activity.project }, activity);
  }
  const run = findRun(home, runId);
  const task = run?.result.task && listTaskClaims(home).find((claim) => claim.runId === runId);
  if (task && !task.isFollowed) throw heldByTask(task);
  if (!run || !isClosed(run)) await catchUp(home, run?.roots);
  return currentResult(home, requireRun(home, runId));
}

/** Resolves once the run has ended, or with `RUNNING` if its process does not answer. */
export async function cancelRun(home: string, runId: string, by: Stopper): Promise<RunResult> {
  const task = listTaskClaims(home).find((claim) => claim.runId === runId);
  const isOutOfReach = task && (!task.isFollowed || task.state === 'settled');
  if (task || isUnderWay(home, runId)) requestCancel(home, runId, by);
  if (isOutOfReach) releaseTaskClaim(home, task);
  const result = await waitForRun(home, runId, { waitMs: CANCEL_WAIT_MS });
  if (!isOutOfReach) return result;
  const warning = `Task ${task.task} no longer holds its directory. Whatever it still runs can be stopped in DSH Web.`;
  return { ...result, warnings: [...result.warnings, warning] };
}
