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
    { path: 'new', kind: 'added', added: 1, removed: 0 },
    { path: 'old', kind: 'deleted', added: 0, removed: 1 },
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
