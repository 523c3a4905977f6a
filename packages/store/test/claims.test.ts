import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { joinQueue, listClaims, releaseClaim, setClaimFacts } from '../src/index.ts';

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

it('shows facts about its owner, which anyone can update while it is detached, but not once it is released', () => {
  const home = scratchDir();
  const claim = joinQueue(home, 's', { keys: ['k'], facts: { agent: 'dsh' } });
  const waiter = joinQueue(home, 's', { keys: ['k'] });
  expect(waiter.blockers()).toMatchObject([{ facts: { agent: 'dsh' } }]);
  claim.setFacts({ step: 2 });
  expect(waiter.blockers()[0].facts).toEqual({ step: 2 });
  claim.detach();
  setClaimFacts(home, 's', claim.id, { waitsFor: 'answer' });
  expect(waiter.blockers()[0].facts).toEqual({ waitsFor: 'answer' });
  releaseClaim(home, 's', claim.id);
  setClaimFacts(home, 's', claim.id, { late: true });
  claim.setFacts({ late: true });
  expect(waiter.blockers()).toEqual([]);
});

it('lets borrowers go ahead of the queue one at a time, and keeps the queue out even if the lender goes', async () => {
  const home = scratchDir();
  const join = (more) => joinQueue(home, 's', { ...at('/repo'), ...more });
  const ids = (claim) => claim.blockers().map(({ id }) => id);
  const [task, waiter] = [join(), join()];
  const [first, second] = [join({ borrows: task.id }), join({ borrows: task.id })];
  expect(ids(second)).toEqual([first.id]);
  await first.granted();
  first.release();
  await second.granted();
  const waiting = waiter.granted();
  task.release();
  expect(ids(waiter)).toEqual([second.id]);
  second.release();
  await waiting;
});

it('never grants two that conflict, and never deadlocks, whatever is borrowed or given up', async () => {
  const step = fc.record({
    act: fc.constantFrom('join', 'join', 'borrow', 'look', 'leave'),
    keys: fc.subarray(['a', 'b', 'c'], { minLength: 1 }),
    which: fc.nat(),
  });
  const property = fc.property(fc.array(step, { minLength: 8, maxLength: 16 }), (steps) => {
    const home = scratchDir();
    const task = joinQueue(home, 's', { keys: ['a'] });
    let open = [];
    function look(one) {
      one.granted ||= one.claim.blockers().length === 0;
      const held = open.filter(({ granted }) => granted).flatMap(({ keys }) => keys);
      expect(held).toEqual([...new Set(held)]);
      return one.granted;
    }
    function leave(one) {
      one.claim.release();
      open = open.filter((other) => other !== one);
    }
    for (const { act, keys, which } of steps) {
      const borrows = act === 'borrow' ? task.id : undefined;
      if (act === 'join' || borrows) open.push({ keys, borrows, claim: joinQueue(home, 's', { keys, borrows }) });
      else if (open.length > 0) (act === 'look' ? look : leave)(open[which % open.length]);
    }
    // The task ends only after its borrowers.
    while (open.length > 0) {
      if (!open.some(({ borrows }) => borrows)) task.release();
      const granted = open.filter(look);
      expect(granted).not.toEqual([]);
      granted.forEach(leave);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
