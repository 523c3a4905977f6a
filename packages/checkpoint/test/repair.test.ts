import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { compareCheckpoints, diffCheckpoints, pruneCheckpoints, restoreFiles } from '../src/index.ts';
import { listPacks, packsDir, seal } from '../src/packs.ts';
import { repositoryOf } from '../src/repository.ts';
import { makeTree, run, settled, snapshot } from './helpers.ts';

const LOST = { code: 'CHECKPOINT_LOST' };

/** Passes the bytes of the largest pack, or of its index, through `change`. */
function damage(tree, extension, change) {
  const sizeOf = (pack) => fs.statSync(join(packsDir(tree), `${pack}.pack`)).size;
  const [pack] = listPacks(tree).sort((a, b) => sizeOf(b) - sizeOf(a));
  const path = join(packsDir(tree), `${pack}.${extension}`);
  const bytes = change(fs.readFileSync(path));
  fs.rmSync(path);
  if (bytes) fs.writeFileSync(path, bytes);
  return pack;
}
const half = (bytes) => bytes.subarray(0, bytes.length >> 1);
const zeroAt = (share) => (bytes) =>
  bytes.fill(0, Math.floor(bytes.length * share), Math.floor(bytes.length * share) + 30);

/** A run that edited `small`, beside a file that makes up nearly all of the first pack. */
async function afterRun() {
  const tree = makeTree({ large: randomBytes(50_000), small: 'old' });
  await settled(join(tree.root, 'small'));
  return { tree, ...(await run(tree, (at) => writeFiles(at(''), { small: 'new' }))) };
}

async function expectRunsToWork(tree) {
  const earlier = snapshot(tree.root);
  await (await run(tree, (at) => ['large', 'small'].forEach((name) => fs.rmSync(at(name))))).undo();
  expect(snapshot(tree.root)).toEqual(earlier);
}

it.each([
  ['a pack lacks its last bytes', (tree) => damage(tree, 'pack', (bytes) => bytes.subarray(0, -5))],
  ['a file in the middle of a pack is corrupt', (tree) => damage(tree, 'pack', zeroAt(0.5))],
  ["a pack's index is cut", (tree) => damage(tree, 'idx', half)],
  ["a pack's index is corrupt", (tree) => damage(tree, 'idx', zeroAt(0.8))],
  ["a pack's index is missing", (tree) => damage(tree, 'idx', () => undefined)],
  ['its small files are torn', (tree) => writeFiles(repositoryOf(tree), { HEAD: '', 'cache/project/index': '{"for' })],
])('still undoes a run, and records later ones, when %s', async (_, harm) => {
  const { tree, undo } = await afterRun();
  harm(tree);
  expect((await undo()).restored).toEqual(['small']);
  await expectRunsToWork(tree);
});

it.each([
  ['a pack is cut in half', (tree) => damage(tree, 'pack', half)],
  ['a pack is empty', (tree) => damage(tree, 'pack', () => Buffer.alloc(0))],
  ['a pack is missing', (tree) => damage(tree, 'pack', () => undefined)],
  ['all objects are missing', (tree) => fs.rmSync(join(repositoryOf(tree), 'objects'), { recursive: true })],
  ['the last checkpoint was pruned', (tree, before) => pruneCheckpoints(tree, [before])],
])('says that a checkpoint is lost, and records later runs whole, when %s', async (_, harm) => {
  const { tree, before, after, undo } = await afterRun();
  await harm(tree, before);
  for (const read of [compareCheckpoints, diffCheckpoints, () => undo()]) {
    await expect(read(tree, before, after)).rejects.toMatchObject(LOST);
  }
  await expectRunsToWork(tree);
});

it.each([
  ['a torn label', (tree) => writeFiles(repositoryOf(tree), { 'tree.json': '' })],
  ['a cut pack', (tree) => damage(tree, 'pack', half)],
  [
    'a stat index with a wrong name in it',
    (tree) => {
      const path = join(repositoryOf(tree), 'cache/project/index');
      fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replace('large', 'lorge'));
    },
  ],
])('records a run whole when it is the first to meet %s', async (_, harm) => {
  const { tree } = await afterRun();
  harm(tree);
  await expectRunsToWork(tree);
});

it('prunes around lost checkpoints, also where a pack decayed without a trace in its size or time', async () => {
  const tree = makeTree({ large: randomBytes(50_000), small: '1' });
  const lost = await run(tree, (at) => fs.rmSync(at('large')));
  const kept = await run(tree, (at) => writeFiles(at(''), { small: '2' }));
  seal(tree, damage(tree, 'pack', zeroAt(0.5)));
  await pruneCheckpoints(tree, [lost.before, lost.after, kept.before, kept.after]);
  expect(listPacks(tree)).toHaveLength(1);
  await expect(restoreFiles(tree, { from: lost.after, to: lost.before, paths: ['large'] })).rejects.toMatchObject(LOST);
  expect((await kept.undo()).restored).toEqual(['small']);
});
