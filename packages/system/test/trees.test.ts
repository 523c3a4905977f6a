import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isAlive, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { endAbandonedTree, identify, runCommand, runShell, startTree } from '../src/index.ts';
import { parsePs, parseWindows } from '../src/process-table.ts';
import { membersOf, orphansOf } from '../src/tree-members.ts';
import { AGENT, hostCommand, limits, start, WINDOWS } from './support.ts';

const pidsOf = (rows) => rows.map(({ pid }) => pid);

// Windows's way, in which the watchdog starts the tree, works on every system.
describe.each([...new Set([process.platform, 'win32'])])('started as on %s', (platform) => {
  function startNode(code, more = {}) {
    const { promise: said, resolve } = Promise.withResolvers();
    const spec = { ...limits(), command: process.execPath, args: ['-e', code], stdin: 'pipe', dir: scratchDir() };
    const tree = startTree({ ...spec, onStdout: resolve, onStderr() {}, ...more }, platform);
    return { tree, said, dir: spec.dir };
  }

  it('a tree that is ended takes its background command and its private directory along', async () => {
    const { tree, said, dir } = startNode(AGENT);
    const pids = JSON.parse(await said);
    await tree.end();
    expect([pids.filter(isAlive), existsSync(dir)]).toEqual([[], false]);
  });

  it('so does one whose root has crashed', async () => {
    const { tree, said } = startNode(`${AGENT} process.stdin.on('data', () => process.exit(7))`);
    const pids = JSON.parse(await said);
    tree.write('go');
    expect(await tree.exited).toEqual({ exitCode: 7, signal: null });
    await tree.end();
    expect(pids.filter(isAlive)).toEqual([]);
  });

  it.each([
    ['is killed', '', (host) => host.kill('SIGKILL')],
    ['exits while the tree is idle', 'tree.keepHostAlive(false);', () => {}],
  ])('so does a host that %s', async (_, code, end) => {
    const { child, hear } = start(
      hostCommand(
        `const { tree, pids } = await startAgent(system, '${platform}'); say([...pids, ...tree.pids]); ${code}`,
      ),
    );
    const exited = once(child, 'exit');
    const pids = await hear();
    end(child);
    await exited;
    await expect.poll(() => pids.filter(isAlive)).toEqual([]);
  });

  it('megabytes pass both ways unchanged', async () => {
    const [text, chunks] = ['配额\u2028🙂\r\n'.repeat(150_000), []];
    const { tree } = startNode('process.stdin.pipe(process.stdout)', { onStdout: (chunk) => chunks.push(chunk) });
    tree.write(text);
    await expect.poll(() => Buffer.concat(chunks).toString() === text).toBe(true);
    await tree.end();
  });

  it('a program that cannot start says why', async () => {
    const { tree } = startNode('', { command: 'no-such-program' });
    expect(await tree.exited).toMatchObject({ exitCode: null, error: { code: 'ENOENT' } });
    await tree.end();
  });
});

it('a command that succeeds leaves nothing behind', async () => {
  const { exitCode, stdout } = await runCommand({ ...limits(), command: process.execPath, args: ['-e', AGENT] });
  const alive = () => JSON.parse(stdout).filter(isAlive);
  if (WINDOWS) await expect.poll(alive).toEqual([]);
  expect([exitCode, alive()]).toEqual([0, []]);
});

it('what a command line starts in the background is gone when it returns', async () => {
  const spec = limits();
  writeFiles(spec.cwd, {
    'serve.cjs': `require('fs').writeFileSync('pid', process.pid + '\\n'); setTimeout(() => {}, 100000)`,
    'wait.cjs': `setInterval(() => require('fs').statSync('pid', { throwIfNoEntry: false })?.size && process.exit(), 20)`,
  });
  const { exitCode } = await runShell({ ...spec, line: `${WINDOWS ? 'start /b ' : ''}node serve.cjs & node wait.cjs` });
  expect([exitCode, isAlive(Number(readFileSync(join(spec.cwd, 'pid'), 'utf8')))]).toEqual([0, false]);
});

it.skipIf(WINDOWS)('a host that is killed leaves no temporary directory, though no tree had it yet', async () => {
  const prefix = JSON.stringify(join(scratchDir(), 'private-'));
  const { child, hear } = start(hostCommand(`say(system.createTemporaryDir(${prefix})); process.stdin.resume();`));
  const dir = await hear();
  expect(statSync(dir).mode & 0o777).toBe(0o700);
  child.kill('SIGKILL');
  await expect.poll(() => existsSync(dir)).toBe(false);
});

it("spares a stranger who has come by an abandoned tree's pid", async () => {
  const { child, hear } = start([process.execPath, '-e', AGENT], { detached: !WINDOWS });
  const pids = await hear();
  const root = { ...identify(child.pid), start: '1' };
  await endAbandonedTree({ marker: 'gone', startedAt: 0, root }, 2);
  expect(pids.filter(isAlive)).toEqual(pids);
  process.kill(pids[1]);
});

it("finds a tree in macOS's process list, and leaves strangers and zombies out", () => {
  const table = parsePs(
    [
      '   10     1    10 Ss   Thu Dec  3 09:00:00 2026     agy --x',
      '   11    10    11 S+   Thu Dec  3 09:00:01 2026     sh',
      '   12     1    12 S    Thu Dec  3 09:00:02 2026     daemon GANGWAY_TREE=m HOME=/',
      '   13     1    13 S    Thu Dec  3 09:00:02 2026     other GANGWAY_TREE=n',
      '   14    10    10 Z    Thu Dec  3 09:00:02 2026     <defunct>',
    ].join('\n'),
  );
  const tree = { marker: 'm', root: { pid: 10, start: '5' } };
  expect(pidsOf(membersOf(tree, table, { seen: [{ pid: 13, start: 'earlier' }] }))).toEqual([12, 10, 11]);
  expect(pidsOf(membersOf(tree, table, { abandoned: true }))).toEqual([12]);
});

it("finds orphans in Windows's process list, but not the children of others who had the pid", () => {
  const at = (second) => `2026-12-03T09:00:${second}.1234567+08:00`;
  const table = parseWindows(
    ['0 0 ', `10 11 ${at(10)}`, `10 12 ${at(30)}`, `10 13 ${at(50)}`, `9 14 ${at(30)}`].join('\r\n'),
  );
  const tree = { root: { pid: 10 }, startedAt: Date.parse(at(20)) };
  expect(pidsOf(orphansOf(tree, table, Date.parse(at(40))))).toEqual([12]);
});
