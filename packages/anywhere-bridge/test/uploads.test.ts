/** What the feed does when the Connector or its server is slow, absent or unwilling. */
import { expect, it } from 'vitest';
import { sessionIdOf } from '../src/wire/identity.ts';
import { A, fakeDsh } from './support/fake-dsh.ts';

const B = sessionIdOf('conn_1', 'b');
const turn = (dsh, id, answer) => [dsh.begin(id), dsh.say(id, answer), dsh.end(id)];

it('sends nothing without credit, whether for the subscription or for a snapshot', async () => {
  await using dsh = await fakeDsh();
  const phone = await dsh.attach({ subscribes: true, holdsCredit: true });
  await phone.until(phone.feed);
  await phone.call('ping');
  expect(phone.feed()).toMatchObject({ isConfirmed: false, calls: [] });
  phone.set({ holdsCredit: false });
  await phone.synced();

  phone.set({ holdsCredit: true });
  // Twenty pages, where the first credit is for sixteen.
  for (let n = 0; n < 20; n++) dsh.begin('a', 'x'.repeat(600_000));
  await phone.until(() => phone.feed().calls.includes('ingestSnapshot'));
  await phone.call('ping');
  phone.set({ holdsCredit: false });
  await phone.until(() => phone.feed().snapshots.length > 0);
  expect(phone.server.items(A)).toHaveLength(20);
});

it('cancels its upload when the Connector unsubscribes, and sends no more', async () => {
  await using dsh = await fakeDsh();
  const phone = await dsh.follow();
  phone.set({ holdsCredit: true });
  turn(dsh, 'a', 'One');
  await phone.until(() => phone.feed().calls.includes('ingestSnapshot'));
  await phone.unsubscribe();
  await phone.until(() => phone.router().received['call.cancel']);
  expect([dsh.status.read().sync, dsh.status.read().fault]).toEqual([undefined, undefined]);
  phone.set({ holdsCredit: false });
  expect((await phone.subscribe()).snapshots).toEqual([A]);
});

it('is not disturbed by a probe', async () => {
  await using dsh = await fakeDsh();
  const phone = await dsh.follow();
  dsh.begin('a');
  await phone.probe();
  dsh.say('a', 'Still here');
  await phone.session(A).shows('Still here');
  expect(phone.subscriptions).toMatchObject([{ hasEnded: false }]);
});

it.each(['a', 'b'])('waits for a server that is out of reach, and then loses nothing of the session %s', async (id) => {
  await using dsh = await fakeDsh();
  turn(dsh, 'a', 'One');
  const phone = await dsh.follow();
  await phone.until(() => phone.server.checkpoints.has('a'));
  const checkpoints = structuredClone(phone.server.checkpoints);
  phone.set({ isOffline: true });
  turn(dsh, id, 'Two');
  await expect.poll(() => dsh.status.read().sync.isOffline).toBe(true);
  expect(phone.server.checkpoints).toEqual(checkpoints);
  phone.set({ isOffline: false });
  const session = phone.view({ id });
  await session.ended();
  expect([session.texts('assistant').at(-1), phone.subscriptions.length]).toEqual(['Two', 1]);
  await expect.poll(() => dsh.status.read().sync.isOffline).toBe(false);
});

it.each([
  ['subscription_unknown', undefined],
  ['internal', 'DSH_SERVICE_UNAVAILABLE'],
])('ends the subscription after the error %s, so that a new one catches up', async (code, fault) => {
  await using dsh = await fakeDsh();
  dsh.begin('a');
  const phone = await dsh.follow();
  const first = phone.feed();
  phone.set({ failsWith: code });
  dsh.say('a', 'One');
  await phone.until(() => first.hasEnded);
  phone.set({ failsWith: undefined });
  await phone.session(A).shows('One');
  expect(dsh.status.read().fault?.code).toBe(fault);
});

it('pauses before it ends a second subscription, so that a lasting fault does not keep DSH busy', async () => {
  await using dsh = await fakeDsh();
  const phone = await dsh.attach({ subscribes: true, failsWith: 'internal' });
  await phone.until(() => phone.subscriptions[1]?.calls.length > 0);
  await expect.poll(() => dsh.status.feeds.size).toBe(0);
  await phone.call('ping');
  expect(phone.subscriptions).toMatchObject([{ hasEnded: true }, { hasEnded: false }]);
});

it('goes on with other sessions when one is quarantined, and sends that one again when asked', async () => {
  await using dsh = await fakeDsh();
  turn(dsh, 'a', 'One');
  const phone = await dsh.attach();
  phone.server.refuses.set(A, 'history_too_large');
  await phone.subscribe();
  turn(dsh, 'a', 'Two');
  turn(dsh, 'b', 'Other');
  await phone.until(() => phone.server.checkpoints.has('b'));
  await expect.poll(() => dsh.status.read().sync).toMatchObject({ sessions: 1, refused: 1 });
  expect(phone.feed().calls.filter((name) => /^(ingestSnapshot|saveCheckpoint)/.test(name))).toHaveLength(3);
  expect(dsh.status.read().fault.message).toContain('history_too_large');

  phone.server.refuses.clear();
  await phone.retryQuarantined();
  await phone.until(() => phone.server.checkpoints.has('a'));
  expect([phone.session(A).texts('assistant'), phone.feed().snapshots]).toEqual([
    ['One', 'Two'],
    [B, A],
  ]);
  expect(dsh.status.read().sync).toMatchObject({ sessions: 2, refused: 0 });
});

it('does not resume from a checkpoint after the server has refused a newer snapshot', async () => {
  await using dsh = await fakeDsh();
  turn(dsh, 'a', 'One');
  const phone = await dsh.follow();
  phone.server.refuses.set(A, 'history_rejected');
  await phone.call('refreshSync', { sessionId: A });
  await expect.poll(() => dsh.status.read().sync.refused).toBe(1);
  phone.server.refuses.clear();
  await phone.close();
  expect((await dsh.follow({ server: phone.server })).feed().snapshots).toEqual([A]);
});

it('uses no checkpoints unless the Connector offers them', async () => {
  await using dsh = await fakeDsh();
  turn(dsh, 'a', 'One');
  const phone = await dsh.follow({ checkpoints: false });
  expect(new Set(phone.feed().calls)).toEqual(new Set(['ingestBatch', 'ingestSnapshot']));
});
