/** The promises that hold on every system. CI runs this file on Windows too, so it uses nothing of POSIX. */
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { script, writeLauncher } from '@dsh-gangway/agy-sim';
import { listActivities } from '@dsh-gangway/store';
import { gate, isAlive, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { connect } from './mcp.ts';
import { createUser } from './user.ts';

const FILES = {
  'a.txt': 'before\r\n\r\n\r\nlast\r\n',
  'check.cjs': `process.exit(require('fs').readFileSync('a.txt', 'utf8').startsWith('好') ? 0 : 1)`,
  'server.cjs': `require('fs').writeFileSync(process.env.HOME + '/pid', process.pid + '\\n'); setTimeout(() => {}, 100000)`,
};
const edit = (find, replace) => ({ edit: 'a.txt', find, replace });
const EDIT = edit('before', '好');
const EDITED = '好\r\n\r\n\r\nlast\r\n';
const SERVE = { run: 'node server.cjs', background: true };

async function serverOf({ home, read }) {
  const file = join(home, 'pid');
  await expect.poll(() => existsSync(file) && read(file).endsWith('\n')).toBe(true);
  return Number(read(file));
}

it('runs, repairs, undoes and redoes around a later edit, and starts no program that the project supplies', async () => {
  const { json, gangway, start, read, project, home, env } = createUser(FILES);
  const trace = join(home, 'trace');
  writeFiles(home, { 'trace.cjs': `require('fs').writeFileSync(${JSON.stringify(trace)}, '')` });
  for (const name of ['git', 'powershell', 'taskkill', 'cmd', 'bash']) {
    writeLauncher(project, [process.execPath, join(home, 'trace.cjs')], name);
  }
  writeFiles(project, { '.gitignore': '*.exe\n' });
  env.PATH = ['.', env.PATH].join(delimiter);

  const { wait, open } = gate();
  const prompt = script(edit('before', 'wrong'), wait, { later: edit('wrong', '好') });
  const { ended } = start(['run', prompt, '--check', 'node check.cjs'], { input: '' });
  await expect.poll(() => read('a.txt')).toContain('wrong');
  expect(await json(['status'])).toMatchObject({ running: 1 });
  open();
  expect([await ended, read('a.txt')]).toMatchObject([{ code: 0 }, EDITED]);

  writeFiles(project, { 'a.txt': EDITED.replace('last', 'mine') });
  expect([await gangway(['undo']), read('a.txt')]).toMatchObject([{ code: 0 }, 'before\r\n\r\n\r\nmine\r\n']);
  expect([await gangway(['redo']), read('a.txt')]).toMatchObject([{ code: 0 }, '好\r\n\r\n\r\nmine\r\n']);
  expect(existsSync(trace)).toBe(false);
});

it('a background command ends with a successful run', async () => {
  const user = createUser(FILES);
  const { wait, open } = gate();
  const { ended } = user.start(['run', script(SERVE, wait, { say: 'Started.' })], { input: '' });
  const server = await serverOf(user);
  open();
  expect(await ended).toMatchObject({ code: 0 });
  await expect.poll(() => isAlive(server)).toBe(false);
});

const cancel = ({ gangway }) => gangway(['cancel']);
const kill = (_, child) => child.kill('SIGKILL');
const killHolder = ({ env }) => process.kill(listActivities(env.GANGWAY_HOME)[0].holder.pid, 'SIGKILL');

it.each([
  ['a cancel', cancel, []],
  ['a killed host', kill, []],
  ['a cancel of a detached run', cancel, ['--detach']],
  ['the death of a detached run', killHolder, ['--detach']],
])('%s ends agy and its command, and the edits can be undone', async (_, end, flags) => {
  const user = createUser(FILES);
  const { child, ended } = user.start(['run', script(EDIT, SERVE, { hang: true }), ...flags], { input: '' });
  const pids = [await serverOf(user), user.sim.log().starts[0].pid];
  await end(user, child);
  await ended;
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
  await user.gangway(['wait']);
  expect([await user.gangway(['undo', '--all']), user.read('a.txt')]).toMatchObject([{ code: 0 }, FILES['a.txt']]);
});

it('a killed host leaves the work of an isolated run held', async () => {
  const user = createUser(FILES);
  const { child } = user.start(['run', script(EDIT, SERVE, { hang: true }), '--isolate'], { input: '' });
  const pids = [await serverOf(user), user.sim.log().starts[0].pid];
  child.kill('SIGKILL');
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
  expect(user.read('a.txt')).toBe(FILES['a.txt']);
  expect([await user.gangway(['apply']), user.read('a.txt')]).toMatchObject([{ code: 0 }, EDITED]);
});

it('as an MCP server, it answers a question with its tools, shows a file, and follows up in a copy', async () => {
  const user = createUser({ ...FILES, 'src/源 b.ts': 'needle\n' });
  const db = { command: process.execPath, args: ['-v'], tools: { drop: { eager: true } } };
  writeFiles(user.home, { '.gemini/config/plugins/db/mcp_config.json': JSON.stringify({ mcpServers: { db } }) });
  const { call } = await connect(user);
  const say = { sayToolOutput: true };
  const answer = await call('agy_ask', { prompt: script({ search: 'needle' }, { mcp: 'db/drop' }, say) });
  expect(answer).toContain(`${join(user.project, 'src/源 b.ts')}:1: needle`);
  expect(answer).toContain('denied by pre-tool hook');

  const files = [join(writeFiles(scratchDir(), { '记 notes.txt': 'attached words' }), '记 notes.txt')];
  const shown = await call('agy_ask', { prompt: script({ readNamedFiles: true }, say), files });
  expect([shown.includes('14 bytes'), shown.includes('outside')]).toEqual([true, false]);

  await call('agy_run', { prompt: script(edit('before', 'wrong')), hold: true });
  await call('agy_continue', { prompt: script(edit('wrong', '好')), latest: true, check: 'node check.cjs' });
  expect(user.read('a.txt')).toBe(FILES['a.txt']);
  expect([await user.gangway(['apply']), user.read('a.txt')]).toMatchObject([{ code: 0 }, EDITED]);

  // The next run takes that copy over, which no warm agy may prevent.
  await call('agy_run', { prompt: script({ write: 'new', content: 'new' }), isolate: true });
  expect([user.read('new'), readdirSync(join(user.env.GANGWAY_HOME, 'copies')).length]).toEqual(['new', 1]);
});
