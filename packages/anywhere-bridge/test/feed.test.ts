import { setImmediate as nextTurn } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { modelSelectionId, sessionIdOf } from '../src/wire/identity.ts';
import { A, fakeDsh } from './support/fake-dsh.ts';

const texts = (phone, id = A) => phone.server.items(id).map(({ content }) => content.text);
const delta = (text, index = 0) => ({ type: 'text-delta', index, text });
const result = (callId, text) => ({ message: { source: { callId }, content: [{ type: 'text', text }] } });

it('completes the inventory of a DSH without sessions', async () => {
  await using dsh = await fakeDsh();
  const phone = await dsh.follow();
  expect(phone.feed().notifications.at(-1).params).toMatchObject({ complete: true, sessions: [] });
});

it('ends up with the items of a replay, through any mix of drafts, retries, stalls and reconnects', async () => {
  const steps = {
    token: ({ dsh, isLogged }, n) => {
      const chunk = delta(`t${n}\ud83d`, n % 2);
      if (isLogged) dsh.append('a', 'assistant/chunk', { chunk });
      else dsh.emit({ type: 'chunk', sessionId: 'a', time: n, chunk });
    },
    retry: ({ dsh }) => {
      dsh.emit({ type: 'stream-reset', sessionId: 'a' });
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
    stall: ({ phone }, n) => phone.set({ isStalled: n % 3 > 0 }),
    resubscribe: ({ phone }) => {
      const subscribed = phone.unsubscribe().then(() => phone.set({ isStalled: false }));
      return subscribed.then(phone.subscribe);
    },
    restart: async (world) => {
      await world.phone.crash();
      world.phone = await world.dsh.follow({ server: world.phone.server });
    },
    // The feed has caught up once a change made after all the others has arrived.
    catchUp: async ({ dsh, phone }, n) => {
      phone.set({ isStalled: false });
      dsh.append('a', 'session/title', { title: `title ${n}` });
      await phone.until(() => phone.server.sessions.get(A).meta.title === `title ${n}`);
    },
  };
  const names = fc.array(fc.constantFrom(...Object.keys(steps), 'token', 'token'), { minLength: 8, maxLength: 25 });
  const property = fc.asyncProperty(names, fc.boolean(), async (chosen, isLogged) => {
    await using dsh = await fakeDsh();
    dsh.begin('a');
    const world = { dsh, isLogged, phone: await dsh.follow() };
    for (const [n, name] of [...chosen, 'catchUp'].entries()) {
      await steps[name](world, n);
      await nextTurn();
    }
    dsh.end('a');
    await steps.catchUp(world, -1);
    dsh.emit({ type: 'unloaded', sessionId: 'a' });
    expect(world.phone.server.items(A)).toEqual(await world.phone.snapshot(A));
  });
  await fc.assert(property, { seed: 3, numRuns: 30 });
});

it('takes back the draft of an attempt that DSH retries', async () => {
  await using dsh = await fakeDsh();
  const phone = await dsh.follow();
  dsh.begin('a');
  dsh.append('a', 'assistant/chunk', { chunk: delta('Wrong start') });
  await phone.until(() => texts(phone).includes('Wrong start'));
  dsh.append('a', 'llm/retry');
  await phone.until(() => texts(phone).length === 1);
  expect(phone.feed().snapshots).toEqual([A, A]);
});

it('shows the whole of an unlogged draft to a Connector that subscribes in the middle of it', async () => {
  await using dsh = await fakeDsh();
  dsh.begin('a');
  for (const text of ['Before ', 'you came']) dsh.emit({ type: 'chunk', sessionId: 'a', time: 1, chunk: delta(text) });
  expect(texts(await dsh.follow())).toEqual(['Hello', 'Before you came']);
});

it('keeps both calls when a provider uses one call id twice', async () => {
  await using dsh = await fakeDsh();
  dsh.begin('a');
  for (const text of ['first', 'second']) {
    dsh.append('a', 'tool/call', { callId: 'call_0', name: 'read', arguments: '{}' });
    dsh.append('a', 'tool/result', result('call_0', text));
  }
  expect((await dsh.follow()).server.items(A).map(({ content }) => content.output)).toEqual([
    undefined,
    'first',
    'second',
  ]);
});

it('sends a snapshot again when a crash gave the same numbers to other events, or the Connector asks for one', async () => {
  await using dsh = await fakeDsh();
  const turn = (answer) => [dsh.begin('a'), dsh.say('a', answer), dsh.end('a')];
  turn('Lost in the crash');
  const first = await dsh.follow();
  await first.close();
  dsh.logs.clear();
  dsh.emit({ type: 'unloaded', sessionId: 'a' });
  turn('Written afterwards');
  const phone = await dsh.follow({ server: first.server });
  expect(texts(phone)).toEqual(['Hello', 'Written afterwards']);
  expect(await phone.call('refreshSync', { sessionId: A })).toEqual({ accepted: true });
  await phone.until(() => phone.feed().snapshots.length === 2);
});

it('sends only the newest version of each item after an upload that took long', async () => {
  await using dsh = await fakeDsh();
  dsh.begin('a');
  const phone = await dsh.follow();
  phone.set({ isStalled: true });
  dsh.append('a', 'assistant/chunk', { chunk: delta('Go') });
  await phone.until(() => texts(phone)[1]);
  for (let n = 0; n < 36_000; n++) dsh.append('a', 'assistant/chunk', { chunk: delta('.') });
  phone.set({ isStalled: false });
  await phone.until(() => texts(phone)[1] !== 'Go');
  expect(texts(phone)[1]).toHaveLength(36_002);
  expect(phone.feed().snapshots).toEqual([A]);
});

it('pages a long history, from a capture that later events do not move', async () => {
  await using dsh = await fakeDsh();
  for (let n = 0; n < 1100; n++) dsh.begin('a', n < 3 ? '\x01'.repeat(1_000_000) : `message ${n}`);
  const phone = await dsh.follow();
  const first = await phone.call('getSessionSnapshot', { sessionId: A });
  dsh.begin('a', 'Too late');
  const second = await phone.call('getSessionSnapshot', { sessionId: A, cursor: first.nextCursor });
  expect(second).toMatchObject({ complete: false, watermark: first.watermark, metadata: { totalItems: 1100 } });
  expect(await phone.snapshot(A)).toHaveLength(1101);
  const newest = await phone.call('getSessionSnapshot', { sessionId: A, limit: 1 });
  expect(newest).toMatchObject({
    items: [{ content: { text: 'Too late' } }],
    snapshotComplete: false,
    nextCursor: null,
  });
  const fromElsewhere = { sessionId: sessionIdOf('other', 'a'), cursor: first.nextCursor };
  await expect(phone.call('getSessionSnapshot', fromElsewhere, { namespace: 'other' })).rejects.toMatchObject({
    code: 'INVALID_PARAMS',
  });
});

it('marks only the session whose events make no sense as unavailable, and keeps its copy', async () => {
  await using dsh = await fakeDsh();
  dsh.begin('a');
  const phone = await dsh.follow();
  dsh.append('a', 'assistant/message', { message: null });
  dsh.begin('b');
  await phone.until(() => phone.server.sessions.size === 2);
  expect(phone.server.sessions.get(A)).toMatchObject({
    source: { reason: 'read_failed' },
    state: { status: 'blocked' },
  });
  expect(texts(phone)).toEqual(['Hello']);
});

it('reports a cold session whose last turn failed, without the raw exception', async () => {
  await using dsh = await fakeDsh({ activity: () => 'cold' });
  dsh.begin('a');
  dsh.append('a', 'turn/end', { turn: 1, reason: { kind: 'error', error: { code: 'UNKNOWN', message: 'secret' } } });
  const { server } = await dsh.follow();
  expect(server.sessions.get(A)).toMatchObject({ state: { status: 'error' }, outcomes: [] });
  expect(JSON.stringify([server.items(A), server.sessions.get(A).state])).not.toContain('secret');
});

it("keeps an exception's text on this machine", async () => {
  await using dsh = await fakeDsh({ catalog: () => Promise.reject(new Error('bad key sk-secret')) });
  const refused = await (await dsh.attach()).call('listModels').catch((error) => error);
  expect([refused.code, refused.message.includes('secret')]).toEqual(['INTERNAL_ERROR', false]);
  expect(dsh.status.read().fault.cause).toBe('bad key sk-secret');
});

it('goes on streaming while a provider is slow to list its models, and then sends the newest answer', async () => {
  const [models, catalogs] = [[], []];
  const slowly = (answers) => () => new Promise((resolve) => answers.push(resolve));
  await using dsh = await fakeDsh({ liveModel: slowly(models) });
  dsh.begin('a');
  const phone = await dsh.follow();
  dsh.host.catalog = slowly(catalogs);
  for (const text of ['One', 'Two']) {
    dsh.emit({ type: 'changed', what: 'settings' });
    dsh.say('a', text);
    await phone.until(() => texts(phone).includes(text));
  }
  for (const model of ['new', 'old']) {
    models.pop()({ provider: 'p', model });
    catalogs.pop()({ groups: [{ id: 'p', models: [{ id: model }] }] });
  }
  await nextTurn();
  dsh.say('a', 'Three');
  await phone.until(() => texts(phone).includes('Three'));
  await phone.until(() => phone.feed().notifications.some(({ method }) => method === 'catalog.model.update'));
  const updates = phone.feed().notifications.filter(({ method }) => method === 'catalog.model.update');
  expect(updates.map(({ params }) => params.models[0].title)).toEqual(['new']);
  expect(phone.server.sessions.get(A).state.selections.model).toBe(modelSelectionId({ provider: 'p', model: 'new' }));
});

it('corrects its copy of a turn that only seemed broken off, because another DSH was running it', async () => {
  await using dsh = await fakeDsh({ activity: () => 'cold' });
  dsh.begin('a');
  dsh.append('a', 'tool/call', { callId: 'call_0', name: 'read', arguments: '{}' });
  // DSH reads a cold log with such an ending added, and does not save it.
  dsh.end('a', 'interrupted');
  const phone = await dsh.follow();
  dsh.logs.get('a').pop();
  dsh.append('a', 'tool/result', result('call_0', 'It worked'));
  dsh.say('a', 'Done');
  dsh.end('a');
  await phone.until(() => texts(phone).includes('Done'));
  expect(phone.server.items(A)).toEqual(await phone.snapshot(A));
});

it('reads a few logs ahead of the upload in a first sync, and no more', async () => {
  const reads = [];
  const readLog = async (id) => {
    reads.push(id);
    return { header: { id, createdAt: 0 }, events: dsh.logs.get(id) };
  };
  await using dsh = await fakeDsh({ readLog, activity: () => 'cold' });
  for (let n = 0; n < 20; n++) dsh.begin(`s${n}`);
  const phone = await dsh.attach({ subscribes: true, isStalled: true });
  await phone.until(() => phone.feed()?.calls.length > 0);
  expect(reads).toEqual(['s0', 's1', 's2', 's3']);
});
