/**
 * One client's feed. Events are never queued: they only mark a session as stale, and when the client is ready it gets
 * that session's newest state. So a client can stall for any time, and costs one mark per session meanwhile.
 */
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Bridge, Change } from '../bridge.ts';
import { touchesSelections } from '../sessions/log.ts';
import type { Names } from '../sessions/names.ts';
import type { SyncProgress } from '../report.ts';
import type { Peer } from '../wire/connection.ts';
import { BridgeError, wireError } from '../wire/errors.ts';
import { createCatalogUpdates } from './catalog-updates.ts';
import { createMirror, type Mirror } from './mirror.ts';
import { createOutbox, notification, type Outbox } from './outbox.ts';
import { type Staleness, type Stream, syncSession } from './sync-session.ts';

/** The most that an inventory may list. */
const MAX_SESSIONS = 10_000;
/** Thirty rounds a second. A token that follows a pause goes out at once. */
const ROUND_MS = 33;
const RESTART_MS = 5000;

export interface Feed extends Pick<Outbox, 'streamId' | 'acknowledge'> {
  refresh(externalId: string): void;
  progress(): SyncProgress;
  stop(): void;
}

export function startFeed(bridge: Bridge, peer: Peer, names: Names, usesCheckpoints: boolean): Feed {
  const stopping = new AbortController();
  const { signal } = stopping;
  const outbox = createOutbox((batch) => peer.notify('runtime.sync.batch', batch), signal);
  const stream: Stream = { bridge, outbox, canSteer: peer.canSteer, usesCheckpoints, markStale };
  const mirrors = new Map<string, Mirror>();
  const staleSessions = new Map<string, Staleness>();
  const catalogs = createCatalogUpdates(stream, () => wake());
  let isComplete = false;
  let lastRound = 0;
  let wake = (): void => {};

  function mirrorOf(id: string): Mirror {
    const mirror = mirrors.get(id) ?? createMirror(names.refOf(id));
    // Where DSH picks a new session's id, its first events come before we learn whose session it is.
    if (!mirror.isKnown) mirror.session = names.refOf(id);
    mirrors.set(id, mirror);
    return mirror;
  }

  function markStale(id: string, stale: Staleness = {}): void {
    staleSessions.set(id, { ...staleSessions.get(id), ...stale });
    wake();
  }

  function onChange(change: Change): void {
    if (change.type === 'changed') {
      catalogs.stale.add(change.what);
      // A model chosen in the browser shows only in the default that DSH saves with it.
      if (change.what === 'settings') {
        for (const id of mirrors.keys()) if (bridge.host.activity(id) !== 'cold') markStale(id, { selections: true });
      }
      return wake();
    }
    const { type, sessionId } = change;
    if (type === 'event' && change.event.type === 'turn/end') {
      const mirror = mirrorOf(sessionId);
      mirror.turnEndsFrom ??= change.event.seq;
    }
    const selections =
      type === 'event' ? touchesSelections(change.event) : ['selected', 'loaded', 'unloaded'].includes(type);
    markStale(sessionId, selections ? { selections } : {});
  }

  async function sendChanges(): Promise<void> {
    lastRound = performance.now();
    await catalogs.send();
    // A copy, or a session that streams without pause would hold up the round for ever.
    for (const id of Array.from(staleSessions.keys())) {
      const stale = staleSessions.get(id) ?? {};
      staleSessions.delete(id);
      await syncSession(stream, mirrorOf(id), await bridge.library.look(id), stale);
    }
    await outbox.flush();
  }

  const hasChanges = () => staleSessions.size > 0 || catalogs.hasChanges();
  const untilNextRound = () => lastRound + ROUND_MS - performance.now();

  async function sendInventory(): Promise<void> {
    const scanToken = randomUUID();
    const ids = await bridge.library.ids();
    await outbox.add(notification('session.inventory.begin', { scanToken }));
    for await (const [id, sighting] of bridge.library.lookAtEach(ids.slice(0, MAX_SESSIONS))) {
      signal.throwIfAborted();
      const mirror = mirrorOf(id);
      // One that has changed since it was read is sent with the changes, or has been.
      if (!mirror.sourceState && !staleSessions.has(id)) await syncSession(stream, mirror, sighting, {});
      bridge.status.changed();
      // What happens now matters more than old history.
      if (hasChanges() && untilNextRound() <= 0) await sendChanges();
    }
    if (hasChanges()) await sendChanges();
    const sessions = [...mirrors.values()]
      .flatMap(({ session, sourceState }) => (sourceState ? { ...session, sourceState } : []))
      .slice(0, MAX_SESSIONS);
    await outbox.add(notification('session.inventory.complete', { scanToken, complete: true, sessions }));
    await outbox.flush();
    isComplete = true;
  }

  async function run(): Promise<void> {
    // The reply to the subscription goes first.
    await nextTurn();
    await sendInventory();
    while (!signal.aborted) {
      bridge.status.changed();
      if (!hasChanges()) await new Promise<void>((resolve) => (wake = resolve));
      // Also when no wait is due, DSH should finish what it is logging first.
      await (untilNextRound() > 0 ? sleep(untilNextRound(), undefined, { signal }) : nextTurn());
      await sendChanges();
    }
  }

  async function restart(cause: unknown): Promise<void> {
    if (signal.aborted) return;
    const error = new BridgeError('DSH_SERVICE_UNAVAILABLE', 'Syncing failed and starts over.', { cause });
    bridge.status.fault(error);
    // The Connector would subscribe again every second, however lasting the cause.
    await sleep(RESTART_MS, undefined, { signal, ref: false });
    const { data, ...rest } = wireError(error);
    peer.notify('runtime.error', { ...rest, data: { ...data, scope: 'sync', streamId: outbox.streamId } });
  }

  function stop(): void {
    bridge.listeners.delete(onChange);
    stopping.abort();
    wake();
  }

  bridge.listeners.add(onChange);
  void run().catch(restart).then(stop, stop);
  return {
    streamId: outbox.streamId,
    acknowledge: (batchSeq, checkpoint) => outbox.acknowledge(batchSeq, checkpoint),
    refresh: (id) => markStale(id, { everything: true, selections: true }),
    progress() {
      const all = [...mirrors.values()];
      return {
        isComplete,
        sessions: all.filter(({ isKnown, sourceState }) => isKnown && sourceState?.reason === null).length,
        unreadable: all.filter(({ sourceState }) => sourceState?.reason === 'read_failed').length,
      };
    },
    stop,
  };
}
