import * as fs from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeFiles } from '@dsh-gangway/test-kit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { commitAll, git, makeProject, posix, read, readyCopy, settle, traces, tryGit } from './helpers.ts';

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, copyFile: vi.fn(real.copyFile) };
});

const stateOf = (dir) =>
  ['status --porcelain=v2 --branch --show-stash', 'diff', 'diff --cached', 'log --all --format=%H%d'].map((command) =>
    git(dir, ...command.split(' ')),
  );

function startWork(dir) {
  writeFiles(dir, { 'a.txt': 'staged' });
  git(dir, 'add', 'a.txt');
  writeFiles(dir, { 'a.txt': 'unstaged', 'new.txt': 'untracked' });
}

function useGit(dir) {
  git(dir, 'stash', '-u');
  git(dir, 'stash', 'pop');
  // The project has this object, which Git would touch if the copy only borrowed it.
  writeFiles(dir, { 'again.txt': 'first' });
  git(dir, 'add', '-A');
  git(dir, 'commit', '-qm', 'In the copy');
  git(dir, 'branch', `made-${Math.random()}`);
  git(dir, 'gc', '-q');
  expect(git(dir, 'log', '-1', '--format=%s')).toBe('In the copy\n');
  expect(fs.realpathSync(git(dir, 'rev-parse', '--show-toplevel').trim())).toBe(dir);
}

/** Each gives the root to copy, and the work trees in it, innermost first. */
const SHAPES = {
  'a repository': (main) => [main, ['']],
  'a linked worktree': (main) => {
    git(main, 'worktree', 'add', '-q', '../linked');
    return [join(main, '../linked'), ['']];
  },
  "a bare repository's worktree": (main) => {
    git(main, 'clone', '-q', '--bare', '.', '../bare.git');
    git(join(main, '../bare.git'), 'worktree', 'add', '-q', '../linked');
    return [join(main, '../linked'), ['']];
  },
  'a submodule and a nested repository': (main) => {
    git(main, 'submodule', 'add', '-q', commitAll(writeFiles(join(main, '../lib'), { 'a.txt': 'first' })), 'lib');
    git(main, 'commit', '-qm', 'Add a submodule');
    commitAll(writeFiles(join(main, 'nested'), { 'a.txt': 'first' }));
    return [main, ['lib', 'nested', '']];
  },
  'a submodule by itself': (main) => {
    git(main, 'submodule', 'add', '-q', commitAll(writeFiles(join(main, '../lib'), { 'a.txt': 'first' })), 'lib');
    return [join(main, 'lib'), ['']];
  },
  'a worktree inside its repository': (main) => {
    git(main, 'worktree', 'add', '-q', '.worktrees/topic');
    writeFiles(main, { '.git/info/exclude': '.worktrees' });
    return [main, ['', '.worktrees/topic']];
  },
  'a clone that borrows its objects': (main) => {
    git(main, 'clone', '-q', '--shared', '.', '../clone');
    return [join(main, '../clone'), ['']];
  },
};

it.each(Object.keys(SHAPES))(
  'works in the copy of %s, writes nothing back, and is reset for the next run',
  async (shape) => {
    const { root: main, home } = makeProject({ 'a.txt': 'first' });
    const [root, workTrees] = SHAPES[shape](commitAll(main));
    for (const dir of workTrees) startWork(join(root, dir));
    const states = (top) => workTrees.map((dir) => stateOf(join(top, dir)));
    const expected = states(root);
    const before = traces(dirname(main));
    await settle();

    const copy = await readyCopy({ root, home });
    expect(states(copy.path)).toEqual(expected);
    for (const dir of workTrees) useGit(join(copy.path, dir));
    await copy.release();
    expect(states((await readyCopy({ root, home }, { name: 'two' })).path)).toEqual(expected);
    expect(traces(dirname(main))).toEqual(before);
  },
);

it.runIf(posix)('has nowhere to push, and no setting, hook or variable that leads back', async () => {
  const project = makeProject({ 'a.txt': 'first' });
  const { root } = project;
  const remote = join(root, '../remote.git');
  git(commitAll(root), 'clone', '-q', '--bare', '.', remote);
  git(root, 'remote', 'add', 'origin', remote);
  git(root, 'push', '-qu', 'origin', 'main');
  writeFiles(root, { '.git/hooks/post-commit': `#!/bin/sh\ntouch ${root}/hooked`, '.git/index.lock': '' });
  fs.chmodSync(join(root, '.git/hooks/post-commit'), 0o755);
  writeFiles(root, { '.git/extra': `[core]\nworktree = ${root}\nhooksPath = ${root}/.git/hooks\n` });
  git(root, 'config', 'include.path', join(root, '.git/extra'));
  git(root, 'config', 'remote.origin.pushurl', remote);
  git(root, 'config', 'alias.mark', `!touch "${root}/marked" # \\ "\n`);
  writeFiles(process.env.HOME, { work: '[user]\nemail = work@example.invalid\n' });
  git(root, 'config', '--global', `includeIf.gitdir:${root}/.path`, 'work');
  const before = traces(dirname(root));

  const copy = await readyCopy(project);
  expect(git(copy.path, 'status', '-sb')).toBe('## main...origin/main\n');
  git(copy.path, 'mark');
  git(copy.path, 'add', 'marked');
  git(copy.path, 'commit', '-qm', 'In the copy');
  expect(git(copy.path, 'log', '-1', '--format=%ae')).toBe('work@example.invalid\n');
  for (const target of [[], ['origin', 'HEAD:other'], [remote, 'HEAD:other'], [root, 'HEAD:other']])
    expect(tryGit(copy.path, 'push', ...target).stderr).toContain('nowhere-to-push');
  expect(traces(dirname(root))).toEqual(before);
  expect(copy.environment({ GIT_DIR: '/elsewhere', GIT_INDEX_FILE: 'i', GIT_PAGER: 'cat' })).toEqual({
    GIT_PAGER: 'cat',
  });
});

it('finds no repository in the copy of a plain directory, even with one around GANGWAY_HOME', async () => {
  const project = makeProject({ 'a.txt': '' });
  commitAll(dirname(project.home));
  const copy = await readyCopy(project);
  expect(tryGit(copy.path, 'status').stderr).toContain('not a git repository');
  git(commitAll(copy.path), 'status');
});

it.runIf(posix)('does not see a relocated file as changed, so a stash cannot point it back', async () => {
  const project = makeProject({ 'src/a.txt': '' });
  fs.symlinkSync(join(project.root, 'src'), join(project.root, 'link'));
  commitAll(writeFiles(project.root, { 'AGENTS.md': `Work in ${project.root}.` }));
  const copy = await readyCopy(project, { first: ['AGENTS.md'] });
  expect(git(copy.path, 'status', '--short')).toBe('');
  writeFiles(copy.path, { 'src/a.txt': 'edited' });
  git(copy.path, 'stash');
  git(copy.path, 'reset', '--hard');
  expect(fs.readlinkSync(join(copy.path, 'link'))).toBe(join(copy.path, 'src'));
  expect(read(copy.path, 'AGENTS.md')).toBe(`Work in ${copy.path}.`);
});

it('has every object that it names, though the user commits whenever the branch is about to be copied', async () => {
  const project = makeProject({ 'a.txt': 'first' });
  commitAll(project.root);
  onTestFinished(() => vi.resetAllMocks());
  vi.mocked(copyFile).mockImplementation(async (from, to) => {
    if (/heads.main$/.test(from) && !from.includes('logs')) git(project.root, 'commit', '-qm', 'Next', '--allow-empty');
    fs.copyFileSync(from, to);
  });
  const copy = await readyCopy(project);
  expect(git(copy.path, 'log', '--format=%s')).toBe('Next\nNext\nCommit\n');
});
