import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seeded, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { copyPath, listCopies, openCopy, pruneCopies, resumeCopy } from '../src/index.ts';
import { makeProject, posix, read, readyCopy, sameAs, settle, snapshot } from './helpers.ts';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, statfsSync: vi.fn(real.statfsSync) };
});
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, copyFile: vi.fn(real.copyFile) };
});

function start(...args) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exit = once(child, 'exit');
  const kill = () => (child.kill('SIGKILL'), exit);
  onTestFinished(kill);
  return { pid: child.pid, kill, firstLine: once(child.stdout, 'data').then(String) };
}

const startHost = (job) =>
  start(join(import.meta.dirname, 'fixtures/host.ts'), JSON.stringify({ name: 'one', ...job }));
const slots = ({ home }) => fs.readdirSync(join(home, 'copies'));

describe('holding', () => {
  it('gives runs at the same time their own copies, and each name its path whatever happened meanwhile', async () => {
    const project = makeProject({ a: '1' });
    const openAll = (names) => Promise.all(names.map((name) => readyCopy(project, { name })));
    const first = await openAll(['a', 'b', 'c']);
    expect(new Set(first.map(({ path }) => path)).size).toBe(3);
    await Promise.all(first.map((copy) => copy.release()));
    const { ino } = fs.statSync(first[1].path);

    const others = await openAll(['b', 'x', 'y']);
    expect(new Set(others.map(({ key }) => key))).toEqual(new Set(first.map(({ key }) => key)));
    expect([others[0].key, fs.statSync(others[0].path).ino]).toEqual([first[1].key, ino]);
    const [again] = await openAll(['a']);
    expect([again.path, read(again.path, 'a')]).toEqual([first[0].path, '1']);
  });

  it('stops filling when it is cancelled or released, and the next run gets a whole copy', async () => {
    const project = makeProject(Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`dir/${i}`, ''])));
    const cancel = new AbortController();
    const cancelled = await openCopy({ ...project, name: 'one', signal: cancel.signal });
    cancel.abort(new Error('cancelled'));
    await expect(cancelled.ready).rejects.toThrow('cancelled');
    await cancelled.release();
    await (await openCopy({ ...project, name: 'one' })).release();
    expect(snapshot((await readyCopy(project)).path)).toEqual(sameAs(project.root));
  });

  it("keeps a dead host's copy from others while its agent lives, and then lets its work be saved", async () => {
    const project = makeProject({ a: '1' });
    const one = { ...project, name: 'one' };
    const agent = start('-e', 'setInterval(() => {}, 1000)');
    const host = startHost({ ...project, task: 'hold', agent: agent.pid });
    await host.firstLine;
    await host.kill();

    expect(await pruneCopies(project.home, { maxIdle: 0 })).toEqual([]);
    await readyCopy(project, { name: 'two' });
    await expect(openCopy({ ...one, signal: AbortSignal.timeout(50) })).rejects.toMatchObject({ name: 'AbortError' });
    const resuming = resumeCopy(one);
    await agent.kill();
    const resumed = await resuming;
    expect(await resumed.pointBack(['work'], async () => read(copyPath(one), 'work'))).toBe(`made in ${project.root}`);
    await resumed.release();

    await readyCopy(project, { name: 'three' });
    expect(await resumeCopy(one)).toBeUndefined();
  });

  it('leaves nothing that poisons a later run when its host is killed at any moment', async () => {
    const random = seeded(3);
    const project = makeProject(
      Object.fromEntries(Array.from({ length: 150 }, (_, i) => [`dir-${i % 5}/${i}`, `${i}`])),
    );
    writeFiles(project.root, { '.env': `DIR=${project.root}` });
    await settle();
    for (let round = 0; round < Number(process.env.GANGWAY_TEST_RUNS ?? 4); round++) {
      const host = startHost({ ...project, task: 'churn' });
      await host.firstLine;
      await sleep(random() * 150);
      await host.kill();
      const copy = await readyCopy(project, { name: `run-${round % 4}` });
      expect(read(copy.path, '.env')).toBe(`DIR=${copy.path}`);
      expect(await copy.pointBack([], async () => snapshot(copy.path))).toEqual(sameAs(project.root));
      await copy.release();
    }
    await pruneCopies(project.home, { maxIdle: 0 });
    expect(slots(project)).toEqual([]);
  });

  it.runIf(posix)('copies, resets and removes read-only directories, and warns of what it may not read', async () => {
    const project = makeProject({ 'locked/a': '', secret: '' });
    const home = join(project.root, '../gangway');
    fs.chmodSync(join(project.root, 'locked'), 0o555);
    fs.chmodSync(join(project.root, 'secret'), 0);
    onTestFinished(() => fs.chmodSync(join(project.root, 'locked'), 0o755));
    fs.chmodSync(dirname(project.root), 0o777);
    fs.chmodSync(dirname(dirname(project.root)), 0o711);
    expect(JSON.parse(await startHost({ ...project, home, task: 'permissions' }).firstLine)).toMatchObject({
      names: ['a'],
      warnings: [{ code: 'UNREADABLE', paths: ['secret'] }],
      removed: 1,
    });
  });
});

describe('retention', () => {
  it('keeps copies of .env from piling up: a few for each project, for two days, and none after a clean', async () => {
    const project = makeProject({ '.env': 'KEY=1' });
    const { home } = project;
    expect([await pruneCopies(home, { maxIdle: 0 }), fs.existsSync(home)]).toEqual([[], false]);
    const copies = await Promise.all(['a', 'b', 'c', 'held'].map((name) => readyCopy(project, { name })));
    const other = await readyCopy({ ...makeProject({ a: '' }), home });
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const passHours = (hours) => vi.setSystemTime(Date.now() + hours * 3600_000);
    const prune = async (maxIdle) => (await pruneCopies(home, { maxIdle })).map(({ key }) => key);
    for (const copy of [copies[0], copies[1], copies[2], other]) {
      passHours(10);
      await copy.release();
    }

    expect(await prune(2)).toEqual([copies[0].key]);
    passHours(29);
    expect(await prune(2)).toEqual([copies[1].key]);
    expect(await prune(0)).toEqual([other.key, copies[2].key]);
    expect(listCopies(home)).toMatchObject([{ key: copies[3].key, root: project.root, bytes: 8192, idle: false }]);
    expect(slots(project)).toHaveLength(1);
  });
});

describe.runIf(posix)('limits', () => {
  function sparseProject(sizes) {
    const project = makeProject(Object.fromEntries(Object.keys(sizes).map((path) => [path, ''])));
    for (const [path, bytes] of Object.entries(sizes)) fs.truncateSync(join(project.root, path), bytes);
    return project;
  }

  async function refusal(project) {
    const copy = await openCopy({ ...project, name: 'one' });
    const error = await copy.ready.catch((caught) => caught);
    await copy.release();
    expect(slots(project)).toEqual([]);
    return error;
  }

  it('refuses a tree over 10 GB, and names what to exclude', async () => {
    const project = sparseProject({
      'assets/video/a': 4e9,
      'assets/video/b': 4e9,
      'assets/c': 1,
      'data/a': 3e9,
      'src/a': 1,
    });
    const error = await refusal(project);
    expect(error).toMatchObject({
      code: 'COPY_TOO_LARGE',
      largest: [{ path: 'assets/video' }, { path: 'data' }, { path: 'src' }],
    });
    expect(error.message).toMatch(/copyExclude.*assets\/video \(8 GB\), data \(3 GB\)/);
    const copy = await readyCopy(project, { exclude: ['assets/video', 'data'] });
    expect(fs.readdirSync(copy.path)).toEqual(['assets', 'src']);
  });

  it('refuses a tree that does not fit the disk, before copying or when the disk fills up', async () => {
    vi.mocked(fs.statfsSync).mockReturnValue({ bsize: 1, blocks: 1e10, bavail: 1e9 });
    onTestFinished(() => vi.resetAllMocks());
    expect(await refusal(sparseProject({ 'data/a': 2e9 }))).toMatchObject({
      code: 'COPY_NO_SPACE',
      largest: [{ path: 'data' }],
    });
    vi.mocked(copyFile).mockRejectedValueOnce(Object.assign(new Error('full'), { code: 'ENOSPC' }));
    expect(await refusal(sparseProject({ 'data/a': 1 }))).toMatchObject({ code: 'COPY_NO_SPACE' });
  });
});
