/** Following tasks until one needs somebody. It knows no tool call, so any process with a `Link` can do it. */
import type { Link } from '../host/link.ts';
import { type LiveView, type View, viewTask } from './view.ts';

/** A server that dies while sending a prompt causes no event, so a task that is starting is read again this often. */
const STARTING_POLL_MS = 100;
const RECONNECT_MS = 500;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface FollowOptions {
  /** By default, that the task has settled or awaits an answer. */
  readonly until?: (view: LiveView) => boolean;
  /** No limit by default. */
  readonly timeoutMs?: number;
  /** How long DSH may be unreachable, as during a restart, before that ends the wait. No time at all by default. */
  readonly awayMs?: number;
  readonly signal?: AbortSignal;
  /** Called with the tasks as they stand, each time that the wait goes on. */
  readonly onProgress?: (views: LiveView[]) => void;
}

export interface Followed {
  /** In the order of the ids. */
  readonly views: View[];
  /** `lost`: DSH stayed away, or has no session for a task. */
  readonly endedBy: 'condition' | 'lost' | 'timeout' | 'abort';
}

export const needsCaller = (view: LiveView) => view.settled || view.requests.length > 0;

/** Waits until the condition holds for any of the tasks. It only reads: no ending of the wait cancels a task. */
export async function followTasks(link: Link, taskIds: string[], options: FollowOptions = {}): Promise<Followed> {
  const { until = needsCaller, timeoutMs = Infinity, awayMs = 0, signal, onProgress } = options;
  const deadline = performance.now() + timeoutMs;
  let awaySince: number | undefined;
  for (;;) {
    const views = await Promise.all(taskIds.map((taskId) => viewTask(link, taskId, { isWaiting: true })));
    const live = views.filter((view) => view.availability === 'connected');
    const now = performance.now();
    awaySince = live.length < views.length ? (awaySince ?? now) : undefined;

    const isGone = views.some(({ availability }) => availability === 'session_not_found');
    if (isGone || (awaySince !== undefined && now - awaySince >= awayMs)) return { views, endedBy: 'lost' };
    if (live.some(until)) return { views, endedBy: 'condition' };
    if (signal?.aborted) return { views, endedBy: 'abort' };
    if (now >= deadline) return { views, endedBy: 'timeout' };
    // A connection that closed while the task was being read will report no further change.
    if (live.some(({ connection }) => connection.isClosed())) continue;

    onProgress?.(live);
    let pollMs = awaySince === undefined ? LONGEST_TIMER_MS : RECONNECT_MS;
    if (live.some(({ execution }) => execution === 'starting')) pollMs = STARTING_POLL_MS;
    await nextChange(live, Math.min(deadline - now, pollMs), signal);
  }
}

async function nextChange(views: LiveView[], limitMs: number, signal?: AbortSignal): Promise<void> {
  const round = new AbortController();
  const end = () => round.abort(null);
  const timer = setTimeout(end, limitMs);
  signal?.addEventListener('abort', end);
  await new Promise((resolve) => {
    round.signal.addEventListener('abort', resolve);
    for (const { watch, version } of views) void watch.changes.after(version, round.signal).then(resolve);
  });
  signal?.removeEventListener('abort', end);
  clearTimeout(timer);
  end();
}
