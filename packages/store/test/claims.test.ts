import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { identify, isRunning, joinQueue, listClaims, releaseClaim } from '../src/index.ts';

const STORE = new URL('../src/index.ts', import.meta.url).href;
const inChild = (code) =>
  spawn(process.execPath, ['--input-type=module', '-e', `import * as store from '${STORE}'; ${code}`], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
const sleeper = () => spawn(process.execPath, ['-e', 'process.stdin.resume()']);
const kill = (child) => child.kill('SIGKILL') && once(child, 'exit');
const at = (path) => ({ paths: [resolve(path)] });

it.each([
  [at('/repo'), at('/repo/src'), true],
  [at('/repo/..cache'), at('/repo'), true],
  [at('/repo'), at('/repo2'), false],
  [{ keys: ['a'] }, { keys: ['b', 'a'] }, true],
  [{ ...at('/repo'), shared: true }, { ...at('/repo'), shared: true }, false],
  [{ ...at('/repo'), shared: true }, at('/repo'), true],
])('%j against %j conflicts: %s', (first, second, conflicts) => {
  const home = scratchDir();
  joinQueue(home, 'one', first);
  expect(joinQueue(home, 'one', second).blockers()).toHaveLength(conflicts ? 1 : 0);
  expect(joinQueue(home, 'other', second).blockers()).toEqual([]);
});

it('grants in the order of asking, and a waiter can leave the queue', async () => {
  const home = scratchDir();
  const [holder, ...waiters] = Array.from({ length: 5 }, () => joinQueue(home, 's', { keys: ['k'] }));
  const order = [];
  const turns = waiters.map((claim, index) =>
    claim
      .granted(index === 1 ? AbortSignal.abort() : undefined)
      .then(
        () => order.push(index),
        () => {},
      )
      .finally(() => claim.release()),
  );
  holder.release();
  await Promise.all(turns);
  expect(order).toEqual([0, 2, 3]);
});

it('loses no update when four processes take turns', async () => {
  const home = writeFiles(scratchDir(), { count: '0' });
  const code = `import fs from 'node:fs';
    const [home, file] = ${JSON.stringify([home, join(home, 'count')])};
    for (let i = 0; i < 25; i++) {
      const claim = store.joinQueue(home, 's', { keys: ['k'] });
      await claim.granted();
      const count = Number(fs.readFileSync(file, 'utf8'));
      await new Promise((done) => setTimeout(done, 1));
      fs.writeFileSync(file, String(count + 1));
      claim.release();
    }`;
  await Promise.all([1, 2, 3, 4].map(() => once(inChild(code), 'exit')));
  expect(readFileSync(join(home, 'count'), 'utf8')).toBe('100');
});

it("passes a killed holder's claim on, but only once the process that it started has gone too", async () => {
  const home = scratchDir();
  const agy = sleeper();
  const holder =
    inChild(`store.joinQueue(${JSON.stringify(home)}, 's', { keys: ['k'] }).shareWith([store.identify(${agy.pid})]);
    console.log('held'); process.stdin.resume();`);
  await once(holder.stdout, 'data');
  await kill(holder);
  const next = joinQueue(home, 's', { keys: ['k'] });
  expect(next.blockers()).toHaveLength(1);
  await kill(agy);
  await next.granted();
  expect(listClaims(home, 's').map(({ id }) => id)).toEqual([next.id]);
});

it("keeps a task's claim after its process has gone, until it is released", async () => {
  const home = scratchDir();
  await once(inChild(`store.joinQueue(${JSON.stringify(home)}, 's', { keys: ['k'], owner: 'task' }).detach()`), 'exit');
  const [claim] = listClaims(home, 's');
  expect(claim.owner).toBe('task');
  releaseClaim(home, 's', claim.id);
  expect(listClaims(home, 's')).toEqual([]);
});

it('does not take a stranger with the same pid for the holder', async () => {
  const child = sleeper();
  const { pid } = child;
  expect(isRunning(identify(pid))).toBe(true);
  expect(isRunning({ pid, start: '1' })).toBe(false);
  for (const platform of ['darwin', 'win32']) {
    expect(isRunning({ pid, start: '50000' }, platform, () => 49_000)).toBe(true);
    expect(isRunning({ pid, start: '50000' }, platform, () => 90_000)).toBe(false);
    expect(isRunning({ pid, start: '50000' }, platform, () => Number.NaN)).toBe(true);
  }
  await kill(child);
});
