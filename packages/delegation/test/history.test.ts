import { readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { readState, writeState } from '@dsh-gangway/store';
import { RUN } from '../src/history/records.ts';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { recordPaths } from '../src/history/records.ts';
import { applyRetention } from '../src/history/retention.ts';
import { listRuns } from '../src/index.ts';
import { pause, person, setUp } from './setup.ts';

const write = (path, content = 'agy\n') => ({ write: path, content });
const statusOf = ({ text }) => /^status=(\w+)/.exec(text)[1];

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
      /files=1\n.*\n--- a\/a.txt[^]*-uncommitted\r\n\+agy\n$/,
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

  it.each([
    ['read', { read: 'a.txt' }, 'read_file a.txt'],
    ['written', write('a.txt', 'one\n'), 'write_file a.txt'],
  ])("asks first about a file that agy had %s, even if news of agy's next edit comes late", async (_, first, step) => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const { start, query, read, cwd } = setUp();
    const held = pause();
    const steps = [];
    const prompt = script(first, { say: 'Next.' }, ...held.actions, { edit: 'a.txt', find: 'one', replace: 'two' });
    const handle = start({ prompt }, { onStep: (each) => steps.push(each) });
    await expect.poll(() => steps).toEqual([step, 'writing']);
    writeFiles(cwd, { 'a.txt': 'by the user\none\n' });
    vi.advanceTimersByTime(1000);
    held.go();
    // Blocks this process, and so its reading of agy's events, until the edit is on the disk.
    while (!read('a.txt').includes('two')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    expect(statusOf(await query('agy_undo', { runId: (await handle.finished).runId }))).toBe('NEEDS_CONFIRMATION');
    expect(read('a.txt')).toBe('by the user\ntwo\n');
  });

  it.each([
    ['nothing', [], 'UNDONE'],
    ['a file', [write('first')], 'NEEDS_CONFIRMATION'],
  ])('keeps work done during the fallback dialog, after a first try that changed %s', async (_, firstTry, status) => {
    const { run, query, read, cwd } = setUp({ sim: { queue: [[...firstTry, { fail: 'server' }], write('a.txt')] } });
    const ask = async () => writeFiles(cwd, { 'a.txt': 'meanwhile' }) && 'retry';
    expect(statusOf(await query('agy_undo', { runId: (await run({ prompt: 'task' }, { ask })).runId }))).toBe(status);
    expect(read('a.txt')).toBe(status === 'UNDONE' ? 'meanwhile' : 'agy\n');
  });

  it('gives a long task to a retry again, since its file went with the process', async () => {
    const { run, sim } = setUp({ sim: { queue: [[write('b'), { fail: 'server' }]] } });
    const prompt = 'long '.repeat(40_000);
    expect((await run({ prompt }, person('retry'))).ok).toBe(true);
    expect(sim.log().messages[1].fileText.endsWith(`finish the task. The task was:\n\n${prompt}`)).toBe(true);
  });

  it('names a file that is too large, and undoes the rest', async () => {
    const { run, query, read } = setUp();
    const grown = await run({
      prompt: script(write('a.txt'), write('huge')),
      check: `node -e "fs.truncateSync('huge', 2 ** 30 + 1)"`,
    });
    expect(grown.warnings[0]).toContain('huge');
    await query('agy_undo', { runId: grown.runId, all: true });
    expect(read('a.txt')).toBe('one\n');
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
    expect((await query('agy_undo', { runId: 'latest' }, { cwd: scratchDir() })).text).toMatch(/No editing run in/);
  });
});

describe('check', () => {
  const check = `node -e "console.log('saw', fs.readFileSync('a.txt', 'utf8')); process.exit(+!fs.existsSync('fix'))"`;

  it("gives agy the check's output and one more turn, in the same process", async () => {
    const { run, sim } = setUp({ sim: { queue: [[write('fix'), { say: 'Repaired.' }]] } });
    const result = await run({ prompt: script({ say: 'Done.' }), check });
    expect(result).toMatchObject({
      status: 'SUCCESS',
      response: 'Done.\n\nRepaired.\n',
      numTurns: 2,
      check: { passed: true },
      changes: [{ path: 'fix' }],
    });
    expect(sim.log().messages[1].text).toContain('> saw one');
    expect(sim.log().starts).toHaveLength(1);
  });

  it('decides the status when it fails again', async () => {
    const { run, sim } = setUp();
    expect(await run({ prompt: 'x', check })).toMatchObject({
      ok: false,
      status: 'CHECK_FAILED',
      check: { output: 'saw one\n[exit code 1]' },
    });
    expect(sim.log().messages).toHaveLength(2);
  });

  it('does not run after a failed turn, and can be cancelled', async () => {
    const { run, start, read } = setUp();
    const endless = `node -e "fs.writeFileSync('ran', ''); setInterval(() => {}, 1000)"`;
    expect((await run({ prompt: script({ fail: 'server' }), check: endless })).check).toBeUndefined();
    const handle = start({ prompt: 'x', check: endless });
    await expect.poll(() => read('ran')).toBe('');
    handle.cancel();
    expect(await handle.finished).toMatchObject({
      status: 'CANCELLED',
      check: { passed: false },
      changes: [{ path: 'ran', by: 'unknown' }],
    });
  });
});

describe('retention', () => {
  const sizeOf = (dir) =>
    readdirSync(dir, { recursive: true }).reduce((sum, name) => sum + statSync(join(dir, name)).size, 0);

  it('keeps the last 200 of each kind, so that questions cannot push an undo out', async () => {
    const { run, query, home } = setUp();
    const edit = await run({ prompt: script(write('b')) });
    const { conversationId, runId: oldest } = await run({ prompt: 'q', mode: 'plan' });
    for (let count = 0; count < 200; count++) await run({ prompt: 'q', conversationId });
    await applyRetention(home);
    const kept = (await listRuns(home, { limit: 999 })).map(({ runId }) => runId);
    expect([kept.length, kept.includes(oldest)]).toEqual([201, false]);
    expect(statusOf(await query('agy_undo', { runId: edit.runId }))).toBe('UNDONE');
  });

  it('drops runs after 30 days, and the checkpoints that only they needed', async () => {
    const { run, query, home } = setUp();
    await run({ prompt: script(write('b')), cwd: scratchDir() });
    const recent = await run({ prompt: script(write('b')) });
    const [oldest] = recordPaths(home, 'editing');
    writeState(RUN, oldest, {
      ...readState(RUN, oldest),
      startedAt: new Date(Date.now() - 31 * 86_400_000).toISOString(),
    });
    const before = sizeOf(join(home, 'checkpoints'));
    await applyRetention(home);
    expect(readdirSync(join(home, 'checkpoints'))).toHaveLength(1);
    expect(sizeOf(join(home, 'checkpoints'))).toBeLessThan(before);
    expect(statusOf(await query('agy_undo', { runId: recent.runId }))).toBe('UNDONE');
  });
});
