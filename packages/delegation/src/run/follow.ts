import { cancelRun, type RunResult, waitForRun } from '@dsh-gangway/history';
import type { Caller } from '../contract/backend.ts';

/** How a caller is tied to a run. The reason of either signal is a Stopper. */
export interface Ties {
  readonly cancelled: AbortSignal;
  readonly left: AbortSignal;
  /** Only its first call counts. */
  readonly onAdmitted: (result: RunResult) => void;
  readonly onStep?: Caller['onStep'];
}

/** Waits for a run that is not the caller's own, and so goes on if the caller leaves. */
export async function followRun(
  home: string,
  runId: string,
  { cancelled, left, onAdmitted, onStep }: Ties,
): Promise<RunResult> {
  const now = await waitForRun(home, runId, { waitMs: 0 });
  if (now.status !== 'RUNNING') return now;
  onAdmitted(now);
  const result = await waitForRun(home, runId, {
    waitMs: Infinity,
    signal: AbortSignal.any([cancelled, left]),
    onStep,
  });
  return result.status === 'RUNNING' && cancelled.aborted ? cancelRun(home, runId, cancelled.reason) : result;
}
