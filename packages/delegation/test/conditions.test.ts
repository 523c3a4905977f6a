import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { installSim, script } from '@dsh-gangway/agy-sim';
import { scratchDir } from '@dsh-gangway/test-kit';
import { afterEach, expect, it, vi } from 'vitest';
import { setUp } from './setup.ts';

const HOUR_MS = 3_600_000;
const write = (path) => script({ write: path, content: 'agy\n' });

afterEach(() => vi.useRealTimers());

function linkTo(target) {
  const link = join(scratchDir(), '链接 link');
  symlinkSync(target, link, 'junction');
  return link;
}

it('works through a linked home and a linked project, and keeps a home inside the project out of its changes', async () => {
  const project = scratchDir();
  const { run, query } = setUp({ env: { GANGWAY_HOME: join(linkTo(project), '.gangway') } });
  const caller = { cwd: linkTo(project) };
  const { changes } = await run({ prompt: write(join(caller.cwd, 'b')) }, caller);
  expect(changes).toEqual([{ path: 'b', kind: 'added', added: 1, removed: 0, by: 'agy' }]);
  expect((await run({ prompt: 'again', latest: true, mode: 'plan' }, { cwd: project })).numTurns).toBe(2);
  expect((await query('agy_undo', { runId: 'latest' }, caller)).text).toMatch(/^status=UNDONE/);
});

it("hands the user's proxy to agy and to its probes", async () => {
  const proxy = { HTTPS_PROXY: 'http://user:secret@127.0.0.1:0', no_proxy: 'localhost' };
  const { run, query, sim, probes } = setUp({ env: proxy });
  await query('agy_quota', { summary: true });
  await run({ prompt: 'hi' });
  for (const { env } of [...sim.log().starts, ...probes()]) expect(env).toMatchObject(proxy);
});

it.each([-5, 5])('keeps runs in order when the clock jumps by %d hours', async (hours) => {
  const { run, query, read, ask } = setUp();
  const first = await run({ prompt: write('first') });
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + hours * HOUR_MS });
  const second = await run({ prompt: write('second') });
  expect(second.changes).toMatchObject([{ path: 'second', by: 'agy' }]);
  expect((await ask('runs')).map(({ runId }) => runId)).toEqual([second.runId, first.runId]);
  expect((await run({ prompt: 'x', latest: true, mode: 'plan' })).conversationId).toBe(second.conversationId);
  await query('agy_undo', { runId: 'latest' });
  expect([read('first'), read('second')]).toEqual(['agy\n', undefined]);
});

it('resumes on the new agy after it has updated itself between two runs', async () => {
  const { run, sim, env } = setUp({ sim: { version: '1.4.9' } });
  const { conversationId } = await run({ prompt: 'one' });
  expect((await run({ prompt: 'two', conversationId, mode: 'plan' })).status).toBe('AGY_UNAVAILABLE');
  installSim({ home: env.HOME, version: '1.5.23' });
  expect((await run({ prompt: 'two', conversationId })).numTurns).toBe(2);
  expect(sim.log().starts).toHaveLength(2);
  expect((await run({ prompt: 'three', conversationId, mode: 'plan' })).ok).toBe(true);
});
