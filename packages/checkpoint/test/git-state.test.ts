import * as fs from 'node:fs';
import { join } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it, vi } from 'vitest';
import { runGit } from '../src/git.ts';
import { compareGitStates, pruneCheckpoints, readGitState, restoreIndex, takeCheckpoint } from '../src/index.ts';
import { commitAll, git, makeTree, posix, snapshot } from './helpers.ts';

vi.mock('../src/git.ts', { spy: true });

const idOf = (dir, revision = 'HEAD') => git(dir, 'rev-parse', revision).trim();
const entriesOf = (dir) => git(dir, 'ls-files', '--stage', '-v') + git(dir, 'diff', '--cached', '--name-status');

function makeRepository(files = { a: 'one' }) {
  const tree = makeTree(files);
  git(commitAll(tree.root), 'branch', '-M', 'main');
  return tree;
}

async function during(tree, act) {
  const since = await takeCheckpoint(tree);
  const before = await readGitState(tree, since);
  act((...args) => git(tree.root, ...args));
  const after = await readGitState(tree, await takeCheckpoint(tree, { since }));
  return {
    before,
    after,
    changes: () => compareGitStates(tree, before, after),
    undo: (...paths) => restoreIndex(tree, { from: after, to: before, paths }),
    redo: (...paths) => restoreIndex(tree, { from: before, to: after, paths }),
  };
}

describe('what a run did to Git', () => {
  it('is told with the hashes that recover it', async () => {
    const tree = makeRepository();
    const { root } = tree;
    for (const text of ['older', 'newer']) git(writeFiles(root, { a: text }), 'stash');
    for (const args of ['branch old/topic', 'branch moved', 'tag -am v1 v1', 'pack-refs --all', 'tag v2'])
      git(root, ...args.split(' '));
    const [first, tag, older] = ['HEAD', 'v1', 'stash@{1}'].map((revision) => idOf(root, revision));
    const { changes } = await during(tree, (git) => {
      for (const args of ['checkout -b work', 'commit --allow-empty -m Work', 'branch -D old/topic', 'branch -f moved'])
        git(...args.split(' '));
      for (const args of ['tag -d v1', 'tag -f v2', 'stash drop stash@{1}']) git(...args.split(' '));
      writeFiles(root, { a: 'newest' });
      git('stash');
    });
    const second = idOf(root);
    expect(await changes()).toEqual(
      [
        { kind: 'switched', from: { branch: 'main', commit: first }, to: { branch: 'work', commit: second } },
        { kind: 'branch-moved', name: 'moved', from: first, to: second },
        { kind: 'branch-deleted', name: 'old/topic', from: first },
        { kind: 'tag-deleted', name: 'v1', from: tag },
        { kind: 'tag-moved', name: 'v2', from: first, to: second },
        { kind: 'stash-dropped', commit: older },
        { kind: 'stash-added', commit: idOf(root, 'stash') },
      ].map((change) => ({ repository: '', ...change })),
    );
  });

  it('covers submodules and nested repositories', async () => {
    const tree = makeRepository();
    const at = (path) => join(tree.root, path);
    git(tree.root, 'submodule', 'add', makeRepository().root, 'module');
    for (const dir of ['deep/nested', 'removed']) git(tree.root, 'clone', '.', dir);
    const [commit, inModule] = [idOf(tree.root), idOf(at('module'))];
    const { changes } = await during(tree, () => {
      git(at('deep/nested'), 'commit', '--allow-empty', '-m', 'Work');
      git(at('module'), 'checkout', '--detach');
      fs.rmSync(at('removed'), { recursive: true });
      git(tree.root, 'init', '-b', 'fresh', 'added');
    });
    expect(await changes()).toMatchObject([
      { repository: 'added', kind: 'repository-added', head: { branch: 'fresh' } },
      { repository: 'deep/nested', kind: 'head-moved', from: { commit }, to: { commit: idOf(at('deep/nested')) } },
      { repository: 'module', kind: 'switched', from: { branch: 'main' }, to: { commit: inModule } },
      { repository: 'removed', kind: 'repository-removed', head: { branch: 'main', commit } },
    ]);
  });

  it('asks no Git of a repository that has not changed, and outlasts a prune', async () => {
    const tree = makeRepository();
    const checkpoint = await takeCheckpoint(tree);
    const state = await readGitState(tree, checkpoint);
    const questions = async () => {
      vi.mocked(runGit).mockClear();
      expect(await readGitState(tree, checkpoint)).toBe(state);
      return vi.mocked(runGit).mock.calls;
    };
    await expect.poll(questions).toEqual([]);
    await pruneCheckpoints(tree, [checkpoint]);
    const { changes } = await during(tree, (git) => git('commit', '--allow-empty', '-m', 'Work'));
    expect(await changes()).toMatchObject([{ kind: 'head-moved' }]);
  });

  it('is nothing where there is no repository, or a broken one', async () => {
    const broken = makeRepository();
    writeFiles(broken.root, { '.git/config': '[torn', '.git/index': 'torn' });
    for (const tree of [makeTree(), broken]) {
      const { before, after } = await during(tree, () => writeFiles(tree.root, { a: 'two' }));
      expect(after).toBe(before);
    }
  });
});

describe("the user's index", () => {
  it('gets back the entries of the named paths, with their flags, and forward again', async () => {
    const tree = makeRepository({ staged: '1', deleted: '1', assumed: '1', skipped: '1', swap: '1', other: '1' });
    const { root } = tree;
    git(writeFiles(root, { staged: 'mine', intended: '1' }), 'add', 'staged');
    git(root, 'add', '--intent-to-add', 'intended');
    git(root, 'update-index', '--assume-unchanged', 'assumed');
    git(root, 'update-index', '--skip-worktree', 'skipped');
    const earlier = entriesOf(root);
    const { before, after, undo, redo } = await during(tree, (git) => {
      for (const path of ['deleted', 'swap']) fs.rmSync(join(root, path));
      writeFiles(root, { staged: '2', assumed: '22', skipped: '2', other: '2', '配额 [1]': '2', 'swap/inner': '2' });
      git('update-index', '--no-assume-unchanged', 'assumed');
      git('update-index', '--no-skip-worktree', 'skipped');
      git('add', '-A');
    });
    const later = entriesOf(root);
    await pruneCheckpoints(tree, [before, after]);

    expect(await undo('swap')).toEqual({ restored: [], left: [{ path: 'swap', reason: 'changed-since' }] });
    const paths = ['assumed', 'deleted', 'intended', 'skipped', 'staged', 'swap', 'swap/inner', '配额 [1]'];
    expect(await undo(...paths)).toEqual({ restored: paths, left: [] });
    expect(git(root, 'show', ':other')).toBe('2');
    expect(await undo(...paths, 'other')).toEqual({ restored: ['other'], left: [] });
    expect(entriesOf(root)).toBe(earlier);
    await redo(...paths, 'other');
    expect(entriesOf(root)).toBe(later);
  });

  it.each([
    ['changed-since', (root) => git(writeFiles(root, { a: 'later' }), 'add', 'a')],
    ['head-moved', (root) => git(root, 'commit', '-m', 'Work')],
    ['operation-under-way', (root) => writeFiles(root, { '.git/MERGE_HEAD': idOf(root) })],
    ['content-gone', (root) => git(root, 'prune')],
    ['failed', (root) => writeFiles(root, { '.git/index.lock': '' })],
  ])('stays byte for byte when the reason is %s', async (reason, disturb) => {
    const tree = makeRepository();
    git(writeFiles(tree.root, { a: 'staged' }), 'add', 'a');
    const { undo } = await during(tree, () => git(writeFiles(tree.root, { a: 'agent' }), 'add', 'a'));
    disturb(tree.root);
    const untouched = snapshot(tree.root, { withGit: true });
    expect(await undo('a')).toEqual({ restored: [], left: [{ path: 'a', reason }] });
    expect(snapshot(tree.root, { withGit: true })).toEqual(untouched);
  });

  it('is restored in a linked worktree and in a submodule, and work in another worktree is not reported', async () => {
    const main = makeRepository();
    const linked = { ...main, root: join(scratchDir(), 'linked') };
    git(main.root, 'worktree', 'add', linked.root);
    git(linked.root, 'submodule', 'add', makeRepository().root, 'module');
    const module = { ...main, root: join(linked.root, 'module') };
    for (const [tree, dir, path] of [
      [linked, linked.root, 'a'],
      [linked, module.root, 'module/a'],
      [module, module.root, 'a'],
    ]) {
      const earlier = entriesOf(dir);
      const { changes, undo } = await during(tree, () => {
        git(writeFiles(dir, { a: 'agent' }), 'add', 'a');
        git(main.root, 'commit', '--allow-empty', '-m', 'Elsewhere');
      });
      expect(await changes()).toEqual([]);
      expect(await undo(path)).toEqual({ restored: [path], left: [] });
      expect(entriesOf(dir)).toBe(earlier);
    }
  });

  it.runIf(posix)("is read and written without the project's hooks, filters or file monitor", async () => {
    const tree = makeRepository({ a: '1', fresh: '1', '.gitattributes': 'fresh filter=mine' });
    const { root } = tree;
    const ran = join(scratchDir(), 'ran');
    const hook = join(root, '.git/hooks/post-index-change');
    const { undo } = await during(tree, (git) => {
      writeFiles(root, { a: '2', '.git/hooks/post-index-change': `#!/bin/sh\ntouch '${ran}'\n` });
      // Git reads a file again whose time is not before that of the index.
      fs.utimesSync(join(root, 'fresh'), new Date(Date.now() + 60_000), new Date(Date.now() + 60_000));
      git('add', '-A');
      for (const key of ['filter.mine.clean', 'core.fsmonitor']) git('config', key, hook);
      git('config', 'filter.mine.required', 'true');
      fs.chmodSync(hook, 0o755);
    });
    expect(await undo('a')).toEqual({ restored: ['a'], left: [] });
    expect(fs.existsSync(ran)).toBe(false);
  });
});
