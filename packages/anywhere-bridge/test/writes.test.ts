/** The order of writes to one session, where DSH is slow or has been replaced. */
import { HostError } from '@dsh-gangway/dsh-host';
import { scratchDir } from '@dsh-gangway/test-kit';
import { expect, it, vi } from 'vitest';
import { openOrigins } from '../src/sessions/origins.ts';
import { requestedIdOf } from '../src/wire/identity.ts';
import { attach } from './support/connector.ts';
import { A, fakeDsh } from './support/fake-dsh.ts';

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
  using dsh = await fakeDsh(commands);
  dsh.begin('a');
  const client = await attach(dsh.endpoint);
  const results = ['compact', 'plan'].map((command) =>
    client.call('session.executeCommand', { sessionId: A, command }),
  );
  await expect.poll(() => commands.lines).toEqual(['/compact']);
  expect(await client.call('session.interrupt', { sessionId: A })).toMatchObject({ accepted: true });
  expect(await Promise.all(results)).toMatchObject([{ code: 'command_outcome_unknown' }, { code: 'command_error' }]);
  expect(commands.lines).toEqual(['/compact']);
});

it('drops a waiting message that the client cancels', async () => {
  const prompt = vi.fn();
  using dsh = await fakeDsh({ ...endlessCommands(), prompt });
  dsh.begin('a');
  const client = await attach(dsh.endpoint);
  const running = client.call('session.executeCommand', { sessionId: A, command: 'compact' });
  const params = { sessionId: A, content: 'Never mind', clientMessageId: 'm' };
  for (const frame of [
    { id: 7, method: 'session.startTurn', params },
    { method: '$/cancelRequest', params: { id: 7 } },
  ]) {
    client.socket.write(`${JSON.stringify({ jsonrpc: '2.0', ...frame })}\n`);
  }
  await Promise.all([running, client.call('session.interrupt', { sessionId: A })]);
  expect(prompt).not.toHaveBeenCalled();
});

it('stops the turn at once while an earlier message is held up, and stops that message too', async () => {
  const calls = [];
  const admitted = Promise.withResolvers();
  using dsh = await fakeDsh({
    prompt: () => admitted.promise.then(() => calls.push('prompt')),
    cancel: async () => calls.push('cancel'),
    flush: async () => {},
  });
  dsh.begin('a');
  const client = await attach(dsh.endpoint);
  const replies = Promise.all([
    client.call('session.startTurn', { sessionId: A, content: 'More', clientMessageId: 'm' }),
    client.call('session.interrupt', { sessionId: A }),
  ]);
  await expect.poll(() => calls).toEqual(['cancel']);
  admitted.resolve();
  await replies;
  expect(calls).toEqual(['cancel', 'prompt', 'cancel']);
});

it('knows the sessions that the DSH before it began while it stood by', async () => {
  const dir = scratchDir();
  using dsh = await fakeDsh({}, dir);
  openOrigins(dir).save({ requestedId: requestedIdOf('conn_1', 'sess_phone'), externalId: 'a', fingerprint: '' });
  dsh.begin('a');
  const { sessions } = await (await attach(dsh.endpoint)).call('session.list');
  expect(sessions).toMatchObject([{ sessionId: 'sess_phone', externalSessionId: 'a' }]);
});

it('sends a message to a session that an earlier read, still under way, does not find', async () => {
  const earlier = Promise.withResolvers();
  const readLog = vi.fn(async (id) => ({ header: { id, createdAt: 0 }, events: dsh.logs.get(id) }));
  using dsh = await fakeDsh({ readLog, prompt: async () => {}, flush: async () => {} });
  readLog.mockReturnValueOnce(earlier.promise);
  const client = await attach(dsh.endpoint);
  const session = { sessionId: A, externalSessionId: 'a' };
  const state = client.call('session.getState', session);
  await expect.poll(() => readLog).toHaveBeenCalled();

  dsh.begin('a');
  const sent = client.call('session.startTurn', { ...session, content: 'More', clientMessageId: 'm' });
  await client.call('ping');
  earlier.reject(new HostError('session-not-found', 'Not yet.'));
  expect(await Promise.all([state, sent])).toMatchObject([{ status: 'blocked' }, { accepted: true }]);
});
