import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { restoreFiles } from '../src/index.ts';
import { commitAll, makeTree, posix, run, snapshot } from './helpers.ts';

it('touches nothing when one file has changed since, and names it', async () => {
  const tree = makeTree({ a: '1', b: '1', gone: '1' });
  const { undo } = await run(tree, (at) => {
    writeFiles(at(''), { a: '2', b: '2', 'dir/new': '2' });
    fs.rmSync(at('gone'));
  });
  const edited = snapshot(writeFiles(tree.root, { b: 'mine', gone: 'mine' }));
  expect(await undo()).toEqual({ conflicts: ['b', 'gone'], restored: [] });
  expect(snapshot(tree.root)).toEqual(edited);
});

it('restores only the chosen files, and a second time does nothing', async () => {
  const tree = makeTree({ a: '1', b: '1' });
  const { undo } = await run(tree, (at) => {
    writeFiles(at(''), { a: '2', b: '2', 'deep/er/new': '2' });
    fs.mkdirSync(at('empty'));
  });
  expect(await undo(['a', 'deep/er/new'])).toEqual({ conflicts: [], restored: ['a', 'deep/er/new'] });
  expect(await undo(['a', 'deep/er/new'])).toEqual({ conflicts: [], restored: [] });
  expect(fs.readdirSync(tree.root)).toEqual(['a', 'b', 'empty']);
  expect(['a', 'b'].map((name) => fs.readFileSync(join(tree.root, name), 'utf8'))).toEqual(['1', '2']);
});

it('tells in a dry run what it would do, and does nothing', async () => {
  const tree = makeTree({ a: '1' });
  const { before, after } = await run(tree, (at) => writeFiles(at(''), { a: '2', 'dir/b': '2' }));
  const later = snapshot(tree.root);
  const result = await restoreFiles(tree, { from: after, to: before, paths: ['a', 'dir/b'], dryRun: true });
  expect(result).toEqual({ conflicts: [], restored: ['a', 'dir/b'] });
  expect(snapshot(tree.root)).toEqual(later);
});

it('never removes a directory that holds unrecorded files', async () => {
  const tree = makeTree({ '.gitignore': '*.log\n', swap: 'file' });
  const { undo } = await run(tree, (at) => {
    fs.rmSync(at('swap'));
    writeFiles(at(''), { 'swap/a': '', 'swap/x.log': '', 'new/a': '', 'new/x.log': '' });
  });
  expect(await undo(['swap', 'swap/a', 'new/a'])).toEqual({ conflicts: ['swap'], restored: [] });
  await undo(['new/a']);
  expect(Object.keys(snapshot(tree.root))).toEqual([
    '/.gitignore',
    '/new/',
    '/new/x.log',
    '/swap/',
    '/swap/a',
    '/swap/x.log',
  ]);
});

it.runIf(posix)('writes and deletes nothing through a symlink or outside the root', async () => {
  const tree = makeTree({ 'dir/a': 'old' });
  const outside = writeFiles(scratchDir(), { a: 'new', added: 'new' });
  const untouched = snapshot(outside);
  const { undo } = await run(tree, (at) => writeFiles(at('dir'), { a: 'new', added: 'new' }));
  fs.rmSync(join(tree.root, 'dir'), { recursive: true });
  fs.symlinkSync(outside, join(tree.root, 'dir'));
  expect((await undo()).conflicts).toEqual(['dir/a']);
  expect(await undo(['dir/added'])).toEqual({ conflicts: [], restored: [] });
  for (const path of ['../a', join(outside, 'a')]) await expect(undo([path])).rejects.toThrow('is not a file that');
  expect(snapshot(outside)).toEqual(untouched);
});

it('brings back a large file after the run has deleted it and .git', async () => {
  const tree = makeTree({ large: randomBytes(9 * 2 ** 20), small: 'x' });
  const earlier = snapshot(commitAll(tree.root));
  const { undo } = await run(tree, (at) =>
    ['.git', 'large'].forEach((path) => fs.rmSync(at(path), { recursive: true })),
  );
  await undo();
  expect(snapshot(tree.root)).toEqual(earlier);
});

it('stops rather than overwrite what the user saves in the middle of it', async () => {
  const files = (text) => Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`f${100 + i}`, text]));
  const tree = makeTree(files('old'));
  const { undo } = await run(tree, (at) => writeFiles(at(''), files('new')));
  const read = (name) => fs.readFileSync(join(tree.root, name), 'utf8');
  const saveOnceBegun = () =>
    read('f100') === 'old' ? writeFiles(tree.root, { f199: 'mine' }) : setImmediate(saveOnceBegun);
  saveOnceBegun();
  await expect(undo()).rejects.toMatchObject({ code: 'RESTORE_FAILED', path: 'f199', changed: [] });
  expect(snapshot(tree.root)).toEqual(snapshot(makeTree({ ...files('new'), f199: 'mine' }).root));
});

it('names what it could not take back after an error', async () => {
  const files = (text) => Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`f${100 + i}`, text]));
  const tree = makeTree(files('old'));
  const { undo } = await run(tree, (at) => writeFiles(at(''), { ...files('new'), 'added/a': 'new' }));
  const read = (name) => fs.readFileSync(join(tree.root, name), 'utf8');
  const mine = { f100: 'old, and mine', f199: 'mine' };
  const saveOnceBegun = () => (read('f101') === 'old' ? writeFiles(tree.root, mine) : setImmediate(saveOnceBegun));
  saveOnceBegun();
  await expect(undo()).rejects.toMatchObject({ code: 'RESTORE_FAILED', path: 'f199', changed: ['f100'] });
  expect(snapshot(tree.root)).toEqual(snapshot(makeTree({ ...files('new'), 'added/a': 'new', ...mine }).root));
});

it.runIf(posix)('rolls back when the disk takes no more', async () => {
  const tree = makeTree({ a: 'old', 'gone/b': 'old', large: randomBytes(2 ** 20), swap: 'file' });
  const { before, after, changes } = await run(tree, (at) => {
    for (const path of ['gone', 'swap']) fs.rmSync(at(path), { recursive: true });
    writeFiles(at(''), { a: 'new', large: 'small', 'swap/c': 'new' });
    fs.chmodSync(at('swap'), 0o550);
  });
  const later = snapshot(tree.root);
  const request = { from: after, to: before, paths: changes.map(({ path }) => path) };
  const code = `
    import { restoreFiles } from '${new URL('../src/index.ts', import.meta.url)}';
    await restoreFiles(...${JSON.stringify([tree, request])}).catch((error) => console.log(JSON.stringify(error)));`;
  const node = [process.execPath, '--input-type=module', '--eval', code];
  const { stdout } = spawnSync('sh', ['-c', 'ulimit -f 100; exec "$@"', 'sh', ...node]);
  expect(JSON.parse(stdout)).toMatchObject({ code: 'RESTORE_FAILED', path: 'large', changed: [] });
  expect(snapshot(tree.root)).toEqual(later);
  fs.chmodSync(join(tree.root, 'swap'), 0o700);
});

it.runIf(posix)('changes only the directories that are named', async () => {
  const tree = makeTree({ 'private/a': '1' });
  fs.mkdirSync(join(tree.root, 'uploads'));
  fs.chmodSync(join(tree.root, 'private'), 0o700);
  const earlier = snapshot(tree.root);
  const { undo } = await run(tree, (at) => {
    writeFiles(at(''), { 'private/a': '2' });
    fs.rmdirSync(at('uploads'));
    fs.chmodSync(at('private'), 0o777);
  });
  await undo(['private/a']);
  expect(snapshot(tree.root)).toEqual({ '/private/': '40777', '/private/a': earlier['/private/a'] });
  expect(await undo(['private/', 'uploads/'])).toEqual({ conflicts: [], restored: ['private/', 'uploads/'] });
  expect(snapshot(tree.root)).toEqual(earlier);
});

it.runIf(process.getuid?.() === 0)('leaves a file to its owner when root restores it', async () => {
  const tree = makeTree({ a: '1' });
  fs.chownSync(join(tree.root, 'a'), 1234, 1234);
  await (await run(tree, (at) => fs.writeFileSync(at('a'), '2'))).undo();
  expect(fs.statSync(join(tree.root, 'a'))).toMatchObject({ uid: 1234, gid: 1234 });
});
