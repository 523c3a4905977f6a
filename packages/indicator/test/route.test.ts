import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { script as agyScript } from '@dsh-gangway/agy-sim';
import { call, GENERATIONS, script } from '@dsh-gangway/dsh-testbed';
import { listClaims, readFeatureReports } from '@dsh-gangway/store';
import { gate } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { contentOf, createStage, post } from './stage.ts';

const OPERATIONS = ['status', 'runs', 'held', 'run', 'text', 'changes', 'diff', 'quota', 'stop', 'act', 'steer'];

describe.each(GENERATIONS)("the indicator's route on DSH %s", (generation) => {
  let stage;
  let web;

  beforeAll(async () => {
    stage = await createStage({ generation });
    web = await stage.bed.web();
  });
  afterAll(() => stage.close());

  const viewOf = async (sessionId) => (await post(web, 'status', { sessionId })).value.value;

  async function editedProject(name) {
    const cwd = stage.project(name, { 'a.txt': 'before\n' });
    const { runId } = await stage.start(cwd, 'Edit', [{ write: 'a.txt', content: 'after\n' }]).finished;
    return { cwd, runId };
  }

  it.each(OPERATIONS)('answers 403 to a foreign Host or Origin on %s', async (operation) => {
    expect((await post(web, operation, {}, { host: 'other.example' })).status).toBe(403);
    expect((await post(web, operation, {}, { origin: 'http://other.example' })).status).toBe(403);
    expect((await post(web, operation, {}, { origin: web.url })).status).not.toBe(403);
  });

  it('starts agy for the quota only when asked to', async () => {
    await viewOf('none');
    expect((await post(web, 'quota', { probe: false })).value).toEqual({ isBilled: false, blocks: [] });
    expect(stage.sim.log().probes).toEqual([]);

    const { quota } = (await post(web, 'quota', { probe: true })).value;
    expect(quota.groups.map(({ name }) => name)).toContain('Gemini Models');
    expect((await post(web, 'quota', { probe: false })).value).toMatchObject({ quota });
    expect(stage.sim.log().probes.filter(({ name }) => name === 'usage')).toHaveLength(1);
  });

  it("holds a poll until another process's run begins, and stops that run", async () => {
    const cwd = stage.project('held');
    const { version } = (await post(web, 'status')).value;
    const poll = post(web, 'status', { since: version });
    const run = stage.start(cwd, 'Wait', [{ hang: true }]);
    const { runId } = await run.admitted;
    expect((await poll).value.value.projects).toMatchObject([{ path: cwd, activities: [{ id: runId }] }]);
    await post(web, 'stop', { id: runId });
    expect((await run.finished).status).toBe('CANCELLED');
  });

  it('undoes nothing from a session that is read-only, planning, elsewhere or unknown', async () => {
    const { cwd, runId } = await editedProject('guarded');
    const planning = await web.createSession({ cwd, permission: 'danger-full-access' });
    await planning.command('/plan');
    const sessions = {
      'read-only': await web.createSession({ cwd, permission: 'read-only' }),
      planning,
      outside: await web.createSession({ cwd: stage.project('elsewhere') }),
      asleep: { id: 'unknown' },
    };
    for (const [bar, { id: sessionId }] of Object.entries(sessions)) {
      expect((await viewOf(sessionId)).projects.find(({ path }) => path === cwd).bar).toBe(bar);
      for (const choice of [{}, { all: true }, { paths: ['a.txt'] }, { verb: 'redo' }, { verb: 'drop' }]) {
        const { value } = await post(web, 'act', { verb: 'undo', sessionId, runId, ...choice });
        expect(value.failure.code).toBe(bar === 'outside' ? 'outside-workspace' : 'read-only-session');
      }
    }
    expect(contentOf(cwd, 'a.txt')).toBe('after\n');

    await sessions.outside.command('/permission danger-full-access');
    expect((await post(web, 'act', { verb: 'undo', sessionId: sessions.outside.id, runId })).value.undo.status).toBe(
      'UNDONE',
    );
    expect(contentOf(cwd, 'a.txt')).toBe('before\n');
  });

  it('undoes nothing from the subagent of a planning parent', async () => {
    const { cwd, runId } = await editedProject('delegated');
    const parent = await web.createSession({ cwd, permission: 'danger-full-access' });
    await parent.command('/plan');
    const prompt = script({ text: 'Looking.', hold: parent.id });
    const turn = parent.prompt(
      script(call('subagent', { description: 'Help', prompt, run_in_background: false }), 'Done.'),
    );
    const subagent = () => stage.bed.model.turns().find((request) => request.prompt === prompt)?.sessionId;
    await expect.poll(subagent).toBeDefined();
    const sessionId = subagent();

    expect((await viewOf(sessionId)).projects[0]).toMatchObject({ path: cwd, bar: 'planning' });
    expect((await post(web, 'act', { verb: 'undo', sessionId, runId, all: true })).value.failure.code).toBe(
      'read-only-session',
    );
    expect(contentOf(cwd, 'a.txt')).toBe('after\n');
    stage.bed.model.release(parent.id);
    await turn;
  });

  it('undoes nothing if the session turns read-only while the undo waits for a run', async () => {
    const { cwd, runId } = await editedProject('waiting');
    const session = await web.createSession({ cwd });
    const end = gate();
    const holder = stage.start(cwd, 'Hold the tree', [{ write: 'b.txt', content: '' }, end.wait]);
    await expect.poll(() => contentOf(cwd, 'b.txt')).toBe('');
    const owners = () => listClaims(stage.bed.env.GANGWAY_HOME, 'agy').map(({ owner }) => owner);
    const undo = post(web, 'act', { verb: 'undo', sessionId: session.id, runId });
    await expect.poll(owners).toContain(runId);
    await session.command('/permission read-only');
    end.open();
    await holder.finished;
    expect((await undo).value.failure.code).toBe('read-only-session');
    expect(contentOf(cwd, 'a.txt')).toBe('after\n');
  });

  it('steers an editing run and applies held work only from a session that may edit there', async () => {
    const cwd = stage.project('steered');
    const run = stage.start(cwd, 'Task', [{ write: 'a.txt', content: 'held' }, { hang: true }], { hold: true });
    const { runId } = await run.admitted;
    const session = await web.createSession({ cwd, permission: 'read-only' });
    const steer = () =>
      post(web, 'steer', { sessionId: session.id, runId, prompt: agyScript({ write: 'a.txt', content: 'steered' }) });
    const apply = () => post(web, 'act', { sessionId: session.id, runId, verb: 'apply' });
    expect((await steer()).value.failure.code).toBe('read-only-session');
    await session.command('/permission workspace-write');
    expect((await steer()).value).toEqual({ isFollowUp: false });
    expect(await run.finished).toMatchObject({ status: 'SUCCESS', held: 1 });

    await session.command('/plan');
    expect((await apply()).value.failure.code).toBe('read-only-session');
    await session.command('/plan off');
    expect((await apply()).value.held.status).toBe('APPLIED');
    expect(contentOf(cwd, 'a.txt')).toBe('steered');
  });

  it('answers a bad request with one sentence, and touches nothing', async () => {
    expect((await post(web, 'diff', null)).error).toBe('The request needs a valid runId and path; reload the page.');
    expect((await post(web, 'run', { runId: '../config' })).error).toMatch(/^The request needs a valid runId/);
    expect((await post(web, 'run', { runId: 'abc' })).error).toMatch(/^There is no run abc;/);
    expect((await post(web, 'act', { verb: 'undo', sessionId: 'x', runId: 'abc', paths: 'a' })).error).toMatch(/paths/);

    const bystander = join(stage.bed.env.GANGWAY_HOME, 'kept.cancel');
    writeFileSync(bystander, 'kept');
    expect((await post(web, 'stop', { id: '../kept' })).status).toBe(200);
    expect(existsSync(bystander)).toBe(true);
  });

  it.runIf(generation === 'later')('follows a session that moves', async () => {
    const session = await web.createSession({ cwd: stage.project('first') });
    const second = stage.project('first/second');
    await session.command(`/cd ${second}`);
    expect((await viewOf(session.id)).projects[0]).toMatchObject({ path: second, isOwn: true });
  });

  it('tells the doctor that nothing is missing', () => {
    const [report] = readFeatureReports(stage.bed.env.GANGWAY_HOME);
    expect(report).toMatchObject({ plugin: 'indicator' });
    expect(report.missing).toEqual({});
    expect(report.found['route gangway-indicator']).toMatch(generation === 'later' ? 'connection.fetch' : 'webServer');
  });
});
