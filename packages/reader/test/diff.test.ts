import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { readDiff, withDiff } from '../src/index.ts';
import { repository } from './project.ts';

it('has staged, unstaged and untracked work before the first commit, as a patch that Git applies', async () => {
  const odd = process.platform === 'win32' ? 'odd' : 'say "hi"\n';
  const files = {
    '.gitignore': '.env\n',
    'a b.txt': 'staged\n',
    [odd]: 'x\rdiff --git a/x b/x\n',
    '新.txt': 'one\r\nno end',
    empty: '',
  };
  const { dir, git } = repository({ ...files, '.env': 'secret' });
  git('add', 'a b.txt', odd);
  const index = readFileSync(join(dir, '.git/index'));
  const diff = await readDiff(dir, 'uncommitted');
  expect(diff.files.toSorted()).toEqual(Object.keys(files).sort());
  expect(readFileSync(join(dir, '.git/index'))).toEqual(index);
  const copy = repository({ patch: diff.patch });
  copy.git('-c', 'core.autocrlf=false', 'apply', 'patch');
  for (const [name, content] of Object.entries(files)) expect(readFileSync(join(copy.dir, name), 'utf8')).toBe(content);
});

it('shows a rename and what is only staged, and names what is private or too large', async () => {
  const { dir, git, commit } = repository({ old: 'same\n', staged: 'one\n', '.env': 'secret\n' });
  commit('first');
  writeFiles(dir, { staged: 'two\n' });
  git('add', 'staged');
  git('mv', 'old', 'new');
  git('rm', '--cached', '.env');
  writeFiles(dir, {
    staged: 'one\n',
    '.gitignore': '.env\n',
    'lock.json': 'x\n'.repeat(50_000),
    'z.md': '````\n',
    'logo.png': '\0',
  });
  const prompt = withDiff('Review.', await readDiff(dir, 'uncommitted'));
  expect(prompt).toMatch(
    /\n`{5}\n.*rename to new.*\+two.*Binary files.*\+````\n`{5}\n.*\.env \(ignored\)\nlock.json \(too large\)$/s,
  );
  expect(prompt).not.toContain('secret');
});

it('reads ranges as Git does, within the directory', async () => {
  const { dir, git, commit } = repository({ 'app/base': '1' });
  commit('first');
  git('branch', 'topic');
  commit('on main', { 'app/on-main': '2' });
  git('checkout', 'topic');
  commit('on topic', { 'app/deep/on-topic': '3', outside: '4' });
  writeFiles(dir, { 'app/loose': '5' });
  const filesOf = async (what) => (await readDiff(join(dir, 'app'), what)).files;
  expect(await Promise.all(['main...HEAD', 'main..', 'HEAD~1', 'HEAD~1^!', 'HEAD..HEAD'].map(filesOf))).toEqual([
    ['deep/on-topic'],
    ['deep/on-topic', 'on-main'],
    ['deep/on-topic', 'loose'],
    ['base'],
    [],
  ]);
  for (const what of ['nowhere...HEAD', '--output=x', 'main....HEAD', 'a\0b', ''])
    await expect(readDiff(dir, what)).rejects.toMatchObject({ code: 'BAD_REVISION' });
  await expect(readDiff(scratchDir(), 'uncommitted')).rejects.toMatchObject({ code: 'NO_REPOSITORY' });
});
