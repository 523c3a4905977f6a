/** What the Agents Anywhere server holds, and so what a phone shows. It throws at whatever the real one would refuse. */
import assert from 'node:assert/strict';
import * as z from 'zod';
import { catalog, type Item, item, meta, type Notice, notice, sourceState, state } from './payloads.ts';

const MAX_INVENTORY = 10_000;

export interface ServerSession {
  items: Map<string, Item>;
  meta?: object;
  source?: object;
  state?: object;
  readonly notices: Map<string, Notice>;
  /** Of the turns whose end was announced. */
  readonly outcomes: string[];
}

export interface Server {
  readonly sessions: Map<string, ServerSession>;
  /** By DSH's id. They are the Connector's, and are kept here because they too outlive its process. */
  readonly checkpoints: Map<string, object>;
  /** The sessions whose history it refuses, each with the reason. */
  readonly refuses: Map<string, 'history_too_large' | 'history_rejected'>;
  items(sessionId: string): Item[];
  /** Creates the session if it is new. */
  update(sessionId: string, fields: Partial<ServerSession>): void;
  notify(method: string, params: unknown): void;
}

const ofSession = z.looseObject({ sessionId: z.string() });
const scan = z.object({ scanToken: z.string().min(16).max(128) });
const inventory = scan.extend({
  complete: z.literal(true),
  sessions: z.array(ofSession.extend({ sourceState })).max(MAX_INVENTORY),
});
const turnEnd = ofSession.extend({
  outcome: z.enum(['completed', 'interrupted', 'cancelled', 'failed']),
  turnId: z.string(),
});

export function createServer(): Server {
  const sessions = new Map<string, ServerSession>();
  const revisions = new Map<string, number>();
  let scanToken: string | undefined;

  function sessionOf(params: unknown): ServerSession {
    const session = sessions.get(ofSession.parse(params).sessionId);
    assert.ok(session, "A session's first appearance must be a snapshot.");
    return session;
  }

  const revise = (schema: string) => (params: unknown) => {
    const { revision, sessionId = '' } = catalog(schema).parse(params);
    assert.ok(revision > (revisions.get(schema + sessionId) ?? -1), 'A revision went back.');
    revisions.set(schema + sessionId, revision);
  };

  const handlers: Record<string, (params: unknown) => unknown> = {
    'session.inventory.begin': (params) => (scanToken = scan.parse(params).scanToken),
    'session.inventory.complete'(params) {
      const complete = inventory.parse(params);
      const listed = new Map(complete.sessions.map((entry) => [entry.sessionId, entry.sourceState]));
      assert.deepEqual([complete.scanToken, listed.size], [scanToken, complete.sessions.length]);
      for (const [id, session] of sessions) session.source = listed.get(id) ?? { availability: 'missing' };
    },
    'timeline.itemUpsert'(params) {
      const { sessionId, item: next } = ofSession.extend({ item }).parse(params);
      const { items } = sessionOf(params);
      const before = items.get(next.id) ?? next;
      assert.ok(next.sessionId === sessionId && before.orderSeq === next.orderSeq && before.revision <= next.revision);
      items.set(next.id, next);
    },
    'session.meta.upsert': (params) => (sessionOf(params).meta = meta.parse(params)),
    'session.state.updated': (params) => (sessionOf(params).state = state.parse(params)),
    'session.source.updated'(params) {
      const source = sourceState.parse(params);
      assert.equal(source.observationOrigin, 'event');
      sessionOf(params).source = source;
    },
    'session.turnEnded'(params) {
      const { outcome, turnId } = turnEnd.parse(params);
      const { items, outcomes } = sessionOf(params);
      const isUnfinished = (each: Item) => each.turnId === turnId && each.status === 'running';
      assert.ok(![...items.values()].some(isUnfinished), "A turn's last items must come before its end.");
      outcomes.push(outcome);
    },
    'notice.upsert'(params) {
      const next = notice.parse(params);
      sessionOf(params).notices.set(next.noticeId, next);
    },
    'runtime.capability.updated': revise('capability-set'),
    'session.capability.updated': revise('capability-set'),
    'catalog.model.update': revise('model-catalog'),
    'catalog.permission.update': revise('permission-catalog'),
  };

  return {
    sessions,
    checkpoints: new Map(),
    refuses: new Map(),
    items: (id) => [...(sessions.get(id)?.items.values() ?? [])].sort((a, b) => a.orderSeq - b.orderSeq),
    update(id, fields) {
      const known = sessions.get(id) ?? { items: new Map(), notices: new Map(), outcomes: [] };
      sessions.set(id, Object.assign(known, fields));
    },
    notify(method, params) {
      const handle = handlers[method];
      assert.ok(handle, `There is no notification ${method}.`);
      handle(params);
    },
  };
}
