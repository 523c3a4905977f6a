import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { writeFiles } from '@dsh-gangway/test-kit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { watchEdits } from '../src/index.ts';
import { commitAll, makeTree } from './helpers.ts';

vi.mock('node:fs', async (original) => {
  const actual = await original();
  return { ...actual, watch: vi.fn(actual.watch) };
});

const linux = process.platform === 'linux';
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

async function watched(tree) {
  // A write just before the watch begins may be taken for one just after.
  await setTimeout(30);
  const edits = await watchEdits([tree]);
  onTestFinished(() => edits.close());
  const at = (path) => join(tree.root, path);
  let count = 0;
  const save = (path) => writeFiles(tree.root, { [path]: 'x'.repeat(++count) });
  const report = (path) => {
    edits.began(at(path));
    edits.ended(at(path));
  };
  const edit = (path) => {
    edits.began(at(path));
    save(path);
    edits.ended(at(path));
  };
  async function alone(...paths) {
    const found = await edits.byAgentAlone(paths.map(at));
    return paths.filter((path) => found.has(at(path)));
  }
  const caughtUp = () => {
    edit('probe');
    return alone('probe');
  };
  return { edits, at, save, report, edit, alone, caughtUp };
}

it("tells the agent's files from those that the user also saved, half a second before or after", async () => {
  const names = [
    'own',
    'late',
    'before',
    'beforeLate',
    'beforeTwo',
    'between',
    'after',
    'afterLate',
    'renamed',
    'chmod',
    'emptied',
    'shell',
  ];
  const tree = makeTree(Object.fromEntries(names.map((name) => [name, 'old'])));
  const { edits, at, save, report, edit, alone } = await watched(tree);
  for (const path of ['before', 'beforeLate', 'beforeTwo', 'late', 'afterLate', 'shell', 'new/dir/before', 'swap'])
    save(path);
  for (const path of ['own', 'after', 'chmod', 'new/dir/own']) edit(path);
  fs.renameSync(at('swap'), at('renamed'));
  fs.truncateSync(at('emptied'));
  edit('between');
  save('between');
  await setTimeout(500);
  for (const path of ['own', 'before', 'emptied', 'between', 'renamed', 'new/dir/before']) edit(path);
  for (const path of ['beforeLate', 'beforeTwo', 'beforeTwo', 'after', 'afterLate']) save(path);
  for (const path of ['beforeLate', 'beforeTwo', 'beforeTwo', 'late', 'afterLate', '../outside']) report(path);
  fs.chmodSync(at('chmod'), 0o444);
  expect(await alone(...names, 'new/dir/own', 'new/dir/before')).toEqual(['own', 'late', 'new/dir/own']);
  expect(edits.named()).toContain(at('../outside'));
  expect(edits.named()).not.toContain(at('shell'));
});

it('gives the agent its quick edits, however it writes them', async () => {
  const tree = makeTree({ small: 'old', large: 'old' });
  const { edits, at, alone } = await watched(tree);
  const agent = `
    for (let i = 1; i <= 20; i++) for (const path of ['small', 'large', 'renamed', 'replaced', 'made/' + i + '/file']) {
      fs.writeSync(1, 'began ' + path + '\\n');
      fs.mkdirSync(require('path').dirname(path), { recursive: true });
      if (path === 'replaced') fs.rmSync(path, { force: true });
      fs.writeFileSync(path === 'renamed' ? 'swap' : path, Buffer.alloc(path === 'large' ? 2e6 + i : i));
      if (path === 'renamed') fs.renameSync('swap', path);
      fs.writeSync(1, 'ended ' + path + '\\n');
    }`;
  const child = spawn(process.execPath, ['--eval', agent], { cwd: tree.root, stdio: ['ignore', 'pipe', 'inherit'] });
  createInterface(child.stdout).on('line', (line) => edits[line.slice(0, 5)](at(line.slice(6))));
  await once(child, 'close');
  const paths = ['small', 'large', 'renamed', 'replaced', 'made/1/file', 'made/20/file'];
  expect(await alone(...paths)).toEqual(paths);
});

it('takes a slow write for one, even when the report of the edit before it comes in the middle', async () => {
  const { edits, at, save, alone } = await watched(makeTree({ a: 'old' }));
  edits.began(at('a'));
  save('a');
  edits.began(at('a'));
  fs.truncateSync(at('a'));
  edits.ended(at('a'));
  await setTimeout(500);
  save('a');
  edits.ended(at('a'));
  expect(await alone('a')).toEqual(['a']);
});

it("goes by the times in an agent's log, whenever that is read", async () => {
  const { edits, at, save, alone } = await watched(makeTree());
  const log = [];
  const logged = (path, write = save) => {
    const begin = Date.now();
    write(path);
    log.push([at(path), begin, Date.now()]);
  };
  logged('own');
  save('unchanged');
  await setTimeout(500);
  logged('own');
  logged('unchanged', () => {});
  for (const [path, begin, end] of log) {
    edits.began(path, begin);
    edits.ended(path, end);
  }
  expect(await alone('own', 'unchanged')).toEqual(['own']);
});

it('follows directories that are replaced or moved', async () => {
  const tree = makeTree({ 'again/deep/a': 'old', 'from/deep/a': 'old' });
  const { at, edit, alone, caughtUp } = await watched(tree);
  fs.rmSync(at('again'), { recursive: true });
  fs.mkdirSync(at('again/deep'), { recursive: true });
  fs.renameSync(at('from'), at('to'));
  await caughtUp();
  const paths = ['again/deep/b', 'to/deep/a', 'to/deep/b'];
  for (const path of paths) edit(path);
  expect(await alone(...paths)).toEqual(['again/deep/b', 'to/deep/b']);
});

it.runIf(linux)('watches no dependencies, unless they are committed', async () => {
  const dirs = ['node_modules/x', 'env/lib', 'php/vendor', 'go/vendor', 'data'];
  const files = Object.fromEntries(dirs.map((dir) => [`${dir}/a`, '']));
  const tree = makeTree({ ...files, 'env/pyvenv.cfg': '', '.gitignore': 'node_modules\nenv\nphp/vendor\ndata' });
  commitAll(tree.root);
  const { edit, alone } = await watched(tree);
  for (const path of Object.keys(files)) edit(path);
  expect(await alone(...Object.keys(files))).toEqual(['go/vendor/a', 'data/a']);
});

it('does not know where the system has no watch left, or sends no events', async () => {
  const noWatchLeft = () => {
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  };
  const silent = () => ({ on: () => ({ close() {} }) });
  for (const watch of [noWatchLeft, silent]) {
    vi.mocked(fs.watch).mockImplementationOnce(watch);
    const { edit, alone } = await watched(makeTree({ a: 'old' }));
    edit('a');
    expect(await alone('a')).toEqual([]);
  }
});

it('does not know what happened while it was too busy to look', async () => {
  const { save, report, alone } = await watched(makeTree({ a: 'old' }));
  save('a');
  block(500);
  save('a');
  report('a');
  expect(await alone('a')).toEqual([]);
});

it.runIf(linux)('finds a save whose event was lost in a flood', async () => {
  const { at, save, edit, alone, caughtUp } = await watched(makeTree({ a: 'old', b: 'old', x: '', y: '' }));
  for (let i = 0; i < 17_000; i++) fs.utimesSync(at('xy'[i % 2]), i, i);
  save('a');
  await caughtUp();
  await setTimeout(30);
  for (const path of ['a', 'b']) edit(path);
  expect(await alone('a', 'b')).toEqual(['b']);
});
