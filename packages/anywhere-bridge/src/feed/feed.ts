/**
 * Keeps the server's copies of all sessions current, for one subscription. Events are never queued: they only mark a
 * session as stale, and its newest state is sent when the last upload has ended. So an upload may take any time.
 */
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Bridge, Change } from '../bridge.ts';
import type { SyncProgress } from '../report.ts';
import { touchesSelections } from '../sessions/log.ts';
import type { SessionIds } from '../sessions/session-ids.ts';
import { createCatalogUpdates } from './catalog-updates.ts';
import { createRemoteCopy, type RemoteCopy } from './remote-copy.ts';
import { type FeedContext, type Staleness, syncSession } from './sync-session.ts';
import { createUploader, type Subscription } from './uploader.ts';

/** The most that an inventory may list. */
const MAX_SESSIONS = 10_000;
/** Thirty rounds a second. A token that follows a pause goes out at once. */
const ROUND_MS = 33;

export interface Feed {
  /** Resolves after `stop`, and rejects if the feed cannot go on. */
  readonly ended: Promise<void>;
  refresh(externalId: string): void;
  stop(): void;
}

export function startFeed(bridge: Bridge, sessionIds: SessionIds, subscription: Subscription): Feed {
  const { reader, status } = bridge;
  const stopping = new AbortController();
  const { signal } = stopping;
  const uploader = createUploader(subscription, setOffline, signal);
  const context: FeedContext = { bridge, uploader, markStale };
  const copies = new Map<string, RemoteCopy>();
  const staleSessions = new Map<string, Staleness>();
  const catalogs = createCatalogUpdates(context, () => wake());
  const progress = { isComplete: false, isOffline: false };
  let lastRound = 0;
  let wake = (): void => {};

  function setOffline(isOffline: boolean): void {
    progress.isOffline = isOffline;
    status.changed();
  }

  function copyOf(id: string): RemoteCopy {
    const copy = copies.get(id) ?? createRemoteCopy(sessionIds.refOf(id));
    // Where DSH picks a new session's id, its first events come before we learn that the phone began it.
    if (!copy.isKnown) copy.session = sessionIds.refOf(id);
    copies.set(id, copy);
    return copy;
  }

  function markStale(id: string, stale: Staleness = {}): void {
    staleSessions.set(id, { ...staleSessions.get(id), ...stale });
    wake();
  }

  function onChange(change: Change): void {
    if (change.type === 'changed') {
      catalogs.stale.add(change.what);
      // DSH announces no choice of a model in the browser, but saves it as the default, which is a setting.
      if (change.what === 'settings') {
        for (const id of copies.keys()) if (bridge.host.activity(id) !== 'cold') markStale(id, { selections: true });
      }
      return wake();
    }
    const { type, sessionId } = change;
    if (type === 'turn-ended') {
      const copy = copyOf(sessionId);
      // An end that DSH did not log has the seq of the turn's last event, which may have been sent already.
      copy.turnEndsFrom = Math.min(copy.turnEndsFrom ?? Infinity, change.seq);
    }
    const selections =
      type === 'event' ? touchesSelections(change.event) : ['selected', 'loaded', 'unloaded'].includes(type);
    markStale(sessionId, selections ? { selections } : {});
  }

  const hasChanges = () => staleSessions.size > 0 || catalogs.hasChanges();
  const untilNextRound = () => lastRound + ROUND_MS - performance.now();

  async function sendChanges(): Promise<void> {
    lastRound = performance.now();
    await catalogs.send();
    // The ids are copied, or a session that streams without pause would keep this round from ending.
    for (const id of Array.from(staleSessions.keys())) {
      const stale = staleSessions.get(id) ?? {};
      staleSessions.delete(id);
      await syncSession(context, copyOf(id), await reader.inspect(id), stale);
    }
    await uploader.flush();
  }

  async function sendInventory(): Promise<void> {
    const scanToken = randomUUID();
    const ids = await reader.ids();
    await uploader.notify({ method: 'session.inventory.begin', params: { scanToken } });
    for await (const [id, view] of reader.inspectEach(ids.slice(0, MAX_SESSIONS))) {
      signal.throwIfAborted();
      const copy = copyOf(id);
      // If the session has changed since it was read, sendChanges sends it, or has done so already.
      if (!copy.sourceState && !staleSessions.has(id)) await syncSession(context, copy, view, {});
      status.changed();
      // What happens now matters more than old history.
      if (hasChanges() && untilNextRound() <= 0) await sendChanges();
    }
    if (hasChanges()) await sendChanges();
    const sessions = [...copies.values()]
      .flatMap(({ session, sourceState }) => (sourceState ? { ...session, sourceState } : []))
      .slice(0, MAX_SESSIONS);
    await uploader.notify({ method: 'session.inventory.complete', params: { scanToken, complete: true, sessions } });
    await uploader.flush();
    progress.isComplete = true;
  }

  async function run(): Promise<void> {
    await sendInventory();
    while (!signal.aborted) {
      status.changed();
      if (!hasChanges()) await new Promise<void>((resolve) => (wake = resolve));
      // Even when no wait is due, DSH should first finish what it is logging.
      await (untilNextRound() > 0 ? sleep(untilNextRound(), undefined, { signal }) : nextTurn());
      await sendChanges();
    }
  }

  function stop(): void {
    bridge.listeners.delete(onChange);
    status.feeds.delete(readProgress);
    status.changed();
    stopping.abort();
    wake();
  }

  const readProgress = () => ({ ...progress, ...countSessions([...copies.values()]) });
  bridge.listeners.add(onChange);
  status.feeds.add(readProgress);
  return {
    ended: run()
      .catch((error: unknown) => (signal.aborted ? undefined : Promise.reject(error)))
      .finally(stop),
    refresh: (id) => markStale(id, { everything: true, selections: true }),
    stop,
  };
}

function countSessions(copies: readonly RemoteCopy[]): Pick<SyncProgress, 'sessions' | 'refused' | 'unreadable'> {
  const visible = copies.filter(({ isUploaded, sourceState }) => isUploaded && sourceState?.reason === null);
  const refused = visible.filter(({ refusal }) => refusal).length;
  const unreadable = copies.filter(({ sourceState }) => sourceState?.reason === 'read_failed').length;
  return { sessions: visible.length - refused, refused, unreadable };
}
