/** Following tasks until one needs somebody. It knows no tool call, so any process with a `Link` can do it. */
import type { Link } from '../host/link.ts';
import { type LiveView, type View, viewSession } from './view.ts';

/** No event tells of a server that dies while sending a prompt, or of the end of a check. */
const POLL_MS = 100;
const RECONNECT_MS = 500;
/** A DSH that hangs sends nothing either, so after this much silence it is asked. */
const SILENCE_MS = 10_000;

export interface FollowOptions {
  /** By default the session alone is viewed, without its run. */
  readonly view?: typeof viewSession;
  /** Whether `until` can come to hold without any event from DSH. */
  readonly isPolled?: (view: LiveView) => boolean | undefined;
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
  const {
    view: viewOne = viewSession,
    isPolled,
    until = needsCaller,
    timeoutMs = Infinity,
    awayMs = 0,
    signal,
    onProgress,
  } = options;
  const deadline = performance.now() + timeoutMs;
  let awaySince: number | undefined;
  const silenceMs = Math.min(SILENCE_MS, link.settings.timeoutMs);
  for (let isWaiting = true; ; ) {
    const views = await Promise.all(taskIds.map((taskId) => viewOne(link, taskId, { isWaiting })));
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
    let pollMs = awaySince === undefined ? silenceMs : RECONNECT_MS;
    if (live.some((view) => view.execution === 'starting' || isPolled?.(view))) pollMs = POLL_MS;
    await nextChange(live, Math.min(deadline - now, pollMs), signal);
    isWaiting = awaySince === undefined && performance.now() - now < silenceMs * 0.9;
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
