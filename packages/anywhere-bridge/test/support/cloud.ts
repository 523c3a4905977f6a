/** What the Server would hold after each operation. Throws at whatever it or the Connector would refuse. */
import assert from 'node:assert/strict';
import { contentHashOf } from '../../src/wire/canonical-json.ts';
import { checkSchema } from './schemas.ts';

const TYPES = ['message', 'tool', 'artifact', 'marker', 'system'];
const STATUSES = ['pending', 'running', 'waiting_approval', 'done', 'failed', 'cancelled', 'interrupted'];
const REASONS = {
  available: [null],
  archived: ['archived_in_dsh'],
  unavailable: ['not_visible_in_dsh', 'read_failed'],
  missing: ['not_found_in_dsh'],
};

const checkTime = (time) => assert.equal(new Date(time).toISOString(), time);

export function checkItem(item, sessionId) {
  checkSchema('timeline-item', item);
  assert.equal(item.sessionId, sessionId);
  assert.ok(TYPES.includes(item.type) && STATUSES.includes(item.status) && item.orderSeq >= 1 && !('payload' in item));
  assert.equal(item.source.runtime, 'dsh');
  assert.equal(item.revision, item.source.lastSeq + 1);
  assert.equal(item.contentHash, contentHashOf(item));
  [item.createdAt, item.updatedAt].forEach(checkTime);
}

export function checkNotice(notice) {
  checkSchema('notice', notice);
  const isOpen = ['open', 'responding'].includes(notice.status);
  assert.equal(notice.responseRequired, isOpen);
  assert.deepEqual(notice.blocking, isOpen ? { scope: 'session', targetId: notice.sessionId } : null);
  assert.equal(notice.actions.length > 0, isOpen);
}

function checkSource({ availability, reason, observedAt }) {
  assert.ok(REASONS[availability].includes(reason));
  checkTime(observedAt);
}

/** Outlives connections, as the Server and the Connector's checkpoints do. */
export function createCloud() {
  const sessions = new Map();
  const checkpoints = new Map();
  const revisions = new Map();

  function session(sessionId) {
    assert.ok(sessions.has(sessionId), "A session's first appearance must be a snapshot.");
    return sessions.get(sessionId);
  }

  function revise(kind, schema, catalog) {
    checkSchema(schema, catalog);
    assert.ok(catalog.revision > (revisions.get(kind) ?? -1));
    revisions.set(kind, catalog.revision);
  }

  /** One subscription's worth of operations. `apply` gives the checkpoint that a batch asked for. */
  function openStream() {
    const stream = { isComplete: false, inventory: [], snapshots: [], notifications: [], apply };
    let scanToken;
    let open;

    const notifications = {
      'session.inventory.begin'(params) {
        assert.match(params.scanToken, /^.{16,128}$/);
        scanToken = params.scanToken;
      },
      'session.inventory.complete'(params) {
        assert.deepEqual([params.scanToken, params.complete], [scanToken, true]);
        const listed = new Map(params.sessions.map((entry) => [entry.sessionId, entry.sourceState]));
        assert.equal(listed.size, params.sessions.length);
        listed.forEach(checkSource);
        for (const [id, known] of sessions) known.source = listed.get(id) ?? { availability: 'missing' };
        Object.assign(stream, { isComplete: true, inventory: params.sessions });
      },
      'timeline.itemUpsert'({ sessionId, item }) {
        checkItem(item, sessionId);
        const { items } = session(sessionId);
        const before = items.get(item.id) ?? item;
        assert.ok(before.orderSeq === item.orderSeq && before.revision <= item.revision);
        items.set(item.id, item);
      },
      'session.meta.upsert': (meta) => Object.assign(session(meta.sessionId), { meta }),
      'session.state.updated'(state) {
        checkSchema('session-state', state);
        checkSource(state.sourceState);
        session(state.sessionId).state = state;
      },
      'session.source.updated'(source) {
        checkSource(source);
        assert.equal(source.observationOrigin, 'event');
        session(source.sessionId).source = source;
      },
      'session.turnEnded'({ sessionId, outcome, turnId }) {
        assert.ok(['completed', 'interrupted', 'cancelled', 'failed'].includes(outcome));
        const { items, outcomes } = session(sessionId);
        const isUnfinished = (item) => item.turnId === turnId && item.status === 'running';
        assert.ok(![...items.values()].some(isUnfinished), "A turn's last items must come before its end.");
        outcomes.push(outcome);
      },
      'notice.upsert'(notice) {
        checkNotice(notice);
        session(notice.sessionId).notices.set(notice.noticeId, notice);
      },
      'runtime.capability.updated': (set) => revise('runtime', 'capability-set', set),
      'session.capability.updated': (set) => revise(set.sessionId, 'capability-set', set),
      'catalog.model.update': (catalog) => revise('models', 'model-catalog', catalog),
      'catalog.permission.update': (catalog) => revise('permissions', 'permission-catalog', catalog),
    };

    const operations = {
      'snapshot.begin'(begin) {
        checkSource(begin.meta.sourceState);
        checkTime(begin.meta.lastActivityAt);
        open = { ...begin, items: new Map() };
      },
      'snapshot.items'({ items, sessionId }) {
        assert.ok(items.length <= 250);
        for (const item of items) {
          checkItem(item, sessionId);
          assert.ok(!open.items.has(item.id));
          open.items.set(item.id, item);
        }
      },
      'snapshot.commit'({ sessionId, totalItems, throughSeq }) {
        assert.deepEqual([totalItems, throughSeq], [open.items.size, open.throughSeq]);
        assert.ok(totalItems > 0, 'An empty snapshot erases the copy.');
        const known = sessions.get(sessionId) ?? { notices: new Map(), outcomes: [] };
        sessions.set(
          sessionId,
          Object.assign(known, { items: open.items, meta: open.meta, source: open.meta.sourceState }),
        );
        stream.snapshots.push(sessionId);
        open = undefined;
      },
      'checkpoint.load': ({ externalSessionId }) => checkpoints.get(externalSessionId) ?? null,
      'checkpoint.save'({ externalSessionId, checkpoint }) {
        const { version, projectionVersion, throughSeq, historyHash, settled, ...rest } = checkpoint;
        assert.deepEqual([version, projectionVersion, typeof settled, rest], [1, 2, 'boolean', {}]);
        assert.ok(throughSeq >= -1 && /^[0-9a-f]{64}$/.test(historyHash));
        checkpoints.set(externalSessionId, checkpoint);
      },
      notifications(operation) {
        for (const { method, params } of operation.notifications) {
          assert.ok(scanToken || method === 'session.inventory.begin');
          notifications[method](params);
          stream.notifications.push({ method, params });
        }
      },
    };

    function apply(batch, usesCheckpoints) {
      const loads = batch.flatMap((operation) => {
        const isInside = ['snapshot.items', 'snapshot.commit'].includes(operation.kind);
        assert.equal(open?.snapshotId, isInside ? operation.snapshotId : undefined);
        assert.ok(usesCheckpoints || !operation.kind.startsWith('checkpoint.'));
        const result = operations[operation.kind](operation);
        return operation.kind === 'checkpoint.load' ? [result] : [];
      });
      assert.ok(loads.length <= 1);
      return loads[0];
    }

    return stream;
  }

  return {
    sessions,
    checkpoints,
    openStream,
    items: (sessionId) => [...(sessions.get(sessionId)?.items.values() ?? [])].sort((a, b) => a.orderSeq - b.orderSeq),
  };
}
