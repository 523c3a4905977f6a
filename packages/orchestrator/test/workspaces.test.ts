/** Everything around a task: refusals, models, claims, and the checks and login that the command line uses. */
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/dsh-testbed';
import { scratchDir, scratchEnv, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { checkHost, login } from '../src/setup.ts';
import { bash, DONE, fieldsOf, PROTOCOLS, startServer, useDsh, useRoute } from './world.ts';

const USER_DEFAULT = { provider: 'deepseek-official', model: 'deepseek-v4-flash', reasoningEffort: 'low' };
const world = useDsh({ settings: { 'agent-default-model': USER_DEFAULT } });
const BUSY = { prompt: script({ hold: 'never' }), waitSeconds: 0 };

const sessionCount = async () => (await world.web.rpc('session.list')).items.length;
const userDefault = async () =>
  (await world.web.rpc('settings.describe')).namespaces.find(({ ns }) => ns === 'agent-default-model').user;

describe.each(PROTOCOLS)('over the %s protocol', (protocol) => {
  const route = useRoute(world, protocol);
  const delegate = (more, dsh = route.dsh) => dsh.delegate({ prompt: 'Hello', cwd: scratchDir(), ...more });
  const modelsUsed = (task) =>
    world.bed.model.turns(route.sessionOf(task)).map(({ model, body }) => `${model} ${body.reasoning_effort}`);

  it('describes the Host with the profiles that it can serve', async () => {
    const status = await route.dsh.host_status();
    expect(status).toMatchObject({ availability: 'connected', source: 'configured', protocol, profiles: 'flash,pro' });
    expect(status.text).toContain('standard (default)');
    expect(status.lines).toContain('model=deepseek-official/deepseek-v4-pro efforts=off,low,high,max');
  });

  it('passes the checks of the doctor, which only read', async () => {
    await world.web.createSession();
    route.tap.calls.length = 0;
    const { verdict, findings } = await checkHost(route.env);
    expect(verdict).toBe(protocol === 'legacy' ? 'tested' : 'compatible-untested');
    expect(findings).toMatchObject([{ level: 'ok', message: expect.stringContaining('Presets: ') }]);
    expect(route.tap.calls.filter((method) => !/describe|list|history|llm.models|modelCatalog/.test(method))).toEqual(
      [],
    );
  });

  it('leaves nothing on the Host, and makes no directory, when it refuses', async () => {
    const before = await sessionCount();
    const typo = join(scratchDir(), 'typo');
    const refusals = [
      [{ cwd: typo }, 'invalid_cwd'],
      [{ cwd: '.' }, 'invalid_cwd'],
      [{ agentPreset: 'typo' }, 'preset_not_found'],
      [{ modelProfile: 'deepseek-official/typo' }, 'profile_unavailable'],
      [{ modelProfile: 'modlens-pro' }, 'profile_unavailable'],
      [{ modelProfile: 'pro', reasoningEffort: 'typo' }, 'reasoning_effort_unsupported'],
    ];
    for (const [args, error] of refusals)
      expect(await delegate(args)).toMatchObject({ error, prompt: 'not_sent', isError: true });
    expect([await sessionCount(), existsSync(typo), await userDefault()]).toEqual([before, false, USER_DEFAULT]);
  });

  it('sends no prompt unless the sandbox is confirmed, and reuses the session on the next try', async () => {
    const args = { cwd: scratchDir(), workspaceMode: 'read-only' };
    route.tap.intercept = (method) => method === 'commands.execute' && 'lose-request';
    const refused = await delegate(args);
    expect([refused.prompt, refused.session, modelsUsed(refused.task)]).toEqual([
      'not_sent',
      route.sessionOf(refused.task),
      [],
    ]);
    route.tap.intercept = undefined;
    expect(await delegate(args)).toMatchObject({ task: refused.task, answer: 'Heard: Hello' });
  });

  it('takes the preset from its environment, and refuses a broken one', async () => {
    writeFiles(world.bed.dshHome, { '.agent-presets/torn/agent.cordis.yml': '- [' });
    const dsh = await route.serve({ env: { DSH_BRIDGE_AGENT_PRESET: 'minimal' } });
    expect(await delegate({}, dsh)).toMatchObject({ preset: 'minimal', settled: 'true' });
    expect(await delegate({ agentPreset: 'torn' }, dsh)).toMatchObject({ error: 'preset_broken' });
  });

  it('sends no prompt to a session that got another preset, and does not try that session again', async () => {
    const args = { cwd: scratchDir(), agentPreset: 'minimal' };
    route.tap.intercept = (method) => method === 'session.create' && ['"minimal"', '"cordis"'];
    const refused = await delegate(args);
    expect([refused.error, refused.prompt, modelsUsed(refused.task)]).toEqual([
      'resolved_preset_mismatch',
      'not_sent',
      [],
    ]);
    route.tap.intercept = undefined;
    expect(await delegate(args)).toMatchObject({ preset: 'minimal', answer: 'Heard: Hello' });
  });

  it('lists finished tasks with one call to the Host, and notices one that went on in DSH Web', async () => {
    const cwd = scratchDir();
    const { task } = await delegate({ cwd });
    const dsh = await route.serve();
    await dsh.host_status();
    route.tap.calls.length = 0;
    expect((await dsh.list({ cwd })).text).toContain('execution=turn_completed');
    expect(route.tap.calls).toEqual(['session.list']);
    await world.web.session(route.sessionOf(task)).prompt(script({ error: { status: 402, message: 'No credit' } }));
    expect((await dsh.list({ cwd })).text).toContain('execution=failed');
  });

  it('prunes old tasks once a server has added one, and counts those that it cannot read', async () => {
    const env = { GANGWAY_HOME: scratchDir() };
    cpSync(join(route.env.GANGWAY_HOME, 'dsh'), join(env.GANGWAY_HOME, 'dsh'), { recursive: true });
    writeFiles(env.GANGWAY_HOME, { 'dsh/tasks/dsh_000000000000.json': '{' });
    for (const file of globSync(join(env.GANGWAY_HOME, 'dsh/*/*.json'))) utimesSync(file, 0, 0);
    const dsh = await route.serve({ env });
    expect(Number((await dsh.list({ limit: 1 })).tasks)).toBeGreaterThan(1);
    await delegate({}, dsh);
    await expect.poll(() => dsh.list()).toMatchObject({ tasks: '1', unreadable: '1' });
  });

  describe('models', () => {
    it('sends no prompt when no provider serves the default', async () => {
      const setDefault = (section) => world.web.rpc('settings.replace', { ns: 'agent-default-model', section });
      await setDefault({ provider: 'removed', model: 'gone' });
      onTestFinished(() => setDefault(USER_DEFAULT));
      expect(await delegate()).toMatchObject({ error: 'model_unroutable', prompt: 'not_sent' });
    });

    it('gives each of several servers at once its own model, and leaves the default as the user had it', async () => {
      const [second, third] = [await route.serve(), await route.serve()];
      const results = await Promise.all([
        delegate({ modelProfile: 'pro', selectionReason: 'Hard work' }),
        delegate({ modelProfile: 'deepseek-official/deepseek-v4-pro', reasoningEffort: 'max' }, second),
        delegate({ modelProfile: 'flash' }, third),
        delegate({}),
        delegate({ modelProfile: 'inherit' }, second),
      ]);
      expect(results.flatMap(({ task }) => modelsUsed(task))).toEqual([
        'deepseek-v4-pro high',
        'deepseek-v4-pro max',
        'deepseek-v4-flash high',
        'deepseek-v4-flash low',
        'deepseek-v4-flash low',
      ]);
      expect(results[0]).toMatchObject({
        model: 'deepseek-official/deepseek-v4-pro',
        dshDefault: 'restored',
        selectionReason: 'Hard work',
      });
      expect(JSON.stringify(world.bed.model.turns(route.sessionOf(results[0].task)))).not.toContain('Hard work');
      expect(await userDefault()).toEqual(USER_DEFAULT);
    });

    it('selects nothing unless asked, and can switch on a follow-up', async () => {
      route.tap.calls.length = 0;
      const { task: taskId } = await delegate({ modelProfile: 'flash', reasoningEffort: 'low' });
      expect(route.tap.calls).not.toContain('session.selectModel');
      await route.dsh.followup({ taskId, prompt: 'Again', modelProfile: 'pro' });
      await route.dsh.followup({ taskId, prompt: 'Again', reasoningEffort: 'max' });
      expect(modelsUsed(taskId)).toEqual(['deepseek-v4-flash low', 'deepseek-v4-pro high', 'deepseek-v4-pro max']);
    });

    it('sends no prompt when DSH selects something else, and still puts the default back', async () => {
      route.tap.intercept = (method) => method === 'session.selectModel' && ['"max"', '"off"'];
      const refused = await delegate({ modelProfile: 'pro', reasoningEffort: 'max' });
      expect([refused.error, refused.prompt, modelsUsed(refused.task)]).toEqual(['selection_mismatch', 'not_sent', []]);
      expect(await userDefault()).toEqual(USER_DEFAULT);
    });

    it('repairs the default that a killed server left overwritten', async () => {
      const doomed = await route.serve();
      route.tap.intercept = (method) =>
        method === 'settings.replace' && process.kill(doomed.pid, 'SIGKILL') && 'lose-request';
      await expect(delegate({ modelProfile: 'pro' }, doomed)).rejects.toThrow();
      route.tap.intercept = undefined;
      expect((await userDefault()).model).toBe('deepseek-v4-pro');
      expect(modelsUsed((await delegate({ reasoningEffort: 'max' })).task)).toEqual(['deepseek-v4-flash max']);
      expect(await userDefault()).toEqual(USER_DEFAULT);
    });
  });

  describe.runIf(protocol === PROTOCOLS[0])('claims', () => {
    it('compares directories by whole segments, through symlinks', async () => {
      const base = scratchDir();
      for (const name of ['repo/..cache', 'repo2']) mkdirSync(join(base, name), { recursive: true });
      symlinkSync(join(base, 'repo'), join(base, 'link'), 'junction');
      const { task } = await delegate({ ...BUSY, cwd: join(base, 'repo') });
      for (const name of ['repo', 'repo/..cache', 'link', '.']) {
        expect(await delegate({ cwd: join(base, name), workspaceMode: 'read-only' })).toMatchObject({
          error: 'workspace_conflict',
          holder: task,
        });
      }
      expect(await delegate({ cwd: join(base, 'repo2') })).toMatchObject({ settled: 'true' });
    });

    it('lets readers share, and exactly one of several writers on two servers in', async () => {
      const other = await route.serve();
      const errors = async (args) =>
        (await Promise.all([route.dsh, other, route.dsh, other].map((dsh) => delegate(args, dsh)))).map(
          ({ error }) => error,
        );
      expect(await errors({ ...BUSY, cwd: scratchDir(), workspaceMode: 'read-only' })).toEqual(
        Array(4).fill(undefined),
      );
      const before = await sessionCount();
      expect((await errors({ ...BUSY, cwd: scratchDir() })).filter(Boolean)).toEqual(
        Array(3).fill('workspace_conflict'),
      );
      expect(await sessionCount()).toBe(before + 1);
    });

    it('names a live background job beside the answer, and keeps the directory until it ends', async () => {
      const cwd = scratchDir();
      const job = bash('until [ -e stop ]; do sleep 0.05; done', { run_in_background: true });
      const result = await delegate({ prompt: script(job, 'It runs.', 'It ended.'), cwd });
      expect(result).toMatchObject({ ...DONE, jobs: '1', answer: 'It runs.' });
      expect((await delegate({ cwd }, await route.serve())).text).toContain('has a background job');
      expect((await route.dsh.cancel({ taskId: result.task })).text).toContain('Background jobs still run');
      writeFileSync(join(cwd, 'stop'), '');
      await expect.poll(async () => (await route.dsh.status({ taskId: result.task })).answer).toBe('It ended.');
    });

    it('keeps no claims of finished readers for the next writer to go through', async () => {
      const cwd = scratchDir();
      await delegate({ cwd, workspaceMode: 'read-only' });
      const { task: last } = await delegate({ cwd, workspaceMode: 'read-only' });
      expect((await delegate({ cwd })).yielded).toBe(last);
    });

    it('passes from a settled task to the next, and back on a follow-up once that is free', async () => {
      const cwd = scratchDir();
      const { task: first } = await delegate({ cwd });
      const { task: second, yielded } = await delegate({ ...BUSY, cwd });
      expect(yielded).toBe(first);
      expect(await route.dsh.followup({ taskId: first, prompt: 'More' })).toMatchObject({
        error: 'workspace_conflict',
        holder: second,
      });
      expect(await route.dsh.status({ taskId: first })).toMatchObject({ claim: 'none', answer: 'Heard: Hello' });

      expect(await route.dsh.release_workspace({ taskId: second })).toMatchObject({ error: 'task_running' });
      expect(await route.dsh.release_workspace({ taskId: second, force: true })).toMatchObject({
        released: 'true',
        cwd,
      });
      expect(await route.dsh.release_workspace({ taskId: second })).toMatchObject({
        released: 'false',
        isError: undefined,
      });
      expect(await route.dsh.followup({ taskId: first, prompt: 'More' })).toMatchObject({ answer: 'Heard: More' });

      const listed = await route.dsh.list({ cwd });
      expect(listed.lines.map(fieldsOf)).toMatchObject([
        { task: second, execution: 'running' },
        { task: first, execution: 'turn_completed', title: 'test-client: Hello' },
      ]);
      expect(listed.text).not.toContain('Heard');
    });
  });
});

describe('logging in', () => {
  it('is asked for by name, keeps only a private cookie, and takes effect in a running server', async () => {
    const gateway = await world.web.gateway();
    const env = { ...scratchEnv(), DSH_HOST_URL: gateway.url };
    const dsh = await startServer(env);
    onTestFinished(dsh.close);
    const hello = { prompt: 'Hello', cwd: scratchDir() };
    expect(await dsh.delegate(hello)).toMatchObject({
      error: 'login_required',
      text: expect.stringContaining('gangway login'),
    });
    expect((await checkHost(env)).findings.at(-1)).toMatchObject({ level: 'problem', code: 'login_required' });
    await expect(login(gateway.url, env)).rejects.toThrow('no token');
    await expect(login(`${gateway.url}/?token=old`, env)).rejects.toThrow('did not accept');

    expect(await login(gateway.loginUrl, env)).toEqual({ origin: gateway.url, needed: true, inUse: true });
    const dir = join(env.GANGWAY_HOME, 'dsh', 'logins');
    const file = join(dir, readdirSync(dir)[0]);
    expect(readFileSync(file, 'utf8')).not.toContain(new URL(gateway.loginUrl).searchParams.get('token'));
    if (process.platform !== 'win32')
      expect([statSync(dir).mode & 0o777, statSync(file).mode & 0o777]).toEqual([0o700, 0o600]);
    expect(await dsh.delegate(hello)).toMatchObject({ answer: 'Heard: Hello' });
    if (PROTOCOLS.includes('legacy'))
      expect(await login(world.web.url, env)).toEqual({ origin: world.web.url, needed: false, inUse: false });
  });
});
