/** Waits for a task to settle, and tells every process meanwhile what it is doing. */
import { borrowersOf, type LiveRun, type TaskState } from '@dsh-gangway/history';
import { oneLine } from '@dsh-gangway/text';
import { subjectOf } from '../task/digest.ts';
import { followTasks } from '../task/follow.ts';
import type { LiveView, View } from '../task/view.ts';
import { type Follower, ownClaim, publish } from './follower.ts';

/** An agy run that was DSH's job wakes the session a moment after it has ended. */
const WAKING_MS = 1500;
const STEP_LENGTH = 100;

export interface Observed {
  /** Unsettled if the follower was stopped, or DSH stayed away. */
  readonly view: View | undefined;
  /** The task ended while nobody could see it. */
  readonly isLate: boolean;
}

/** Each call also waits for the runs that the task has started itself. */
export function createObserver(follower: Follower, live: LiveRun, wasAway: boolean): () => Promise<Observed> {
  const { home, taskId, mask, settings, stop } = follower;
  let lentAt = -Infinity;
  let shown: { callSeq?: number; step?: string } = {};

  function borrowers(): string[] {
    const claim = ownClaim(follower);
    const runIds = claim ? borrowersOf(home, claim) : [];
    if (runIds.length > 0) lentAt = performance.now();
    return runIds;
  }

  const isDone = ({ settled, liveJobs }: LiveView) =>
    settled && borrowers().length === 0 && (liveJobs.length === 0 || performance.now() - lentAt > WAKING_MS);

  function describe(view: LiveView | undefined): [TaskState, string] {
    if (!view) return ['unreachable', 'DSH cannot be reached'];
    const { requests, settled, log, children } = view;
    if (requests[0]) return ['asking', requests[0].kind === 'approval' ? 'awaits an approval' : 'awaits an answer'];
    if (settled) return ['lending', `waiting for run ${[...new Set(borrowers())].join(', ')}`.trim()];
    const call = [...log.openCalls.values()].at(-1);
    return ['working', call ? stepOf(call) : children.some(({ running }) => running) ? 'subagents work' : 'thinking'];
  }

  const stepOf = (call: Parameters<typeof subjectOf>[0]) => oneLine(mask(subjectOf(call)), STEP_LENGTH);

  function report([view]: LiveView[]): void {
    const [state, step] = describe(view);
    if (state !== 'lending') wasAway = !view;
    publish(follower, { state, ...(view && { sessions: [...view.watch.sessionIds].join(' ') }) });
    const last = view?.log.lastCall;
    // A quick call has ended before it is seen, and still belongs in the trail.
    if (last && last.seq !== shown.callSeq) {
      shown = { callSeq: last.seq, step: stepOf(last.call) };
      live.activity.step(stepOf(last.call));
    }
    if (step !== shown.step) live.activity.step(step, 'passing');
    shown.step = step;
  }

  return async () => {
    const { views } = await followTasks(follower, [taskId], {
      until: isDone,
      isPolled: ({ settled }) => settled,
      awayMs: settings.timeoutMs,
      signal: stop.signal,
      onProgress: report,
    });
    return { view: views[0], isLate: wasAway };
  };
}
