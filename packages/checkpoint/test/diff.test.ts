import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { readmeExample, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { compareCheckpoints, diffCheckpoints } from '../src/index.ts';
import { makeTree, posix, run, snapshot } from './helpers.ts';

const diffText = async (...args) => (await diffCheckpoints(...args)).toString();
const headersOf = (diff) => diff.split('\n').filter((line) => line.startsWith('diff --git'));

it.runIf(posix)('reports lines, renames, modes and binary files', async () => {
  const tree = makeTree({ 'text 配额': 'a\nb\n', old: 'x\n', key: 'k', image: '\0a' });
  fs.chmodSync(`${tree.root}/key`, 0o644);
  const { changes, before, after } = await run(tree, (at) => {
    writeFiles(at(''), { 'text 配额': 'a\nc\nd\n', image: '\0b' });
    fs.renameSync(at('old'), at('new'));
    fs.chmodSync(at('key'), 0o600);
  });
  expect(changes).toEqual([
    { path: 'image', kind: 'modified', added: 0, removed: 0 },
    { path: 'key', kind: 'modified', added: 0, removed: 0 },
    { path: 'new', kind: 'renamed', from: 'old', added: 0, removed: 0 },
    { path: 'text 配额', kind: 'modified', added: 2, removed: 1 },
  ]);
  expect((await diffText(tree, before, after, { paths: ['image', 'key', 'text 配额'] })).split('\n')).toEqual([
    'diff --git a/image b/image',
    'Binary files a/image and b/image differ',
    'diff --git a/key b/key',
    'old mode 100644',
    'new mode 100600',
    'diff --git a/text 配额 b/text 配额',
    '--- a/text 配额\t',
    '+++ b/text 配额\t',
    '@@ -1,2 +1,3 @@',
    ' a',
    '-b',
    '+c',
    '+d',
    '',
  ]);
});

it.runIf(posix)('gives a patch that Git can apply, whatever the names and lines', async () => {
  const tree = makeTree({ 'with space': 'a\r\nb\r\n', 'line\nbreak': 'x', '.hidden': '1\n', swap: 'file\n' });
  const { before, after, undo } = await run(tree, (at) => {
    fs.rmSync(at('swap'));
    writeFiles(at(''), {
      'with space': 'a\r\nc\r\n',
      'line\nbreak': 'y',
      '.hidden': '',
      'swap/配"额': 'diff --git a/x b/x\n',
      empty: '',
      latin: Buffer.from('café\x85\n', 'latin1'),
    });
    fs.symlinkSync('empty', at('link'));
  });
  const later = snapshot(tree.root);
  await undo();
  execFileSync('git', ['apply'], { cwd: tree.root, input: await diffCheckpoints(tree, before, after), stdio: 'pipe' });
  expect(snapshot(tree.root)).toEqual(later);
});

it.runIf(posix)('lists a directory only if it did not merely come or go with its files', async () => {
  const tree = makeTree({ 'gone/deep/file': 'a', 'priv/key': '', swap: 'b' });
  for (const dir of ['uploads', 'gone/empty']) fs.mkdirSync(`${tree.root}/${dir}`);
  const earlier = snapshot(tree.root);
  const { summary, before, after, undo } = await run(tree, (at) => {
    for (const path of ['uploads', 'gone', 'swap']) fs.rmSync(at(path), { recursive: true });
    for (const dir of ['a/b/c', 'swap']) fs.mkdirSync(at(dir), { recursive: true });
    for (const dir of ['', 'priv']) fs.chmodSync(at(dir), 0o777);
    writeFiles(at(''), { 'new/deep/file': 'c' });
  });
  expect(summary).toEqual([
    'modified ./',
    'added a/b/c/',
    'deleted gone/deep/file',
    'deleted gone/empty/',
    'added new/deep/file',
    'modified priv/',
    'deleted swap',
    'added swap/',
    'deleted uploads/',
  ]);
  expect(headersOf(await diffText(tree, before, after))).toHaveLength(3);
  await undo();
  expect(snapshot(tree.root)).toEqual(earlier);
});

it.runIf(posix)('shows a rename as one change, also with edits, and pairs equal files by their names', async () => {
  const lines = (word) => Array.from({ length: 20 }, (_, i) => `${word} ${i}\n`).join('');
  const tree = makeTree({
    'a b.ts': lines('code'),
    'pkg/x/LICENSE': 'MIT',
    'pkg/x/COPYING': 'MIT',
    'pkg/__init__.py': '',
    other: lines('prose'),
  });
  const { changes, before, after, undo } = await run(tree, (at) => {
    for (const path of ['a b.ts', 'other']) fs.rmSync(at(path));
    writeFiles(at(''), { 'src/配"额.ts': `${lines('code')}more\n`, unrelated: 'nothing alike\n' });
    fs.chmodSync(at('src/配"额.ts'), 0o755);
    fs.renameSync(at('pkg'), at('lib'));
  });
  const renamed = (from, path, added = 0) => ({ kind: 'renamed', from, path, added, removed: 0 });
  expect(changes).toEqual([
    ...['__init__.py', 'x/COPYING', 'x/LICENSE'].map((name) => renamed(`pkg/${name}`, `lib/${name}`)),
    { path: 'other', kind: 'deleted', added: 0, removed: 20 },
    renamed('a b.ts', 'src/配"额.ts', 1),
    { path: 'unrelated', kind: 'added', added: 1, removed: 0 },
  ]);
  const byOldName = await diffText(tree, before, after, { paths: ['a b.ts'] });
  expect(byOldName).toContain('\nrename from a b.ts\nrename to "src/配\\"额.ts"\n');
  expect(byOldName.split('\n').filter((line) => /^[-+]\w/.test(line))).toEqual(['+more']);
  expect(await diffText(tree, before, after, { paths: ['src'] })).toBe(byOldName);

  const later = snapshot(tree.root);
  await undo();
  execFileSync('git', ['apply'], { cwd: tree.root, input: await diffCheckpoints(tree, before, after), stdio: 'pipe' });
  expect(snapshot(tree.root)).toEqual(later);
});

it('takes paths literally, and a directory for its files', async () => {
  const tree = makeTree();
  const { before, after } = await run(tree, (at) =>
    writeFiles(at(''), { '[ab]': '1', a: '2', 'src/x': '3', src2: '4' }),
  );
  const diff = await diffText(tree, before, after, { paths: ['[ab]', 'src/', '*'] });
  expect(headersOf(diff)).toEqual(['diff --git a/[ab] b/[ab]', 'diff --git a/src/x b/src/x']);
});

it('shows many files whole, or cuts at a line and says so', async () => {
  const tree = makeTree();
  const files = Array.from({ length: 300 }, (_, i) => [`${'配'.repeat(30)}${i}`, '额\n'.repeat(i ? 1 : 50_000)]);
  const { before, after } = await run(tree, (at) => writeFiles(at(''), Object.fromEntries(files)));
  const whole = await diffText(tree, before, after);
  expect(headersOf(whole)).toHaveLength(300);
  for (const maxBytes of [1000, 300_000]) {
    const cut = await diffText(tree, before, after, { maxBytes });
    const [kept, notice] = cut.split(/^(?=\[)/m);
    expect(notice).toContain('The diff is cut here');
    expect(whole.startsWith(kept)).toBe(true);
    expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(maxBytes);
    expect(Buffer.byteLength(cut)).toBeGreaterThan(maxBytes - 300);
  }
});

it.each(['0'.repeat(40), '--output=x'])('says that there is no checkpoint %s', async (id) => {
  const tree = makeTree();
  const { after } = await run(tree, () => {});
  await expect(compareCheckpoints(tree, id, after)).rejects.toMatchObject({ code: 'CHECKPOINT_LOST' });
});

it("runs the README's example", async () => {
  expect(await readmeExample('checkpoint')).toBe('modified notes.txt +1 -1\nfirst draft\n');
});
