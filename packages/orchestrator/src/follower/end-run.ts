/** The ways in which a task's run ends. Each gives up the tree, unless a background job still runs there. */
import {
  borrowersOf,
  cancelRun,
  type LiveRun,
  type Run,
  type RunResult,
  type Stopper,
  secondsOf,
  withWarnings,
} from '@dsh-gangway/history';
import { maskData } from '@dsh-gangway/secrets';
import { emptyQueue, stopAll } from '../task/stop.ts';
import { type LiveView, type View, viewSession } from '../task/view.ts';
import type { Recording } from './checkpoints.ts';
import { endingOf, type Proof } from './ending.ts';
import { type Follower, ownClaim, publish, releaseOwnClaim } from './follower.ts';

const UNSTOPPED = 'The task may still be at work, and no longer holds its directory. It can be stopped in DSH Web.';

export interface OpenRun extends Follower {
  readonly live: LiveRun;
  readonly recording: Recording;
}

/** A task that has settled beside a background job. */
export interface Rest {
  readonly view: LiveView;
  readonly run: Run;
}

export function warn({ live, mask }: OpenRun, warning: string): void {
  live.run = withWarnings(live.run, [mask(warning)]);
}

export async function endRun(
  open: OpenRun,
  view: View,
  ending: Partial<RunResult>,
  isLate: boolean,
): Promise<Rest | undefined> {
  const { live, recording, mask } = open;
  await recording.close(isLate);
  const durationSeconds = secondsOf(Date.now() - Date.parse(live.run.startedAt));
  live.end({ ...maskData(ending, mask), durationSeconds });
  if (view.availability !== 'connected' || !view.settled || view.liveJobs.length === 0) return releaseOwnClaim(open);
  publish(open, { state: 'settled' });
  return { view, run: live.run };
}

/** A cancel stops the task and its own agy runs. A release only ends the recording. */
export async function stopRun(open: OpenRun, proof: Proof): Promise<Rest | undefined> {
  const { home, taskId, recording } = open;
  const by: Stopper | 'released' = open.stop.signal.reason;
  const claim = ownClaim(open);
  // First these, since the end of one can wake DSH.
  if (claim && by !== 'released')
    await Promise.allSettled(borrowersOf(home, claim).map((id) => cancelRun(home, id, by)));
  const found = await viewSession(open, taskId);
  const view = by !== 'released' && found.availability === 'connected' ? await stopTask(open, found) : found;
  if (view.availability === 'connected') await recording.noteEdits(view);
  if (!view.settled) warn(open, UNSTOPPED);
  const stoppedBy = by === 'released' ? 'caller' : by;
  const ending = { ...endingOf(view, proof), ok: false, status: 'CANCELLED', failure: undefined, stoppedBy } as const;
  return endRun(open, view, ending, !view.settled);
}

async function stopTask(open: OpenRun, view: LiveView): Promise<View> {
  try {
    await emptyQueue(view);
    return (await stopAll(open, view)).view;
  } catch {
    return { ...view, settled: false };
  }
}

/** For a run whose prompt never reached DSH. */
export function discardRun(open: OpenRun): undefined {
  open.recording.abandon();
  open.live.discard();
  return releaseOwnClaim(open);
}
