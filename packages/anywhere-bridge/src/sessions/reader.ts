/**
 * Reads sessions from DSH. The log of one that DSH has loaded is replayed once, and then kept current from its events.
 * Any other is read afresh each time, since another DSH may have written to it.
 */
import { hasCode, isTopLevel, type SessionEvent } from '@dsh-gangway/dsh-host';
import type { InProcessHost, LiveEvent } from '@dsh-gangway/dsh-host/in-process';
import { type Entry, isoTime } from '../timeline/entry.ts';
import { type Draft, withChunk } from '../timeline/messages.ts';
import { BridgeError } from '../wire/errors.ts';
import { applyEvent, endTurn, replayLog, type SessionLog } from './log.ts';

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

/** A session as it was at one moment. */
export interface SessionView {
  readonly sourceState: SourceState;
  /** Present for a visible session, and for one that only lacks its first message. */
  readonly log?: SessionLog;
}

export interface SessionReader {
  /** All sessions but subagents, newest first. */
  ids(): Promise<string[]>;
  /** Never throws: a session that cannot be read is reported as such. */
  inspect(externalId: string): Promise<SessionView>;
  inspectEach(externalIds: readonly string[]): AsyncIterable<[string, SessionView]>;
  read(externalId: string): Promise<SessionLog>;
  draftsOf(log: SessionLog): Entry[];
  /** Reports a session whose items cannot be built. */
  unreadable(externalId: string, cause: unknown): SessionView;
  onEvent(event: LiveEvent): void;
  /** Drops what is cached of one session, or of all. */
  forget(externalId?: string): void;
}

function sourceStateOf(reason: Reason | null): SourceState {
  return { availability: reason ? AVAILABILITY[reason] : 'available', reason, observedAt: isoTime(Date.now()) };
}

export function createSessionReader(
  host: InProcessHost,
  onFault: (error: BridgeError) => void,
  onTurnEnd: (externalId: string, seq: number) => void,
): SessionReader {
  const loaded = new Map<string, SessionLog>();
  const reading = new Map<string, { readonly log: Promise<SessionLog>; readonly eventsMeanwhile: SessionEvent[] }>();
  // Kept for every session, since a feed may begin in the middle of an answer, and later versions of DSH log no tokens.
  const unloggedDrafts = new Map<string, Draft | undefined>();

  async function load(id: string, eventsMeanwhile: readonly SessionEvent[]): Promise<SessionLog> {
    try {
      const { header, events } = await host.readLog(id);
      const log = replayLog(header, events);
      if (eventsMeanwhile.every((event) => advance(log, event)) && host.activity(id) !== 'cold' && isTopLevel(header)) {
        loaded.set(id, log);
      }
      return log;
    } finally {
      reading.delete(id);
    }
  }

  /** Shares a read that is under way. If that fails, the session may have been created since, so we read again. */
  async function read(id: string): Promise<SessionLog> {
    return reading.get(id)?.log.catch(() => joinOrLoad(id)) ?? joinOrLoad(id);
  }

  async function joinOrLoad(id: string): Promise<SessionLog> {
    const known = loaded.get(id) ?? reading.get(id)?.log;
    if (known) return known;
    const eventsMeanwhile: SessionEvent[] = [];
    const log = load(id, eventsMeanwhile);
    reading.set(id, { log, eventsMeanwhile });
    return log;
  }

  function unreadable(id: string, cause: unknown): SessionView {
    onFault(new BridgeError('PERSISTENCE_ERROR', `The session ${id} cannot be read, and is not synced.`, { cause }));
    return { sourceState: sourceStateOf('read_failed') };
  }

  async function inspect(id: string): Promise<SessionView> {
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
    if (event.type === 'assistant/message' || event.type === 'turn/end') unloggedDrafts.delete(id);
    reading.get(id)?.eventsMeanwhile.push(event);
    const log = loaded.get(id);
    if (log && !advance(log, event)) loaded.delete(id);
    if (event.type === 'turn/end') onTurnEnd(id, event.seq);
  }

  /** A cancel can leave DSH idle with no end of the turn in its log. */
  function onStatus(id: string): void {
    const log = loaded.get(id);
    if (log?.openTurn === undefined || host.activity(id) !== 'idle') return;
    const seq = log.throughSeq;
    endTurn(log, { seq, time: Date.now(), turn: log.openTurn, outcome: 'interrupted', failure: undefined });
    onTurnEnd(id, seq);
  }

  return {
    read,
    unreadable,
    inspect,
    ids: async () => (await host.headers()).filter(isTopLevel).map(({ id }) => id),
    async *inspectEach(ids) {
      const ahead = ids.slice(0, READ_AHEAD).map(inspect);
      for (const [index, id] of ids.entries()) {
        const next = ids[index + READ_AHEAD];
        if (next !== undefined) ahead.push(inspect(next));
        yield [id, await (ahead.shift() ?? inspect(id))];
      }
    },
    draftsOf(log) {
      const draft = unloggedDrafts.get(log.header.id);
      // An unlogged token has no seq of its own.
      const seq = log.throughSeq;
      return log.timeline.drafts(draft && { ...draft, first: { ...draft.first, seq }, last: { ...draft.last, seq } });
    },
    onEvent(live) {
      if (live.type === 'changed') return;
      const id = live.sessionId;
      if (live.type === 'event') onLogged(id, live.event);
      if (live.type === 'status') onStatus(id);
      if (live.type === 'chunk')
        unloggedDrafts.set(id, withChunk(unloggedDrafts.get(id), live.chunk, { seq: 0, time: live.time }));
      if (live.type === 'stream-reset' || live.type === 'unloaded') unloggedDrafts.delete(id);
      if (live.type === 'unloaded') loaded.delete(id);
    },
    forget: (id) => (id === undefined ? loaded.clear() : void loaded.delete(id)),
  };
}

/** Applies a live event. False if one was missed or cannot be read, and so the log must be read again. */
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
