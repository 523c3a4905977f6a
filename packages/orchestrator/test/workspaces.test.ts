/** Everything around a task: refusals, models, claims, attaching, and the checks and login that the command line uses. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { script, startGateway } from '@dsh-gangway/dsh-testbed';
import { scratchDir, scratchEnv } from '@dsh-gangway/test-kit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { checkHost, login } from '../src/setup.ts';
import { fieldsOf, PROTOCOLS, startServer, subagent, useDsh, useRoute } from './world.ts';

const USER_DEFAULT = { provider: 'deepseek-official', model: 'deepseek-v4-flash', reasoningEffort: 'low' };
const world = useDsh({ settings: { 'agent-default-model': USER_DEFAULT } });
const BUSY = { prompt: script({ hold: 'never' }), waitSeconds: 0 };

const sessionCount = async () => (await world.web.rpc('session.list')).items.length;
const userDefault = async () =>
  (await world.web.rpc('settings.describe')).namespaces.find(({ ns }) => ns === 'agent-default-model').user;
const modelsUsed = (task) => world.bed.model.turns(task).map(({ model, body }) => `${model} ${body.reasoning_effort}`);

describe.each(PROTOCOLS)('over the %s protocol', (protocol) => {
  const route = useRoute(world, protocol);
  const delegate = (more, dsh = route.dsh) => dsh.delegate({ prompt: 'Hello', cwd: scratchDir(), ...more });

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
    expect(findings.map(({ ok }) => ok)).toEqual(Array(8).fill(true));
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

  describe('models', () => {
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
      expect(JSON.stringify(world.bed.model.turns(results[0].task))).not.toContain('Hard work');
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

    it('repairs the default that a killed server left overwritten', async () => {
      const doomed = await route.serve();
      route.tap.intercept = (method) =>
        method === 'settings.replace' && process.kill(doomed.pid, 'SIGKILL') && 'lose-request';
      await expect(delegate({ modelProfile: 'pro' }, doomed)).rejects.toThrow();
      route.tap.intercept = undefined;
      expect((await userDefault()).model).toBe('deepseek-v4-pro');
      expect(modelsUsed((await delegate()).task)).toEqual(['deepseek-v4-flash low']);
      expect(await userDefault()).toEqual(USER_DEFAULT);
    });
  });

  describe('claims', () => {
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

  describe('sessions begun in DSH Web', () => {
    async function found(args) {
      return (await route.dsh.find_sessions(args)).lines.map(fieldsOf);
    }
    const attach = (row, more, dsh = route.dsh) =>
      dsh.attach_session({
        sessionId: row.session,
        expectedUpdatedAt: Number(row.updatedAt),
        expectedCwd: row.cwd,
        expectedTitle: row.title,
        ...more,
      });

    it('finds only root sessions whose directory exists, without reading a log', async () => {
      const [cwd, gone] = [scratchDir(), scratchDir()];
      const title = `Parser ${protocol}`;
      const used = await world.web.createSession({ cwd, title });
      await used.prompt(script(subagent('Help'), 'Done.'));
      const blank = await world.web.createSession({ cwd, title: `${title} two` });
      await (await world.web.createSession({ cwd: gone, title })).prompt('Hello');
      rmSync(gone, { recursive: true });

      route.tap.calls.length = 0;
      const ids = async (args) => (await found(args)).map(({ session }) => session);
      expect(await ids({ title })).toEqual([used.id]);
      expect(await ids({ cwd, includeBlank: true })).toEqual([blank.id, used.id]);
      expect(await ids({ title: `ser ${protocol} t`, titleMatch: 'contains', includeBlank: true })).toEqual([blank.id]);
      expect(await ids({ cwd, mappedOnly: true })).toEqual([]);
      expect(await route.dsh.find_sessions({ cwd, includeBlank: true, maxResults: 1 })).toMatchObject({
        matches: '2',
        truncated: 'true',
      });
      expect(new Set(route.tap.calls)).toEqual(new Set(['session.list']));
    });

    it('attaches one as exactly one task, also in a race, and shows none of its conversation', async () => {
      const cwd = scratchDir();
      await (await world.web.createSession({ cwd, title: 'A "quoted" title' })).prompt('Private words');
      const [row] = await found({ cwd });
      const other = await route.serve();
      const both = await Promise.all([attach(row), attach(row, {}, other)]);
      expect(both.map(({ mappingCreated }) => mappingCreated).sort()).toEqual(['false', 'true']);
      expect(both[0]).toMatchObject({ task: both[1].task, execution: 'turn_completed', lines: [] });
      expect(await found({ cwd, mappedOnly: true })).toMatchObject([{ task: both[0].task }]);
      expect(await attach(row, { workspaceMode: 'read-only' })).toMatchObject({ error: 'stale_view' });
      expect(await other.followup({ taskId: both[0].task, prompt: 'More' })).toMatchObject({
        turn: '2',
        answer: 'Heard: More',
      });
    });

    it('refuses one that is blank, running, a fork or not as expected, and confines a read-only one', async () => {
      const cwd = scratchDir();
      const session = await world.web.createSession({ cwd, title: 'Mine' });
      const [row] = await found({ cwd, includeBlank: true });
      expect(await attach(row)).toMatchObject({ error: 'session_blank' });
      expect(await attach(row, { sessionId: 'missing' })).toMatchObject({ error: 'session_not_found' });
      expect(await attach(row, { allowBlank: true, expectedTitle: null })).toMatchObject({
        error: 'stale_view',
        changed: 'title',
      });
      expect(await attach(row, { allowBlank: true, workspaceMode: 'read-only' })).toMatchObject({
        execution: 'not_started',
      });
      expect(
        (await world.web.rpc('session.history', { sessionId: session.id })).projections.values.permissions.currentValue,
      ).toBe('read-only');
      await session.prompt('Hello');
      expect(await attach(row, await world.web.rpc('session.fork', { sessionId: session.id }))).toMatchObject({
        error: 'session_not_root',
      });
      await session.send(BUSY.prompt);
      expect(await attach(row)).toMatchObject({ error: 'session_running' });
    });
  });
});

describe('logging in', () => {
  it('is asked for by name, keeps only a private cookie, and takes effect in a running server', async () => {
    const gateway = await startGateway(world.web.url);
    const env = { ...scratchEnv(), DSH_HOST_URL: gateway.url };
    const dsh = await startServer(env);
    onTestFinished(() => Promise.all([dsh.close(), gateway.close()]));
    const hello = { prompt: 'Hello', cwd: scratchDir() };
    expect(await dsh.delegate(hello)).toMatchObject({
      error: 'login_required',
      text: expect.stringContaining('gangway login'),
    });
    expect((await checkHost(env)).findings.at(-1)).toMatchObject({ ok: false, code: 'login_required' });
    await expect(login(gateway.url, env)).rejects.toThrow('no token');
    await expect(login(`${gateway.url}/?token=old`, env)).rejects.toThrow('did not accept');

    expect(await login(gateway.loginUrl, env)).toEqual({ origin: gateway.url, needed: true, inUse: true });
    const dir = join(env.GANGWAY_HOME, 'dsh', 'logins');
    const file = join(dir, readdirSync(dir)[0]);
    expect(readFileSync(file, 'utf8')).not.toContain(new URL(gateway.loginUrl).searchParams.get('token'));
    if (process.platform !== 'win32')
      expect([statSync(dir).mode & 0o777, statSync(file).mode & 0o777]).toEqual([0o700, 0o600]);
    expect(await dsh.delegate(hello)).toMatchObject({ answer: 'Heard: Hello' });
    expect(await login(world.web.url, env)).toEqual({ origin: world.web.url, needed: false, inUse: false });
  });
});
