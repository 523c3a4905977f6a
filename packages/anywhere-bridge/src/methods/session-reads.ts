/** What the Connector asks about sessions. None of it wakes an agent. */
import * as z from 'zod/mini';
import { PROJECTION_VERSION } from '../feed/checkpoint.ts';
import { capabilitySet } from '../sessions/catalogs.ts';
import { noticeOf } from '../sessions/notices.ts';
import { metaOf, readState } from '../sessions/state.ts';
import { pagesOf, type SessionRef } from '../timeline/entry.ts';
import type { Caller, Capture } from './caller.ts';
import { limit, type Methods, method, optionalText, sessionParams, unavailableError } from './method.ts';

const SNAPSHOT_PAGE_ITEMS = 1000;
const DEFAULT_LIST_LIMIT = 100;

const listParams = z.object({ limit: limit(1000), cursor: optionalText });
const snapshotParams = z.extend(sessionParams, { limit: limit(Number.MAX_SAFE_INTEGER), cursor: optionalText });

export const SESSION_READS: Methods = {
  listSessions: method(listParams, async (caller, { limit, cursor }, { signal }) => {
    const ids = cursor ? caller.listCursors.find('', cursor) : await caller.bridge.reader.ids();
    return listPage(caller, ids, limit ?? DEFAULT_LIST_LIMIT, signal);
  }),
  getSessionSnapshot: method(snapshotParams, async (caller, params) => {
    const session = await caller.sessionIds.resolve(params);
    const captured = params.cursor
      ? caller.snapshotCursors.find(session.sessionId, params.cursor)
      : await capture(caller, session, params.limit ?? undefined);
    return snapshotPage(caller, session, captured);
  }),
  getSessionState: method(sessionParams, async ({ bridge, sessionIds }, params) =>
    readState(bridge, await sessionIds.resolve(params)),
  ),
  getSessionNotices: method(sessionParams, async ({ bridge, sessionIds }, params) => {
    const session = await sessionIds.resolve(params);
    const { log } = await bridge.reader.inspect(session.externalSessionId);
    const interactions = log ? bridge.interactions.of(session.externalSessionId) : [];
    return { notices: interactions.map((interaction) => noticeOf(interaction, session, log?.timeline)) };
  }),
  getSessionCapabilities: method(sessionParams, async ({ bridge, sessionIds }, params) => {
    const session = await sessionIds.resolve(params);
    return capabilitySet(bridge, { ...session, ...(await bridge.reader.inspect(session.externalSessionId)) });
  }),
};

async function listPage(caller: Caller, ids: readonly string[], pageSize: number, signal: AbortSignal) {
  const { bridge, sessionIds, listCursors } = caller;
  const sessions = [];
  for await (const [id, { log, sourceState }] of bridge.reader.inspectEach(ids)) {
    signal.throwIfAborted();
    if (!log?.isPrompted) continue;
    // Only now is a further page certain to hold a session.
    if (sessions.length === pageSize) return { sessions, nextCursor: listCursors.keep('', ids.slice(ids.indexOf(id))) };
    const { lastActivityAt, ...meta } = metaOf(log);
    sessions.push({
      runtime: 'dsh',
      ...sessionIds.refOf(id),
      ...meta,
      orderingTime: lastActivityAt,
      metadata: { sourceState },
    });
  }
  return { sessions, nextCursor: null };
}

async function capture({ bridge }: Caller, session: SessionRef, newest = Number.POSITIVE_INFINITY): Promise<Capture> {
  const view = await bridge.reader.inspect(session.externalSessionId);
  const { log } = view;
  if (!log?.isPrompted) throw unavailableError(view);
  const all = [...log.timeline.entries(), ...bridge.reader.draftsOf(log)];
  return { entries: all.slice(-newest), offset: 0, throughSeq: log.throughSeq, isWhole: all.length <= newest };
}

function snapshotPage({ snapshotCursors }: Caller, session: SessionRef, captured: Capture) {
  const { entries, offset, throughSeq, isWhole } = captured;
  const [items = []] = pagesOf(entries.slice(offset, offset + SNAPSHOT_PAGE_ITEMS), session, SNAPSHOT_PAGE_ITEMS);
  const end = offset + items.length;
  return {
    runtime: 'dsh',
    ...session,
    items,
    complete: isWhole && items.length === entries.length,
    snapshotComplete: isWhole,
    nextCursor: end < entries.length ? snapshotCursors.keep(session.sessionId, { ...captured, offset: end }) : null,
    watermark: { seq: throughSeq, revision: String(throughSeq + 1) },
    metadata: { projectionVersion: PROJECTION_VERSION, totalItems: entries.length },
  };
}
