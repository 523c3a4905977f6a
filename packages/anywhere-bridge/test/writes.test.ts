/** The order of writes to one session, where DSH is slow or has been replaced. */
import { HostError } from '@dsh-gangway/dsh-host';
import { expect, it, onTestFinished, vi } from 'vitest';
import { A, fakeDsh, never } from './support/fake-dsh.ts';

function endlessCommands() {
  const lines = [];
  const runCommand = (_, line, signal) =>
    new Promise((_, reject) => {
      lines.push(line);
      signal.addEventListener('abort', () => reject(signal.reason));
    });
  return { lines, runCommand, cancel: async () => {} };
}

it('lets an interrupt stop a running command, and keep a waiting one from starting', async () => {
  const commands = endlessCommands();
  await using dsh = await fakeDsh(commands);
  dsh.begin('a');
  const phone = await dsh.attach();
  const results = ['compact', 'plan'].map((command) => phone.call('executeCommand', { sessionId: A, command }));
  await expect.poll(() => commands.lines).toEqual(['/compact']);
  expect(await phone.call('interruptSession', { sessionId: A })).toMatchObject({ accepted: true });
  expect(await Promise.all(results)).toMatchObject([{ code: 'command_outcome_unknown' }, { code: 'command_error' }]);
  expect(commands.lines).toEqual(['/compact']);
});

it('drops a waiting message that the phone cancels', async () => {
  const prompt = vi.fn();
  await using dsh = await fakeDsh({ ...endlessCommands(), prompt });
  dsh.begin('a');
  const phone = await dsh.attach();
  const running = phone.call('executeCommand', { sessionId: A, command: 'compact' });
  const params = { sessionId: A, content: 'Never mind', clientMessageId: 'm' };
  const cancel = new AbortController();
  const waiting = phone.call('startTurn', params, { signal: cancel.signal });
  cancel.abort();
  await expect(waiting).rejects.toMatchObject({ code: 'cancelled' });
  await Promise.all([running, phone.call('interruptSession', { sessionId: A })]);
  expect(prompt).not.toHaveBeenCalled();
  expect(phone.router().bridge.open.size).toBe(0);
});

it('stops the turn at once while an earlier message is held up, and stops that message too', async () => {
  const calls = [];
  const admitted = Promise.withResolvers();
  await using dsh = await fakeDsh({
    prompt: () => admitted.promise.then(() => calls.push('prompt')),
    cancel: async () => calls.push('cancel'),
    flush: async () => {},
  });
  dsh.begin('a');
  const phone = await dsh.attach();
  const replies = Promise.all([
    phone.call('startTurn', { sessionId: A, content: 'More', clientMessageId: 'm' }),
    phone.call('interruptSession', { sessionId: A }),
  ]);
  await expect.poll(() => calls).toEqual(['cancel']);
  admitted.resolve();
  await replies;
  expect(calls).toEqual(['cancel', 'prompt', 'cancel']);
});

it('sends a message to a session that an earlier read, still under way, does not find', async () => {
  const earlier = Promise.withResolvers();
  const readLog = vi.fn(async (id) => ({ header: { id, createdAt: 0 }, events: dsh.logs.get(id) }));
  await using dsh = await fakeDsh({ readLog, prompt: async () => {}, flush: async () => {} });
  readLog.mockReturnValueOnce(earlier.promise);
  const phone = await dsh.attach();
  const session = { sessionId: A, externalSessionId: 'a' };
  const state = phone.call('getSessionState', session);
  await expect.poll(() => readLog).toHaveBeenCalled();

  dsh.begin('a');
  const sent = phone.call('startTurn', { ...session, content: 'More', clientMessageId: 'm' });
  await phone.call('ping');
  earlier.reject(new HostError('session-not-found', 'Not yet.'));
  expect(await Promise.all([state, sent])).toMatchObject([{ status: 'blocked' }, { accepted: true }]);
});

it('says within the minute that a command goes on, also when it had to wait for another', async () => {
  const first = Promise.withResolvers();
  await using dsh = await fakeDsh({ runCommand: (_, line) => (line === '/first' ? first.promise : never()) });
  dsh.begin('a');
  const phone = await dsh.attach();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const results = ['first', 'second'].map((command) => phone.call('executeCommand', { sessionId: A, command }));
  await phone.call('ping');
  await vi.advanceTimersByTimeAsync(40_000);
  first.resolve({ commandId: '1', result: { kind: 'success' } });
  await results[0];
  await vi.advanceTimersByTimeAsync(15_000);
  expect(await Promise.all(results)).toMatchObject([{ ok: true }, { code: 'command_outcome_unknown' }]);
});
