import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { bin, createUser, hasTerminal } from './user.ts';

const BY_SHELL = script({ write: 'a.txt', content: 'new\n' }, { run: 'echo shell>b.txt' });

describe('runs, diff, undo and redo', () => {
  it('default to the last editing run here, and take paths from where the shell is', async () => {
    const { gangway, json, read, project } = createUser({ 'a.txt': 'old\n', 'src/b.txt': 'old\n' });
    execFileSync('git', ['init', '-q'], { cwd: project });
    const edits = script({ write: 'a.txt', content: 'new\n' }, { write: 'src/b.txt', content: '新\x1b\n' });
    const { runId } = await json(['run', `Edit both. ${edits}`]);
    await gangway(['run', 'Only look.', '--mode', 'plan']);
    const inSrc = { cwd: join(project, 'src') };

    const { stdout: patch } = await gangway(['diff']);
    expect(patch).toContain('-old\n+新\x1b\n');
    expect((await gangway(['diff', runId, 'b.txt'], inSrc)).stdout).not.toContain('a.txt');
    expect((await gangway(['undo', 'b.txt'], inSrc)).stdout).toMatch(/ {2}b\.txt\n$/);
    expect([read('a.txt'), read('src/b.txt')]).toEqual(['new\n', 'old\n']);
    expect((await gangway(['runs'])).stdout).toMatch(
      new RegExp(`read-only +\\d+ +Only look.\n${runId} .* SUCCESS +2 files, 1 undone +\\d+ +Edit both`),
    );

    expect(await json(['undo'])).toMatchObject({ status: 'UNDONE', runId });
    execFileSync('git', ['apply', '--check'], { cwd: project, input: patch });
    expect((await gangway(['redo'])).code).toBe(0);
    expect([read('a.txt'), read('src/b.txt')]).toEqual(['new\n', '新\x1b\n']);

    writeFiles(project, { 'a.txt': 'mine\n' });
    expect(await gangway(['undo'])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/later changes overlap.*a\.txt/s),
    });
    expect(read('a.txt')).toBe('mine\n');
  });

  it('give a patch that applies to text in any encoding, and say when it leaves a binary file out', async () => {
    const gbk = Buffer.from('c5e4b6ee0a', 'hex');
    const { gangway, env, project } = createUser({ '配额.txt': gbk });
    await gangway(['run', script({ run: `node -e "fs.appendFileSync('配额.txt', 'caf\\xe9', 'latin1')"` })]);
    const patch = execFileSync(process.execPath, [bin, 'diff'], { env, cwd: project });
    execFileSync('git', ['apply', '--reverse'], { env, cwd: project, input: patch });
    expect(readFileSync(join(project, '配额.txt'))).toEqual(gbk);

    await gangway(['run', script({ write: 'image', content: '\0' })]);
    expect((await gangway(['diff'])).stderr).toContain('leaves out binary files');
  });

  it("touch nothing that may not be agy's until --all is given", async () => {
    const { gangway, read, project } = createUser({ 'a.txt': 'old\n' });
    await gangway(['run', BY_SHELL]);
    expect(await gangway(['undo'])).toMatchObject({ code: 1, stderr: expect.stringContaining('--all') });
    expect(read('a.txt')).toBe('new\n');
    expect((await gangway(['undo', '--all'])).code).toBe(0);
    expect([read('a.txt'), existsSync(join(project, 'b.txt'))]).toEqual(['old\n', false]);
  });

  it.runIf(hasTerminal)('ask on a terminal, where Enter means no', async () => {
    const { gangway, terminal, read } = createUser({ 'a.txt': 'old\n' });
    await gangway(['run', BY_SHELL]);
    for (const [keys, code, content] of [
      ['\r', 1, 'new\n'],
      ['y', 0, 'old\n'],
    ] as const) {
      const { child, printed, ended } = terminal(['undo']);
      await expect.poll(() => printed.stdout).toContain('Put back 2 files anyway?');
      child.stdin.write(keys);
      expect([(await ended).code, read('a.txt')]).toEqual([code, content]);
    }
  });

  it.runIf(hasTerminal)("never let a file's content act on the terminal", async () => {
    const { gangway, terminal } = createUser();
    await gangway(['run', script({ write: 'a.txt', content: '\x1b]0;title\x07\n' })]);
    expect((await terminal(['diff']).ended).stdout).toContain('+\\x1b]0;title\\x07');
  });
});

describe('status and cancel', () => {
  it('reach a run of another process', async () => {
    const { gangway, start, json, project, home } = createUser();
    expect((await gangway(['status'])).stdout).toContain('idle');
    const watch = start(['status', '--watch', '--json']);
    const run = start([
      'run',
      script({ write: 'a.txt', content: 'x' }, { run: 'echo waiting' }, { hang: true }),
      '--json',
    ]);
    await expect.poll(() => watch.printed.stdout).toContain('echo waiting');
    expect((await gangway(['status'])).stdout).toMatch(/^running +.*项目 one.*\n {2}run \w{10}, .*echo waiting/s);
    expect((await gangway(['cancel'], { cwd: home })).stderr).toContain(`(in ${project})`);

    expect(await gangway(['cancel'])).toMatchObject({ code: 0, stderr: expect.stringMatching(/a\.txt\nCANCELLED/) });
    const { code, stdout } = await run.ended;
    expect([code, JSON.parse(stdout).status]).toEqual([1, 'CANCELLED']);
    expect(await json(['status'])).toMatchObject({ running: 0, lastStatus: 'CANCELLED' });
    await expect.poll(() => watch.printed.stdout).toContain('"lastStatus":"CANCELLED"');
    watch.child.kill('SIGINT');
    expect((await watch.ended).stderr).toBe('');
  });
});

describe('quota and models', () => {
  it('show bars with reset times, and each model with its efforts', async () => {
    const { gangway, sim } = createUser();
    const resetTime = new Date(Date.now() + 150.5 * 60_000).toISOString();
    sim.configure({ quota: { 'gemini-5h': { remaining: 0.25, resetTime }, '3p-5h': { disabled: true } } });
    const { stdout } = await gangway(['quota']);
    expect(stdout).toMatch(/5h +█{5}░{15} +25% left +resets in 2 h \d+ min \(\w{3} \w{3} \d\d \d\d:\d\d\)/);
    expect(stdout).toMatch(/5h +does not apply/);
    const models = await gangway(['models'], { env: { GANGWAY_SIGN_IN: undefined } });
    expect(models.stdout).toMatch(/^gemini-3.8-flash +low, medium, high/m);
  });

  it('say first which runs are refused, and that a reserve is not a spent quota', async () => {
    const { gangway, sim } = createUser();
    sim.configure({ quota: { 'gemini-5h': 0.05 } });
    expect((await gangway(['quota'])).stdout).toMatch(/^Runs on Gemini Models are refused: what is left is kept/);
  });

  it('fail with the reason when agy is signed out', async () => {
    const { gangway, sim } = createUser();
    sim.configure({ probe: { fail: 'auth' } });
    for (const command of ['quota', 'models'])
      expect(await gangway([command])).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/sign/i) });
  });
});
