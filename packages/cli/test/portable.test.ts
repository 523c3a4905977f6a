/** The promises that hold on every system. CI runs this file on Windows too, so it uses nothing of POSIX. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { script, writeLauncher } from '@dsh-gangway/agy-sim';
import { isAlive, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { createUser } from './user.ts';

const FILES = {
  'a.txt': 'before\n',
  'check.cjs': `process.exit(require('fs').readFileSync('a.txt', 'utf8') === '好\\n' ? 0 : 1)`,
  'server.cjs': `require('fs').writeFileSync('pid', process.pid + '\\n'); setTimeout(() => {}, 100000)`,
};
const EDIT = { write: 'a.txt', content: '好\n' };
const SERVE = { run: 'node server.cjs', background: true };

async function serverOf({ project, read }) {
  await expect.poll(() => existsSync(join(project, 'pid')) && read('pid').endsWith('\n')).toBe(true);
  return Number(read('pid'));
}

it('runs, checks and undoes, and starts no program that the project supplies', async () => {
  const { json, gangway, start, read, project, home, env } = createUser(FILES);
  const [trace, go] = [join(home, 'trace'), join(home, 'go')];
  writeFiles(home, { 'trace.cjs': `require('fs').writeFileSync(${JSON.stringify(trace)}, '')` });
  for (const name of ['git', 'powershell', 'taskkill', 'cmd', 'bash']) {
    writeLauncher(project, [process.execPath, join(home, 'trace.cjs')], name);
  }
  writeFiles(project, { '.gitignore': '*.exe\n' });
  env.PATH = ['.', env.PATH].join(delimiter);

  const { ended } = start(['run', script(EDIT, { waitForFile: go }), '--check', 'node check.cjs'], { input: '' });
  await expect.poll(() => read('a.txt')).toBe(EDIT.content);
  expect(await json(['status'])).toMatchObject({ running: 1 });
  writeFiles(home, { go: '' });
  expect(await ended).toMatchObject({ code: 0 });
  expect(await gangway(['undo'])).toMatchObject({ code: 0 });
  expect([read('a.txt'), existsSync(trace)]).toEqual(['before\n', false]);
});

it('a background command ends with a successful run', async () => {
  const user = createUser(FILES);
  const waits = { waitForFile: join(user.project, 'go') };
  const { ended } = user.start(['run', script(SERVE, waits, { say: 'Started.' })], { input: '' });
  const server = await serverOf(user);
  writeFiles(user.project, { go: '' });
  expect(await ended).toMatchObject({ code: 0 });
  await expect.poll(() => isAlive(server)).toBe(false);
});

it.each([
  ['a cancel', ({ gangway }) => gangway(['cancel'])],
  ['a killed host', (_, child) => child.kill('SIGKILL')],
])('%s ends agy and its command, and the edits can be undone', async (_, end) => {
  const user = createUser(FILES);
  const { child, ended } = user.start(['run', script(EDIT, SERVE, { hang: true })], { input: '' });
  const pids = [await serverOf(user), user.sim.log().starts[0].pid];
  await end(user, child);
  await ended;
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
  expect(await user.gangway(['undo', '--all'])).toMatchObject({ code: 0 });
  expect(user.read('a.txt')).toBe('before\n');
});
