import { setImmediate as nextTurn } from 'node:timers/promises';
import * as fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { sessionIdOf } from '../src/wire/identity.ts';
import { attach } from './support/connector.ts';
import { fakeDsh } from './support/fake-dsh.ts';

const A = sessionIdOf('conn_1', 'a');
const texts = (client, id = A) => client.cloud.items(id).map(({ content }) => content.text);
const delta = (text, index = 0) => ({ type: 'text-delta', index, text });
const result = (callId, text) => ({ message: { source: { callId }, content: [{ type: 'text', text }] } });

async function follow(dsh, cloud) {
  const client = await attach(dsh.endpoint, { cloud });
  await client.subscribe({ checkpoints: true });
  return client;
}

afterEach(() => vi.useRealTimers());

it('completes the inventory of a DSH without sessions, and ignores stale acknowledgements', async () => {
  using dsh = await fakeDsh();
  const client = await follow(dsh);
  expect(client.stream.inventory).toEqual([]);
  expect(await client.call('runtime.sync.ack', { streamId: 'old', batchSeq: 9 })).toEqual({ ok: true });
});

it('ends up with the items of a replay, through any mix of drafts, retries, stalls and reconnects', async () => {
  const steps = {
    token: ({ dsh, isLogged }, n) => {
      const chunk = delta(`t${n}\ud83d`, n % 2);
      if (isLogged) dsh.append('a', 'assistant/chunk', { chunk });
      else dsh.hear({ type: 'chunk', sessionId: 'a', time: n, chunk });
    },
    retry: ({ dsh }) => {
      dsh.hear({ type: 'stream-reset', sessionId: 'a' });
      dsh.append('a', 'llm/retry');
    },
    answer: ({ dsh }, n) => {
      dsh.say('a', `answer ${n}`);
      dsh.append('a', 'step/start');
    },
    call: ({ dsh }) => dsh.append('a', 'tool/call', { callId: 'call_0', name: 'read', arguments: '{"cut' }),
    result: ({ dsh }, n) => dsh.append('a', 'tool/result', result('call_0', `result ${n}`)),
    marker: ({ dsh }) => dsh.append('a', 'compaction/prune'),
    nextTurn: ({ dsh }, n) => {
      dsh.end('a', n % 2 ? 'error' : 'aborted');
      dsh.begin('a');
    },
    stall: ({ client }) => (client.isStalled ? client.resume() : Object.assign(client, { isStalled: true })),
    reconnect: async (world) => {
      world.client.close();
      world.client = await follow(world.dsh, world.client.cloud);
    },
    // The feed has caught up once a change made after all the others has arrived.
    catchUp: async ({ dsh, client }, n) => {
      client.resume();
      dsh.append('a', 'session/title', { title: `title ${n}` });
      await client.until(() => client.cloud.sessions.get(A).meta.title === `title ${n}`);
    },
  };
  const names = fc.array(fc.constantFrom(...Object.keys(steps), 'token', 'token'), { minLength: 8, maxLength: 25 });
  const property = fc.asyncProperty(names, fc.boolean(), async (chosen, isLogged) => {
    using dsh = await fakeDsh();
    dsh.begin('a');
    const world = { dsh, isLogged, client: await follow(dsh) };
    for (const [n, name] of [...chosen, 'catchUp'].entries()) {
      await steps[name](world, n);
      await nextTurn();
    }
    dsh.end('a');
    await steps.catchUp(world, -1);
    dsh.hear({ type: 'unloaded', sessionId: 'a' });
    expect(world.client.cloud.items(A)).toEqual(await world.client.snapshot(A));
  });
  await fc.assert(property, { seed: 3, numRuns: 30 });
});

it('takes back the draft of an attempt that DSH retries', async () => {
  using dsh = await fakeDsh();
  const client = await follow(dsh);
  dsh.begin('a');
  dsh.append('a', 'assistant/chunk', { chunk: delta('Wrong start') });
  await client.until(() => texts(client).includes('Wrong start'));
  dsh.append('a', 'llm/retry');
  await client.until(() => texts(client).length === 1);
  expect(client.stream.snapshots).toEqual([A, A]);
});

it('shows the whole of an unlogged draft to a client that attaches in the middle of it', async () => {
  using dsh = await fakeDsh();
  dsh.begin('a');
  for (const text of ['Before ', 'you came']) dsh.hear({ type: 'chunk', sessionId: 'a', time: 1, chunk: delta(text) });
  expect(texts(await follow(dsh))).toEqual(['Hello', 'Before you came']);
});

it('keeps both calls when a provider uses one call id twice', async () => {
  using dsh = await fakeDsh();
  dsh.begin('a');
  for (const text of ['first', 'second']) {
    dsh.append('a', 'tool/call', { callId: 'call_0', name: 'read', arguments: '{}' });
    dsh.append('a', 'tool/result', result('call_0', text));
  }
  expect((await follow(dsh)).cloud.items(A).map(({ content }) => content.output)).toEqual([
    undefined,
    'first',
    'second',
  ]);
});

it('sends a snapshot again when a crash gave the same numbers to other events, or the client asks for one', async () => {
  using dsh = await fakeDsh();
  const turn = (answer) => [dsh.begin('a'), dsh.say('a', answer), dsh.end('a')];
  turn('Lost in the crash');
  const first = await follow(dsh);
  first.close();
  dsh.logs.clear();
  dsh.hear({ type: 'unloaded', sessionId: 'a' });
  turn('Written afterwards');
  const client = await follow(dsh, first.cloud);
  expect(texts(client)).toEqual(['Hello', 'Written afterwards']);
  expect(await client.call('runtime.sync.refresh', { sessionId: A })).toEqual({ accepted: true });
  await client.until(() => client.stream.snapshots.length === 2);
});

it('waits an hour for an acknowledgement, then sends only the newest version of each item', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true, toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  using dsh = await fakeDsh();
  dsh.begin('a');
  const client = await follow(dsh);
  client.isStalled = true;
  dsh.append('a', 'assistant/chunk', { chunk: delta('Go') });
  await client.until(() => texts(client)[1]);
  for (let n = 0; n < 36_000; n++) {
    dsh.append('a', 'assistant/chunk', { chunk: delta('.') });
    vi.advanceTimersByTime(100);
  }
  client.resume();
  await client.until(() => texts(client)[1] !== 'Go');
  expect(texts(client)[1]).toHaveLength(36_002);
  expect([client.stream.snapshots, client.strayErrors]).toEqual([[A], []]);
});

it('pages a long history, from a capture that later events do not move', async () => {
  using dsh = await fakeDsh();
  for (let n = 0; n < 1100; n++) dsh.begin('a', n < 3 ? '\x01'.repeat(1_000_000) : `message ${n}`);
  const client = await follow(dsh);
  const first = await client.call('session.getSnapshot', { sessionId: A });
  dsh.begin('a', 'Too late');
  const second = await client.call('session.getSnapshot', { sessionId: A, cursor: first.nextCursor });
  expect(second).toMatchObject({ complete: false, watermark: first.watermark, metadata: { totalItems: 1100 } });
  expect(await client.snapshot(A)).toHaveLength(1101);
  const newest = await client.call('session.getSnapshot', { sessionId: A, limit: 1 });
  expect(newest).toMatchObject({
    items: [{ content: { text: 'Too late' } }],
    snapshotComplete: false,
    nextCursor: null,
  });
  await expect(client.call('session.getSnapshot', { sessionId: A, cursor: 'made-up' })).rejects.toMatchObject({
    code: 'INVALID_PARAMS',
  });
});

it('marks only the session whose events make no sense as unavailable, and keeps its copy', async () => {
  using dsh = await fakeDsh();
  dsh.begin('a');
  const client = await follow(dsh);
  dsh.append('a', 'assistant/message', { message: null });
  dsh.begin('b');
  await client.until(() => client.cloud.sessions.size === 2);
  expect(client.cloud.sessions.get(A)).toMatchObject({
    source: { reason: 'read_failed' },
    state: { status: 'blocked' },
  });
  expect(texts(client)).toEqual(['Hello']);
});

it('reports a cold session whose last turn failed, without the raw exception', async () => {
  using dsh = await fakeDsh({ activity: () => 'cold' });
  dsh.begin('a');
  dsh.append('a', 'turn/end', { turn: 1, reason: { kind: 'error', error: { code: 'UNKNOWN', message: 'secret' } } });
  const { cloud } = await follow(dsh);
  expect(cloud.sessions.get(A)).toMatchObject({ state: { status: 'error' }, outcomes: [] });
  expect(JSON.stringify([cloud.items(A), cloud.sessions.get(A).state])).not.toContain('secret');
});

it("keeps an exception's text on this machine", async () => {
  using dsh = await fakeDsh({ catalog: () => Promise.reject(new Error('bad key sk-secret')) });
  const refused = await (await attach(dsh.endpoint)).call('catalog.listModels').catch((error) => error);
  expect([refused.code, refused.message.includes('secret')]).toEqual(['INTERNAL_ERROR', false]);
  expect(dsh.status.read().fault.cause).toBe('bad key sk-secret');
});

it('drops a waiting write that the client cancels, and lets an interrupt stop a running command', async () => {
  const lines = [];
  const runCommand = (_, line, signal) =>
    new Promise((_, reject) => {
      lines.push(line);
      signal.addEventListener('abort', () => reject(signal.reason));
    });
  using dsh = await fakeDsh({ runCommand, cancel: async () => {} });
  dsh.begin('a');
  const client = await attach(dsh.endpoint);
  const running = client.call('session.executeCommand', { sessionId: A, command: 'compact' });
  await expect.poll(() => lines).toEqual(['/compact']);
  const waiting = {
    jsonrpc: '2.0',
    id: 7,
    method: 'session.executeCommand',
    params: { sessionId: A, command: 'plan' },
  };
  const cancel = { jsonrpc: '2.0', method: '$/cancelRequest', params: { id: 7 } };
  client.socket.write(`${JSON.stringify(waiting)}\n${JSON.stringify(cancel)}\n`);
  expect(await client.call('session.interrupt', { sessionId: A })).toMatchObject({ accepted: true });
  expect([(await running).code, lines]).toEqual(['command_outcome_unknown', ['/compact']]);
});
