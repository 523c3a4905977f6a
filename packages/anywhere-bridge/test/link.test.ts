/** Finding the Connector, staying connected to it, and leaving it to another bridge. */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { startConnector } from '@dsh-gangway/connector-sim';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { A, fakeDsh, never } from './support/fake-dsh.ts';

const reaches = (dsh, state) => expect.poll(() => dsh.status.read().state).toBe(state);
const outcome = (call) => call.catch(({ code, retryable }) => ({ code, retryable }));

afterEach(() => vi.useRealTimers());

it('says what is wrong with a file that is stale, damaged or has a wrong key, and never shows the key', async () => {
  await using dsh = await fakeDsh();
  const first = await dsh.attach();
  await first.crash();
  await reaches(dsh, 'unanswered');

  const { file, published } = await dsh.attach();
  const wrongKey = `${published.key}0`;
  for (const [text, state] of [
    [`${published.key} is no JSON`, 'unusableFile'],
    [JSON.stringify({ ...published, key: wrongKey }), 'rejected'],
    [JSON.stringify(published), 'attached'],
  ]) {
    writeFileSync(file, text);
    await reaches(dsh, state);
    const findings = dsh.features.findings();
    expect('Connector' in findings.missing).toBe(state !== 'attached');
    expect(JSON.stringify([dsh.status.read(), findings])).not.toContain('mk_');
  }
  rmSync(file);
  await reaches(dsh, 'waiting');
});

it('moves to a new Connector while the old one still runs', async () => {
  await using dsh = await fakeDsh();
  dsh.begin('a');
  const old = await dsh.follow();
  const next = await dsh.follow();
  await old.until(() => old.router().sockets.size === 0);
  expect([next.feed().snapshots, dsh.status.feeds.size]).toEqual([[A], 1]);
});

it('keeps both connections alive through an upload of ten minutes, and redials a router that stops answering', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true, advanceTimeDelta: 1 });
  await using dsh = await fakeDsh();
  const phone = await dsh.follow();
  const router = phone.router();
  phone.set({ isStalled: true });
  dsh.begin('a');
  await phone.until(() => phone.feed().calls.includes('loadCheckpoint'));
  /** The bridge has read all that the router sent once it has answered a later ping on each connection. */
  const catchUp = () => {
    const expected = (router.received.pong ?? 0) + 2;
    for (const socket of router.sockets) socket.send('{"kind":"ping","nonce":"from the router"}');
    return phone.until(() => router.received.pong === expected);
  };
  for (let pings = 2; pings <= 80; pings += 2) {
    vi.advanceTimersByTime(15_000);
    await phone.until(() => router.received.ping === pings);
    await catchUp();
  }
  phone.set({ isStalled: false });
  await phone.session(A).shows('Hello');
  expect([router.dials, phone.subscriptions.length]).toEqual([2, 1]);

  router.isHung = true;
  vi.advanceTimersByTime(25_000);
  await phone.until(() => phone.subscriptions[1]?.isComplete);
  expect(router.dials).toBeGreaterThanOrEqual(4);
});

it('hangs up on a frame of an unknown kind, and dials again', async () => {
  await using dsh = await fakeDsh();
  const phone = await dsh.follow();
  const [socket] = phone.router().sockets;
  socket.send('{"kind":"later"}');
  await once(socket, 'close');
  await phone.until(() => phone.subscriptions[1]?.isComplete);
  expect(phone.subscriptions[0].hasEnded).toBe(true);
});

it('refuses a bad call with a name of the protocol, and stays connected', async () => {
  await using dsh = await fakeDsh();
  dsh.begin('a');
  const phone = await dsh.attach();
  const tooLong = { sessionId: A, clientMessageId: 'm', content: 'x'.repeat(9_000_000) };
  const refusals = [
    ['initialize', { runtime: 'dsh', protocolVersion: '3.0' }, {}, 'PROTOCOL_VERSION_MISMATCH'],
    ['ping', {}, { metadata: null }, 'INVALID_PARAMS'],
    ['ping', {}, { namespace: 'x'.repeat(513) }, 'INVALID_PARAMS'],
    ['ping', [], {}, 'INVALID_PARAMS'],
    ['startTurn', tooLong, {}, 'INVALID_PARAMS'],
    ['getSessionState', { sessionId: 'sess_none' }, {}, 'SESSION_NOT_FOUND'],
    ['getSessionState', { sessionId: A, externalSessionId: 'another' }, {}, 'INVALID_PARAMS'],
  ];
  for (const [method, payload, options, code] of refusals) {
    expect(await outcome(phone.call(method, payload, options))).toEqual({ code, retryable: false });
  }
  const early = await outcome(phone.call('refreshSync', { sessionId: A }));
  expect([early, phone.router().dials]).toEqual([{ code: 'DSH_SERVICE_UNAVAILABLE', retryable: true }, 2]);
  const greeting = await phone.call('initialize', { runtime: 'dsh', protocolVersion: '2.1' }, { metadata: null });
  expect(greeting).toMatchObject({ identity: { protocolVersion: '2.0' }, features: { syncMode: 'events' } });
});

it("keeps to a call's deadline, and sends nothing more when DSH answers late", async () => {
  const late = Promise.withResolvers();
  await using dsh = await fakeDsh({ catalog: () => late.promise });
  const phone = await dsh.attach();
  expect(await outcome(phone.call('listModels', {}, { timeoutMs: 20 }))).toMatchObject({ code: 'deadline_exceeded' });
  late.reject(new Error('Too late'));
  expect([await phone.call('ping'), dsh.status.read().fault.code]).toEqual([{ ok: true }, 'REQUEST_TIMEOUT']);
});

it('answers an open call when DSH stops, and does not wait for ever on one that hangs', async () => {
  const slow = Promise.withResolvers();
  await using dsh = await fakeDsh({ runCommand: never });
  dsh.begin('a');
  const phone = await dsh.follow();
  dsh.host.catalog = () => slow.promise;
  const calls = [phone.call('listModels'), outcome(phone.call('executeCommand', { sessionId: A, command: 'compact' }))];
  await phone.call('ping');
  const stopped = dsh.stop();
  await phone.until(() => !phone.router().bridge && phone.feed().hasEnded);
  slow.resolve({ groups: [] });
  await stopped;
  expect(await Promise.all(calls)).toMatchObject([{ models: [] }, { code: 'unavailable' }]);
});

it('keeps the same DSH attached across restarts of the Connector, until that DSH stops', async () => {
  const home = scratchDir();
  await using first = await fakeDsh({}, { home });
  await (await first.attach()).close();
  await using second = await fakeDsh({}, { home });
  first.begin('first');
  second.begin('second');
  const phone = await second.attach();
  const listed = async () => (await phone.call('listSessions')).sessions.map((each) => each.externalSessionId);
  await reaches(second, 'standby');
  await phone.restartRouter();
  await phone.until(() => phone.router().bridge);
  expect([await listed(), second.status.read().pid]).toEqual([['first'], process.pid]);

  await first.stop();
  await reaches(second, 'attached');
  expect(await listed()).toEqual(['second']);
});

it('is still the only one attached after the queue of bridges was deleted', async () => {
  const home = scratchDir();
  await using first = await fakeDsh({}, { home });
  const phone = await first.follow();
  rmSync(join(dirname(phone.file), 'claims'), { recursive: true });
  await using second = await fakeDsh({}, { home });
  await reaches(second, 'rejected');
  expect(phone.subscriptions).toMatchObject([{ hasEnded: false }]);
});

it('says so when it cannot join the queue of bridges, and attaches once it can', async () => {
  const home = writeFiles(scratchDir(), { '.agents-anywhere/dsh-bridge/claims': 'A file, not a directory.' });
  const connector = await startConnector(home);
  onTestFinished(connector.close);
  await using dsh = await fakeDsh({}, { home });
  await reaches(dsh, 'failed');
  expect(dsh.features.findings().missing.Connector).toContain(dirname(connector.file));
  rmSync(join(dirname(connector.file), 'claims'));
  await connector.synced();
});

it("leaves the Connector to Agents Anywhere's own plugin in another DSH, but ignores a lock that it left", async () => {
  await using dsh = await fakeDsh();
  const phone = await dsh.follow();
  const lock = (pid, startedAt) => {
    const record = { version: 1, port: 1, pid, token: 't', startedAt };
    writeFiles(dirname(phone.file), { '.manager-lock.json': JSON.stringify(record) });
  };
  const endedPid = spawnSync(process.execPath, ['--version']).pid;
  for (const stale of [() => lock(endedPid, new Date()), () => lock(process.pid, new Date(0))]) {
    lock(process.pid, new Date());
    await reaches(dsh, 'officialElsewhere');
    await phone.until(() => phone.router().sockets.size === 0);
    expect(dsh.features.findings().missing.Connector).toContain(`process ${process.pid}`);
    stale();
    await phone.synced();
  }
});
