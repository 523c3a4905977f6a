/**
 * Reads sessions. A loaded session's log is folded once and then kept current; a cold one is read each time, since
 * another DSH may have written to it. So we never hold more than DSH itself does, and nothing with no client attached.
 */
import { hasCode, isTopLevel, type SessionEvent } from '@dsh-gangway/dsh-host';
import type { InProcessHost, LiveEvent } from '@dsh-gangway/dsh-host/in-process';
import { type Entry, isoTime } from '../timeline/entry.ts';
import { type Draft, withChunk } from '../timeline/messages.ts';
import { BridgeError } from '../wire/errors.ts';
import { applyEvent, foldLog, type SessionLog } from './log.ts';

/** Finding a log takes DSH many small steps on disk, so a few are read at once. */
const READ_AHEAD = 3;

const AVAILABILITY = {
  archived_in_dsh: 'archived',
  not_visible_in_dsh: 'unavailable',
  read_failed: 'unavailable',
  not_found_in_dsh: 'missing',
} as const;

type Reason = keyof typeof AVAILABILITY;

export interface SourceState {
  readonly availability: 'available' | (typeof AVAILABILITY)[Reason];
  readonly reason: Reason | null;
  readonly observedAt: string;
}

export interface Sighting {
  readonly sourceState: SourceState;
  /** Present for a visible session, and for one that only lacks its first message. */
  readonly log?: SessionLog;
}

export interface Library {
  /** All sessions but subagents, newest first. */
  ids(): Promise<string[]>;
  /** Never throws: a session that cannot be read is reported as such. */
  look(externalId: string): Promise<Sighting>;
  lookAtEach(externalIds: readonly string[]): AsyncIterable<[string, Sighting]>;
  read(externalId: string): Promise<SessionLog>;
  draftsOf(log: SessionLog): Entry[];
  /** Reports a session whose items cannot be built. */
  unreadable(externalId: string, cause: unknown): Sighting;
  hear(event: LiveEvent): void;
  forget(externalId?: string): void;
}

function sourceStateOf(reason: Reason | null): SourceState {
  return { availability: reason ? AVAILABILITY[reason] : 'available', reason, observedAt: isoTime(Date.now()) };
}

export function createLibrary(host: InProcessHost, onFault: (error: BridgeError) => void): Library {
  const loaded = new Map<string, SessionLog>();
  const reading = new Map<string, { readonly log: Promise<SessionLog>; readonly meanwhile: SessionEvent[] }>();
  // Kept for every session, since a client may attach in the middle of an answer whose tokens no log holds.
  const transient = new Map<string, Draft | undefined>();

  async function load(id: string, meanwhile: readonly SessionEvent[]): Promise<SessionLog> {
    try {
      const { header, events } = await host.readLog(id);
      const log = foldLog(header, events);
      if (meanwhile.every((event) => advance(log, event)) && host.activity(id) !== 'cold' && isTopLevel(header)) {
        loaded.set(id, log);
      }
      return log;
    } finally {
      reading.delete(id);
    }
  }

  /** A read that began before this call can fail only because it came too early, so its failure is not shared. */
  async function read(id: string): Promise<SessionLog> {
    return reading.get(id)?.log.catch(() => joinOrLoad(id)) ?? joinOrLoad(id);
  }

  async function joinOrLoad(id: string): Promise<SessionLog> {
    const known = loaded.get(id) ?? reading.get(id)?.log;
    if (known) return known;
    const meanwhile: SessionEvent[] = [];
    const log = load(id, meanwhile);
    reading.set(id, { log, meanwhile });
    return log;
  }

  function unreadable(id: string, cause: unknown): Sighting {
    onFault(new BridgeError('PERSISTENCE_ERROR', `The session ${id} cannot be read, and is not synced.`, { cause }));
    return { sourceState: sourceStateOf('read_failed') };
  }

  async function look(id: string): Promise<Sighting> {
    try {
      if (host.isArchived(id)) return { sourceState: sourceStateOf('archived_in_dsh') };
      const log = await read(id);
      if (!isTopLevel(log.header)) return { sourceState: sourceStateOf('not_visible_in_dsh') };
      return { log, sourceState: sourceStateOf(log.isPrompted ? null : 'not_visible_in_dsh') };
    } catch (error) {
      if (hasCode(error, 'session-not-found')) return { sourceState: sourceStateOf('not_found_in_dsh') };
      return unreadable(id, error);
    }
  }

  function onLogged(id: string, event: SessionEvent): void {
    if (event.type === 'assistant/message' || event.type === 'turn/end') transient.delete(id);
    reading.get(id)?.meanwhile.push(event);
    const log = loaded.get(id);
    if (log && !advance(log, event)) loaded.delete(id);
  }

  return {
    read,
    unreadable,
    look,
    ids: async () => (await host.headers()).filter(isTopLevel).map(({ id }) => id),
    async *lookAtEach(ids) {
      const ahead = ids.slice(0, READ_AHEAD).map(look);
      for (const [index, id] of ids.entries()) {
        const next = ids[index + READ_AHEAD];
        if (next !== undefined) ahead.push(look(next));
        yield [id, await (ahead.shift() ?? look(id))];
      }
    },
    draftsOf(log) {
      const draft = transient.get(log.header.id);
      // An unlogged token has no seq of its own.
      const seq = log.throughSeq;
      return log.timeline.drafts(draft && { ...draft, first: { ...draft.first, seq }, last: { ...draft.last, seq } });
    },
    hear(live) {
      if (live.type === 'changed') return;
      const id = live.sessionId;
      if (live.type === 'event') onLogged(id, live.event);
      if (live.type === 'chunk')
        transient.set(id, withChunk(transient.get(id), live.chunk, { seq: 0, time: live.time }));
      if (live.type === 'stream-reset' || live.type === 'unloaded') transient.delete(id);
      if (live.type === 'unloaded') loaded.delete(id);
    },
    forget: (id) => (id === undefined ? loaded.clear() : void loaded.delete(id)),
  };
}

/** False when the fold can no longer be trusted. Reading the log again either mends that or reports why not. */
function advance(log: SessionLog, event: SessionEvent): boolean {
  if (event.seq <= log.throughSeq) return true;
  if (event.seq > log.throughSeq + 1) return false;
  try {
    applyEvent(log, event);
    return true;
  } catch {
    return false;
  }
}
