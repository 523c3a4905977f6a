/** Waiting for, and cancelling, a run of this process or of any other. */
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning, readActivity, requestCancel } from '@dsh-gangway/store';
import type { RunResult } from './contract/results.ts';
import { findRecord, type RunRecord } from './history/records.ts';
import { recoverRuns } from './history/recovery.ts';
import { unknownRun } from './history/review.ts';
import type { StartedRun } from './run/start.ts';

export interface WaitOptions {
  /** After this long the answer is `RUNNING`. */
  readonly waitMs: number;
  /** Ends the wait, not the run. */
  readonly signal?: AbortSignal;
  readonly onStep?: (step: string) => void;
}

const POLL_MS = 50;
const CANCEL_WAIT_MS = 45_000;

export async function waitForOwn(run: StartedRun, { waitMs, signal, onStep }: WaitOptions): Promise<RunResult> {
  let stop = () => {};
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });
  const timer = setTimeout(stop, waitMs);
  const unlisten = onStep && run.listen(onStep);
  signal?.addEventListener('abort', stop);
  try {
    // A refusal leaves no record, so it must reach the caller before any `RUNNING` does.
    const admitted = await run.admitted;
    if (admitted.status !== 'RUNNING') return admitted;
    return await Promise.race([run.finished, stopped.then(() => run.current())]);
  } finally {
    clearTimeout(timer);
    unlisten?.();
    signal?.removeEventListener('abort', stop);
  }
}

export async function waitForOther(
  home: string,
  runId: string,
  { waitMs, signal, onStep }: WaitOptions,
): Promise<RunResult> {
  const deadline = performance.now() + waitMs;
  let shown: string | undefined;
  for (;;) {
    const activity = readActivity<RunRecord>(home, runId);
    if (!activity?.draft || !isRunning(activity.holder)) break;
    if (activity.current !== shown) onStep?.(activity.current);
    shown = activity.current;
    if (signal?.aborted || performance.now() >= deadline) return { ...activity.draft.result, response: '' };
    await sleep(POLL_MS);
  }
  await recoverRuns(home, undefined, signal);
  const found = findRecord(home, runId);
  if (!found) throw unknownRun(runId);
  return found.record.result;
}

export function cancelRun(home: string, runId: string, own: StartedRun | undefined): Promise<RunResult> {
  if (own) {
    own.cancel();
    return own.finished;
  }
  const activity = readActivity(home, runId);
  if (activity && isRunning(activity.holder)) requestCancel(home, runId);
  return waitForOther(home, runId, { waitMs: CANCEL_WAIT_MS });
}
