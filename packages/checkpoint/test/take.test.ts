import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it, vi } from 'vitest';
import {
  CheckpointUnavailableError,
  compareCheckpoints,
  findRoot,
  readHead,
  takeCheckpoint,
  uncoveredPaths,
} from '../src/index.ts';
import { isGitName } from '../src/paths.ts';
import { repositoryOf } from '../src/repository.ts';
import { commitAll, git, makeTree, posix, run, settled, snapshot } from './helpers.ts';

const rewrite = (paths) => (at) => paths.forEach((path) => fs.writeFileSync(at(path), 'rewritten\n'));

describe('what a checkpoint covers', () => {
  it('follows .gitignore, info/exclude and the global rules, but keeps tracked files', async () => {
    const names = ['a.log', 'b.local', 'c.global', 'tracked.log', 'vendor/tracked', 'vendor/other', 'logs/x.log'];
    const tree = makeTree({
      '.gitignore': '\ufeff*.log\r\n\r\nvendor/\r\n',
      ...Object.fromEntries(names.map((n) => [n, ''])),
    });
    writeFiles(process.env.HOME, { '.gitconfig': '[core]\nexcludesFile = ~/rules\n', rules: '*.global\n' });
    git(tree.root, 'init', '-q');
    writeFiles(tree.root, { '.git/info/exclude': '*.local\n' });
    git(tree.root, 'add', '-f', 'tracked.log', 'vendor/tracked');
    const { ordinary, after } = await run(tree, rewrite([...names, 'logs/README']));
    expect(ordinary).toEqual(['added logs/README', 'modified tracked.log', 'modified vendor/tracked']);
    expect(await uncoveredPaths(tree, after, names, { ignored: true })).toEqual(
      names.filter((name) => !name.includes('tracked')),
    );
  });

  it.runIf(process.platform === 'linux').for([
    ['the same', undefined],
    ['another', '/dev/shm'],
  ])('never deletes a file that the run moved in, with the store on %s disk', async ([, disk], test) => {
    const tree = makeTree({ '.gitignore': '.cache/\n', '.cache/only.csv': 'a', old: 'b' });
    if (disk) {
      test.skip(!fs.existsSync(disk));
      tree.storeDir = fs.mkdtempSync(join(disk, 'gangway-'));
      test.onTestFinished(() => fs.rmSync(tree.storeDir, { recursive: true }));
    }
    const outside = writeFiles(scratchDir(), { 'photo.png': 'c' });
    await settled(join(outside, 'photo.png'));
    const { summary, undo } = await run(tree, async (at) => {
      fs.renameSync(at('.cache/only.csv'), at('only.csv'));
      fs.renameSync(join(outside, 'photo.png'), at('photo.png'));
      fs.renameSync(at('old'), at('new'));
      fs.appendFileSync(at('new'), 'edited');
      await takeCheckpoint(tree); // Somebody else's, which must not count as the run's first.
    });
    const { birthtimeMs, ctimeMs } = fs.statSync(join(tree.root, 'only.csv'));
    test.skip(birthtimeMs === 0 || birthtimeMs === ctimeMs, 'This file system keeps no birth times.');
    expect(summary).toEqual([
      'added new',
      'deleted old',
      'added only.csv (unrestorable)',
      'added photo.png (unrestorable)',
    ]);
    await undo();
    expect(fs.readdirSync(tree.root)).toEqual(['.cache', '.gitignore', 'old', 'only.csv', 'photo.png']);
  });

  it('takes no file for moved in that was created while the first checkpoint was being taken', async () => {
    const tree = makeTree({ old: '' });
    let count = 0;
    const create = () => fs.writeFileSync(join(tree.root, `new-${count++}`), '');
    const writer = setInterval(create, 1);
    const before = await takeCheckpoint(tree).finally(() => clearInterval(writer));
    create();
    const changes = await compareCheckpoints(tree, before, await takeCheckpoint(tree, { since: before }));
    expect(new Set(changes.map(({ kind, unrestorable }) => (unrestorable ? 'lost' : kind)))).toEqual(
      new Set(['added']),
    );
  });

  it.each(['.git', 'sub/.git'])('never deletes the history after a run that renames %s', async (path) => {
    const tree = makeTree({ file: '', 'sub/file': '' });
    commitAll(join(tree.root, path, '..'));
    const history = snapshot(join(tree.root, path));
    const { summary, undo } = await run(tree, (at) => {
      fs.renameSync(at(path), at('backup'));
      fs.rmSync(join(repositoryOf(tree), 'cache'), { recursive: true }); // As on macOS and Windows.
    });
    await undo();
    expect([summary, snapshot(join(tree.root, 'backup'))]).toEqual([
      [`renamed ${path}/ -> backup/ (unrestorable)`],
      history,
    ]);
  });

  it('keeps watching files that the run has begun to ignore', async () => {
    const tree = makeTree({ 'src/deep/a': '', 'src/same': '', top: '' });
    const { summary } = await run(tree, (at) => {
      fs.writeFileSync(at('.gitignore'), 'src/\ntop\n');
      rewrite(['src/deep/a', 'src/new', 'top'])(at);
    });
    expect(summary).toEqual(['added .gitignore', 'modified src/deep/a', 'added src/new (ignored)', 'modified top']);
  });

  it('covers a linked worktree, its submodule and a nested repository without commits, each by its own rules', async () => {
    const library = commitAll(makeTree({ 'lib.c': '', '.gitignore': '*.o\n' }).root);
    const main = commitAll(makeTree({ 'main.c': '' }).root);
    const tree = makeTree();
    git(main, 'worktree', 'add', '-q', tree.root);
    git(tree.root, 'submodule', 'add', '-q', library, 'sub');
    git(tree.root, 'init', '-q', 'nested');
    writeFiles(main, { '.git/info/exclude': 'local\n' });
    const earlier = [snapshot(tree.root), snapshot(main, { withGit: true })];
    const { ordinary, undo } = await run(tree, rewrite(['main.c', 'local', 'sub/lib.c', 'sub/lib.o', 'nested/new']));
    expect(ordinary).toEqual(['modified main.c', 'added nested/new', 'modified sub/lib.c']);
    await undo();
    expect([snapshot(tree.root), snapshot(main, { withGit: true })]).toEqual(earlier);
    expect(await readHead(tree.root)).toBe(git(main, 'rev-parse', 'HEAD').trim());
    expect(await findRoot(join(tree.root, 'sub'))).toBe(join(tree.root, 'sub'));
  });

  it.each([
    ['at once', async () => {}],
    ['long after the last change', settled],
  ])('sees an edit of the same size and time, made %s', async (_, wait) => {
    const tree = makeTree({ file: 'aaa' });
    fs.utimesSync(join(tree.root, 'file'), 1000, 1000);
    await wait(join(tree.root, 'file'));
    const { summary } = await run(tree, (at) => {
      fs.writeFileSync(at('file'), 'bbb');
      fs.utimesSync(at('file'), 1000, 1000);
    });
    expect(summary).toEqual(['modified file']);
  });

  it('keeps settled files right from one run to the next', async () => {
    const tree = makeTree({ 'same/a': '1', 'mixed/b': '2', 'mixed/c': '3', 'gone/d': '4' });
    await settled(join(tree.root, 'gone/d'));
    const earlier = snapshot(tree.root);
    const first = await run(tree, (at) =>
      ['mixed/c', 'gone'].forEach((path) => fs.rmSync(at(path), { recursive: true })),
    );
    const second = await run(tree, (at) => fs.rmSync(at(''), { recursive: true }));
    expect(second.summary).toEqual(['deleted mixed/b', 'deleted same/a']);
    await second.undo();
    await first.undo();
    expect(snapshot(tree.root)).toEqual(earlier);
  });

  it('sees new, exposed and nested files in directories that had long been still', async () => {
    const tree = makeTree({ '.gitignore': '*.log\n', 'a/b/old': '', 'still/x.log': '', 'still/deep/old': '' });
    await settled(join(tree.root, 'still/deep/old'));
    await takeCheckpoint(tree);
    fs.writeFileSync(join(tree.root, '.gitignore'), '');
    const { summary } = await run(tree, (at) => {
      const { atime, mtime } = fs.statSync(at('a/b'));
      rewrite(['a/b/new', 'still/x.log', 'still/deep/old'])(at);
      fs.utimesSync(at('a/b'), atime, mtime);
      return settled(at('a/b'));
    });
    expect(summary).toEqual(['added a/b/new', 'modified still/deep/old', 'modified still/x.log']);
  });

  it('leaves out its own store and the excluded directories', async () => {
    const { root } = makeTree({ 'home/record': '', file: '' });
    const tree = { root, storeDir: join(root, 'store'), exclude: [join(root, 'home')] };
    expect((await run(tree, rewrite(['file', 'home/record']))).summary).toEqual(['modified file']);
  });

  it.runIf(posix)('passes over pipes and sockets, and names edits that went through a link to elsewhere', async () => {
    const tree = makeTree({ file: 'text', 'dir/a': '' });
    const server = createServer();
    await new Promise((resolve) => server.listen(join(tree.root, 's'), resolve));
    fs.symlinkSync(writeFiles(scratchDir(), { a: '' }), join(tree.root, 'out'));
    fs.symlinkSync('dir', join(tree.root, 'in'));
    const { summary, after, undo } = await run(tree, (at) => {
      fs.rmSync(at('file'));
      execFileSync('mkfifo', [at('file'), at('pipe')]);
    }).finally(() => server.close());
    expect(summary).toEqual(['deleted file']);
    expect(await uncoveredPaths(tree, after, ['in/a', 'deleted', 'out/a', 'dir', 'pipe'])).toEqual(['out/a', 'pipe']);
    expect(await undo()).toEqual({ conflicts: [], restored: ['file'] });
  });

  it("takes .GIT for Git's own only where case is ignored", () => {
    expect(['linux', 'darwin', 'win32'].map((platform) => isGitName('.GIT', platform))).toEqual([false, true, true]);
  });
});

describe("the user's Git settings", () => {
  it.runIf(posix)('run no command and change no byte', async () => {
    const tree = makeTree({ '.gitattributes': '* text eol=crlf ident filter=f diff=f\n', mixed: 'a\r\nb\n$Id: x $\n' });
    commitAll(tree.root);
    const home = process.env.HOME;
    const command = join(home, 'command');
    fs.writeFileSync(command, `#!/bin/sh\ntouch ${home}/ran\n`, { mode: 0o755 });
    for (const hook of ['post-index-change', 'reference-transaction']) fs.copyFileSync(command, join(home, hook));
    const config = `[core]\nautocrlf=true\nfsmonitor=${command}\nhooksPath=${home}\npager=${command}
      [filter "f"]\nclean=${command}\nsmudge=${command}\n[diff "f"]\ntextconv=${command}\n`;
    writeFiles(home, { '.gitconfig': config, '.config/git/attributes': '* binary\n' });
    fs.appendFileSync(join(tree.root, '.git/config'), `${config}[core]\nworktree=${home}\n`);
    for (const name of ['DIR', 'WORK_TREE', 'INDEX_FILE', 'OBJECT_DIRECTORY', 'TRACE'])
      vi.stubEnv(`GIT_${name}`, join(home, 'ran'));
    const earlier = snapshot(tree.root, { withGit: true });
    const { changes, undo } = await run(tree, rewrite(['mixed']));
    expect(changes).toEqual([{ path: 'mixed', kind: 'modified', added: 1, removed: 3 }]);
    await undo();
    expect(await readHead(tree.root)).toMatch(/^[0-9a-f]{40}$/);
    expect(snapshot(tree.root, { withGit: true })).toEqual(earlier);
    expect(fs.existsSync(join(home, 'ran'))).toBe(false);
  });

  it.each(['.git/index', '.git/config', '.git/HEAD', 'home'])('may be broken (%s) without harm', async (broken) => {
    const tree = makeTree({ '.gitignore': '*.log\n', file: '' });
    commitAll(tree.root);
    const { summary } = await run(tree, (at) => {
      fs.writeFileSync(broken === 'home' ? join(process.env.HOME, '.gitconfig') : at(broken), '[nonsense');
      rewrite(['file', 'new.log'])(at);
    });
    expect(summary).toEqual(['modified file', 'added new.log (ignored, generated)']);
  });
});

describe('what is too large', () => {
  it('is named at once and left out, while the rest is covered', async () => {
    const tree = makeTree({ 'film.mov': '', 'gone.iso': '', 'moved.iso': '', 'still.iso': '', code: 'old' });
    const at = (path) => join(tree.root, path);
    const sizes = { 'film.mov': 5e9, 'gone.iso': 4e9, 'moved.iso': 3e9, 'still.iso': 2 ** 28 + 1 };
    for (const [path, bytes] of Object.entries(sizes)) fs.truncateSync(at(path), posix ? bytes : 2 ** 28 + 1);
    const onLeftOut = vi.fn();
    const { summary, undo } = await run(
      tree,
      () => {
        expect(onLeftOut.mock.calls).toEqual([
          [Object.keys(sizes).map((path) => ({ path, reason: 'tooLarge', bytes: fs.statSync(at(path)).size }))],
        ]);
        rewrite(['code', 'film.mov'])(at);
        fs.rmSync(at('gone.iso'));
        fs.renameSync(at('moved.iso'), at('new.iso'));
      },
      { onLeftOut },
    );
    expect(summary).toEqual([
      'modified code',
      'modified film.mov (unrestorable)',
      'deleted gone.iso (unrestorable)',
      'renamed moved.iso -> new.iso (unrestorable)',
    ]);
    expect((await undo()).restored).toEqual(['code']);
  });

  it('is the largest files when the sum is, and never one that the run began with', async () => {
    const bytes = (count) => 'x'.repeat(count);
    const tree = makeTree({ a: bytes(60), b: bytes(50), c: bytes(40), grows: bytes(5), explodes: '' });
    const onLeftOut = vi.fn();
    const edits = { a: '', b: bytes(51), grows: bytes(90), explodes: bytes(201), fresh: bytes(30), huge: bytes(150) };
    const limits = { maxBytes: 100, maxFileBytes: 200 };
    const { summary } = await run(tree, (at) => writeFiles(at(''), edits), { onLeftOut, limits });
    expect(onLeftOut.mock.calls[0]).toEqual([[{ path: 'a', reason: 'tooLarge', bytes: 60 }]]);
    expect(summary).toEqual([
      'modified a (unrestorable)',
      'modified b',
      'modified explodes (unrestorable)',
      'added fresh',
      'modified grows',
      'added huge (unrestorable)',
    ]);
  });
});

describe('when no checkpoint can be taken', () => {
  it('a tree with too many files is refused as unavailable', async () => {
    const refusal = takeCheckpoint(makeTree({ a: '', b: '', c: '' }), { limits: { maxFiles: 2 } });
    await expect(refusal).rejects.toThrow(CheckpointUnavailableError);
    await expect(refusal).rejects.toThrow('more than 2 files and directories');
  });

  it.runIf(posix)('a Git that hangs is given up', async () => {
    const tree = makeTree();
    execFileSync('mkfifo', [join(tree.root, '.gitignore')]);
    await expect(takeCheckpoint(tree, { limits: { listingSec: 0.2 } })).rejects.toThrow('took over 0.2 s');
  });

  it.runIf(posix)('a HEAD that Git waits for in vain counts as no commit', async () => {
    const root = commitAll(makeTree().root);
    const branch = join(root, '.git', git(root, 'symbolic-ref', 'HEAD').trim());
    fs.rmSync(branch);
    execFileSync('mkfifo', [branch]);
    expect(await readHead(root, 0.2)).toBeUndefined();
  });

  it('a missing git is unavailable, with the remedy', async () => {
    vi.stubEnv('PATH', scratchDir());
    const refusal = takeCheckpoint(makeTree({ a: '' }));
    await expect(refusal).rejects.toMatchObject({
      code: 'CHECKPOINT_UNAVAILABLE',
      message: expect.stringContaining('install Git'),
    });
  });

  it('an unwritable store is a real error that names it', async () => {
    const { root } = makeTree({ a: '' });
    const error = await takeCheckpoint({ root, storeDir: join(root, 'a/store') }).catch((error) => error);
    expect(error).not.toBeInstanceOf(CheckpointUnavailableError);
    expect(error.message).toContain(`check that ${join(root, 'a/store')} is writable`);
  });

  it('cancelling rejects with its reason, and the next one works', async () => {
    const tree = makeTree({ a: '' });
    const controller = new AbortController();
    const cancelled = takeCheckpoint(tree, { signal: controller.signal });
    controller.abort(new Error('Enough'));
    await expect(cancelled).rejects.toThrow(/^Enough$/);
    expect((await run(tree, rewrite(['a']))).summary).toEqual(['modified a']);
  });
});

it.each([
  ['at the home', 'home'],
  ['above the home', ''],
])('takes the project alone for the tree when the only repository is %s', async (_, place) => {
  const { root } = makeTree({
    'home/package.json': '',
    'home/app/package.json': '',
    'home/app/src/a': '',
    'home/notes/2026/a': '',
  });
  const home = join(root, 'home');
  vi.stubEnv(posix ? 'HOME' : 'USERPROFILE', home);
  git(join(root, place), 'init', '-q');
  writeFiles(join(root, place), { '.gitignore': '*\n' });
  const roots = await Promise.all(['app', 'app/src', 'notes/2026'].map((dir) => findRoot(join(home, dir))));
  expect(roots).toEqual(['app', 'app', 'notes/2026'].map((dir) => join(home, dir)));
  const { changes } = await run({ ...makeTree(), root: roots[0] }, rewrite(['src/a']));
  expect(changes).toEqual([{ path: 'src/a', kind: 'modified', added: 1, removed: 0 }]);
  git(join(home, 'notes'), 'init', '-q');
  expect(await findRoot(join(home, 'notes/2026'))).toBe(join(home, 'notes'));
});

it('finds the real root of a work tree, and has no HEAD before the first commit', async () => {
  const { root } = makeTree({ 'a/b/file': '', 'a/.git/stray': '' });
  const link = join(scratchDir(), 'link');
  fs.symlinkSync(join(root, 'a/b'), link, 'junction');
  expect(await findRoot(link)).toBe(join(root, 'a/b'));
  git(root, 'init', '-q');
  expect(await findRoot(link)).toBe(root);
  expect(await readHead(root)).toBeUndefined();
});
