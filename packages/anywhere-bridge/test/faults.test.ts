/** What goes wrong in one session or one connection stays there. On the real DSH. */
import { once } from 'node:events';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, script } from '@dsh-gangway/dsh-testbed';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { sha256 } from '../src/wire/identity.ts';
import { bridgeBed, needsApproval, openPhone } from './support/bed.ts';
import { attach, dial, endpointOf, greeting } from './support/connector.ts';
import { hasPython, pythonCanonical } from './support/python.ts';

const MEGABYTE = 1_000_000;
const TOKENS = Array(3000).fill('Fifty characters of a very long streamed answer.  ');

// DSH would otherwise move a huge result into a file before it reaches the log.
const patches = [
  { id: 'spill-policy', disabled: true },
  { insert: [{ id: 'probe', name: new URL('fixtures/probe.mjs', import.meta.url).href }] },
];

function model({ purpose, prompt, toolResults }) {
  if (toolResults.some((text) => text.startsWith('begin'))) return 'That was long.';
  return purpose === 'turn' && prompt === 'Talk' ? { text: TOKENS } : undefined;
}

let bed, web, phone;
beforeAll(async () => {
  bed = await bridgeBed({ model });
  web = await bed.web({ patches });
  phone = await openPhone(bed, web, { checkpoints: true });
});
afterEach(() => expect(phone.fault).toBeUndefined());
afterAll(() => bed?.close());

async function expectOthersToWork() {
  const other = await phone.start('Anyone there?');
  await other.ended();
  expect(other.texts('assistant')).toEqual(['Heard: Anyone there?']);
  expect(phone.strayErrors).toEqual([]);
}

it('lets a running turn finish through a wrong token, junk, an oversized frame and dropped connections', async () => {
  const session = await phone.start(script({ text: 'Still working', hold: 'turn' }));
  await session.shows('Still working');
  const endpoint = await endpointOf(bed.dshHome, web.pid);

  const turnedAway = [
    ['initialize', greeting('wrong'), 'NOT_INITIALIZED'],
    ['initialize', greeting(undefined), 'NOT_INITIALIZED'],
    ['session.list', { authToken: endpoint.token }, 'NOT_INITIALIZED'],
    ['initialize', { ...greeting(endpoint.token), protocolVersion: '2.0' }, 'PROTOCOL_VERSION_MISMATCH'],
  ];
  for (const [method, params, code] of turnedAway) {
    const stranger = await dial(endpoint);
    const closed = once(stranger.socket, 'close');
    await expect(stranger.call(method, params)).rejects.toMatchObject({ code });
    await closed;
  }
  for (const junk of ['GET / HTTP/1.1\r\n\r\n', Buffer.alloc(100_000, 0xff)]) {
    const { socket } = await dial(endpoint);
    socket.write(junk);
    await expect.poll(() => socket.closed).toBe(true);
  }
  const idlers = await Promise.all(Array.from({ length: 40 }, () => dial(endpoint)));

  const clumsy = await attach(endpoint);
  clumsy.socket.write(`not json\n\n[]\n${'x'.repeat(9 * MEGABYTE)}\n`);
  expect(await clumsy.call('ping')).toEqual({ ok: true });
  const codes = clumsy.strayErrors.map(({ data }) => data.code);
  expect(codes).toEqual(['PARSE_ERROR', 'PARSE_ERROR', 'INVALID_REQUEST', 'FRAME_TOO_LARGE']);
  const refusals = [
    ['shutdown', {}, 'UNSUPPORTED_OPERATION'],
    ['constructor', {}, 'METHOD_NOT_FOUND'],
    ['session.startTurn', { sessionId: session.sessionId, content: 5 }, 'INVALID_PARAMS'],
    ['session.getState', { sessionId: 'sess_none' }, 'SESSION_NOT_FOUND'],
    ['session.getState', { sessionId: session.sessionId, externalSessionId: 'another' }, 'INVALID_PARAMS'],
  ];
  for (const [method, params, code] of refusals)
    await expect(clumsy.call(method, params)).rejects.toMatchObject({ code });
  await clumsy.subscribe();
  clumsy.socket.write('{"jsonrpc":"2.0","id":"half');
  for (const { socket } of [clumsy, ...idlers]) if (!socket.destroyed) socket.resetAndDestroy();

  phone.socket.resetAndDestroy();
  phone = await openPhone(bed, web, { cloud: phone.cloud, checkpoints: true });
  bed.model.release('turn');
  await phone.session(session.sessionId).ended();
  expect([session.copy().outcomes, session.texts('assistant')]).toEqual([['completed'], ['Still working']]);
});

it.skipIf(!hasPython)(
  'sends lone surrogates as replacement characters, under hashes that Python confirms',
  async () => {
    const own = await web.createSession();
    const input = { '\udc00': ['\ud83d', 1e-7], 10: 1, 9: 2 };
    await own.prompt(
      `Half \ud83d\n${script({ text: ['A pair \ud83d', '\ude00, and half \udc00'], ...call('job_list', input) }, 'Fine.')}`,
    );
    const session = phone.view(own);
    await session.ended();
    expect(session.texts('assistant')[0]).toBe('A pair 😀, and half \ufffd');
    const hashed = session.items().map(({ type, status, role, content }) => ({ type, status, role, content }));
    expect(pythonCanonical(hashed).map((text) => `sha256:${sha256(text)}`)).toEqual(
      session.items().map((item) => item.contentHash),
    );
    await expectOthersToWork();
  },
);

it('holds next to nothing for a client that stops acknowledging, and serves the others meanwhile', async () => {
  const stalled = await openPhone(bed, web, { namespace: 'stalled' });
  stalled.isStalled = true;
  const own = await web.createSession();
  const memory = async () => Number((await own.command('/memory')).text);
  for (let turn = 0; turn < 2; turn++) await own.prompt('Talk');
  await phone.view(own).ended(2);
  await expectOthersToWork();
  expect(await stalled.call('ping')).toEqual({ ok: true });

  const [whileStalled, bytesBefore] = [await memory(), stalled.receivedBytes];
  stalled.resume();
  await stalled.view(own).ended(2);
  expect(stalled.view(own).texts('assistant')).toEqual(Array(2).fill(TOKENS.join('')));
  expect(stalled.receivedBytes - bytesBefore).toBeLessThan(3 * TOKENS.join('').length);
  stalled.close();
  expect(whileStalled - (await memory())).toBeLessThan(5 * MEGABYTE);
});

it('cuts a 20 MB tool result to its two ends, and keeps no copy of it', async () => {
  phone.close();
  const own = await web.createSession();
  const memory = async () => Number((await own.command('/memory')).text);
  const { toolResults } = await own.prompt(script(call('flood')));
  expect(Buffer.byteLength(toolResults[0].text)).toBeGreaterThan(20 * MEGABYTE);

  const before = await memory();
  phone = await openPhone(bed, web, { cloud: phone.cloud, checkpoints: true });
  const { content } = phone
    .view(own)
    .items()
    .find(({ type }) => type === 'tool');
  expect(content.output).toMatch(/^beginx🙂[^]*characters left out[^]*x🙂end$/);
  expect(phone.receivedBytes).toBeLessThan(MEGABYTE);
  expect((await memory()) - before).toBeLessThan(8 * MEGABYTE);
  await expectOthersToWork();
});

it('after a crash, uploads only what is new, skips an unreadable log, and clears a dead approval', async () => {
  const [damaged, grown, asking] = await Promise.all(
    ['One', 'Two', script(needsApproval('true'))].map((text) => phone.start(text)),
  );
  await Promise.all([damaged.ended(), grown.ended()]);
  const notice = await asking.notice('open');
  phone.close();
  await web.session(grown.externalSessionId).prompt('While you were away');
  // Sending a message saves the log, and a retry adds nothing to it.
  const sender = await attach(await endpointOf(bed.dshHome, web.pid));
  for (const { sessionId, items } of [damaged, grown]) {
    await sender.call('session.startTurn', {
      sessionId,
      content: 'Again',
      clientMessageId: items()[0].source.clientMessageId,
    });
  }
  await web.kill();

  const [path] = globSync(join(bed.dshHome, '**', damaged.externalSessionId, 'session.jsonl*'));
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill(0x55, bytes.length >> 1, (bytes.length >> 1) + 64));
  web = await web.restart({ port: 0 });
  phone = await openPhone(bed, web, { cloud: phone.cloud, checkpoints: true });

  const ours = [damaged, grown, asking].map(({ sessionId }) => sessionId);
  expect(phone.stream.snapshots.filter((id) => ours.includes(id))).toEqual([asking.sessionId]);
  const upserts = phone.stream.notifications.filter(({ params }) => params.item && ours.includes(params.sessionId));
  expect(upserts.map(({ params }) => params.item.content.text)).toEqual([
    'While you were away',
    'Heard: While you were away',
  ]);
  expect(damaged.copy().source).toMatchObject({ availability: 'unavailable', reason: 'read_failed' });
  expect(damaged.texts('assistant')).toEqual(['Heard: One']);
  expect(await phone.session(damaged.sessionId).send('Hello?')).toMatchObject({
    ok: false,
    code: 'session_unavailable',
  });

  const reopened = phone.session(asking.sessionId);
  expect(reopened.items().filter(({ status }) => ['running', 'waiting_approval'].includes(status))).toEqual([]);
  expect(await reopened.respond(notice, 'allow-once')).toMatchObject({ code: 'dsh_approval_not_pending' });
  expect(await reopened.notice('expired')).toMatchObject({ noticeId: notice.noticeId });
  expect((await reopened.ask('getNotices')).notices).toMatchObject([{ status: 'expired' }]);
  await expectOthersToWork();
});
