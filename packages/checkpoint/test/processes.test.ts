import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { writeFiles } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { compareCheckpoints, storeSize, takeCheckpoint } from '../src/index.ts';
import { repositoryOf } from '../src/repository.ts';
import { makeTree, posix, run, snapshot } from './helpers.ts';

/** Arguments for a Node that runs `code` with the package as `api`. */
function script(tree, code) {
  const api = new URL('../src/index.ts', import.meta.url);
  const head = `import * as api from '${api}'; import * as fs from 'node:fs'; const tree = ${JSON.stringify(tree)};`;
  return ['--input-type=module', '--eval', head + code];
}

it.runIf(posix)('loses no file and leaves no litter, whenever it is killed', async () => {
  const many = (name, text) => Object.fromEntries(Array.from({ length: 15 }, (_, i) => [name(i), text + i]));
  const tree = makeTree({ ...many((i) => `swap${i}`, 'file'), ...many((i) => `d${i}/edited`, 'old') });
  const earlier = snapshot(tree.root);
  const { before, after, changes, undo, redo } = await run(tree, (at) => {
    for (let i = 0; i < 15; i++) fs.rmSync(at(`swap${i}`));
    writeFiles(at(''), { ...many((i) => `swap${i}/inner`, 'dir'), ...many((i) => `d${i}/edited`, 'new') });
  });
  const later = snapshot(tree.root);
  const forever = `
    const [before, after, paths] = ${JSON.stringify([before, after, changes.map((change) => change.path)])};
    console.log('ready');
    for (;;) for (const [from, to] of [[after, before], [before, after]]) {
      await api.restoreFiles(tree, { from, to, paths });
      await api.takeCheckpoint(tree);
      if (to === after) await api.pruneCheckpoints(tree, [before, after]);
    }`;
  const delays = await fc.sample(fc.noBias(fc.nat(200)), { seed: 1, numRuns: 20 });
  for (const [round, delayMs] of delays.entries()) {
    const child = spawn(process.execPath, script(tree, forever), { stdio: ['ignore', 'pipe', 'inherit'] });
    const exit = once(child, 'exit');
    await once(child.stdout, 'data');
    await setTimeout(delayMs);
    child.kill('SIGKILL');
    expect(await exit).toEqual([null, 'SIGKILL']);

    for (const [path, state] of Object.entries(snapshot(tree.root))) {
      if (!/\/$|\.tmp$/.test(path)) expect([earlier[path], later[path]]).toContain(state);
    }
    const [finish, expected, checkpoint] = round % 2 ? [undo, earlier, before] : [redo, later, after];
    expect((await finish()).conflicts).toEqual([]);
    expect(snapshot(tree.root)).toEqual(expected);
    expect(await compareCheckpoints(tree, checkpoint, await takeCheckpoint(tree))).toEqual([]);
  }
});

it.runIf(posix)('says so when the disk takes no more, and gives the room back', async () => {
  const tree = makeTree({ large: randomBytes(2 ** 21) });
  const onFullDisk = (call) => {
    const code = `await api.${call}.catch((error) => console.log(error.name, error.message));`;
    return spawnSync('sh', [
      '-c',
      'ulimit -f 100; exec "$@"',
      'sh',
      process.execPath,
      ...script(tree, code),
    ]).stdout.toString();
  };
  expect(onFullDisk('takeCheckpoint(tree)')).toMatch(/^Error Cannot save a checkpoint of .* its disk has room\.\n$/);
  expect((await storeSize(tree)).bytes).toBeLessThan(1000);

  const { before, after, undo } = await run(tree, (at) => fs.rmSync(at('large')));
  const size = await storeSize(tree);
  expect(onFullDisk(`pruneCheckpoints(tree, ['${before}', '${after}'])`)).toMatch(/^Error /);
  expect(await storeSize(tree)).toEqual(size);

  // A repair that has no room must not give up the damaged pack.
  const packs = join(repositoryOf(tree), 'objects/pack');
  for (const name of fs.readdirSync(packs)) if (name.endsWith('.idx')) fs.rmSync(join(packs, name));
  expect(onFullDisk('takeCheckpoint(tree)')).toContain('its disk has room');
  expect((await undo()).restored).toEqual(['large']);
});

it.runIf(posix)('copes with unreadable files and read-only directories as an ordinary user', () => {
  // Root may read anything, so as root the child gives up its rights, and works where anybody may.
  const dir = fs.realpathSync(fs.mkdtempSync('/tmp/checkpoint-'));
  fs.chmodSync(dir, 0o777);
  const tree = { root: join(dir, 'root'), storeDir: join(dir, 'store') };
  const code = `
    if (process.getuid() === 0) process.setuid(65534);
    for (const dir of ['', '/closed', '/frozen']) fs.mkdirSync(tree.root + dir);
    process.chdir(tree.root);
    for (const file of ['closed/a', 'frozen/a', 'opened', 'shut']) fs.writeFileSync(file, 'old');
    for (const path of ['closed', 'opened']) fs.chmodSync(path, 0);
    fs.chmodSync('frozen', 0o555);
    let leftOut;
    const before = await api.takeCheckpoint(tree, { onLeftOut: (found) => (leftOut = found) });
    for (const path of ['closed', 'opened']) fs.chmodSync(path, 0o700);
    fs.chmodSync('shut', 0);
    fs.writeFileSync('frozen/a', 'new');
    const after = await api.takeCheckpoint(tree, { since: before });
    const changes = await api.compareCheckpoints(tree, before, after);
    const [unrestorable, paths] = [true, undefined].map((mark) => changes.filter((change) => change.unrestorable === mark).map(({ path }) => path));
    const { restored } = await api.restoreFiles(tree, { from: after, to: before, paths });
    const uncovered = await api.uncoveredPaths(tree, after, ['closed/a', 'frozen/a', 'opened', 'shut']);
    console.log(JSON.stringify({ restored, uncovered, leftOut, unrestorable, frozen: fs.statSync('frozen').mode & 0o777 }));
    fs.chmodSync('frozen', 0o700);`;
  const { stdout, stderr } = spawnSync(process.execPath, script(tree, code), {
    env: { PATH: process.env.PATH, HOME: dir },
  });
  fs.rmSync(dir, { recursive: true });
  expect(stderr.toString()).toBe('');
  expect(JSON.parse(stdout)).toEqual({
    restored: ['frozen/a'],
    uncovered: ['closed/a', 'opened', 'shut'],
    leftOut: [
      { path: 'opened', reason: 'unreadable', bytes: 3 },
      { path: 'closed/', reason: 'unreadable' },
    ],
    unrestorable: ['shut'],
    frozen: 0o555,
  });
});

it('records a tree in which files keep vanishing and shrinking', async () => {
  const tree = makeTree({ steady: 'old' });
  const churn = `
    console.log('ready');
    process.chdir(tree.root);
    for (const end = Date.now() + 60_000; Date.now() < end; fs.rmSync('churn', { recursive: true })) {
      fs.mkdirSync('churn');
      for (let i = 0; i < 20; i++) for (const size of [200_000, 1]) fs.writeFileSync('churn/' + i, Buffer.alloc(size, 1));
    }`;
  const child = spawn(process.execPath, script(tree, churn));
  try {
    await once(child.stdout, 'data');
    for (let i = 0; i < 10; i++) {
      expect((await run(tree, (at) => fs.writeFileSync(at('steady'), `${i}`))).summary).toContain('modified steady');
    }
  } finally {
    child.kill('SIGKILL');
  }
});
