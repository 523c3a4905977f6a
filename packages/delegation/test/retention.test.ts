import { randomBytes } from 'node:crypto';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { afterEach, expect, it, vi } from 'vitest';
import { setUp, write } from './setup.ts';

const DAY_MS = 86_400_000;
const idsOf = (runs) => runs.map(({ runId }) => runId);
const daysLater = (days) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * DAY_MS });

afterEach(() => vi.useRealTimers());

it('keeps the last 200 of each kind, so that questions cannot push an undo out', async () => {
  const { run, host, delegation } = setUp();
  const edit = await run({ prompt: script(write('b')) });
  const { conversationId, runId: oldest } = await run({ prompt: 'q', mode: 'plan' });
  for (let count = 0; count < 200; count++) await run({ prompt: 'q', conversationId });
  await delegation.close();
  const { ask, undo } = host();
  const kept = idsOf(await ask('runs', { limit: 999 }));
  expect([kept.length, kept.includes(oldest)]).toEqual([201, false]);
  expect(await undo()).toMatchObject({ runId: edit.runId, status: 'UNDONE' });
});

it('drops runs after 30 days even if no other follows, with their checkpoints and copies, but never held work', async () => {
  const { run, ask, host, delegation, read, cwd } = setUp();
  await run({ prompt: script(write('b')), cwd: scratchDir() });
  const held = await run({ prompt: script(write('c')), hold: true });
  await delegation.close();
  daysLater(31);
  expect(idsOf(await ask('runs', { limit: 0 }))).toEqual([held.runId]);
  expect(await ask('storage')).toMatchObject({ trees: [{ root: cwd, runIds: [] }], copyBytes: 0 });
  await ask('clean', { runIds: [held.runId] });
  const next = await host().run({ prompt: script(write('d')), conversationId: held.conversationId, hold: false });
  expect([next.applied, read('c'), read('d')]).toEqual([true, 'agy\n', 'agy\n']);
});

it('drops the oldest runs to keep storageLimit, and never the newest of a tree', async () => {
  const { run, ask, host, delegation, cwd } = setUp({ env: { GANGWAY_STORAGE_LIMIT: '2.5 MB' } });
  const elsewhere = await run({ prompt: script(write('b')), cwd: scratchDir() });
  const runs = [];
  for (const name of ['1', '2', '3', '4', '5']) {
    writeFiles(cwd, { blob: randomBytes(1024 * 1024) });
    runs.unshift(await run({ prompt: script(write(name)) }));
  }
  await delegation.close();
  expect(idsOf(await ask('runs'))).toEqual(idsOf([runs[0], runs[1], elsewhere]));
  expect((await ask('doctor')).find(({ name }) => name === 'storage').message).toMatch(
    /^2(\.\d)? MB of 2\.5 MB for undo/,
  );
  expect((await host().undo()).status).toBe('UNDONE');
});

it.each(['{"format":99}', '{"torn'])(
  'deletes neither the record %s nor the checkpoints that it may need',
  async (content) => {
    const { run, ask, delegation, home } = setUp();
    await run({ prompt: script(write('b')) });
    await delegation.close();
    const files = ['runs', 'details']
      .map((folder) => join(home, 'history', folder))
      .map((dir) => join(dir, readdirSync(dir)[0]));
    for (const file of files) writeFileSync(file, content);
    const before = await ask('storage');
    daysLater(31);
    await ask('clean');
    expect(await ask('storage')).toEqual({ ...before, unreadable: [files[0]] });
    expect(before.historyBytes).toBeGreaterThan(0);
  },
);
