/** Methods that change nothing and wake no agent. */
import * as z from 'zod/mini';
import { capabilitySet, modelCatalog, permissionCatalog, presetCatalog } from '../sessions/catalogs.ts';
import { noticeOf } from '../sessions/notices.ts';
import { metaOf, readState } from '../sessions/state.ts';
import { type Entry, pagesOf, type SessionRef } from '../timeline/entry.ts';
import { PROJECTION_VERSION } from '../wire/handshake.ts';
import { createCursors } from './cursors.ts';
import {
  type Client,
  limit,
  type Methods,
  matches,
  method,
  optionalText,
  sessionParams,
  unavailable,
} from './method.ts';

const SNAPSHOT_PAGE_ITEMS = 1000;
const DEFAULT_LIST_LIMIT = 100;

const none = z.object({});
const search = z.object({ query: optionalText, limit: limit(10_000) });
const listParams = z.object({ limit: limit(1000), cursor: optionalText });
const snapshotParams = z.extend(sessionParams, { limit: limit(Number.MAX_SAFE_INTEGER), cursor: optionalText });

interface Capture {
  readonly entries: readonly Entry[];
  readonly offset: number;
  readonly throughSeq: number;
  readonly isWhole: boolean;
}

export function runtimeReads({ bridge, peer, names }: Client): Methods {
  const { host } = bridge;
  return {
    ping: method(none, () => ({ ok: true })),
    'runtime.getConfig': method(none, () => ({ runtime: 'dsh', revision: 0, values: {}, metadata: {} })),
    'runtime.getCapabilities': method(none, () => capabilitySet(bridge, peer.canSteer)),
    'catalog.listModels': method(search, async ({ query, limit }) => {
      const catalog = await modelCatalog(host);
      const found = catalog.models.filter(({ metadata }) => matches(query, ...Object.values(metadata)));
      return { ...catalog, models: found.slice(0, limit ?? undefined) };
    }),
    'catalog.listPermissions': method(search, ({ query, limit }) => {
      const catalog = permissionCatalog(host);
      const found = catalog.permissions.filter(({ title, metadata }) => matches(query, title, metadata.preset));
      return { ...catalog, permissions: found.slice(0, limit ?? undefined) };
    }),
    'catalog.listAgentPresets': method(none, () => presetCatalog(host)),
    'workspace.list': method(none, () => ({
      workspaces: host.workspaces().items.map(({ workspaceId, title, path, sessionIds }) => ({
        id: workspaceId,
        title,
        path,
        sessionIds: sessionIds.map((id) => names.refOf(id).sessionId),
      })),
    })),
  };
}

export function sessionReads({ bridge, peer, names }: Client): Methods {
  const { library } = bridge;
  const listCursors = createCursors<readonly string[]>(peer.closed);
  const snapshotCursors = createCursors<Capture>(peer.closed);

  async function list(ids: readonly string[], pageSize: number, signal: AbortSignal) {
    const sessions = [];
    for await (const [id, { log, sourceState }] of library.lookAtEach(ids)) {
      signal.throwIfAborted();
      if (!log?.isPrompted) continue;
      // A cursor is given only once a further session is certain, because an empty page fails some clients.
      if (sessions.length === pageSize)
        return { sessions, nextCursor: listCursors.keep('', ids.slice(ids.indexOf(id))) };
      const { lastActivityAt, ...meta } = metaOf(log);
      sessions.push({
        runtime: 'dsh',
        ...names.refOf(id),
        ...meta,
        orderingTime: lastActivityAt,
        metadata: { sourceState },
      });
    }
    return { sessions, nextCursor: null };
  }

  async function capture({ externalSessionId }: SessionRef, newest = Number.POSITIVE_INFINITY): Promise<Capture> {
    const sighting = await library.look(externalSessionId);
    const { log } = sighting;
    if (!log?.isPrompted) throw unavailable(sighting);
    const all = [...log.timeline.entries(), ...library.draftsOf(log)];
    return { entries: all.slice(-newest), offset: 0, throughSeq: log.throughSeq, isWhole: all.length <= newest };
  }

  function snapshotPage(session: SessionRef, captured: Capture) {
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

  return {
    'session.list': method(listParams, async ({ limit, cursor }, signal) => {
      const ids = cursor ? listCursors.find('', cursor) : await library.ids();
      return list(ids, limit ?? DEFAULT_LIST_LIMIT, signal);
    }),
    'session.getSnapshot': method(snapshotParams, async (params) => {
      const session = await names.resolve(params);
      const { cursor, limit } = params;
      const captured = cursor
        ? snapshotCursors.find(session.sessionId, cursor)
        : await capture(session, limit ?? undefined);
      return snapshotPage(session, captured);
    }),
    'session.getState': method(sessionParams, async (params) => readState(bridge, await names.resolve(params))),
    'session.getNotices': method(sessionParams, async (params) => {
      const session = await names.resolve(params);
      const { log } = await library.look(session.externalSessionId);
      const interactions = log ? bridge.interactions.of(session.externalSessionId) : [];
      return { notices: interactions.map((interaction) => noticeOf(interaction, session, log?.timeline)) };
    }),
    'session.getCapabilities': method(sessionParams, async (params) => {
      const session = await names.resolve(params);
      return capabilitySet(bridge, peer.canSteer, { ...session, ...(await library.look(session.externalSessionId)) });
    }),
  };
}
