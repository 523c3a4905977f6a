import { setImmediate as nextTurn } from 'node:timers/promises';
import * as fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { modelSelectionId } from '../src/wire/identity.ts';
import { attach } from './support/connector.ts';
import { A, fakeDsh } from './support/fake-dsh.ts';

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

it('goes on streaming while a provider is slow to list its models, and then sends the newest answer', async () => {
  const [models, catalogs] = [[], []];
  const slowly = (answers) => () => new Promise((resolve) => answers.push(resolve));
  using dsh = await fakeDsh({ liveModel: slowly(models), catalog: slowly(catalogs) });
  dsh.begin('a');
  const client = await follow(dsh);
  for (const text of ['One', 'Two']) {
    dsh.hear({ type: 'changed', what: 'settings' });
    dsh.say('a', text);
    await client.until(() => texts(client).includes(text));
  }
  for (const model of ['new', 'old']) {
    models.pop()({ provider: 'p', model });
    catalogs.pop()({ groups: [{ id: 'p', models: [{ id: model }] }] });
  }
  await nextTurn();
  dsh.say('a', 'Three');
  await client.until(() => texts(client).includes('Three'));
  await client.until(() => client.stream.notifications.some(({ method }) => method === 'catalog.model.update'));
  const updates = client.stream.notifications.filter(({ method }) => method === 'catalog.model.update');
  expect(updates.map(({ params }) => params.models[0].title)).toEqual(['new']);
  expect(client.cloud.sessions.get(A).state.selections.model).toBe(modelSelectionId({ provider: 'p', model: 'new' }));
});

it('corrects its copy of a turn that only seemed broken off, because another DSH was running it', async () => {
  using dsh = await fakeDsh({ activity: () => 'cold' });
  dsh.begin('a');
  dsh.append('a', 'tool/call', { callId: 'call_0', name: 'read', arguments: '{}' });
  // DSH reads a cold log with such an ending added, and does not save it.
  dsh.end('a', 'interrupted');
  const client = await follow(dsh);
  dsh.logs.get('a').pop();
  dsh.append('a', 'tool/result', result('call_0', 'It worked'));
  dsh.say('a', 'Done');
  dsh.end('a');
  await client.until(() => texts(client).includes('Done'));
  expect(client.cloud.items(A)).toEqual(await client.snapshot(A));
});

it('reads a few logs ahead of the client in a first sync, and no more', async () => {
  const reads = [];
  const readLog = async (id) => {
    reads.push(id);
    return { header: { id, createdAt: 0 }, events: dsh.logs.get(id) };
  };
  using dsh = await fakeDsh({ readLog, activity: () => 'cold' });
  for (let n = 0; n < 20; n++) dsh.begin(`s${n}`);
  const client = Object.assign(await attach(dsh.endpoint), { isStalled: true });
  await client.call('runtime.sync.subscribe', { checkpointVersion: 1 });
  await client.until(() => client.stream.notifications.length > 0);
  expect(reads).toEqual(['s0', 's1', 's2', 's3']);
});
