/** The promises that hold on every system. CI runs this file on Windows too, so it uses nothing of POSIX. */
import { copyFileSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { isAlive } from '@dsh-gangway/test-kit';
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
  const { json, gangway, read, project, sim, env } = createUser(FILES);
  // Each copy of the simulator would leave a start in its log.
  for (const name of ['git', 'powershell', 'taskkill', 'wmic', 'cmd', 'bash', 'sh']) {
    const planted = sim.path.replace(/.*agy/, () => join(project, name));
    copyFileSync(sim.path, planted);
    if (existsSync(`${sim.path}.json`)) copyFileSync(`${sim.path}.json`, `${planted}.json`);
  }
  env.PATH = ['.', env.PATH].join(delimiter);
  expect(await json(['run', script(EDIT), '--check', 'node check.cjs'])).toMatchObject({ status: 'SUCCESS' });
  expect(await gangway(['status'])).toMatchObject({ code: 0 });
  expect(await gangway(['undo'])).toMatchObject({ code: 0 });
  expect(read('a.txt')).toBe('before\n');
  expect(sim.log().starts).toHaveLength(1);
});

it('a background command ends with a successful run', async () => {
  const user = createUser(FILES);
  const waits = { waitForFile: join(user.project, 'go') };
  const { ended } = user.start(['run', script(SERVE, waits, { say: 'Started.' })], { input: '' });
  const server = await serverOf(user);
  copyFileSync(join(user.project, 'pid'), waits.waitForFile);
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
