/** The limits that the manual states. The clock moves only when a test moves it. */
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { attach, dial, greeting } from './support/connector.ts';
import { A, fakeDsh, never } from './support/fake-dsh.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

const closing = ({ socket }) => new Promise((resolve) => socket.on('close', resolve));
const outcome = (call) => call.catch(({ code, retryable }) => ({ code, retryable }));

it('gives a client ten seconds to greet, and keeps one that did', async () => {
  using dsh = await fakeDsh();
  const [silent, slow] = [await dial(dsh.endpoint), await dial(dsh.endpoint)];
  // Sockets are accepted in order, so the clock runs for both once a third has its answer.
  await attach(dsh.endpoint);
  vi.advanceTimersByTime(9999);
  await slow.call('initialize', greeting(dsh.endpoint.token));
  vi.advanceTimersByTime(1);
  await closing(silent);
  expect(await slow.call('ping')).toEqual({ ok: true });
});

it('gives up on a request after a minute, and sends no second reply when DSH answers late', async () => {
  const late = Promise.withResolvers();
  using dsh = await fakeDsh({ catalog: () => late.promise });
  const client = await attach(dsh.endpoint);
  const asked = outcome(client.call('catalog.listModels'));
  await client.call('ping');
  vi.advanceTimersByTime(59_999);
  expect(dsh.status.read().fault).toBeUndefined();
  vi.advanceTimersByTime(1);
  expect(await asked).toEqual({ code: 'REQUEST_TIMEOUT', retryable: true });
  late.reject(new Error('Too late'));
  expect([await client.call('ping'), client.strayErrors]).toEqual([{ ok: true }, []]);
});

it('serves sixteen clients, and another only when one has left', async () => {
  using dsh = await fakeDsh();
  const clients = await Promise.all(Array.from({ length: 16 }, () => attach(dsh.endpoint)));
  expect(await outcome(attach(dsh.endpoint))).toEqual({ code: 'DSH_SERVICE_UNAVAILABLE', retryable: true });
  clients[0].close();
  await expect.poll(() => dsh.status.read().connectors).toBe(15);
  expect(await (await attach(dsh.endpoint)).call('ping')).toEqual({ ok: true });
});

it('runs 64 requests at once, and past that still takes acknowledgements', async () => {
  const slow = Promise.withResolvers();
  using dsh = await fakeDsh({ catalog: () => slow.promise });
  const client = await attach(dsh.endpoint);
  const running = Array.from({ length: 64 }, () => client.call('catalog.listModels'));
  expect(await outcome(client.call('ping'))).toEqual({ code: 'DSH_SERVICE_UNAVAILABLE', retryable: true });
  expect(await client.call('runtime.sync.ack', { streamId: 'old', batchSeq: 1 })).toEqual({ ok: true });
  slow.resolve({ groups: [] });
  expect(await Promise.all(running)).toHaveLength(64);
  expect(await client.call('ping')).toEqual({ ok: true });
});

it('says within the minute that a command goes on, also when it had to wait for another', async () => {
  const first = Promise.withResolvers();
  using dsh = await fakeDsh({ runCommand: (_, line) => (line === '/first' ? first.promise : never()) });
  dsh.begin('a');
  const client = await attach(dsh.endpoint);
  const run = (command) => outcome(client.call('session.executeCommand', { sessionId: A, command }));
  const results = [run('first'), run('second')];
  await client.call('ping');
  await vi.advanceTimersByTimeAsync(40_000);
  first.resolve({ commandId: '1', result: { kind: 'success' } });
  await results[0];
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await Promise.all(results)).toMatchObject([{ ok: true }, { code: 'command_outcome_unknown' }]);
});
