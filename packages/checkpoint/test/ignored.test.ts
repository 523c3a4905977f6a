import * as fs from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it, vi } from 'vitest';
import {
  compareCheckpoints,
  diffCheckpoints,
  isIgnoredDirectory,
  takeCheckpoint,
  uncoveredPaths,
} from '../src/index.ts';
import { commitAll, git, makeTree, posix, run, settled, snapshot } from './helpers.ts';

const many = (count, name, text = 'x') => Object.fromEntries(Array.from({ length: count }, (_, i) => [name(i), text]));
const remove = (at, ...paths) => paths.forEach((path) => fs.rmSync(at(path), { recursive: true }));

it('names and brings back the ignored files that a run overwrote or removed', async () => {
  const tree = makeTree({
    '.gitignore': '.env\ndata/\n',
    '.env': 'KEY=mine',
    '.env.example': 'KEY=',
    'data/dev.sqlite': 'rows',
  });
  const earlier = snapshot(commitAll(tree.root));
  const { changes, before, undo } = await run(tree, (at) => {
    fs.copyFileSync(at('.env.example'), at('.env'));
    remove(at, 'data');
  });
  expect(changes).toEqual([
    { path: '.env', kind: 'modified', added: 0, removed: 0, ignored: true },
    { path: 'data/dev.sqlite', kind: 'deleted', added: 0, removed: 0, ignored: true, ignoredDir: 'data/' },
  ]);
  await undo();
  expect(snapshot(tree.root)).toEqual(earlier);
  expect(await uncoveredPaths(tree, before, ['.env', 'data', 'data/dev.sqlite'])).toEqual(['data']);
});

describe('a diff', () => {
  const SECRET = Array.from({ length: 9 }, (_, i) => `KEY_${i}=hunter2\n`).join('');
  const move = (from, to) => (at) => fs.renameSync(at(from), at(to));

  it.each([
    ['removes the rules', (at) => remove(at, '.gitignore')],
    ['deletes .git', (at) => remove(at, '.git')],
    ['starts tracking them', (at) => git(at(''), 'add', '-f', '.')],
    ['makes a repository around them', (at) => git(at('app'), 'init', '-q')],
    ['moves the directory around one', move('app', 'moved')],
    ['renames one', move('app/.env', 'env.txt')],
    ['renames an ignored directory', move('data', 'public')],
    ['moves one onto a tracked file', move('app/.env', 'app/code')],
    ['puts an ignored directory in the place of another', (at) => [remove(at, 'app'), move('data', 'app')(at)]],
  ])('shows nothing of ignored files after a run that %s, and edits them', async (_, edit) => {
    const tree = makeTree({
      '.gitignore': '/app/.env\ndata/\n',
      'app/.env': SECRET,
      'app/code': '',
      'data/x': `x${SECRET}`,
    });
    writeFiles(commitAll(tree.root), { '.git/info/exclude': 'private\n', private: `p${SECRET}` });
    const earlier = snapshot(tree.root);
    const { before, after, undo } = await run(tree, (at) => {
      edit(at);
      for (const path of fs.readdirSync(at(''), { recursive: true }).map(at)) {
        if (fs.statSync(path).isFile() && fs.readFileSync(path).includes(SECRET)) fs.appendFileSync(path, 'hunter2');
      }
    });
    for (const [from, to] of [
      [before, after],
      [after, before],
    ]) {
      expect(String(await diffCheckpoints(tree, from, to))).not.toContain('hunter2');
    }
    await undo();
    expect(snapshot(tree.root)).toEqual(earlier);
  });

  it.each([
    ['a copy', { copy: SECRET }, [], ['added copy']],
    ['a copy whose original is gone', { copy: SECRET }, ['.env'], ['renamed .env -> copy (ignored)']],
    [
      'an edited copy whose original is gone',
      { copy: `${SECRET}more\n` },
      ['.env'],
      ['renamed .env -> copy (ignored)'],
    ],
  ])('shows nothing of %s', async (_, written, removed, expected) => {
    const tree = makeTree({ '.gitignore': '.env\n', '.env': SECRET });
    const { summary, before, after } = await run(tree, (at) => [writeFiles(at(''), written), remove(at, ...removed)]);
    expect(summary).toEqual(expected);
    expect(String(await diffCheckpoints(tree, before, after))).not.toContain('hunter2');
  });

  it('shows sources although they equal ignored files', async () => {
    const tree = makeTree({
      '.gitignore': '.env\ndist/\n',
      '.env': 'A=\n',
      '.env.example': 'A=\n',
      'dist/page': 'page\n',
    });
    const { summary, before, after } = await run(tree, (at) => {
      writeFiles(at(''), { '.env.test': 'A=\n', page: 'page\n' });
      remove(at, 'dist');
    });
    expect(summary).toEqual(['added .env.test', 'deleted dist/page (ignored, generated)', 'added page']);
    expect(String(await diffCheckpoints(tree, before, after)).match(/^\+\w.*/gm)).toEqual(['+A=', '+page']);
  });
});

describe('the budget', () => {
  it('goes to a .env whatever competes for it, and the rest is known by size and time', async () => {
    const files = {
      ...many(30, (i) => `dist/${i}`),
      ...many(30, (i) => `data/${i}`),
      ...many(30, (i) => `${i}.csv`),
      ...many(5, (i) => `large${i}/db`, 'x'.repeat(2400)),
      'apps/web/.env': 'x'.repeat(200),
      'apps/api/.env': 'x'.repeat(200),
    };
    const tree = makeTree({ '.gitignore': '.env\n*.csv\ndata\ndist\nlarge*\n', ...files });
    const limits = { ignoredFiles: 12, ignoredBytes: 10_000 };
    const { changes } = await run(
      tree,
      (at) => {
        // Half get another size, and half only another time.
        for (const [i, [path, text]] of Object.entries(files).entries()) {
          fs.writeFileSync(at(path), 'y'.repeat(text.length + (i % 2)));
          fs.utimesSync(at(path), 1000, 1000);
        }
      },
      { limits },
    );
    expect(changes.map(({ path }) => path)).toEqual(Object.keys(files).sort());
    const held = changes.filter((change) => !change.unrestorable).map(({ path }) => path);
    expect(held).toHaveLength(12);
    expect(held.filter((path) => /env|dist/.test(path))).toEqual(['apps/api/.env', 'apps/web/.env']);
  });

  it('keeps what it held although that grows, and has room for what the run adds', async () => {
    const tree = makeTree({ '.gitignore': '.env*\n', '.env': 'a' });
    const edit = (at) => writeFiles(at(''), { '.env': 'x'.repeat(500), '.env.local': 'b' });
    const { summary } = await run(tree, edit, { limits: { ignoredFiles: 1, ignoredBytes: 100 } });
    expect(summary).toEqual(['modified .env (ignored)', 'added .env.local (ignored)']);
  });

  it('knows a directory with too many files only as a whole, and walks the others', async () => {
    const tree = makeTree({ '.gitignore': 'data\n', 'data/z/db': '', ...many(30, (i) => `data/images/${i}`) });
    fs.utimesSync(join(tree.root, 'data/images'), 1000, 1000);
    const { summary } = await run(tree, (at) => remove(at, 'data/images/1', 'data/z/db'), {
      limits: { ignoredEntries: 20 },
    });
    expect(summary).toEqual(['modified data/images/ (ignored, unrestorable)', 'deleted data/z/db (ignored)']);
  });

  it('is none in a home that is the tree itself', async () => {
    const tree = makeTree({ '.gitignore': '*\n', '.ssh/key': 'secret' });
    vi.stubEnv(posix ? 'HOME' : 'USERPROFILE', tree.root);
    expect((await run(tree, (at) => remove(at, '.ssh/key'))).summary).toEqual([
      'deleted .ssh/key (ignored, unrestorable)',
    ]);
  });
});

it('looks into no directory of dependencies, but names one that is gone', async () => {
  const inside = [
    'node_modules/a/index.js',
    'web/node_modules/a/index.js',
    'rust/x/y',
    'env/lib/a.py',
    'data/__pycache__/a',
  ];
  const tree = makeTree({
    '.gitignore': '/node_modules\nweb/node_modules/*\nrust\ndata\n',
    'rust/CACHEDIR.TAG': '',
    'env/pyvenv.cfg': '',
    'env/.gitignore': '*\n',
    ...many(inside.length, (i) => inside[i]),
  });
  expect(
    (
      await run(tree, (at) =>
        writeFiles(
          at(''),
          many(inside.length, (i) => inside[i], 'other'),
        ),
      )
    ).changes,
  ).toEqual([]);
  const dirs = ['data/__pycache__/', 'env/', 'node_modules/', 'rust/', 'web/node_modules/'];
  const { summary } = await run(tree, (at) => remove(at, ...dirs));
  expect(summary).toEqual(dirs.map((dir) => `deleted ${dir} (ignored, generated, unrestorable)`));
});

it('tells output from what somebody may miss', async () => {
  const expected = {
    'a/dist/x/y.js': ['a/dist/', true],
    'build/app': ['build/', true],
    'build/deps/.git': ['build/', true],
    'coverage/index.html': ['coverage/', true],
    'data/deep/db': ['data/', undefined],
    'src/lib/.env': [undefined, undefined],
    'src/main.o': [undefined, true],
  };
  const tree = makeTree({ '.gitignore': 'dist\n/build\ncoverage/*\ndata\n.env\n*.o\n' });
  const { changes } = await run(tree, (at) =>
    Object.keys(expected).forEach((path) => writeFiles(at(''), { [path]: path })),
  );
  expect(Object.fromEntries(changes.map((change) => [change.path, [change.ignoredDir, change.generated]]))).toEqual(
    expected,
  );
});

it('sees no change in a still file that becomes ignored between runs, and shows it no more', async () => {
  const tree = makeTree({ key: 'hunter2\n' });
  await settled(join(tree.root, 'key'));
  const first = await takeCheckpoint(tree);
  writeFiles(tree.root, { '.gitignore': 'key\n' });
  const { before, after, summary } = await run(tree, (at) => remove(at, 'key'));
  expect((await compareCheckpoints(tree, first, before)).map(({ path }) => path)).toEqual(['.gitignore']);
  expect([summary, String(await diffCheckpoints(tree, before, after))]).toEqual([['deleted key (ignored)'], '']);
});

it('knows an ignored directory before any checkpoint, by the rules of the repository that it is in', async () => {
  const tree = makeTree({
    '.gitignore': 'tmp\n*.log\n',
    'tmp/app/a': '',
    'logs/a.log': '',
    'sub/.gitignore': 'out\n',
    'sub/out/a': '',
    'sub/tmp/a': '',
  });
  git(join(tree.root, 'sub'), 'init', '-q');
  const dirs = ['', 'tmp', 'tmp/app', 'logs', 'sub', 'sub/out', 'sub/tmp'];
  const answers = await Promise.all(dirs.map((dir) => isIgnoredDirectory(tree, join(tree.root, dir))));
  expect(dirs.filter((_, i) => answers[i])).toEqual(['tmp', 'tmp/app', 'sub/out']);
});
