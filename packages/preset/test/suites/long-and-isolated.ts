/** The dynamic plugin's tests run this too. `dsh` has `web`, `bed.sim`, `bed.model`, `bed.env` and `restart`. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { call, script } from '@dsh-gangway/dsh-testbed';
import { listActivities } from '@dsh-gangway/store';
import { gate, isAlive, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { agy, EDIT, EDITED, FULL_ACCESS, nextSteps, openProject, task, UNTOUCHED, wordOf } from '../bed.ts';

export function longAndIsolatedSuite(dsh) {
  const liveIn = ({ cwd }) => listActivities(dsh.bed.env.GANGWAY_HOME).filter(({ project }) => project === cwd);

  /** Resolves once agy has edited, with the run's id and the pid of its own process. */
  async function startDetached(args, ...actions) {
    const session = await openProject(dsh.web, FULL_ACCESS);
    await session.send(script(call('agy_run', { prompt: agy(EDIT, ...actions), detach: true, ...args }), 'Started.'));
    await expect.poll(session.files).toEqual(EDITED);
    const [{ id: runId, holder }] = liveIn(session);
    return { session, runId, pid: holder.pid };
  }

  it("isolates a run, holds another, and applies that only under the session's permission", async () => {
    const session = await openProject(dsh.web, FULL_ACCESS);
    const isolated = await session.use('agy_run', { ...task({ write: 'b.txt', content: 'b' }), isolate: true });
    expect(isolated.text).toMatch(/^status=SUCCESS .*applied=true/);
    const held = await session.use('agy_run', { ...task(EDIT), hold: true });
    expect(held.text).toMatch(/^status=SUCCESS .*held=1/);
    const runId = wordOf('run', held);

    await session.command('/permission read-only');
    expect((await session.use('agy_apply', { runId })).text).toContain('status=NOT_PERMITTED');
    await session.command('/permission workspace-write');
    const declined = session.use('agy_apply', { runId });
    await (await session.question()).answer('No');
    expect(nextSteps((await declined).text)).toEqual(['Leave the files as they are, and tell the user.']);
    expect(session.files()).toEqual({ ...UNTOUCHED, 'b.txt': 'b' });

    const agreed = session.use('agy_apply', { runId });
    await (await session.question()).answer('This time');
    expect((await agreed).text).toContain('status=APPLIED');
    expect(session.files()).toEqual({ ...EDITED, 'b.txt': 'b' });
  });

  it('runs a parallel call as one job, after one question', async () => {
    const session = await openProject(dsh.web);
    const prompts = ['b', 'c'].map((name) => agy({ write: `${name}.txt`, content: name }));
    const starting = session.use('agy_parallel', { prompts });
    await (await session.question()).answer('This time');
    const started = await starting;
    expect((await session.turn(2)).text).toMatch(/completed.*status=SUCCESS/);
    const { text } = await session.use('job_output', { job_id: wordOf('job', started) });
    expect(text.match(/^part=SUCCESS .*applied=true/gm)).toHaveLength(2);
    expect(session.files()).toEqual({ ...UNTOUCHED, 'b.txt': 'b', 'c.txt': 'c' });
    expect(session.questions()).toHaveLength(1);
  });

  it('gives agy_ask a diff and a file in a read-only session, and lets it write nothing', async () => {
    const session = await openProject(dsh.web, { permission: 'read-only' });
    for (const command of ['init', 'add .', '-c user.name=t -c user.email=t@example.test commit -m first'])
      execFileSync('git', command.split(' '), { cwd: session.cwd, env: dsh.bed.env, stdio: 'ignore' });
    writeFiles(session.cwd, { 'a.txt': `changed in ${session.id}\n` });
    const shot = join(writeFiles(scratchDir(), { 'shot.txt': 'The button is red.\n' }), 'shot.txt');
    const asked = task({ readNamedFiles: true }, { write: 'b.txt', content: 'b' }, { sayToolOutput: true });
    const { text } = await session.use('agy_ask', { ...asked, diff: 'uncommitted', files: [shot] });
    expect(text).toMatch(/^status=SUCCESS .*mode=plan.*\b19 bytes/s);
    expect(text).not.toContain('Changed files');
    expect(dsh.bed.sim.log().messages.at(-1).text).toContain(`+changed in ${session.id}`);
  });

  it('ends a detached run when its job is killed', async () => {
    const { session, runId, pid } = await startDetached({}, { hang: true });
    const jobId = wordOf('job', (await session.turn(1)).toolResults[0]);
    await session.use('job_kill', { job_id: jobId });
    await expect.poll(() => isAlive(pid)).toBe(false);
    expect((await session.use('agy_wait', { runId })).text).toMatch(/status=CANCELLED .*modified a\.txt/s);
  });

  it("ends a detached run when its turn is stopped, and tells the model that this was the user's will", async () => {
    const { session, pid } = await startDetached({ background: false }, { hang: true });
    await session.cancel();
    await session.turn(1);
    await expect.poll(() => isAlive(pid)).toBe(false);
    await session.prompt('Hi');
    const told = dsh.bed.model
      .turns(session.id)
      .at(-1)
      .messages.findLast(({ role }) => role === 'tool');
    expect(nextSteps(told.text)).toEqual(['The user stopped this run.']);
  });

  it('wakes the model with one next step when the user stops a job', async () => {
    const { session, pid } = await startDetached({}, { hang: true });
    await session.turn(1);
    expect((await session.command('/agy cancel')).text).toMatch(/^Stopped run \w+\.\n {2}modified a\.txt/);
    expect(nextSteps((await session.turn(2)).text)).toEqual(['The user stopped this run.']);
    await expect.poll(() => isAlive(pid)).toBe(false);
  });

  it("lets detached runs outlive DSH's exit, and reads them after a restart", async () => {
    const end = gate();
    const runs = await Promise.all(
      [true, false].map((background) => startDetached({ background }, end.wait, { say: 'Survived.' })),
    );
    await dsh.restart();
    expect(runs.map(({ pid }) => isAlive(pid))).toEqual([true, true]);
    end.open();
    for (const { session, runId, pid } of runs) {
      const turn = await dsh.web.session(session.id).prompt(script(call('agy_wait', { runId }), 'Done.'));
      expect(turn.toolResults[0].text).toMatch(/^status=SUCCESS .*modified a\.txt.*Survived\./s);
      await expect.poll(() => isAlive(pid)).toBe(false);
    }
  });
}
