import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { compareCheckpoints, listTrees, pruneCheckpoints, takeCheckpoint } from '../src/index.ts';
import { toStoredPath } from '../src/paths.ts';
import { repositoryOf } from '../src/repository.ts';
import { makeTree, run, snapshot } from './helpers.ts';

const sizeOf = (dir) =>
  fs.readdirSync(dir, { recursive: true }).reduce((sum, path) => sum + fs.statSync(join(dir, path)).size, 0);

it('frees what no kept checkpoint needs, and the kept ones still undo', async () => {
  const tree = makeTree({ big: randomBytes(2 ** 20), a: '1' });
  const old = await run(tree, (at) => fs.rmSync(at('big')));
  const earlier = snapshot(tree.root);
  const kept = await run(tree, (at) => writeFiles(at(''), { a: '2' }));
  await pruneCheckpoints(tree, [kept.before, kept.after, 'f'.repeat(40)]);
  expect(sizeOf(tree.storeDir)).toBeLessThan(2 ** 19);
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

it.each([
  ['its latest checkpoint was pruned', (tree, first) => pruneCheckpoints(tree, [first])],
  ['its objects were deleted', (tree) => fs.rmSync(join(repositoryOf(tree), 'objects'), { recursive: true })],
  [
    'its small files were torn',
    (tree) => writeFiles(repositoryOf(tree), { 'index.json': '{"for', 'tree.json': '', identities: 'x' }),
  ],
])('records a tree whole again after %s', async (_, damage) => {
  const tree = makeTree({ a: '1' });
  const { before } = await run(tree, (at) => writeFiles(at(''), { b: '2' }));
  await damage(tree, before);
  const earlier = snapshot(tree.root);
  await (await run(tree, (at) => ['a', 'b'].forEach((name) => fs.rmSync(at(name))))).undo();
  expect(snapshot(tree.root)).toEqual(earlier);
});

it('is not blocked by a pack that a killed Git left half installed', async () => {
  const tree = makeTree({ a: '1' });
  const checkpoint = await takeCheckpoint(tree);
  const packs = join(repositoryOf(tree), 'objects/pack');
  const index = join(
    packs,
    fs.readdirSync(packs).find((name) => name.endsWith('.idx')),
  );
  fs.renameSync(index, index.replace(/idx$/, 'keep'));
  fs.rmSync(join(repositoryOf(tree), 'index.json'));
  expect(await takeCheckpoint(tree)).toBe(checkpoint);
});

it("leaves a newer version's store alone", async () => {
  const tree = makeTree();
  await takeCheckpoint(tree);
  writeFiles(repositoryOf(tree), { 'tree.json': '{"format":2}' });
  await expect(takeCheckpoint(tree)).rejects.toThrow(/^A newer Gangway/);
  await expect(pruneCheckpoints(tree, [])).rejects.toThrow(/^A newer Gangway/);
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

it('keeps the stored names of format 1', () => {
  expect(toStoredPath('a')).toBe('files/44/4/a'); // FNV-1a of "a" is 0xe40c292c.
  expect(toStoredPath('.x/配,\udcff')).toMatch(/\/%2ex,%e9%85%8d%2c%ff$/);
});
