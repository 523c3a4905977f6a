/** One live connection to the Host, shared by all calls, and the tasks that are watched through it. */
import type { DshHost, Feed, HostEvent, PendingRequest } from '@dsh-gangway/dsh-host';
import { lastKnown } from '../task/last-known.ts';
import type { TaskRecord } from '../task/records.ts';
import { type Watch, watchTask } from '../task/watch.ts';
import { reachHost } from './reach.ts';
import type { ConnectionSettings } from './settings.ts';

const WATCHES_KEPT = 32;

export interface Connection {
  readonly host: DshHost;
  readonly feed: Feed;
  readonly origin: string;
  readonly hostHome: string | undefined;
  watch(record: TaskRecord): Promise<Watch>;
  /** The watches of a closed connection get no more events. */
  isClosed(): boolean;
  /** Forgets all but the latest tasks. Call it only while no tool runs. */
  trim(): void;
}

export async function openConnection(settings: ConnectionSettings): Promise<Connection> {
  const { host, origin } = await reachHost(settings);
  const watches = new Map<string, Watch>();
  const pending = new Map<string, PendingRequest>();

  function onEvent(event: HostEvent): void {
    if (event.type === 'requested') {
      pending.set(event.request.requestId, event.request);
      if (event.request.kind === 'approval') rejectWhenOverdue(event.request);
    }
    if (event.type === 'resolved') pending.delete(event.requestId);
    if (event.type === 'event') watches.get(event.sessionId)?.onEvent(event);
    else for (const watch of watches.values()) watch.onEvent(event);
  }

  function rejectWhenOverdue({ requestId, sessionId }: PendingRequest): void {
    if (settings.approvalTimeoutMs === undefined) return;
    setTimeout(() => {
      if (![...watches.values()].some((watch) => watch.sessionIds.has(sessionId))) return;
      // Best effort: if this fails, the approval waits for a person as it would have.
      feed.answer(requestId, { kind: 'approval', outcome: 'rejected' }).catch(() => {});
    }, settings.approvalTimeoutMs).unref();
  }

  function forget(sessionId: string): void {
    watches.delete(sessionId);
    feed.unfollow(sessionId);
  }

  const hostHome = await host.home();
  const feed = await host.watch(onEvent);
  let isClosed = false;
  void feed.closed.then(() => {
    isClosed = true;
    for (const watch of watches.values()) watch.changes.notify();
  });

  return {
    host,
    feed,
    origin,
    hostHome,
    isClosed: () => isClosed,
    async watch({ taskId, sessionId }) {
      // Another call's attempt may have failed only because it came before the session was created.
      await watches.get(sessionId)?.loaded.catch(() => {});
      const watch =
        watches.get(sessionId) ??
        watchTask({ host, feed, pending }, sessionId, lastKnown(settings.home, taskId)?.bookmark);
      // A Map keeps its order, so this marks the watch as the latest used.
      watches.delete(sessionId);
      watches.set(sessionId, watch);
      await watch.loaded.catch((error: unknown) => {
        if (watches.get(sessionId) === watch) forget(sessionId);
        throw error;
      });
      return watch;
    },
    trim: () => [...watches.keys()].slice(0, -WATCHES_KEPT).forEach(forget),
  };
}
