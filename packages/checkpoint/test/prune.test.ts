import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import {
  adoptCheckpoints,
  compareCheckpoints,
  diffCheckpoints,
  listTrees,
  pruneCheckpoints,
  restoreFiles,
  storeSize,
  takeCheckpoint,
} from '../src/index.ts';
import { toStoredPath } from '../src/paths.ts';
import { repositoryOf } from '../src/repository.ts';
import RELEASED from './format-1.json' with { type: 'json' };
import { makeTree, posix, run, snapshot, summarize } from './helpers.ts';

it('frees what no kept checkpoint needs, and the kept ones still undo', async () => {
  const tree = makeTree({ big: randomBytes(2 ** 20), a: '1' });
  const old = await run(tree, (at) => fs.rmSync(at('big')));
  const earlier = snapshot(tree.root);
  const kept = await run(tree, (at) => writeFiles(at(''), { a: '2' }));
  await pruneCheckpoints(tree, [kept.before, kept.after, 'f'.repeat(40)]);
  expect((await storeSize(tree)).bytes).toBeLessThan(2 ** 19);
  await expect(old.undo()).rejects.toMatchObject({ code: 'CHECKPOINT_LOST' });
  await kept.undo();
  expect(snapshot(tree.root)).toEqual(earlier);
});

it('lists the trees of a store, and removes one that keeps nothing', async () => {
  const tree = makeTree({ a: '' });
  const other = { ...tree, root: makeTree().root };
  expect(await listTrees(tree.storeDir)).toEqual([]);
  await Promise.all([takeCheckpoint(tree), takeCheckpoint(other)]);
  await pruneCheckpoints(tree, []);
  expect(await listTrees(tree.storeDir)).toEqual([{ root: other.root, prunedAt: expect.any(String) }]);
  expect(fs.readdirSync(tree.storeDir)).toHaveLength(1);
});

it('stores versions of a large file as their differences', async () => {
  const tree = makeTree({ large: randomBytes(9 * 2 ** 20) });
  const earlier = snapshot(tree.root);
  const { before, after, undo } = await run(tree, (at) => fs.appendFileSync(at('large'), 'xy'));
  expect((await storeSize(tree)).newBytes).toBeGreaterThan(18 * 2 ** 20);
  await pruneCheckpoints(tree, [before, after]);
  const { bytes, newBytes } = await storeSize(tree);
  expect(bytes).toBeLessThan(9.1 * 2 ** 20);
  expect(newBytes).toBeLessThan(100);
  await undo();
  expect(snapshot(tree.root)).toEqual(earlier);
});

it.each(['{"format":3}', '{"for', '', 'null', '{}'])('removes nothing of a store whose label is %j', async (label) => {
  const tree = makeTree();
  const checkpoint = await takeCheckpoint(tree);
  const earlier = snapshot(writeFiles(repositoryOf(tree), { 'tree.json': label }));
  expect(await listTrees(tree.storeDir)).toEqual([]);
  for (const keep of [[], [checkpoint]]) {
    const pruning = pruneCheckpoints(tree, keep);
    await (label.includes('3') ? expect(pruning).rejects.toThrow(/^A newer Gangway/) : pruning);
  }
  if (label.includes('3')) await expect(takeCheckpoint(tree)).rejects.toThrow(/^A newer Gangway/);
  expect(snapshot(repositoryOf(tree))).toEqual(earlier);
});

it('lets readers go on while a writer records and prunes', async () => {
  const tree = makeTree({ a: '1' });
  const { before, after, changes } = await run(tree, (at) => writeFiles(at(''), { a: '2' }));
  const write = async () => {
    for (let i = 0; i < 10; i++) {
      writeFiles(tree.root, { b: `${i}` });
      await pruneCheckpoints(tree, [before, after, await takeCheckpoint(tree)]);
    }
  };
  const read = async () => {
    for (let i = 0; i < 20; i++) expect(await compareCheckpoints(tree, before, after)).toEqual(changes);
  };
  await Promise.all([write(), read()]);
});

function writeReleasedStore(tree) {
  const files = Object.entries(RELEASED.files).map(([path, bytes]) => [path, Buffer.from(bytes, 'base64')]);
  fs.mkdirSync(`${repositoryOf(tree)}/refs`, { recursive: true });
  return writeFiles(repositoryOf(tree), Object.fromEntries(files));
}

it('compares, diffs and restores a store that version 0.1.0 wrote, also against a new checkpoint', async () => {
  const { before, after } = RELEASED;
  const tree = makeTree({ '.gitignore': '.env\ndata/\n', '.env': 'other\n', edited: 'two\n', new: 'moved\n' });
  writeReleasedStore(tree);
  const ordinary = ['modified edited', 'deleted empty/', 'renamed old -> new'];
  expect((await compareCheckpoints(tree, before, after)).map(summarize)).toEqual(ordinary);
  expect(String(await diffCheckpoints(tree, before, after))).toContain('\n-one\n+two\n');
  if (!posix) return; // The store has the modes of POSIX.

  for (const path of ['', '.gitignore', 'edited', 'new']) fs.chmodSync(`${tree.root}/${path}`, path ? 0o644 : 0o755);
  const now = await takeCheckpoint(tree, { since: before });
  expect((await compareCheckpoints(tree, before, now)).map(summarize)).toEqual([
    'deleted data/ (ignored, unrestorable)',
    ...ordinary,
  ]);
  await pruneCheckpoints(tree, [before, after, now]);
  await restoreFiles(tree, { from: after, to: before, paths: ['edited', 'empty/', 'old', 'new'] });
  expect(fs.readdirSync(tree.root)).toEqual(['.env', '.gitignore', 'edited', 'empty', 'old']);
  expect(fs.readFileSync(`${tree.root}/edited`, 'utf8')).toBe('one\n');
  expect(JSON.parse(fs.readFileSync(`${repositoryOf(tree)}/tree.json`, 'utf8')).format).toBe(1);
});

it('adopts the checkpoints of another store, which may then go', async () => {
  const tree = makeTree();
  const source = { ...tree, storeDir: makeTree().storeDir };
  await adoptCheckpoints(tree, source.storeDir);
  expect(await listTrees(tree.storeDir)).toEqual([]);
  const untouched = snapshot(writeReleasedStore(source));
  await Promise.all([1, 2].map(() => adoptCheckpoints(tree, source.storeDir)));
  await pruneCheckpoints(tree, [RELEASED.before, RELEASED.after]);
  expect(snapshot(repositoryOf(source))).toEqual(untouched);
  fs.rmSync(source.storeDir, { recursive: true });
  expect(String(await diffCheckpoints(tree, RELEASED.before, RELEASED.after))).toContain('\n-one\n+two\n');
});

it('keeps the stored names of format 1', () => {
  expect(toStoredPath('a')).toBe('files/44/4/a'); // FNV-1a of "a" is 0xe40c292c.
  expect(toStoredPath('.x/配,\udcff')).toMatch(/\/%2ex,%e9%85%8d%2c%ff$/);
});
