/** What only Windows does to the built command. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { script, writeLauncher } from '@dsh-gangway/agy-sim';
import { ifPresent, windowsProgram } from '@dsh-gangway/system';
import { holdOpen, isWine, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createCaller } from './callers.ts';
import { connect } from './mcp.ts';
import { createUser } from './user.ts';

const FILES = { 'a.txt': 'one\n', 'b.txt': 'one\n' };
const EDIT_BOTH = script(...Object.keys(FILES).map((path) => ({ write: path, content: 'agy\n' })));

/** As a virus scanner does, it opens each file below `dir` for a moment whenever that has been written. */
function scan(dir) {
  const scanned = new Map();
  function look(path) {
    const stats = statSync(path);
    if (stats.isFile() && scanned.get(path) !== stats.mtimeMs) setTimeout(holdOpen(path, 'open'), 300);
    scanned.set(path, stats.mtimeMs);
  }
  const timer = setInterval(() => {
    for (const name of ifPresent(() => readdirSync(dir, { recursive: true })) ?? [])
      ifPresent(() => look(join(dir, name)));
  }, 50);
  onTestFinished(() => clearInterval(timer));
}

describe.runIf(process.platform === 'win32')('on Windows', () => {
  it('a virus scanner disturbs no run, correction, apply or undo', async () => {
    const { gangway, read, env, project } = createUser(FILES);
    for (const dir of [env.GANGWAY_HOME, project]) scan(dir);
    const runId = (await gangway(['run', script({ hang: true }), '--detach', '--isolate'])).stdout.trim();
    const { code, stderr } = await gangway(['steer', runId, EDIT_BOTH]);
    expect([code, read('b.txt')], stderr).toEqual([0, 'agy\n']);
    expect([await gangway(['undo']), read('b.txt')]).toMatchObject([{ code: 0 }, 'one\n']);
  });

  it.each(['open', 'locked'])('an undo that meets a file which stays %s names it, and changes nothing', async (how) => {
    const { gangway, json, read, project } = createUser(FILES);
    await gangway(['run', EDIT_BOTH]);
    const close = holdOpen(join(project, 'b.txt'), how);
    const refused = await gangway(['undo']).finally(close);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('b.txt') });
    expect([read('a.txt'), await json(['runs'])]).toMatchObject(['agy\n', [{ undoneFiles: 0 }]]);
    expect([await gangway(['undo']), read('a.txt'), read('b.txt')]).toMatchObject([{ code: 0 }, 'one\n', 'one\n']);
  });

  it('a run names a file that stays locked at its first checkpoint', async () => {
    const { json, project } = createUser(FILES);
    onTestFinished(holdOpen(join(project, 'b.txt'), 'locked'));
    expect(await json(['run', script({ write: 'a.txt', content: 'agy\n' })])).toMatchObject({
      changes: [{ path: 'a.txt' }],
      warnings: [expect.stringContaining('b.txt')],
    });
  });

  it('setup leaves a file alone that stays open, and waits for one that is closed soon', async () => {
    const { setup, text, home } = createCaller({ '.codex/config.toml': '# mine\n' });
    const close = holdOpen(join(home, '.codex/config.toml'), 'open');
    const refused = await setup('--callers', 'codex', '--plugins', 'none').finally(close);
    expect([refused.code, text('.codex/config.toml')]).toEqual([1, '# mine\n']);
    setTimeout(holdOpen(join(home, '.codex/config.toml'), 'open'), 1500);
    expect([await setup('--callers', 'codex', '--plugins', 'none'), text('.codex/config.toml')]).toMatchObject([
      { code: 0 },
      expect.stringContaining('gangway-agy'),
    ]);
  });

  it('a path means the same in any case and with either slash', async () => {
    const { json, gangway, read, project } = createUser({ 'Src/a.txt': 'one\n' });
    const cwd = project.toLowerCase().replaceAll('\\', '/');
    const prompt = script({ write: `${cwd}/SRC/A.TXT`, content: 'agy\n' });
    const { runId, ...result } = await json(['run', prompt, '--cwd', cwd]);
    expect(result).toMatchObject({ cwd: project, changes: [{ path: 'Src/a.txt', by: 'agy' }], warnings: [] });
    expect([await gangway(['undo', runId, 'src\\A.txt']), read('Src/a.txt')]).toMatchObject([{ code: 0 }, 'one\n']);
  });

  it('a file whose path has more than 260 characters is edited in a copy, applied and undone', async () => {
    const path = `${'长 directory/'.repeat(25)}a.txt`;
    const { gangway, read } = createUser({ [path]: 'one\n' });
    const run = await gangway(['run', script({ write: path, content: 'agy\n' }), '--isolate']);
    expect([run, read(path)]).toMatchObject([{ code: 0 }, 'agy\n']);
    expect([await gangway(['undo']), read(path)]).toMatchObject([{ code: 0 }, 'one\n']);
  });

  it("a check finds the project's own scripts, but not its node.exe", async ({ skip }) => {
    const { gangway, project, home } = createUser({ '.gitignore': '*.exe\n', 'mine.cmd': '@node -v\r\n' });
    const trace = join(home, 'trace');
    writeFiles(home, { 'trace.cjs': `require('fs').writeFileSync(${JSON.stringify(trace)}, '')` });
    writeLauncher(project, [process.execPath, join(home, 'trace.cjs')], 'node');
    expect(await gangway(['run', 'Hi', '--check', 'mine'])).toMatchObject({ code: 0 });
    skip(isWine, "Wine's cmd.exe always looks in the current directory first");
    expect(existsSync(trace)).toBe(false);
  });

  it('a server names its shell, refuses a check written for bash, and edits nothing in System32', async () => {
    const user = createUser();
    const { client, call } = await connect(user, windowsProgram(''));
    expect(JSON.stringify(await client.listTools())).toContain('cmd.exe');
    expect(await call('agy_run', { prompt: 'Hi' })).toMatch(/BAD_ARGS[^]*system32/i);
    const check = "node -e 'process.exit(1)'";
    expect(await call('agy_run', { prompt: 'Hi', cwd: user.project, check })).toMatch(/BAD_ARGS[^]*cmd\.exe/);
    expect(user.sim.log().messages).toEqual([]);
  });

  it('agyPath may end in .EXE, and one that names a script is refused with the remedy', async () => {
    const { gangway, sim, home } = createUser();
    const run = (path) => gangway(['run', 'Hi'], { env: { GANGWAY_AGY_PATH: path } });
    expect(await run(sim.path.replace(/exe$/, 'EXE'))).toMatchObject({ code: 0 });
    const { code, stderr } = await run(join(writeFiles(home, { 'agy.cmd': '' }), 'agy.cmd'));
    expect([code > 0, stderr]).toEqual([true, expect.stringContaining('agy.exe')]);
  });
});
