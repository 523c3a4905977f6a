/** A strict stand-in for Connector 2.0.x. Every frame is checked, and the first fault fails all that follows. */
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkItem, checkNotice, createCloud } from './cloud.ts';
import { checkSchema } from './schemas.ts';

const PATIENCE_MS = 40_000;
const MAX_FRAME_BYTES = 8 * 1024 * 1024;

const RESULT_CHECKS = {
  initialize: (result) => checkSchema('initialize-result', result),
  'runtime.getCapabilities': (result) => checkSchema('capability-set', result),
  'session.getCapabilities': (result) => checkSchema('capability-set', result),
  'catalog.listModels': (result) => checkSchema('model-catalog', result),
  'catalog.listPermissions': (result) => checkSchema('permission-catalog', result),
  'session.list': ({ sessions }) => sessions.forEach((meta) => checkSchema('session-meta', meta)),
  'session.getSnapshot': ({ items, sessionId }) => items.forEach((item) => checkItem(item, sessionId)),
  'session.getState': (result) => checkSchema('session-state', result),
  'session.getNotices': ({ notices }) => notices.forEach(checkNotice),
  'session.updateSelections': ({ result }) => checkSchema('session-state', result.state),
};

export const endpointPath = (dshHome) => join(dshHome, 'agents-anywhere', 'bridge', 'endpoint.json');

export const greeting = (authToken, namespace = 'conn_1') => ({
  authToken,
  protocolVersion: '1.0',
  runtime: 'dsh',
  connectorId: namespace,
  sessionNamespace: namespace,
});

/** Waits until the process with this pid has published its endpoint. */
export async function endpointOf(dshHome, pid) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
    try {
      const endpoint = JSON.parse(readFileSync(endpointPath(dshHome), 'utf8'));
      if (endpoint.pid === pid) return endpoint;
    } catch {
      // Not there yet.
    }
  }
  throw new Error(`Process ${pid} published no endpoint.`);
}

function refuseLoneSurrogates(key, value) {
  assert.ok(key.isWellFormed() && (typeof value !== 'string' || value.isWellFormed()), 'A lone surrogate was sent.');
  return value;
}

/** Connects without a handshake. */
export async function dial(endpoint, cloud = createCloud()) {
  assert.equal(endpoint.host, '127.0.0.1');
  const socket = connect(endpoint.port, endpoint.host).setNoDelay(true);
  const changes = new EventEmitter().setMaxListeners(0);
  const replies = new Map();
  let nextId = 1;
  let subscription;
  let heldAck;

  const client = {
    socket,
    cloud,
    fault: undefined,
    /** Errors that answer no request of ours, and `runtime.error` notifications. */
    strayErrors: [],
    receivedBytes: 0,
    stream: undefined,
    isStalled: false,
    call,
    until,
    async subscribe({ checkpoints = false } = {}) {
      const result = await call('runtime.sync.subscribe', checkpoints ? { checkpointVersion: 1 } : {});
      assert.deepEqual([result.projectionVersion, result.checkpointVersion], [2, checkpoints ? 1 : undefined]);
      return until(() => client.stream.isComplete && client.stream);
    },
    resume() {
      client.isStalled = false;
      heldAck?.();
    },
    /** Follows the cursors of a snapshot. */
    async snapshot(sessionId) {
      const pages = [await call('session.getSnapshot', { sessionId, limit: null, cursor: null })];
      while (pages.at(-1).nextCursor !== null) {
        pages.push(await call('session.getSnapshot', { sessionId, cursor: pages.at(-1).nextCursor }));
        assert.deepEqual(pages.at(-1).watermark, pages[0].watermark);
      }
      const items = pages.flatMap((page) => page.items);
      assert.equal(new Set(items.map(({ id }) => id)).size, pages[0].metadata.totalItems);
      return items;
    },
    close() {
      socket.destroy();
      if (client.fault) throw client.fault;
    },
  };

  async function until(find) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      if (client.fault) throw client.fault;
      const found = find();
      if (found) return found;
      if (socket.closed) throw new Error('The connection closed.');
      await once(changes, 'change', { signal }).catch(() => assert.fail(`Waited in vain for ${find}`));
    }
  }

  async function call(method, params = {}) {
    const id = `aa-${nextId++}`;
    const pending = { method };
    replies.set(id, pending);
    socket.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    const { result, error } = await until(() => pending.reply);
    if (error) throw Object.assign(new Error(error.message), error.data);
    return result;
  }

  function onReply(reply) {
    checkSchema('response', reply);
    const pending = replies.get(reply.id);
    replies.delete(reply.id);
    if (!pending) return client.strayErrors.push(reply.error ?? assert.fail('A result for no request.'));
    if (pending.method === 'runtime.sync.ack') assert.deepEqual(reply.result, { ok: true });
    if (reply.result) RESULT_CHECKS[pending.method]?.(reply.result);
    if (reply.result && pending.method === 'runtime.sync.subscribe') {
      subscription = { ...reply.result, batchSeq: 0 };
      [client.stream, heldAck] = [cloud.openStream(), undefined];
    }
    pending.reply = reply;
  }

  function onBatch(batch) {
    checkSchema('sync-batch', batch);
    const { streamId, batchSeq, projectionVersion, operations } = batch;
    assert.deepEqual([streamId, batchSeq, projectionVersion], [subscription.streamId, ++subscription.batchSeq, 2]);
    assert.ok(!heldAck, 'A batch came before the last one was acknowledged.');
    const checkpoint = client.stream.apply(operations, subscription.checkpointVersion === 1);
    heldAck = () => {
      heldAck = undefined;
      call('runtime.sync.ack', { streamId, batchSeq, checkpoint }).catch(() => {});
    };
    if (!client.isStalled) heldAck();
  }

  function onLine(bytes) {
    assert.ok(bytes.length < MAX_FRAME_BYTES);
    const frame = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes), refuseLoneSurrogates);
    assert.equal(frame.jsonrpc, '2.0');
    if (!frame.method) return onReply(frame);
    checkSchema('notification', frame);
    if (frame.method === 'runtime.error') return client.strayErrors.push(frame.params);
    assert.equal(frame.method, 'runtime.sync.batch');
    onBatch(frame.params);
  }

  const parts = [];
  socket.on('data', (chunk) => {
    client.receivedBytes += chunk.length;
    try {
      let rest = chunk;
      for (let end = rest.indexOf(10); end !== -1; end = rest.indexOf(10)) {
        onLine(Buffer.concat([...parts.splice(0), rest.subarray(0, end)]));
        rest = rest.subarray(end + 1);
      }
      parts.push(rest);
    } catch (error) {
      client.fault ??= error;
    }
    changes.emit('change');
  });
  socket.on('error', () => {}).on('close', () => changes.emit('change'));
  await once(socket, 'connect');
  return client;
}

/** Connects and greets as a Connector does. Pass the `cloud` of an earlier connection to reconnect. */
export async function attach(endpoint, { namespace, cloud } = {}) {
  const client = await dial(endpoint, cloud);
  await client.call('initialize', greeting(endpoint.token, namespace));
  await client.call('runtime.getCapabilities');
  return client;
}
