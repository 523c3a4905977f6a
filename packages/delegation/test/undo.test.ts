import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { edit, idOf, lines, node, pathsOf, pause, person, setUp, write } from './setup.ts';

const statusOf = ({ text }) => /^status=(\w+)/.exec(text)[1];
const GIT = 'git -c user.name=t -c user.email=t@example.test';

function inRepository(files) {
  const bed = setUp({ files });
  for (const args of [
    ['init', '-b', 'main'],
    ['add', '.'],
    ['commit', '-m', 'first'],
  ])
    bed.git(...args);
  return bed;
}

describe('undo', () => {
  it("shows the diff, restores uncommitted work, and redoes, without touching Git's own state", async () => {
    const { run, query, read, git, cwd } = setUp();
    git('init');
    git('add', '.');
    git('commit', '-m', 'first');
    writeFiles(cwd, { 'a.txt': 'uncommitted\r\n', 'sub/keep': '' });
    const before = git('status', '--porcelain');
    const { runId, changes } = await run({ prompt: script(write('../a.txt'), write('新 file')), cwd: 'sub' });
    expect(changes.map(({ path }) => path)).toEqual(['../a.txt', '新 file']);
    expect((await query('agy_changes', { runId, path: '../a.txt' })).text).toMatch(
      /files=1 cwd=.*\n.*\n--- a\/a.txt[^]*-uncommitted\r\n\+agy\n$/,
    );

    expect(statusOf(await query('agy_undo', { runId: 'latest' }))).toBe('UNDONE');
    expect([read('a.txt'), git('status', '--porcelain')]).toEqual(['uncommitted\r\n', before]);
    expect(statusOf(await query('agy_undo', { runId }))).toBe('NOTHING_TO_DO');
    expect(statusOf(await query('agy_undo', { runId, redo: true }))).toBe('REDONE');
    expect([read('a.txt'), read('sub/新 file')]).toEqual(['agy\n', 'agy\n']);
  });

  it.each(['a.txt', 'b'])('does not revert %s, which the user edited while the run worked', async (path) => {
    const { start, query, read, cwd } = setUp();
    const held = pause();
    const steps = [];
    const handle = start(
      { prompt: script(write('b'), write('c'), ...held.actions) },
      { onStep: (step) => steps.push(step) },
    );
    await expect.poll(() => steps).toContain('write_file c');
    writeFiles(cwd, { [path]: 'by the user\n' });
    held.go();
    const { runId, changes } = await handle.finished;
    expect(changes.filter(({ by }) => by === 'unknown').map((change) => change.path)).toEqual([path]);
    expect(await query('agy_undo', { runId })).toMatchObject({
      isError: true,
      text: expect.stringMatching(/^status=NEEDS_CONFIRMATION/),
    });
    expect(read('c')).toBe('agy\n');
    await query('agy_undo', { runId, paths: ['c'] });
    expect([read(path), read('c')]).toEqual(['by the user\n', undefined]);
  });

  it('asks first about a file that the user edited before agy did', async () => {
    const { start, query, read, cwd } = setUp();
    const [before, after] = [pause(), pause()];
    const steps = [];
    const prompt = script(...before.actions, { read: 'a.txt' }, ...after.actions, {
      edit: 'a.txt',
      find: 'one',
      replace: 'two',
    });
    const handle = start({ prompt }, { onStep: (step) => steps.push(step) });
    await before.reached();
    writeFiles(cwd, { 'a.txt': 'by the user\none\n' });
    before.go();
    await expect.poll(() => steps).toContain('read_file a.txt');
    after.go();
    expect(statusOf(await query('agy_undo', { runId: (await handle.finished).runId }))).toBe('NEEDS_CONFIRMATION');
    expect(read('a.txt')).toBe('by the user\ntwo\n');
  });

  it('gives a long task to a retry again, since its file went with the process', async () => {
    const { run, sim } = setUp({ sim: { queue: [[write('b'), { fail: 'server' }]] } });
    const prompt = 'long '.repeat(40_000);
    expect((await run({ prompt }, person('retry'))).ok).toBe(true);
    expect(sim.log().messages[1].fileText.endsWith(`finish the task. The task was:\n\n${prompt}`)).toBe(true);
  });

  it('ends a command that agy left running before it lists the changes', async () => {
    const { run, alive } = setUp();
    const result = await run({
      prompt: script({ run: 'node -e "setInterval(() => {}, 1000)"', background: true }, { say: 'Started.' }),
    });
    expect([result.status, alive()]).toEqual(['SUCCESS', []]);
  });

  it('touches nothing, in any tree, if a chosen file has changed since', async () => {
    const { run, query, read, cwd } = setUp();
    const other = scratchDir();
    const { runId } = await run({ prompt: script(write('b'), write(join(other, 'c'))), addDirs: [other] });
    writeFiles(other, { c: 'later' });
    const { text } = await query('agy_undo', { runId, all: true });
    expect(text).toMatch(/^status=CONFLICT/);
    expect(text).toContain(relative(cwd, join(other, 'c')).replaceAll('\\', '/'));
    expect(read('b')).toBe('agy\n');
  });

  it('reports a commit instead of rewriting it, and asks first', async () => {
    const { run, query, read, git } = setUp();
    git('init');
    const commit = 'git add -A && git -c user.name=t -c user.email=t@example.test commit -qm by-agy';
    const { runId, warnings } = await run({ prompt: script(write('b'), { run: commit }) });
    expect(warnings).toEqual([expect.stringMatching(/^HEAD of .* moved from no commit/)]);
    expect(statusOf(await query('agy_undo', { runId }))).toBe('NEEDS_CONFIRMATION');
    await query('agy_undo', { runId, all: true });
    expect([read('b'), git('log', '--format=%s')]).toEqual([undefined, 'by-agy\n']);
  });

  it('does not take an earlier run for the latest while that is still at work', async () => {
    const { run, start, query, read } = setUp();
    await run({ prompt: script(write('earlier')) });
    const held = pause();
    const handle = start({ prompt: script(write('b'), ...held.actions) });
    await held.reached();
    const answer = await query('agy_undo', { runId: 'latest' }, { onStep: held.go });
    held.go();
    expect(answer.text).toContain(`Run ${(await handle.finished).runId} has not ended`);
    expect(read('earlier')).toBe('agy\n');
  });

  it('refuses an unknown run or path in a sentence', async () => {
    const { run, query } = setUp();
    expect((await query('agy_undo', { runId: 'nope' })).text).toMatch(/BAD_ARGS.*\nThere is no run nope/);
    const { runId } = await run({ prompt: script(write('b')) });
    expect((await query('agy_undo', { runId, paths: ['a.txt'] })).text).toMatch(/did not change "a.txt"/);
    expect((await query('agy_undo', { runId: 'latest' }, { cwd: scratchDir() })).text).toMatch(/No kept run in/);
  });
});

describe('undo after later edits', () => {
  it('keeps an edit at the other end of the file, in undo and in redo', async () => {
    const { run, undo, read, cwd } = setUp({ files: { a: lines() } });
    await run({ prompt: script(edit('a', 'line 2.', 'agy')) });
    writeFiles(cwd, { a: lines({ 2: 'agy', 11: 'user' }) });
    expect([(await undo()).status, read('a')]).toEqual(['UNDONE', lines({ 11: 'user' })]);
    writeFiles(cwd, { a: lines({ 7: 'more', 11: 'user' }) });
    expect([(await undo({ redo: true })).status, read('a')]).toEqual([
      'REDONE',
      lines({ 2: 'agy', 7: 'more', 11: 'user' }),
    ]);
    writeFiles(cwd, { a: lines({ 2: 'agy, and the user' }) });
    expect([(await undo()).status, read('a')]).toEqual(['CONFLICT', lines({ 2: 'agy, and the user' })]);
  });

  it('takes back a run and all later ones, or none of them', async () => {
    const { run, undo, read, cwd } = setUp({ files: { a: lines() } });
    await run({ prompt: script(write('kept')) });
    const { runId } = await run({ prompt: script(edit('a', 'line 2.', 'first'), write('b')) });
    await run({ prompt: script(edit('a', 'first', 'second'), write('c')) });
    writeFiles(cwd, { b: 'user' });
    expect(await undo({ runId, since: true })).toMatchObject({ status: 'CONFLICT', files: [{ path: 'b' }] });
    expect([read('a'), read('c')]).toEqual([lines({ 2: 'second' }), 'agy\n']);
    writeFiles(cwd, { b: 'agy\n' });
    expect((await undo({ runId, since: true })).status).toBe('UNDONE');
    expect([read('a'), readdirSync(cwd)]).toEqual([lines(), ['a', 'kept']]);
    await undo({ runId, since: true, redo: true });
    expect([read('a'), read('b'), read('c')]).toEqual([lines({ 2: 'second' }), 'agy\n', 'agy\n']);
  });

  it.each([
    ['.', false],
    ['inner', true],
  ])('names the later run in %s that is in the way', async (cwd, since) => {
    const { run, undo, read } = setUp({ files: { 'inner/a': 'one' } });
    const { runId } = await run({ prompt: script(write('inner/a', 'first')) });
    const later = await run({ prompt: script(write(relative(cwd, 'inner/a'), 'second')), cwd });
    expect(await undo({ runId, since })).toMatchObject({
      status: 'CONFLICT',
      message: expect.stringContaining(later.runId),
    });
    await undo({ runId: later.runId });
    expect([(await undo({ runId, since })).status, read('inner/a')]).toEqual(['UNDONE', 'one']);
  });

  it('shows a partly undone run as such, undoes the rest, and then names the run before it', async () => {
    const { run, undo, ask } = setUp();
    const earlier = await run({ prompt: script(write('a.txt')) });
    await run({ prompt: script(write('b'), write('c')) });
    await undo({ paths: ['b'] });
    expect((await ask('runs'))[0]).toMatchObject({ files: 2, undoneFiles: 1 });
    expect(pathsOf((await undo()).files)).toEqual(['c']);
    expect(await undo()).toMatchObject({
      status: 'NOTHING_TO_DO',
      previous: earlier.runId,
      message: expect.stringContaining(earlier.runId),
    });
  });

  it('shows a rename as one change, and takes it back whole by either name', async () => {
    const { run, undo, read } = setUp({ files: { old: lines() } });
    const { changes } = await run({ prompt: script(node("fs.renameSync('old', 'new')")) });
    expect(changes).toMatchObject([{ kind: 'renamed', from: 'old', path: 'new' }]);
    for (const path of ['old', 'new']) {
      await undo({ paths: [path] });
      expect([read('old'), read('new')]).toEqual([lines(), undefined]);
      await undo({ redo: true });
    }
  });
});

describe('the run that is meant by default', () => {
  it('is the last one that changed something', async () => {
    const { run, ask, undo } = setUp();
    const { runId } = await run({ prompt: script(write('b')) });
    await run({ prompt: 'A mere question', latest: true });
    expect([(await ask('diff', { runId: 'latest' })).runId, (await undo()).runId]).toEqual([runId, runId]);
  });

  it('is for a redo the one that was undone last, but none from before the latest change', async () => {
    const { run, undo, read } = setUp();
    const stale = await run({ prompt: script(write('stale')) });
    await undo();
    const first = await run({ prompt: script(write('a.txt', 'first')) });
    const second = await run({ prompt: script(write('a.txt', 'second')) });
    for (const { runId } of [second, first]) await undo({ runId });
    for (const { runId } of [first, second])
      expect(await undo({ redo: true })).toMatchObject({ runId, status: 'REDONE' });
    expect([(await undo({ redo: true })).status, read('a.txt')]).toEqual(['NOTHING_TO_DO', 'second']);
    expect((await undo({ runId: stale.runId, redo: true })).status).toBe('REDONE');
  });

  it('is the one that edited last, although another ended later at its dialog', async () => {
    const { run, undo, read } = setUp();
    const ask = () => run({ prompt: script(write('by-b')) }).then(() => undefined);
    await run({ prompt: script(write('by-a'), { fail: 'server' }) }, { ask });
    await undo();
    expect([read('by-a'), read('by-b')]).toEqual(['agy\n', undefined]);
  });

  it('leaves out what others did while its dialog was open', async () => {
    const { run, undo, read, cwd } = setUp({ sim: { queue: [[write('first'), { fail: 'server' }], write('a.txt')] } });
    const ask = async () => writeFiles(cwd, { 'a.txt': 'meanwhile', other: '' }) && 'retry';
    expect(pathsOf((await run({ prompt: 'task' }, { ask })).changes)).toEqual(['first', 'a.txt']);
    expect((await undo()).status).toBe('UNDONE');
    expect([read('first'), read('a.txt'), read('other')]).toEqual([undefined, 'meanwhile', '']);
  });

  it.each([
    ['torn', '{"result":', 'damaged-record'],
    ['of a later Gangway', '{"format":99}', 'newer-record'],
  ])('is never the run before one whose record is %s', async (_, content, code) => {
    const { run, undo, read, home } = setUp();
    await run({ prompt: script(write('earlier')) });
    const { runId } = await run({ prompt: script(write('b')) });
    for (const folder of ['runs', 'details']) {
      const dir = join(home, 'history', folder);
      writeFileSync(
        join(
          dir,
          readdirSync(dir).find((name) => name.includes(runId)),
        ),
        content,
      );
      if (folder === 'runs' && code === 'damaged-record') expect((await undo({ redo: true })).runId).toBe(runId);
    }
    await expect(undo()).rejects.toMatchObject({ code, facts: { runId } });
    expect(read('earlier')).toBe('agy\n');
  });

  it('is still the last one if its ending could not be recorded', async () => {
    const { run, start, undo, read, home } = setUp();
    await run({ prompt: script(write('earlier')) });
    const held = pause();
    const handle = start({ prompt: script(write('b'), ...held.actions) });
    await held.reached();
    const obstacle = join(home, 'history', 'details', `.${process.pid}.tmp`);
    mkdirSync(obstacle);
    held.go();
    expect((await handle.finished).warnings).toEqual([expect.stringContaining('could not be recorded')]);
    rmSync(obstacle, { recursive: true });
    await undo();
    expect([read('earlier'), read('b')]).toEqual(['agy\n', undefined]);
  });
});

describe('what a list of files does not show', () => {
  const ignoring = {
    '.gitignore': '.env\ndata/\ndist/\n',
    '.env': 'SECRET=mine\n',
    '.env.example': 'SECRET=\n',
    'data/dev.sqlite': 'rows',
    'dist/app.js': 'old',
  };

  it('names ignored files that a command destroyed, and brings one back only by its path', async () => {
    const { run, query, undo, read } = inRepository(ignoring);
    const { warnings } = await run({
      prompt: script(node("fs.copyFileSync('.env.example', '.env'); fs.rmSync('data/dev.sqlite')")),
    });
    expect(warnings).toEqual([
      expect.stringMatching(/^Ignored files were overwritten or removed.*: \.env, data\/dev\.sqlite\.$/),
    ]);
    expect((await query('agy_undo', { runId: 'latest', all: true })).text).toMatch(
      /^status=NOTHING_TO_DO[^]*left as they are.*: \.env, data\/dev\.sqlite$/,
    );
    expect(await undo({ paths: ['.env'] })).toMatchObject({ status: 'UNDONE', left: ['data/dev.sqlite'] });
    expect([read('.env'), read('data/dev.sqlite')]).toEqual(['SECRET=mine\n', undefined]);
    await undo({ paths: ['data'] });
    expect(read('data/dev.sqlite')).toBe('rows');
  });

  it("restores an ignored file that agy's edit tools wrote, and shows its content to no model", async () => {
    const { run, query, undo, read } = inRepository(ignoring);
    expect((await run({ prompt: script(write('.env', 'SECRET=agy\n')) })).changes).toMatchObject([
      { path: '.env', ignored: true, by: 'agy' },
    ]);
    expect((await query('agy_changes', { runId: 'latest' })).text).toMatch(/\nmodified \.env \(ignored\)\n$/);
    expect([(await undo()).status, read('.env')]).toEqual(['UNDONE', 'SECRET=mine\n']);
  });

  it('neither asks nor conflicts over rebuilt output', async () => {
    const { run, undo, read, cwd } = inRepository(ignoring);
    const check = `node -e "fs.rmSync('dist/app.js'); fs.writeFileSync('dist/app-2.js', '')"`;
    expect((await run({ prompt: script(write('src'), write('dist/patched.js')), check })).warnings).toEqual([]);
    writeFiles(cwd, { 'dist/app-2.js': 'built again', 'dist/patched.js': 'built again' });
    expect([(await undo()).status, read('src'), read('dist/patched.js')]).toEqual(['UNDONE', undefined, 'built again']);
  });

  it("takes agy's edit out of the index too, so that the next commit does not hold it", async () => {
    const { run, undo, git } = inRepository({ a: 'one\n' });
    await run({ prompt: script(write('a'), write('b'), { run: 'git add -A' }) });
    await undo();
    expect(git('status', '--porcelain')).toBe('');
    await undo({ redo: true });
    expect(git('status', '--porcelain')).toBe('M  a\nA  b\n');
  });

  it('reports what the run did to Git, with the hashes that recover it', async () => {
    const { run, git, cwd } = inRepository({ a: 'one\n' });
    writeFiles(cwd, { a: 'stashed\n' });
    git('stash');
    const [stash, head] = ['stash@{0}', 'HEAD'].map((name) => git('rev-parse', '--short=12', name).trim());
    const { warnings } = await run({ prompt: script({ run: `${GIT} stash drop && ${GIT} switch -c other` }) });
    expect(warnings.join('\n')).toContain(`switched from main (${head}) to other`);
    expect(warnings.join('\n')).toContain(`"git stash store ${stash}" brings it back`);
  });

  it.skipIf(process.platform === 'win32')(
    'lists a removed directory and a changed mode, and asks before it puts them back',
    async () => {
      const { run, undo, cwd } = setUp({ files: { 'priv/key': '' } });
      mkdirSync(join(cwd, 'uploads'));
      chmodSync(join(cwd, 'priv'), 0o700);
      const { changes } = await run({ prompt: script({ run: 'rmdir uploads; chmod 777 priv' }) });
      expect(changes).toMatchObject([
        { path: 'priv/', kind: 'modified' },
        { path: 'uploads/', kind: 'deleted' },
      ]);
      expect([(await undo()).status, existsSync(join(cwd, 'uploads'))]).toEqual(['NEEDS_CONFIRMATION', false]);
      expect(pathsOf((await undo({ all: true })).files)).toEqual(['priv/', 'uploads/']);
      expect([existsSync(join(cwd, 'uploads')), statSync(join(cwd, 'priv')).mode & 0o777]).toEqual([true, 0o700]);
    },
  );

  it('names a huge file before agy edits, and covers the rest', async () => {
    const { start, ask, undo, read, cwd } = setUp({ files: { 'a.txt': 'one\n', 'video.mp4': '' } });
    truncateSync(join(cwd, 'video.mp4'), 4.8e9);
    const held = pause();
    const handle = start({ prompt: script(...held.actions, write('a.txt')) });
    await held.reached();
    expect((await ask('wait', { runId: await idOf(handle), waitSec: 0 })).warnings).toEqual([
      expect.stringMatching(/too large.*: video\.mp4\.$/),
    ]);
    held.go();
    await handle.finished;
    expect([(await undo()).status, read('a.txt')]).toEqual(['UNDONE', 'one\n']);
  });

  it.each([false, true])(
    'shows the changes so far to another host while the run works (isolated: %s)',
    async (isolate) => {
      const { start, host } = setUp();
      const held = pause();
      const handle = start({ prompt: script(write('a.txt'), ...held.actions, write('b')), isolate });
      await held.reached();
      expect((await host().query('agy_changes', { runId: 'latest' })).text).toMatch(
        /^status=RUNNING .*files=1[^]*-one\n\+agy\n$/,
      );
      held.go();
      expect((await handle.finished).changes).toMatchObject([
        { path: 'a.txt', by: 'agy' },
        { path: 'b', by: 'agy' },
      ]);
    },
  );
});

it.skipIf(process.platform === 'win32')('takes a path that reaches the project through a link', async () => {
  const { run, undo, read, cwd } = setUp();
  const link = join(scratchDir(), 'link');
  symlinkSync(cwd, link);
  await run({ prompt: script(write('b'), write('c')) });
  await undo({ paths: [join(link, 'b')] });
  expect([read('b'), read('c')]).toEqual([undefined, 'agy\n']);
});
