import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { writeFiles } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { compareCheckpoints, takeCheckpoint } from '../src/index.ts';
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

it.runIf(posix)('says so when the disk takes no more, and gives the room back', () => {
  const tree = makeTree({ large: randomBytes(2 ** 21) });
  const code = 'await api.takeCheckpoint(tree).catch((error) => console.log(error.name, error.message));';
  const { stdout } = spawnSync('sh', ['-c', 'ulimit -f 100; exec "$@"', 'sh', process.execPath, ...script(tree, code)]);
  expect(stdout.toString()).toMatch(/^Error Cannot save a checkpoint of .* its disk has room\.\n$/);
  expect(Object.keys(snapshot(tree.storeDir)).filter((path) => path.includes('tmp_'))).toEqual([]);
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
    const before = await api.takeCheckpoint(tree);
    for (const path of ['closed', 'opened']) fs.chmodSync(path, 0o700);
    fs.chmodSync('shut', 0);
    fs.writeFileSync('frozen/a', 'new');
    let unlisted;
    const after = await api.takeCheckpoint(tree, { since: before, onUnlisted: (found) => (unlisted = found) });
    const paths = (await api.compareCheckpoints(tree, before, after)).map((change) => change.path);
    const { restored } = await api.restoreFiles(tree, { from: after, to: before, paths });
    const uncovered = await api.uncoveredPaths(tree, after, ['closed/a', 'frozen/a', 'opened', 'shut']);
    console.log(JSON.stringify({ restored, uncovered, unlisted, frozen: fs.statSync('frozen').mode & 0o777 }));
    fs.chmodSync('frozen', 0o700);`;
  const { stdout, stderr } = spawnSync(process.execPath, script(tree, code), {
    env: { PATH: process.env.PATH, HOME: dir },
  });
  fs.rmSync(dir, { recursive: true });
  expect(stderr.toString()).toBe('');
  expect(JSON.parse(stdout)).toEqual({
    restored: ['frozen/a'],
    uncovered: ['closed/a', 'opened', 'shut'],
    unlisted: { gone: [], unrecorded: ['shut'] },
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
