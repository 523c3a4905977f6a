import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readmeExample, seeded, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { copyPath, openCopy } from '../src/index.ts';
import {
  commitAll,
  git,
  ignoredIn,
  makeProject,
  posix,
  read,
  readyCopy,
  sameAs,
  settle,
  snapshot,
  traces,
} from './helpers.ts';

describe('a copy', () => {
  it('holds uncommitted, untracked and ignored files, nested dependencies and build output, with their times', async () => {
    const project = makeProject({ '.gitignore': '.env\nnode_modules\ndist\n', 'a.js': 'committed' });
    writeFiles(commitAll(project.root), {
      'a.js': 'edited',
      'new.js': 'untracked',
      '.env': 'KEY=1',
      'node_modules/left/index.js': '1',
      'packages/web/node_modules/right/index.js': '2',
      'packages/web/dist/index.js': Buffer.alloc(3_000_000, 'built'),
    });
    fs.mkdirSync(join(project.root, 'empty'));
    fs.utimesSync(join(project.root, 'a.js'), 1e9, 1e9 + 0.001);
    const promised = copyPath({ ...project, name: 'one' });
    const copy = await readyCopy(project);

    const withoutGit = (found) => Object.entries(found).filter(([path]) => !/^\/\.git(\/|$)/.test(path));
    expect(withoutGit(snapshot(copy.path))).toEqual(withoutGit(sameAs(project.root)));
    expect([copy.path, basename(copy.path), copy.warnings]).toEqual([promised, 'shop', []]);
  });

  it.runIf(posix)('is private, shares no inode, skips pipes and keeps names that are not UTF-8', async () => {
    const project = makeProject({ a: 'one' });
    fs.linkSync(join(project.root, 'a'), join(project.root, 'b'));
    if (process.platform === 'linux') fs.writeFileSync(Buffer.from(`${project.root}/caf\xe9`, 'latin1'), 'old');
    const expected = sameAs(project.root);
    execFileSync('mkfifo', [join(project.root, 'pipe')]);
    const copy = await readyCopy(project);

    expect(snapshot(copy.path)).toEqual(expected);
    expect(fs.statSync(join(copy.path, 'a')).nlink).toBe(1);
    for (const dir of [dirname(copy.path), join(project.home, 'copies')]) expect(fs.statSync(dir).mode & 0o77).toBe(0);
  });

  it.runIf(posix)('opens with the rules in place and stale ones gone, before the rest is there', async () => {
    const project = makeProject({ 'CLAUDE.md': 'rules', 'web/.agents/a.json': '{}', 'web/src/a.js': '', 'big/a': '' });
    fs.symlinkSync('CLAUDE.md', join(project.root, 'AGENTS.md'));
    const earlier = await readyCopy(project);
    writeFiles(earlier.path, { 'GEMINI.md': 'stale', 'CLAUDE.md': 'stale', 'web/.agents/stale.json': '{}' });
    await earlier.release();
    writeFiles(project.root, { 'big/b': '' });

    const first = ['AGENTS.md', 'GEMINI.md', '.agents'];
    const copy = await openCopy({ ...project, name: 'two', cwd: join(project.root, 'web/src'), first });
    expect(copy.cwd).toBe(join(copy.path, 'web/src'));
    expect(read(copy.path, 'AGENTS.md')).toBe('rules');
    expect(fs.readdirSync(join(copy.path, 'web/.agents'))).toEqual(['a.json']);
    expect(['GEMINI.md', 'big/b'].filter((path) => fs.existsSync(join(copy.path, path)))).toEqual([]);
    const { ino } = fs.statSync(copy.cwd);
    await copy.ready;
    expect(snapshot(copy.path)).toEqual(sameAs(project.root));
    expect(fs.statSync(copy.cwd).ino).toBe(ino);
    await copy.release();
  });

  it('leaves out what is excluded, but never a part of a Git directory', async () => {
    const project = makeProject({ 'data/a': '', 'src/data/b': '', 'src/clip.mp4': '', 'src/objects/c': '' });
    commitAll(project.root);
    const exclude = ['/data', '*.mp4', 'objects/'];
    const copy = await readyCopy(project, { exclude });
    expect(git(copy.path, 'ls-files', '--deleted')).toBe('data/a\nsrc/clip.mp4\nsrc/objects/c\n');
    expect(git(copy.path, 'log', '--format=%s')).toBe('Commit\n');

    const inExcluded = openCopy({ ...project, name: 'two', exclude, cwd: join(project.root, 'data') });
    await expect(inExcluded).rejects.toMatchObject({ code: 'COPY_FAILED' });
  });

  it('is not failed by files that vanish or change while it is filled', async () => {
    const names = Array.from({ length: 600 }, (_, i) => `dir-${i % 20}/file-${i}`);
    const project = makeProject(Object.fromEntries(names.map((name) => [name, name])));
    const copy = await openCopy({ ...project, name: 'one' });
    let turns = 0;
    const meddle = () => {
      const path = join(project.root, `dir-${turns % 20}`);
      fs.rmSync(path, { recursive: true });
      if (turns++ % 2) fs.writeFileSync(path, 'now a file');
      else fs.mkdirSync(join(path, `file-${turns - 1}`), { recursive: true });
      next = setImmediate(meddle);
    };
    let next = setImmediate(meddle);
    await copy.ready.finally(() => clearImmediate(next));
    expect(turns).toBeGreaterThan(1);
    await copy.refresh();
    expect(snapshot(copy.path)).toEqual(sameAs(project.root));
    await copy.release();
  });

  it("runs as the README's example says", async () => {
    expect(await readmeExample('working-copy')).toBe('first draft\ntrue\n');
  });
});

describe.runIf(posix)('a reused copy', () => {
  it('writes only what differs, also after it passed to another name or another project linked a dependency', async () => {
    const project = makeProject({ a: '1', b: '2', 'node_modules/x/index.js': '3' });
    const dependency = join(project.root, 'node_modules/x/index.js');
    fs.linkSync(dependency, join(project.root, '../in-store'));
    await settle();
    const first = await readyCopy(project);
    const before = traces(first.path);
    await first.release();
    writeFiles(project.root, { b: '4' });
    fs.linkSync(dependency, join(project.root, '../in-another-project'));
    await settle();

    const second = await readyCopy(project, { name: 'two' });
    const after = traces(second.path);
    expect(Object.keys(after).filter((path) => `${after[path]}` !== `${before[path]}`)).toEqual(['/b']);
    expect(second.key).toBe(first.key);
  });

  it('keeps nothing of the last run, whatever it and the user did', async () => {
    const random = seeded(Number(process.env.GANGWAY_TEST_SEED ?? 7));
    const pick = (items) => items[Math.floor(random() * items.length)];
    const clear = (path) => fs.rmSync(path, { recursive: true, force: true });
    const edits = [
      (path) => (clear(path), fs.writeFileSync(path, String(random()))),
      (path) => (clear(path), writeFiles(path, { a: 'one', 'b/a': 'two', 'b/b': 'three', c: 'four' })),
      (path) => (clear(path), fs.symlinkSync(pick(['a', 'b', 'missing']), path)),
      (path) => fs.renameSync(path, join(dirname(path), pick(['a', 'b', 'c', 'A']))),
      (path) => fs.chmodSync(path, pick([0o700, 0o755, 0o775])),
      (path) => fs.utimesSync(path, 1e9, 1e9),
      (path) => {
        const { size, mtimeMs } = fs.statSync(path);
        fs.writeFileSync(path, Buffer.alloc(size, pick(['x', 'y', 'z'])), { flag: 'r+' });
        fs.utimesSync(path, 1e9, mtimeMs / 1000 + 4e-7);
      },
      clear,
    ];
    const meddle = (dir) => {
      for (let i = 0; i < 12; i++) {
        const path = join(dir, ...Array.from({ length: pick([1, 2, 2, 3, 3]) }, () => pick(['a', 'b', 'c'])));
        try {
          pick(edits)(path);
        } catch {
          // Not every edit fits what is there.
        }
      }
    };
    const project = makeProject({ 'a/a': '1', 'a/b/c': '2', 'b/a': '3', 'b/b/a': '4', c: '5' });
    for (let round = 0; round < Number(process.env.GANGWAY_TEST_RUNS ?? 16); round++) {
      meddle(project.root);
      if (round % 2) await settle();
      const copy = await readyCopy(project, { name: pick(['one', 'two']) });
      expect(snapshot(copy.path), `round ${round}`).toEqual(sameAs(project.root));
      meddle(copy.path);
      await copy.release();
    }
  });

  it('undoes an edit that kept the size and the time, on either side', async () => {
    const project = makeProject({ ours: 'aaa', theirs: 'aaa' });
    const editQuietly = (path) => (fs.writeFileSync(path, 'bbb'), fs.utimesSync(path, 1e9, 1e9));
    for (const name of ['ours', 'theirs']) fs.utimesSync(join(project.root, name), 1e9, 1e9);
    await settle();
    const copy = await readyCopy(project);
    editQuietly(join(copy.path, 'theirs'));
    editQuietly(join(project.root, 'ours'));
    await settle();
    await copy.refresh();
    expect([read(copy.path, 'ours'), read(copy.path, 'theirs')]).toEqual(['bbb', 'aaa']);
  });

  it('never follows a link that the run left into the project, and clears what the run wrote above its root', async () => {
    const project = makeProject({ 'src/a': '1', b: '2' });
    const copy = await readyCopy(project);
    fs.rmSync(copy.path, { recursive: true });
    fs.symlinkSync(join(project.root, 'src'), copy.path);
    writeFiles(`${copy.path}-notes`, { '../../stray': '', a: '' });
    await copy.release();
    const before = traces(project.root);

    await readyCopy(project);
    expect(traces(project.root)).toEqual(before);
    expect(snapshot(copy.path)).toEqual(sameAs(project.root));
    expect(fs.readdirSync(dirname(copy.path))).toEqual(['shop']);
    expect(fs.existsSync(join(dirname(copy.path), '../stray'))).toBe(false);
  });
});

describe('in mid-run', () => {
  async function afterAnInstall() {
    const project = makeProject({
      '.gitignore': 'node_modules\ndist\n*.log\n',
      'a.js': 'one',
      'dist/a.js': 'one',
      'node_modules/old/index.js': '',
      'web/a.js': '',
    });
    commitAll(project.root);
    const copy = await readyCopy(project);
    expect(await copy.leftBehind(ignoredIn(copy))).toEqual([]);
    fs.rmSync(join(copy.path, 'node_modules/old'), { recursive: true });
    const work = { 'a.js': 'work', 'api/a.js': 'work', 'api/node_modules/x/index.js': '', 'web/debug.log': '' };
    writeFiles(copy.path, { ...work, 'node_modules/new/index.js': '' });
    git(copy.path, 'commit', '-qam', 'Work');
    writeFiles(project.root, { 'dist/a.js': 'two', 'web/a.js': 'two' });
    return { project, copy };
  }

  it('names what stayed behind by its outermost ignored path', async () => {
    const { copy } = await afterAnInstall();
    expect(await copy.leftBehind(ignoredIn(copy))).toEqual(['api/node_modules', 'node_modules', 'web/debug.log']);
  });

  it('catches up with the project, with or without what the run installed', async () => {
    const { project, copy } = await afterAnInstall();
    await copy.refresh({ keepIgnored: ignoredIn(copy) });
    expect(['a.js', 'dist/a.js', 'web/a.js'].map((path) => read(copy.path, path))).toEqual(['one', 'two', 'two']);
    expect(fs.readdirSync(join(copy.path, 'node_modules'))).toEqual(['new']);
    expect(fs.readdirSync(join(copy.path, 'api'))).toEqual(['node_modules']);
    expect(git(copy.path, 'log', '--format=%s')).toBe('Commit\n');
    expect(await copy.leftBehind(ignoredIn(copy))).toContain('node_modules');

    await copy.refresh();
    expect(Object.keys(snapshot(copy.path))).toEqual(Object.keys(snapshot(project.root)));
  });
});
