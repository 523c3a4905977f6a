import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { isAlive, scratchDir } from '@dsh-gangway/test-kit';
import { expect, it, onTestFinished } from 'vitest';
import { beginActivity, endOrphans, joinQueue, listClaims, readActivity, readStatus } from '../src/index.ts';

const url = (path) => new URL(path, import.meta.url).href;
const SANDBOX = ['unshare', '--user', '--map-root-user', '--pid', '--fork', '--kill-child'];
const canSandbox = spawnSync(SANDBOX[0], [...SANDBOX.slice(1), '--mount-proc', 'true']).status === 0;

function startHost(home, code, prefix = []) {
  const program = `import * as store from '${url('../src/index.ts')}';
    import * as system from '${url('../../system/src/index.ts')}';
    const home = ${JSON.stringify(home)}; ${code}`;
  const [command, ...args] = [...prefix, process.execPath, '--input-type=module', '-e', program];
  const host = spawn(command, args, {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot },
  });
  onTestFinished(() => void host.kill('SIGKILL'));
  return { host, said: once(host.stdout, 'data').then(([data]) => JSON.parse(data)) };
}

const AGENT = `const idle = ['-e', 'setTimeout(() => {}, 100000)'];
  const { pid } = require('child_process').spawn(process.execPath, idle, { detached: true, stdio: 'ignore' });
  console.log(JSON.stringify([process.pid, pid]))`;

it.each([
  ['sweeps', (home) => endOrphans(home)],
  ['wants the same tree', (home) => joinQueue(home, 's', { keys: ['k'] }).granted()],
])('whoever %s ends what a host left that was killed with its watchdog', async (_, meet) => {
  const home = scratchDir();
  const elsewhere = joinQueue(home, 's', { keys: ['other'] });
  const { host, said } = startHost(
    home,
    `const claim = store.joinQueue(home, 's', { keys: ['k'] });
     const tree = system.startTree({ command: process.execPath, args: ['-e', ${JSON.stringify(AGENT)}], cwd: home,
       env: process.env, stdin: 'pipe', onStderr() {}, onStdout(line) {
         claim.shareWith(tree.pids.map((pid) => system.identify(pid)));
         console.log(JSON.stringify({ agents: JSON.parse(line), watchdog: tree.pids.at(-1) }));
         Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
       } });`,
  );
  const { agents, watchdog } = await said;
  process.kill(watchdog, 'SIGKILL');
  host.kill('SIGKILL');
  await once(host, 'exit');
  expect(isAlive(agents[1])).toBe(true);

  await meet(home);
  expect(agents.filter(isAlive)).toEqual([]);
  expect(listClaims(home, 's').filter(({ holders }) => holders[0].pid === host.pid)).toEqual([]);
  expect(listClaims(home, 's')[0].id).toBe(elsewhere.id);
});

it.runIf(canSandbox).each([
  ['its own /proc', ['--mount-proc']],
  ["the outside's /proc", []],
])('a sandbox with %s and the outside take each other for dead only after a silent minute', async (_, flags) => {
  const home = scratchDir();
  joinQueue(home, 's', { keys: ['outside'] });
  const { host, said } = startHost(
    home,
    `store.joinQueue(home, 's', { keys: ['k'] });
     store.beginActivity(home, { id: 'r', kind: 'run', project: home, onCancel() {} }).save();
     console.log(store.listClaims(home, 's').length); process.stdin.resume();`,
    [...SANDBOX, ...flags],
  );
  expect(await said).toBe(2);
  const files = [join(home, 'live/r.json'), join(home, 'claims/s', `${listClaims(home, 's')[1].id}.ndjson`)];
  const silentFor = (seconds) => files.forEach((file) => utimesSync(file, 0, Date.now() / 1000 - seconds));
  const seen = () => [readStatus(home).running, listClaims(home, 's').length - 1];

  silentFor(61);
  await expect.poll(() => files.every((file) => Date.now() - statSync(file).mtimeMs < 30_000)).toBe(true);
  expect(seen()).toEqual([1, 1]);
  host.stdin.end();
  await once(host, 'exit');
  silentFor(50);
  expect(seen()).toEqual([1, 1]);
  silentFor(61);
  expect(seen()).toEqual([0, 0]);
  expect(existsSync(files[1])).toBe(false);
});

it('a reader that keeps the live file open neither fails a run nor loses its state', async () => {
  const home = scratchDir();
  const activity = beginActivity(home, { id: 'r', kind: 'run', project: home, onCancel() {} });
  activity.save('queued');
  const reader = openSync(join(home, 'live/r.json'));
  activity.save('running');
  closeSync(reader);
  await expect.poll(() => readActivity(home, 'r').state).toBe('running');
  activity.stop();
});
