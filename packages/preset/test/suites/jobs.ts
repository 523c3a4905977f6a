import { call, script } from '@dsh-gangway/dsh-testbed';
import { gate, isAlive } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { agy, EDIT, EDITED, FULL_ACCESS, openProject, wordOf } from '../bed.ts';

export function jobsSuite(dsh) {
  /** Starts a job that edits, and then waits for `finish()`. */
  async function startWaitingJob(session, ...replies) {
    const end = gate();
    const prompt = agy(EDIT, end.wait, { say: 'All done.' });
    await session.send(script(call('agy_run', { prompt }), ...replies));
    await expect.poll(session.files).toEqual(EDITED);
    await expect.poll(() => dsh.lastRequest(session).toolResults).toHaveLength(1);
    const started = { text: dsh.lastRequest(session).toolResults[0] };
    return {
      started,
      jobId: wordOf('job', started),
      pid: dsh.startsIn(session)[0].pid,
      finish: end.open,
    };
  }

  it('runs in the background by default, streams its steps, and wakes the agent with the result', async () => {
    const session = await openProject(dsh.web, FULL_ACCESS);
    const { started, jobId, finish } = await startWaitingJob(session, 'Started.');
    expect(started.text).toMatch(/^status=RUNNING /);
    await session.turn(1);
    finish();
    expect((await session.turn(2)).text).toMatch(/completed.*status=SUCCESS run=/);
    const { text } = await session.use('job_output', { job_id: jobId });
    expect(text).toMatch(/^- \w+ a\.txt$.*^status=SUCCESS .*modified a\.txt.*All done\./ms);
  });

  it('goes on when the turn is stopped', async () => {
    const session = await openProject(dsh.web, FULL_ACCESS);
    const { jobId, finish } = await startWaitingJob(session, { text: 'Thinking', hold: 'for ever' });
    await session.cancel();
    await session.turn(1);
    expect((await session.use('job_list')).text).toContain(`${jobId} [agy] running`);
    finish();
    expect((await session.use('job_output', { job_id: jobId, wait: true })).text).toContain('status=SUCCESS');
  });

  it('ends agy when the job is killed, and keeps what it changed', async () => {
    const session = await openProject(dsh.web, FULL_ACCESS);
    const { jobId, pid } = await startWaitingJob(session, 'Started.');
    await session.use('job_kill', { job_id: jobId });
    await expect.poll(() => isAlive(pid)).toBe(false);
    const { text } = await session.use('job_output', { job_id: jobId, wait: true });
    expect(text).toMatch(/status=CANCELLED .*modified a\.txt/s);
  });

  it.runIf(dsh.generation === 'rc.8')('stays in the foreground once DSH would no longer wake the agent', async () => {
    const session = await openProject(dsh.web);
    const gates = [1, 2, 3].map(() => gate());
    const reading = (action, args?) => call('agy_run', { prompt: agy(action), mode: 'plan', ...args });
    const jobs = gates.flatMap((end) => [reading(end.wait), 'Started.']);
    const insisting = reading({ say: 'Fifth.' }, { background: true });
    await session.send(script(...jobs, reading({ say: 'Fourth.' }), insisting, 'Done.'));
    for (const [index, end] of gates.entries()) {
      expect((await session.turn(index + 1)).toolResults[0].text).toMatch(/^status=RUNNING /);
      end.open();
    }
    const [fourth, fifth] = (await session.turn(4)).toolResults;
    expect(fourth.text).toMatch(/^status=SUCCESS .*Fourth\./s);
    expect(fifth.text).toMatch(/^status=RUNNING .*may not wake you/s);
    expect((await session.prompt(script(reading({ say: 'Sixth.' })))).toolResults[0].text).toMatch(
      /^status=RUNNING [^\n]*\n\nNext/,
    );
  });

  it('stays in the foreground where the preset has no jobs', async () => {
    const session = await openProject(dsh.web, { ...FULL_ACCESS, preset: 'minimal' });
    const { text } = await session.use('agy_run', { prompt: agy(EDIT) });
    expect(text).toMatch(/^status=SUCCESS .*This ran in the foreground/s);
  });
}
