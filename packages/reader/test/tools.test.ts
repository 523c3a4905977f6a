import { existsSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { readDiff, withFileList } from '../src/index.ts';
import { listFiles } from '../src/git/files.ts';
import { repository, toolsIn } from './project.ts';

const posix = process.platform !== 'win32';

describe('the list of files', () => {
  it("follows Git's ignore rules, into nested repositories, and without a repository", async () => {
    const dir = writeFiles(scratchDir(), {
      '.gitignore': '*.log\r\n',
      'a.log': '',
      '说明.md': '',
      'node_modules/x/y.js': '',
    });
    const inner = repository(
      { '.gitignore': '.env\nout/\n', '.env': '', gone: '', kept: '', 'out/built': '' },
      join(dir, 'app'),
    );
    repository({ 'lib.ts': '' }, join(inner.dir, 'sub')).commit('sub');
    inner.commit('first');
    rmSync(join(inner.dir, 'gone'));
    writeFiles(inner.dir, { new: '' });
    expect(await listFiles(dir)).toEqual([
      '.gitignore',
      'app/.gitignore',
      'app/kept',
      'app/new',
      'app/sub/lib.ts',
      '说明.md',
    ]);
    expect(await listFiles(join(inner.dir, 'sub'))).toEqual(['lib.ts']);
    expect(await listFiles(join(inner.dir, 'out'))).toEqual(['built']);
  });

  it('is bounded, keeps the shallow files, and counts the others', async () => {
    const deep = Array.from({ length: 200 }, (_, n) => [`vendor/${'x'.repeat(100)}/${n}.js`, '']);
    const prompt = await withFileList('Where?', [
      writeFiles(scratchDir(), { ...Object.fromEntries(deep), 'zebra.md': '' }),
    ]);
    expect(prompt).toMatch(/^Where\?\n\nThe files in .*\nzebra.md\n\[\d+ more files: \d+ in vendor\/\]\n```$/s);
    expect(prompt.length).toBeLessThan(12_500);
  });
});

describe('list and search', () => {
  it('find by name and by content, in every directory of the run', async () => {
    const { dir } = repository({
      'src/a.ts': '\uFEFFone\r\nNeedle two\r\n',
      'src/b.md': 'needle',
      'c.bin': 'needle\0',
      '-e': '--help',
    });
    const other = writeFiles(scratchDir(), { 'wide.ts': Buffer.from('\uFEFFneedle', 'utf16le') });
    const call = toolsIn([dir, other]);
    expect(await call('list', { path: 'src', glob: '*.ts' })).toBe(`In ${join(dir, 'src/')}:\na.ts`);
    expect(await call('search', { pattern: '^needle( two)?$', glob: '*.ts', ignoreCase: true })).toBe(
      `${join(dir, 'src/a.ts')}:2: Needle two\n${join(other, 'wide.ts')}:1: needle`,
    );
    expect(await call('search', { pattern: '--help', path: '-e' })).toBe(`${join(dir, '-e')}:1: --help`);
  });

  it.runIf(posix)('show nothing that is ignored, denied by the user, or outside', async () => {
    const outside = writeFiles(scratchDir(), { key: 'secret' });
    const { dir, commit } = repository({
      '.gitignore': '.env\ndata/\n',
      '.env': 'secret',
      'data/db': 'secret',
      'vault/a': 'secret',
      'b.pem': 'secret',
      'moved/key': '',
    });
    commit('first');
    rmSync(join(dir, 'moved'), { recursive: true });
    symlinkSync(outside, join(dir, 'moved'));
    symlinkSync(join(outside, 'key'), join(dir, 'link'));
    symlinkSync('.env', join(dir, 'alias'));
    const call = toolsIn([dir], [join(dir, 'vault'), join(dir, '*.pem')]);
    for (const path of [undefined, '.env', 'alias', 'data', 'vault', '.git'])
      expect(await call('search', { pattern: 'secret|repositoryformat', path })).toMatch(/^No matches/);
    for (const name of ['list', 'log', 'show', 'blame'])
      for (const path of ['..', outside, 'link', 'moved/key']) expect(await call(name, { path })).toBe('BAD_PATH');
    expect(await call('show')).not.toContain('secret');
  });

  it('bound their output, and stop a pattern that would never end', async () => {
    const call = toolsIn([writeFiles(scratchDir(), { many: 'hit\n'.repeat(50_000), slow: `${'a'.repeat(60)}!` })]);
    const many = await call('search', { pattern: 'hit' });
    expect([many.length < 9200, many]).toEqual([true, expect.stringContaining('more matches')]);
    expect([await call('search', { pattern: '^(a+)+$' }), await call('search', { pattern: 'f(' })]).toEqual([
      'BAD_PATTERN',
      'BAD_PATTERN',
    ]);
  });
});

describe('history', () => {
  it("covers the run's directory alone, and not a secret that was once committed", async () => {
    const { dir, git, commit } = repository({ 'app/a.ts': 'one\n', 'app/.env': 'secret\n', 'other/b': 'secret\n' });
    commit('Begin');
    git('rm', '--cached', 'app/.env');
    commit('Add two', { '.gitignore': '.env\n', 'app/a.ts': 'one\ntwo\n' });
    commit('Elsewhere', { 'other/b': 'secret 2\n' });
    const call = toolsIn([join(dir, 'app')]);
    expect(await call('log')).toMatch(/^\w+ [\d-]+ Test: Add two\n\w+ [\d-]+ Test: Begin\n$/);
    expect(await call('log', { revision: 'HEAD~2..' })).not.toContain('Begin');
    expect(await call('blame', { path: 'a.ts', line: 2 })).toMatch(/^\w+ \(Test .* 2\) two\n$/);
    const shown = await Promise.all(['HEAD', 'HEAD~1', 'HEAD~2'].map((revision) => call('show', { revision })));
    expect(shown[1]).toMatch(/Add two.*\+two.*\.env \(ignored\)$/s);
    expect(shown.join()).not.toContain('secret');
    expect(await call('blame', { path: '.env', revision: 'HEAD~2' })).toBe('BAD_PATH');
    const blob = git('rev-parse', 'HEAD:other/b').trim();
    for (const revision of ['HEAD:other/b', blob, `--output=${join(dir, 'made')}`, '@{upstream}'])
      for (const name of ['log', 'show']) expect(await call(name, { revision })).toBe('BAD_REVISION');
    expect(await call('show', { path: ':/other' })).not.toContain('secret');
  });

  it.runIf(posix)("runs none of the project's helpers, which Git itself would", async () => {
    const { dir, git, commit } = repository({ '.gitattributes': '* filter=own diff=own\n', a: 'one\n' });
    const inner = repository({ '.gitattributes': '* filter=inner\n', b: 'one\n' }, join(dir, 'sub'));
    inner.commit('inner');
    commit('first');
    const marker = join(scratchDir(), 'ran');
    const helper = `touch '${marker}'; cat`;
    const keys = [
      'filter.own.clean',
      'diff.own.textconv',
      'diff.own.command',
      'diff.external',
      'core.fsmonitor',
      'core.pager',
      'pager.log',
    ];
    for (const key of keys) git('config', key, helper);
    git('config', 'filter.own.required', 'true');
    inner.git('config', 'filter.inner.clean', helper);
    writeFiles(dir, { a: 'two\n', 'sub/b': 'two\n' });
    utimesSync(join(dir, '.gitattributes'), 1, 1);

    const call = toolsIn([dir]);
    const texts = await Promise.all([
      call('list'),
      call('log'),
      call('show'),
      call('blame', { path: 'a' }),
      call('log', { path: 'sub' }),
    ]);
    expect(texts).toEqual(['sub/b', 'first', '+one', ') one', 'inner'].map((part) => expect.stringContaining(part)));
    expect((await readDiff(dir, 'uncommitted')).files).toEqual(['a']);
    expect(existsSync(marker)).toBe(false);
    git('config', '--unset', 'core.fsmonitor');
    git('status');
    expect(existsSync(marker)).toBe(true);
  });
});
