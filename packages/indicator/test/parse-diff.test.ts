import { spawnSync } from 'node:child_process';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseDiff } from '../src/page/parse-diff.ts';

const cwd = scratchDir('diff');

function diffOf(a, b) {
  writeFiles(cwd, { a, b });
  const git = ['-c', 'core.autocrlf=false', 'diff', '--no-index', '--no-color', '--no-ext-diff', 'a', 'b'];
  return spawnSync('git', git, { cwd, encoding: 'utf8' }).stdout;
}

const texts = (diff) => parseDiff(diff).lines.map(({ text }) => text);

it('numbers each line as its file does, also lines that look like parts of a diff', async () => {
  const line = fc.constantFrom(
    '',
    'a',
    '配额\u2028',
    '-- a/x',
    '++ b/x',
    '@@ -1 +1 @@',
    'diff --git a b',
    '\\',
    '[The diff is cut',
  );
  const file = fc.array(line, { maxLength: 40, size: 'max' });
  const content = (lines) => lines.map((each) => `${each}\n`).join('');
  const property = fc.property(file, file, (a, b) => {
    const { lines, isCut } = parseDiff(diffOf(content(a), content(b)));
    for (const { text, before, after } of lines) {
      if (before) expect(text).toBe(a[before - 1]);
      if (after) expect(text).toBe(b[after - 1]);
    }
    const count = (wanted) => lines.filter(({ kind }) => kind === wanted).length;
    expect(count('added') - count('removed')).toBe(b.length - a.length);
    expect(isCut).toBe(false);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

it('shows a carriage return only where line endings are mixed', () => {
  expect(texts(diffOf('a\r\nb\r\n', 'a\r\nc\r\n'))).toEqual(['a', 'b', 'c']);
  expect(texts(diffOf('a\r\n', 'a\n'))).toEqual(['a␍', 'a']);
});

it('tells a binary file, a change of mode and a missing last newline', () => {
  expect(parseDiff(diffOf('\0a', '\0b'))).toMatchObject({ isBinary: true, lines: [] });
  expect(parseDiff('diff --git a/x b/x\nold mode 100644\nnew mode 100755\n').mode).toEqual({ from: '644', to: '755' });
  expect(parseDiff(diffOf('a\n', 'a')).lines.map(({ kind }) => kind)).toEqual(['removed', 'added', 'no-newline']);
});

it("leaves out the files of a directory that took the file's place", () => {
  expect(texts(diffOf('gone\n', '') + diffOf('', 'inside\n'))).toEqual(['gone']);
});
