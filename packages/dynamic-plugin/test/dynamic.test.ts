import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { script as agy, installSim } from '@dsh-gangway/agy-sim';
import { call, createTestbed, script } from '@dsh-gangway/dsh-testbed';
import { listActivities, readStatus } from '@dsh-gangway/store';
import { gate, isAlive, packPackage, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { longAndIsolatedSuite } from '../../preset/test/suites/long-and-isolated.ts';

const EDIT = { write: 'a.txt', content: 'after\n' };

let bin;
beforeAll(async () => {
  const dir = scratchDir("it's a 目录");
  execFileSync('tar', ['-xzf', await packPackage('dynamic-plugin'), '-C', dir]);
  const manifest = JSON.parse(readFileSync(join(dir, 'package/package.json'), 'utf8'));
  bin = (...args) =>
    spawnSync(process.execPath, [join(dir, 'package', manifest.bin['gangway-dsh-loader']), ...args], {
      encoding: 'utf8',
    });
});

const use = async (session, tool, args?) => (await session.prompt(script(call(tool, args), 'Done.'))).toolResults[0];

/** Does what the printed message asks of a model. */
async function load(web) {
  const session = await web.createSession({ preset: 'cordis' });
  const host = /```js\n(.*)\n```/s.exec(bin().stdout)[1];
  const definition = { plugin: { kind: 'new', idPrefix: 'agy' }, name: 'agy', purpose: 'agy', code: { host } };
  const [, pluginId, packageId] = /(agy-\d+)\/([\w-]+)/.exec((await use(session, 'cordis_define', definition)).text);
  const run = () => use(session, 'cordis_run', { pluginId, packageId, mode: 'run' });
  return { loaded: await run(), run, stop: () => use(session, 'cordis_stop', { pluginId }) };
}

it('prints a loader that is short enough to type, and refuses an unknown option', () => {
  expect(bin().stdout).toContain(bin('--code').stdout);
  expect(bin('--code').stdout.length).toBeLessThan(600);
  expect(bin('--cod')).toMatchObject({ status: 2, stderr: expect.stringContaining('use --code') });
});

describe('in a running DSH', () => {
  let bed;
  let web;
  let sim;
  let plugin;
  beforeAll(async () => {
    bed = await createTestbed({ env: { GEMINI_API_KEY: 'mine', NPM_TOKEN: 'passed', OTHER_TOKEN: 'withheld' } });
    sim = installSim({ home: bed.env.HOME });
    const config = { agyPath: sim.path, signIn: 'enterprise', passEnv: ['NPM_TOKEN'], prewarm: 'off' };
    writeFiles(bed.env.GANGWAY_HOME, { 'config.yaml': JSON.stringify(config) });
    writeFiles(bed.project, { '.env': 'GANGWAY_AGY_PATH=/from/the/project\nGOOGLE_CLOUD_PROJECT=theirs\n' });
    web = await bed.web();
    plugin = await load(web);
    expect(plugin.loaded).toMatchObject({ isError: false });
  });
  afterAll(() => bed?.close());

  async function open(permission = 'danger-full-access') {
    const cwd = scratchDir('project');
    const session = await web.createSession({ cwd, permission });
    return {
      ...session,
      cwd,
      isEdited: () => existsSync(join(cwd, 'a.txt')),
      agyStart: () => sim.log().starts.find((start) => start.cwd === cwd),
      request: () => bed.model.turns(session.id).at(-1),
    };
  }

  async function startJob(...actions) {
    const session = await open();
    const started = await use(session, 'agy_run', { prompt: agy(EDIT, ...actions) });
    await expect.poll(session.isEdited).toBe(true);
    const workerPid = listActivities(bed.env.GANGWAY_HOME).find(({ project }) => project === session.cwd).holder.pid;
    return { session, workerPid, jobId: /job=(\S+)/.exec(started.text)[1] };
  }

  it('gives every session the tools, the policy, the dialogs and /agy', async () => {
    const session = await open('workspace-write');
    const result = use(session, 'agy_run', { prompt: agy(EDIT, { fail: 'server', times: 1 }), background: false });
    await (await session.question()).answer('This time');
    await (await session.question()).answer("Use DSH's own model");
    expect((await result).text).toMatch(/status=FALLBACK_TO_DSH .*added a\.txt/s);
    expect(session.request().system).toContain('You can delegate to agy');
    expect((await session.command('/agy diff')).text).toContain('+after');
    expect((await session.command('/agy doctor')).text).toMatch(/^agy is ready: .*✓ dynamic-plugin: /s);
  });

  it("gives agy the user's sign-in and passEnv, and nothing from a project's .env", async () => {
    const session = await open('read-only');
    const { text } = await use(session, 'agy_run', { prompt: agy(EDIT), background: false });
    expect(text).toMatch(/status=SUCCESS .*mode=plan/);
    expect(session.isEdited()).toBe(false);
    const { env } = session.agyStart();
    expect(env).toMatchObject({ GEMINI_API_KEY: 'mine', NPM_TOKEN: 'passed' });
    expect(['OTHER_TOKEN', 'GANGWAY_AGY_PATH', 'GOOGLE_CLOUD_PROJECT'].filter((name) => name in env)).toEqual([]);
  });

  it('runs a job that shows in the status which the indicator reads, and wakes the agent', async () => {
    const end = gate();
    const { session, jobId } = await startJob(end.wait, { say: '完成了' });
    expect(readStatus(bed.env.GANGWAY_HOME, session.cwd)).toMatchObject({ running: 1 });
    end.open();
    expect((await session.turn(2)).text).toContain('status=SUCCESS');
    expect((await use(session, 'job_output', { job_id: jobId })).text).toMatch(/^- \w+ a\.txt$.*完成了/ms);
  });

  it('ends agy when its job is killed', async () => {
    const { session, jobId } = await startJob({ hang: true });
    await use(session, 'job_kill', { job_id: jobId });
    await expect.poll(() => isAlive(session.agyStart().pid)).toBe(false);
  });

  it('withdraws a dialog when the turn is stopped', async () => {
    const session = await open('workspace-write');
    await session.send(script(call('agy_run', { prompt: agy(EDIT) })));
    await session.question();
    await session.cancel();
    await session.turn(1);
    const isResolved = ({ type, sessionId }) => type === 'question/resolved' && sessionId === session.id;
    await expect.poll(() => web.frames.some(isResolved)).toBe(true);
  });

  it('reports a crash if its worker dies, leaves no agy, and can still undo that run', async () => {
    const { session, workerPid } = await startJob({ hang: true });
    process.kill(workerPid, 'SIGKILL');
    expect((await session.turn(2)).text).toMatch(/status=ERROR run=\w+ .*failure=crash/);
    await expect.poll(() => isAlive(session.agyStart().pid)).toBe(false);
    await expect.poll(async () => (await session.command('/agy undo --all')).text).toMatch(/^Undone/);
    expect(session.isEdited()).toBe(false);
  });

  describe('long and isolated runs', () =>
    longAndIsolatedSuite({
      get web() {
        return web;
      },
      get bed() {
        return { ...bed, sim };
      },
      async restart() {
        web = await web.restart();
        plugin = await load(web);
      },
    }));

  it('declines a second load', async () => {
    expect((await load(web)).loaded).toMatchObject({ isError: true, text: expect.stringContaining('already') });
  });

  it('removes everything when it is stopped, and can be run again', async () => {
    const { session, workerPid } = await startJob({ hang: true });
    await plugin.stop();
    expect([workerPid, ...sim.log().starts.map(({ pid }) => pid)].filter(isAlive)).toEqual([]);
    expect((await session.turn(2)).text).toContain('status=CANCELLED');
    expect(session.request().tools.filter((name) => name.startsWith('agy_'))).toEqual([]);
    expect(session.request().system).not.toContain('delegate to agy');
    await expect(session.command('/agy status')).rejects.toThrow('no command');

    await plugin.run();
    expect((await use(session, 'agy_status', { cwd: '.' })).text).toContain('lastStatus=CANCELLED');
  });

  it('leaves neither worker nor agy when DSH is killed', async () => {
    const { session, workerPid } = await startJob({ hang: true });
    process.kill(web.pid, 'SIGKILL');
    await expect.poll(() => [workerPid, session.agyStart().pid].filter(isAlive)).toEqual([]);
  });
});

it('declines to load where the preset plugin is installed', async () => {
  const bed = await createTestbed({ plugins: [await packPackage('preset')] });
  onTestFinished(() => bed.close());
  const { loaded } = await load(await bed.web());
  expect(loaded).toMatchObject({ isError: true, text: expect.stringContaining('@dsh-gangway/preset') });
});
