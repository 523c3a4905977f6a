import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { call, script } from '@dsh-gangway/dsh-testbed';
import { isAlive, scratchDir } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createLink } from '../src/host/link.ts';
import { formatCursor, parseCursor } from '../src/task/cursor.ts';
import { followTasks } from '../src/task/follow.ts';
import { escalate, fieldsOf, PROTOCOLS, useDsh, useRoute } from './world.ts';

const logsDir = ({ dshHome }) => join(dshHome, 'sessions');
const world = useDsh({}, (bed) => [
  { id: 'session-persistence-jsonl', config: { root: logsDir(bed), compression: 'none' } },
]);
const logOnDisk = (sessionId) =>
  readFileSync(globSync(join(logsDir(world.bed), '*', `*${sessionId.slice(-12)}`, 'session.jsonl'))[0], 'utf8');
const blankSessions = async (cwd) =>
  (await world.web.rpc('session.list')).items.filter((it) => it.blank && it.cwd === cwd);

describe.each(PROTOCOLS)('over the %s protocol', (protocol) => {
  const route = useRoute(world, protocol);

  it('survives ten kills at random moments: no stuck task, no false interrupted, no blank session', async () => {
    const cwd = scratchDir();
    const args = { cwd, prompt: script(call('glob', { pattern: '*' }), 'Done.') };
    // A moment is a stage and a delay after it, so that the kills cover the same ground on any machine.
    const stages = ['host.describe', 'session.create', 'session.rename', 'session.prompt', 'waiting'];
    const delays = await fc.sample(fc.noBias(fc.nat(30)), { seed: 6, numRuns: 10 });
    const executions = new Set();
    let next = route.serve();
    for (const [round, delayMs] of delays.entries()) {
      const doomed = await next;
      next = route.serve();
      const moment = Promise.withResolvers();
      const reach = (stage) => stage === stages[round % stages.length] && moment.resolve();
      route.tap.intercept = reach;
      await Promise.race([
        moment.promise,
        doomed.delegate(args, { onprogress: () => reach('waiting') }).catch(() => {}),
      ]);
      if (delayMs > 15) await sleep(delayMs - 15);
      process.kill(doomed.pid, 'SIGKILL');
      await expect.poll(() => isAlive(doomed.pid)).toBe(false);
      route.tap.intercept = undefined;

      // A second server on the same home looks on throughout.
      const [latest] = (await route.dsh.list({ cwd, limit: 1 })).lines.map(fieldsOf);
      if (!latest) continue;
      const { execution, settled } = await route.dsh.wait({ taskId: latest.task });
      executions.add(latest.execution).add(execution);
      expect(settled).toBe('true');
    }
    expect(await (await next).delegate(args)).toMatchObject({ answer: 'Done.' });
    expect([...executions]).toEqual(expect.arrayContaining(['not_started', 'turn_completed']));
    expect(executions).not.toContain('interrupted');
    expect(new Set((await route.dsh.list({ cwd, limit: 50 })).lines.map((line) => fieldsOf(line).execution))).toEqual(
      new Set(['turn_completed']),
    );
    expect(await blankSessions(cwd)).toEqual([]);
  });

  it("finds the session whose creation it never heard of, and takes no blank session of the user's", async () => {
    const args = { cwd: scratchDir(), prompt: 'Hello' };
    route.tap.intercept = (method) => method === 'session.create' && 'lose-reply';
    expect(await route.dsh.delegate(args)).toMatchObject({ error: 'host_unreachable', prompt: 'not_sent' });
    route.tap.intercept = undefined;
    const { workspaceId } = (await world.web.rpc('workspace.create', { path: args.cwd })).workspace;
    const theirs = await world.web.rpc('session.create', { workspaceId });

    expect(await route.dsh.delegate(args)).toMatchObject({ answer: 'Heard: Hello' });
    expect((await blankSessions(args.cwd)).map(({ sessionId }) => sessionId)).toEqual([theirs.sessionId]);
  });

  it('takes no blank session when it cannot tell which is its own', async () => {
    const args = { cwd: scratchDir(), prompt: 'Hello' };
    route.tap.intercept = (method) => method === 'session.create' && 'lose-reply';
    await route.dsh.delegate(args);
    route.tap.intercept = undefined;
    const theirs = await world.web.rpc('session.create', { cwd: args.cwd });

    expect(await route.dsh.delegate(args)).toMatchObject({ answer: 'Heard: Hello' });
    expect(await blankSessions(args.cwd)).toContainEqual(expect.objectContaining({ sessionId: theirs.sessionId }));
  });

  it('finishes sending a prompt when it is told to exit halfway', async () => {
    const cwd = scratchDir();
    const leaving = await route.serve();
    route.tap.intercept = (method) => method === 'session.create' && process.kill(leaving.pid, 'SIGTERM');
    await leaving.delegate({ cwd, prompt: 'Hello' }).catch(() => {});
    const [{ task: taskId }] = (await route.dsh.list({ cwd })).lines.map(fieldsOf);
    expect(await route.dsh.wait({ taskId })).toMatchObject({ answer: 'Heard: Hello' });
  });

  it('never sends a prompt twice: after a lost reply it finds it, or says that it does not know', async () => {
    const lose = (what) => (route.tap.intercept = (method) => method === 'session.prompt' && what);
    const { task: taskId } = await route.dsh.delegate({ cwd: scratchDir(), prompt: 'One' });
    lose('lose-reply');
    expect(await route.dsh.followup({ taskId, prompt: 'Two' })).toMatchObject({ answer: 'Heard: Two' });
    lose('lose-request');
    expect(await route.dsh.followup({ taskId, prompt: 'Three' })).toMatchObject({
      error: 'host_unreachable',
      task: taskId,
      prompt: 'unknown',
    });
    expect(await route.dsh.status({ taskId })).toMatchObject({
      execution: 'not_started',
      settled: 'true',
      answer: undefined,
    });
    expect(world.bed.model.turns(route.sessionOf(taskId)).map(({ prompt }) => prompt)).toEqual(['One', 'Two']);
  });

  it('carries a wait across a dropped connection', async () => {
    const hold = crypto.randomUUID();
    const { task: taskId } = await route.dsh.delegate({
      cwd: scratchDir(),
      prompt: script({ text: 'Kept.', hold }),
      waitSeconds: 0,
    });
    await expect.poll(() => world.bed.model.turns(route.sessionOf(taskId))).toHaveLength(1);
    const begun = Promise.withResolvers();
    const waiting = route.dsh.wait({ taskId }, { onprogress: begun.resolve });
    await begun.promise;
    route.tap.dropAll();
    world.bed.model.release(hold);
    expect(await waiting).toMatchObject({ settled: 'true', answer: 'Kept.' });
  });

  it('knows a task by its Host, not by the port', async () => {
    const { task: taskId } = await route.dsh.delegate({ cwd: scratchDir(), prompt: 'Hello' });
    const tap = await route.newTap();
    onTestFinished(tap.close);
    const moved = await route.serve({ env: { DSH_HOST_URL: tap.url } });
    expect(await moved.status({ taskId })).toMatchObject({ answer: 'Heard: Hello' });

    const file = join(route.env.GANGWAY_HOME, 'dsh', 'tasks', `${taskId}.json`);
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), hostHome: '/home/another' }));
    expect(await moved.status({ taskId })).toMatchObject({ availability: 'session_not_found', answer: undefined });
    expect(await moved.followup({ taskId, prompt: 'More' })).toMatchObject({
      error: 'session_not_found',
      prompt: 'not_sent',
    });
  });

  it('tells the truth about a Host that is killed mid-turn, and goes on once it is back', async () => {
    const { dsh } = route;
    const cwd = scratchDir();
    const done = await dsh.delegate({ cwd: scratchDir(), prompt: 'Hello' });
    const { task: taskId } = await dsh.delegate({ cwd, prompt: script({ hold: 'never' }), waitSeconds: 0 });
    await dsh.followup({ taskId, prompt: 'Parked', waitSeconds: 0 });
    const asked = await dsh.delegate({ cwd: scratchDir(), prompt: script(escalate('true')) });
    // DSH writes its logs a moment behind, and what it has not written is lost with it.
    for (const [task, last] of [
      [done.task, 'turn/end'],
      [taskId, 'Parked'],
      [asked.task, 'approval/asked'],
    ]) {
      await expect.poll(() => logOnDisk(route.sessionOf(task))).toContain(last);
    }
    const waiting = dsh.wait({ taskId });
    // This process follows the task too, with no server, and is willing to sit out a restart.
    const link = createLink(route.env);
    onTestFinished(() => link.disconnect());
    const following = followTasks(link, [taskId], { awayMs: 120_000 });
    await route.killDsh();

    expect(await waiting).toMatchObject({
      availability: 'host_unreachable',
      execution: 'running',
      settled: 'false',
      isError: undefined,
    });
    expect(await dsh.status({ taskId: done.task })).toMatchObject({ execution: 'turn_completed', answer: undefined });
    expect((await dsh.list({ cwd })).text).toContain('execution=running settled=false availability=host_unreachable');
    expect(await dsh.release_workspace({ taskId: done.task })).toMatchObject({ released: 'true' });
    expect(await dsh.followup({ taskId, prompt: 'More' })).toMatchObject({
      error: 'host_unreachable',
      prompt: 'not_sent',
    });

    expect((await followTasks(link, [taskId], { awayMs: 1 })).endedBy).toBe('lost');

    await route.restartDsh();
    expect(await following).toMatchObject({ endedBy: 'condition', views: [{ execution: 'interrupted' }] });
    expect(await dsh.status({ taskId: done.task })).toMatchObject({
      execution: 'turn_completed',
      answer: 'Heard: Hello',
      cursor: done.cursor,
    });
    expect(await dsh.status({ taskId: asked.task })).toMatchObject({
      execution: 'interrupted',
      settled: 'true',
      requestId: undefined,
    });
    const after = await dsh.wait({ taskId });
    expect(after).toMatchObject({ execution: 'interrupted', settled: 'true', parked: '1' });
    expect((await dsh.cancel({ taskId: done.task })).lines[0]).toBe('No turn was running.');
    // Looking at a task loads no session into the Host.
    expect((await world.web.rpc('host.describe')).attachedSessions).toBe(0);

    const { seq, time } = parseCursor(after.cursor);
    for (const lost of [
      { seq: seq + 300, time },
      { seq, time: time + 1 },
    ]) {
      const reset = await dsh.tail({ taskId, sinceCursor: formatCursor(lost) });
      expect([reset.notice, reset.lines.at(-1)]).toEqual(['cursor_reset', 'turn 1 interrupted']);
    }
    expect(await dsh.cancel({ taskId, scope: 'queue' })).toMatchObject({ removed: '1' });
    expect(await dsh.followup({ taskId, prompt: 'Go on', sinceCursor: after.cursor })).toMatchObject({
      turn: '2',
      answer: 'Heard: Go on',
    });
    expect((await dsh.tail({ taskId, sinceCursor: after.cursor })).lines).toEqual([
      'prompt: Go on',
      'said: Heard: Go on',
      'turn 2 completed',
    ]);
  });
});
