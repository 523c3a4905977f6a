/** A task's runs in the history, beside agy's. DSH is real and has our preset; agy and DSH's model are simulated. */
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { script as agy, installSim } from '@dsh-gangway/agy-sim';
import { call, script } from '@dsh-gangway/dsh-testbed';
import { findTaskClaim } from '@dsh-gangway/history';
import { joinQueue, readStatus } from '@dsh-gangway/store';
import { isAlive, packPackage, scratchDir, workspaceRoot, writeFiles } from '@dsh-gangway/test-kit';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ASK, bash, DONE, followersOf, killFollowers, PROTOCOLS, subagent, useDsh, useRoute } from './world.ts';

const SECRET = 'sk-4f9a8b7c6d5e4f3a';
const world = useDsh({
  plugins: [await packPackage('preset')],
  env: { DEPLOY_TOKEN: SECRET },
  model({ messages, toolResults }) {
    if (messages.slice(-3).some(({ text }) => text.includes('> fixed is missing')))
      return toolResults.length > 0 ? 'Fixed.' : write('fixed');
  },
});
const route = useRoute(world, PROTOCOLS[0], () => world.bed.env);
const home = () => route.env.GANGWAY_HOME;

beforeAll(() => {
  const settings = { agyPath: installSim({ home: route.env.HOME }).path, signIn: 'enterprise', prewarm: 'off' };
  writeFiles(home(), { 'config.yaml': JSON.stringify({ ...settings, trustedWorkspaces: [tmpdir()] }) });
});

const write = (file_path, content = 'new\n') => call('write', { file_path, content });
const read = (file_path) => call('read', { file_path });
const untilFile = (path) => `until [ -e ${path} ]; do sleep 0.02; done`;
const stateOf = (task) => findTaskClaim(home(), task)?.state;

function project(files = {}) {
  const cwd = writeFiles(scratchDir('project'), { 'a.txt': 'a\n', ...files });
  execFileSync('git', ['init', '-q'], { cwd });
  return cwd;
}

const contentsOf = (cwd) =>
  Object.fromEntries(
    globSync('**', { cwd })
      .filter((name) => statSync(join(cwd, name)).isFile())
      .map((name) => [name, `${statSync(join(cwd, name)).mode} ${readFileSync(join(cwd, name), 'hex')}`]),
  );

/** The built command, in a process of its own. */
async function gangway(cwd, ...args) {
  const bin = join(workspaceRoot, 'packages/cli/dist/bin.js');
  const [stdout, stderr] = await new Promise((resolve) => {
    execFile(process.execPath, [bin, ...args], { cwd, env: route.env }, (_, ...printed) =>
      resolve(printed),
    ).stdin.end();
  });
  return args.includes('--json') ? JSON.parse(stdout) : stdout + stderr;
}
const agyRun = (cwd, ...actions) => gangway(cwd, 'run', '--json', agy(...actions));
const shown = (run) => gangway(tmpdir(), 'show', run, '--json');
const listOf = ({ changes }) => changes.map(({ kind, path, by }) => `${kind} ${path} ${by}`);

/** A task that has done `steps`, and whose model then waits for `release`. */
async function heldTask(cwd, steps = [], then = [], more = {}, dsh = route.dsh) {
  const hold = crypto.randomUUID();
  const prompt = script(...steps, { ...bash('true'), hold }, ...then, 'Done.');
  const { task: taskId, run } = await dsh.delegate({ cwd, prompt, waitSeconds: 0, ...more });
  await expect.poll(() => world.bed.model.turns(route.sessionOf(taskId))).toHaveLength(steps.length + 1);
  const turnEnded = () => world.web.session(route.sessionOf(taskId)).turn(1);
  return { taskId, run, release: () => world.bed.model.release(hold), turnEnded };
}

describe('what a task changed', () => {
  it('is listed exactly, whether by tool, shell or subagent, and undone byte for byte', async () => {
    const cwd = project({ 'b.txt': 'b\r\n', 'c.bin': Buffer.of(0, 255, 1), 'both.txt': 'x\n', 'run.sh': 'true' });
    const before = contentsOf(cwd);
    const helper = subagent(script(write('sub/helper.txt'), 'Helped.'));
    const shell = bash(
      'echo more >> b.txt; rm c.bin; chmod +x run.sh; echo y >> both.txt; echo x > .git/hooks/pre-push',
    );
    const edits = ['a.txt', 'both.txt'].flatMap((name) => [read(name), write(name)]);
    const result = await route.dsh.delegate({ cwd, prompt: script(...edits, shell, helper, 'Begun.', 'Done.') });
    const { task: taskId, run } = result;
    const after = contentsOf(cwd);

    expect(result).toMatchObject({ ...DONE, files: '6', text: expect.stringContaining('.git/hooks/pre-push') });
    const record = await shown(run);
    expect(record).toMatchObject({ agent: 'dsh', task: taskId, status: 'SUCCESS', response: 'Done.' });
    expect(listOf(record)).toEqual([
      'modified a.txt dsh',
      'modified b.txt unknown',
      'modified both.txt unknown',
      'deleted c.bin unknown',
      'modified run.sh unknown',
      'added sub/helper.txt dsh',
    ]);
    expect(await route.dsh.followup({ taskId, prompt: 'Only talk' })).toMatchObject({ files: '0' });
    expect((await route.dsh.changes({ taskId, path: 'a.txt' })).text).toContain('-a\n+new\n');
    expect(await route.dsh.undo({ taskId })).toMatchObject({ status: 'NEEDS_CONFIRMATION', run, isError: true });
    expect(await route.dsh.undo({ runId: run, all: true })).toMatchObject({ status: 'UNDONE', files: '6' });
    expect(contentsOf(cwd)).toEqual(before);
    await route.dsh.undo({ runId: taskId, redo: true });
    expect(contentsOf(cwd)).toEqual(after);
    expect(await gangway(cwd, 'steer', '--json', run, 'More')).toMatchObject({
      failure: { code: 'run-of-task', facts: { task: taskId } },
    });
  });

  it('stays its own when the server is killed and the user edits afterwards, and leaves no process', async () => {
    const cwd = project();
    const doomed = await route.serve();
    const task = await heldTask(cwd, [write('one.txt')], [write('two.txt')], { check: 'test -e two.txt' }, doomed);
    const [follower] = followersOf(route.env);
    process.kill(doomed.pid, 'SIGKILL');
    task.release();
    await expect.poll(() => isAlive(follower)).toBe(false);
    writeFileSync(join(cwd, 'a.txt'), 'mine\n');

    expect(await route.dsh.status({ taskId: task.taskId })).toMatchObject({ ...DONE, files: '2', check: 'passed' });
    expect(await route.dsh.undo({ runId: task.run })).toMatchObject({ status: 'UNDONE' });
    expect([globSync('*', { cwd }), readFileSync(join(cwd, 'a.txt'), 'utf8')]).toEqual([['a.txt'], 'mine\n']);
  });

  it('may include later work if nobody saw the end, so undo asks, and nobody else writes until then', async () => {
    const cwd = project();
    const { taskId, run, release, turnEnded } = await heldTask(cwd, [], [write('late.txt')], { check: 'touch no' });
    await killFollowers(route.env);
    expect((await agyRun(cwd)).failure).toMatchObject({ code: 'held-by-task', facts: { state: 'unfollowed' } });
    release();
    await turnEnded();
    writeFileSync(join(cwd, 'a.txt'), 'mine\n');

    const result = await route.dsh.wait({ taskId });
    expect(result).toMatchObject({ ...DONE, run, files: '2', text: expect.stringContaining('may include later work') });
    expect(await gangway(cwd, 'undo', '--json')).toMatchObject({ runId: run, reason: 'listed-late' });
  });

  it('is a run of its own in a turn that a background job wakes, which agy does not wait for', async () => {
    const [cwd, go] = [project(), join(scratchDir(), 'go')];
    const job = bash(untilFile(go), { run_in_background: true });
    const first = await route.dsh.delegate({ cwd, prompt: script(write('1'), job, 'Runs.', write('2'), 'Ended.') });
    expect(first).toMatchObject({ ...DONE, jobs: '1', files: '1' });
    expect((await agyRun(cwd)).failure.facts).toMatchObject({ task: first.task, state: 'settled' });
    expect(await route.dsh.undo({ runId: first.run })).toMatchObject({ status: 'UNDONE' });
    await route.dsh.undo({ runId: first.run, redo: true });
    writeFileSync(go, '');

    await expect.poll(() => route.dsh.status({ taskId: first.task })).toMatchObject({ answer: 'Ended.' });
    const second = await route.dsh.status({ taskId: first.task });
    expect([second.run === first.run, second.text]).toEqual([false, expect.stringContaining('added 2')]);
    expect(stateOf(first.task)).toBeUndefined();
  });

  it('is recorded without the secrets of the environment', async () => {
    const args = { cwd: project(), prompt: script(bash(`echo ${SECRET}`), `It is ${SECRET}.`) };
    expect(await route.dsh.delegate({ ...args, check: `echo ${SECRET}` })).toMatchObject({ parameter: 'check' });
    const { task: taskId, run } = await route.dsh.delegate({ ...args, check: 'echo $DEPLOY_TOKEN' });
    const stored = globSync(join(home(), '**/*.{json,ndjson,txt,md}')).map((path) => readFileSync(path, 'utf8'));
    expect([stored.join().includes(taskId), stored.join().includes(SECRET), route.dsh.stderr]).toEqual([
      true,
      false,
      '',
    ]);
    expect((await shown(run)).response).toBe('It is [withheld: DEPLOY_TOKEN].');
  });
});

describe('a check', () => {
  it('that fails is repaired in the same call, but only once', async () => {
    const cwd = project();
    const check = 'test -e fixed || { echo fixed is missing; false; }';
    const result = await route.dsh.delegate({ cwd, check, prompt: script(write('first'), 'Written.') });
    expect(result).toMatchObject({
      ...DONE,
      check: 'passed',
      repaired: 'true',
      files: '2',
      answer: 'Written.\nFixed.',
    });

    const failed = await route.dsh.followup({ taskId: result.task, prompt: 'More', check: 'echo broken; exit 3' });
    expect(failed).toMatchObject({
      ...DONE,
      turn: '4',
      check: 'failed',
      text: expect.stringContaining('broken\n[exit'),
    });
    expect((await shown(failed.run)).status).toBe('CHECK_FAILED');
    expect((await route.dsh.followup({ taskId: result.task, prompt: 'More' })).check).toBeUndefined();
  });

  it('keeps the task unsettled and its tree held, also against release 0.1, until it is cancelled', async () => {
    const cwd = project();
    const { task: taskId } = await route.dsh.delegate({ cwd, prompt: 'Hello', check: 'sleep 100', waitSeconds: 0 });
    await expect.poll(() => stateOf(taskId)).toBe('checking');
    expect(await route.dsh.status({ taskId })).toMatchObject({
      settled: 'false',
      lines: expect.arrayContaining(['now: check sleep 100']),
    });
    expect(await route.dsh.delegate({ cwd, prompt: 'Me too' })).toMatchObject({ holder: taskId });
    const released = joinQueue(home(), 'dsh-workspaces', { paths: [cwd] });
    expect(released.blockers().some(({ holders }) => holders)).toBe(true);
    released.release();
    expect(await route.dsh.cancel({ taskId })).toMatchObject({ settled: 'true', check: 'stopped' });
  });

  it('is refused for a read-only task, and like an undo where the caller has a sandbox', async () => {
    const cwd = project();
    const sandbox = (access) => {
      const entries = [
        { path: { type: 'special', value: { kind: 'root' } }, access: 'read' },
        { path: { type: 'path', path: cwd }, access },
      ];
      const permissionProfile = { type: 'managed', file_system: { type: 'restricted', entries } };
      return { meta: { 'codex/sandbox-state-meta': { permissionProfile } } };
    };
    const args = { cwd, prompt: script(write('b.txt'), 'Done.') };
    const checked = { ...args, check: 'true' };
    expect(await route.dsh.delegate({ ...checked, workspaceMode: 'read-only' })).toMatchObject({ parameter: 'check' });
    expect(await route.dsh.delegate(checked, sandbox('write'))).toMatchObject({ error: 'not_permitted' });
    const { task: taskId } = await route.dsh.delegate(args, sandbox('write'));
    expect(await route.dsh.undo({ taskId }, sandbox('read'))).toMatchObject({ error: 'not_permitted' });
    expect(await route.dsh.changes({ taskId }, sandbox('read'))).toMatchObject({ files: '1' });
    expect(await route.dsh.undo({ taskId }, sandbox('write'))).toMatchObject({ status: 'UNDONE' });
  });
});

describe('one writer', () => {
  const queuedBehind = (cwd, task) =>
    expect
      .poll(() => readStatus(home(), cwd).projects[0]?.activities.map(({ current }) => current))
      .toContain(`queued behind ${task}`);

  it('among agy runs and tasks from four processes, none of which waits for ever', async () => {
    const cwd = project();
    const log = join(scratchDir(), 'log');
    const work = (name) => `echo in >> ${log}; sleep 0.2; touch ${name}; echo out >> ${log}`;
    async function delegating(dsh, name) {
      for (;;) {
        const { error, run } = await dsh.delegate({ cwd, prompt: script(bash(work(name)), 'Done.') });
        if (error !== 'workspace_conflict') return shown(run);
      }
    }
    const twice = async (name, start) => [await start(`${name}1`), await start(`${name}2`)];
    const servers = [route.dsh, await route.serve()];
    const results = await Promise.all([
      ...['p', 'q'].map((name, index) => twice(name, (file) => delegating(servers[index], file))),
      ...['r', 's'].map((name) => twice(name, (file) => agyRun(cwd, { run: work(file) }))),
    ]);
    expect(readFileSync(log, 'utf8')).toBe('in\nout\n'.repeat(8));
    expect(results.flat().map(({ changes }) => changes.map(({ path }) => path).join())).toEqual(
      ['p', 'q', 'r', 's'].flatMap((name) => [`${name}1`, `${name}2`]),
    );
  });

  it('refuses a task under an agy run anywhere in the tree, but no reader', async () => {
    const [cwd, signs] = [project({ 'sub/b.txt': '' }), scratchDir()];
    const running = agyRun(cwd, { touch: join(signs, 'begun') }, { waitForFile: join(signs, 'go') });
    await expect.poll(() => existsSync(join(signs, 'begun'))).toBe(true);
    const refused = await route.dsh.delegate({ cwd: join(cwd, 'sub'), prompt: 'Hello' });
    const reader = await heldTask(cwd, [], [], { workspaceMode: 'read-only' });
    writeFileSync(join(signs, 'go'), '');
    expect(refused).toMatchObject({ error: 'workspace_conflict', holder: (await running).runId, prompt: 'not_sent' });
    expect([reader.run, (await agyRun(cwd)).status]).toEqual([undefined, 'SUCCESS']);
  });

  it('refuses a waiting run once the task asks, and an undo too; gangway cancel stops the task', async () => {
    const cwd = project();
    const earlier = await agyRun(cwd, { write: 'b.txt', content: 'b' });
    const { taskId, run, release } = await heldTask(cwd, [write('c.txt')], [ASK]);
    const waiting = agyRun(cwd);
    await queuedBehind(cwd, taskId);
    expect(await gangway(cwd, 'status')).toMatch(new RegExp(`dsh run ${run}[^]*write c.txt`));
    release();
    const facts = { task: taskId, runId: run, state: 'asking' };
    expect((await waiting).failure).toMatchObject({ code: 'held-by-task', facts });
    expect(await gangway(cwd, 'undo', earlier.runId)).toContain(`gangway cancel ${run}`);

    await gangway(cwd, 'cancel', run);
    expect(await shown(run)).toMatchObject({ status: 'CANCELLED', stoppedBy: 'user' });
    expect(await route.dsh.status({ taskId })).toMatchObject({ execution: 'canceled', settled: 'true', files: '1' });
  });

  it('refuses a run while DSH cannot be reached, ends the follower, and frees the tree on request', async () => {
    const cwd = project();
    const impatient = await route.serve({ env: { DSH_REQUEST_TIMEOUT_MS: '4000' } });
    const { taskId, run } = await heldTask(cwd, [write('b.txt')], [], {}, impatient);
    const [follower] = followersOf(route.env);
    const waiting = agyRun(cwd);
    await queuedBehind(cwd, taskId);
    const { target } = route.tap;
    onTestFinished(() => void (route.tap.target = target));
    route.tap.target = undefined;
    route.tap.dropAll();
    expect((await waiting).failure).toMatchObject({ code: 'held-by-task', facts: { task: taskId } });
    await expect.poll(() => isAlive(follower)).toBe(false);

    await gangway(cwd, 'cancel', run);
    const cancelled = await shown(run);
    expect([cancelled.status, listOf(cancelled)]).toEqual(['CANCELLED', ['added b.txt unknown']]);
    expect((await agyRun(cwd)).status).toBe('SUCCESS');
  });

  it('takes over a turn that began without a run, as those of release 0.1 do', async () => {
    const cwd = project();
    const { task: taskId } = await route.dsh.delegate({ cwd, prompt: 'Hello' });
    const hold = crypto.randomUUID();
    await world.web.session(route.sessionOf(taskId)).send(script({ ...write('b.txt'), hold }, 'Done.'));
    await expect.poll(() => world.bed.model.turns(route.sessionOf(taskId))).toHaveLength(2);
    expect(await route.dsh.delegate({ cwd, prompt: 'Me too' })).toMatchObject({ holder: taskId });
    expect(await route.dsh.status({ taskId })).toMatchObject({ settled: 'false', run: expect.any(String) });
    world.bed.model.release(hold);
    expect(await route.dsh.wait({ taskId })).toMatchObject({ ...DONE, files: '1' });
  });

  it("lets the task's own agy runs go first, and undoes each of them alone or all with the task", async () => {
    const cwd = project();
    const first = await agyRun(cwd, { write: 'first.txt', content: '1' });
    const agyCall = (path, more) =>
      call('agy_run', { prompt: agy({ write: path, content: 'agy\n' }), background: false, ...more });
    const helper = call('subagent', {
      description: 'Help',
      prompt: script(agyCall('detached.txt', { detach: true, isolate: true }), 'Helped.'),
      run_in_background: false,
    });
    const job = call('agy_run', { prompt: agy({ sleep: 700 }, { write: 'job.txt', content: '' }), background: true });
    const steps = [write('shared.txt'), agyCall('shared.txt'), helper, job, 'Started.', 'Finished.'];
    const { taskId, run, release } = await heldTask(cwd, [], steps, { agentPreset: 'agy-first' });
    const outsider = agyRun(cwd, { write: 'last.txt', content: '' });
    await queuedBehind(cwd, taskId);
    release();

    expect(await route.dsh.wait({ taskId, timeoutSec: 100 })).toMatchObject({
      ...DONE,
      run,
      files: '3',
      answer: 'Finished.',
    });
    expect(listOf(await outsider)).toEqual(['added last.txt agy']);
    const [, , byJob, , inner] = (await gangway(cwd, 'runs', '--json')).map(({ runId }) => runId);
    expect(listOf(await shown(inner))).toEqual(['modified shared.txt agy']);
    expect((await route.dsh.undo({ runId: byJob })).status).toBe('UNDONE');
    expect(await route.dsh.undo({ runId: inner, since: true })).toMatchObject({ error: 'run_inside_task' });
    expect((await route.dsh.undo({ runId: first.runId, since: true, all: true })).status).toBe('UNDONE');
    expect(globSync('*', { cwd })).toEqual(['a.txt']);
  });

  it("lets a task's shell apply and undo in its own tree, and refuses its agy run in another task's", async () => {
    const [here, there] = [project(), project()];
    const other = await heldTask(there);
    const { taskId } = await heldTask(here);
    // As when the task's shell runs the command.
    route.env.DSH_SESSION_ID = route.sessionOf(taskId);
    onTestFinished(() => Reflect.deleteProperty(route.env, 'DSH_SESSION_ID'));
    const held = await gangway(here, 'run', '--json', '--hold', agy({ write: 'b.txt', content: '' }));
    expect((await gangway(here, 'apply', held.runId, '--json')).status).toBe('APPLIED');
    expect((await gangway(here, 'undo', held.runId, '--json')).status).toBe('UNDONE');
    expect((await agyRun(there)).failure).toMatchObject({ code: 'held-by-task', facts: { task: other.taskId } });
  });
});
