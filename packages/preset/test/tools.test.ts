import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, GENERATIONS, script } from '@dsh-gangway/dsh-testbed';
import { isAlive, scratchDir } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { agy, EDIT, EDITED, FULL_ACCESS, openProject, presetBed, subagent, task, UNTOUCHED, wordOf } from './bed.ts';

const TOOLS = ['agy_changes', 'agy_continue', 'agy_quota', 'agy_run', 'agy_status', 'agy_undo'];

describe.each(GENERATIONS)('on %s', (generation) => {
  let bed;
  let web;
  beforeAll(async () => {
    bed = await presetBed({ generation });
    web = await bed.web();
  });
  beforeEach(() => bed.config());
  afterAll(() => bed?.close());

  const lastRequest = (session) => bed.model.turns(session.id).at(-1);
  const startsIn = ({ cwd }) => bed.sim.log().starts.filter((start) => start.cwd === cwd);

  describe('tools', () => {
    it('lets any session run, continue, review and undo a task', async () => {
      const session = await openProject(web, FULL_ACCESS);
      const ran = await session.use('agy_run', { ...task(EDIT, { say: 'Changed.' }), check: 'node -e 0' });
      expect(
        lastRequest(session)
          .tools.filter((name) => name.startsWith('agy_'))
          .sort(),
      ).toEqual(TOOLS);
      expect(ran).toMatchObject({ isError: false, text: expect.stringMatching(/^status=SUCCESS .*check=passed/) });
      expect(ran.text).toContain('modified a.txt +1 -1\n\nChanged.');
      expect(session.files()).toEqual(EDITED);

      const continued = await session.use('agy_continue', { ...task({ say: 'More.' }), latest: true });
      expect(wordOf('conversation', continued)).toBe(wordOf('conversation', ran));
      expect(startsIn(session)).toHaveLength(1);

      const runId = wordOf('run', ran);
      expect((await session.use('agy_changes', { runId })).text).toContain('-before\n+after');
      expect((await session.use('agy_status', { cwd: '.' })).text).toContain('lastStatus=SUCCESS');
      expect((await session.use('agy_quota')).text).toContain('100% left');
      expect((await session.use('agy_undo', { runId })).text).toContain('status=UNDONE');
      expect(session.files()).toEqual(UNTOUCHED);
      expect(session.questions()).toEqual([]);
    });

    it('refuses bad arguments as a failed call, before any job', async () => {
      const session = await openProject(web, FULL_ACCESS);
      const refused = await session.use('agy_run', { prompt: 'Hi', mode: 'paln' });
      expect(refused).toMatchObject({ isError: true, text: expect.stringContaining('status=BAD_ARGS') });
      expect(refused.text).not.toContain('job=');
      expect(startsIn(session)).toEqual([]);
    });

    it('runs the plan calls of one step side by side', async () => {
      const session = await openProject(web);
      const [a, b] = ['a', 'b'].map((name) => join(scratchDir(), name));
      const meet = (mine, other) => ({
        name: 'agy_run',
        args: { ...task({ touch: mine }, { waitForFile: other }), mode: 'plan' },
      });
      const { toolResults } = await session.prompt(script({ calls: [meet(a, b), meet(b, a)] }, 'Done.'));
      expect(toolResults.map((result) => wordOf('status', result))).toEqual(['SUCCESS', 'SUCCESS']);
    });

    it('ends agy when the turn of a foreground run is stopped', async () => {
      const session = await openProject(web, FULL_ACCESS);
      await session.send(script(call('agy_run', task(EDIT, { hang: true }))));
      await expect.poll(session.files).toEqual(EDITED);
      await session.cancel();
      await session.turn(1);
      await expect.poll(() => isAlive(startsIn(session)[0].pid)).toBe(false);
    });
  });

  describe('permission', () => {
    /** Every way to ask for a write, given a finished editing run. */
    const attempts = (ran) => {
      const writing = task(EDIT, { run: 'echo x > b.txt' });
      const conversationId = wordOf('conversation', ran);
      return [
        ['SUCCESS', 'agy_run', writing],
        ['NOT_PERMITTED', 'agy_run', { ...writing, mode: 'accept-edits' }],
        ['NOT_PERMITTED', 'agy_run', { ...writing, mode: 'accept-edits', background: true }],
        ['NOT_PERMITTED', 'agy_run', { ...writing, check: 'echo x > c.txt' }],
        ['BAD_ARGS', 'agy_run', { ...writing, mode: 'plan', check: 'echo x > c.txt' }],
        ['SUCCESS', 'agy_continue', { ...writing, conversationId }],
        ['NOT_PERMITTED', 'agy_continue', { ...writing, conversationId, mode: 'accept-edits' }],
        ['NOT_PERMITTED', 'agy_undo', { runId: wordOf('run', ran), all: true }],
      ];
    };

    it.each([
      ['a read-only session', '/permission read-only', false],
      ['plan mode', '/plan', false],
      ['the subagent of a planning parent', '/plan', true],
    ])('lets nothing write a file in %s', async (_where, command, delegated) => {
      const session = await openProject(web, FULL_ACCESS);
      bed.config({ trustedWorkspaces: [session.cwd] });
      const tried = attempts(await session.use('agy_run', task({ write: 'made.txt', content: 'x' })));
      await session.command(command);

      const step = { calls: tried.map(([, name, args]) => ({ name, args })) };
      const { toolResults } = await session.prompt(script(delegated ? subagent([step]) : step, 'Done.'));
      const statuses = toolResults.flatMap(({ text }) => [...text.matchAll(/status=(\w+)/g)].map(([, word]) => word));
      expect(statuses).toEqual(tried.map(([status]) => status));
      expect(await session.command('/agy undo --all')).toMatchObject({ kind: 'error' });
      expect(session.files()).toEqual({ ...UNTOUCHED, 'made.txt': 'x' });
    });

    it('asks before each edit of a workspace, until the answer is always', async () => {
      const session = await openProject(web);
      const answering = async (label) => {
        const result = session.use('agy_run', task(EDIT));
        await (await session.question()).answer(label);
        return wordOf('status', await result);
      };
      expect(await answering('No')).toBe('NOT_PERMITTED');
      expect(await answering({ custom: 'maybe' })).toBe('NOT_PERMITTED');
      expect(session.files()).toEqual(UNTOUCHED);
      expect(await answering('This time')).toBe('SUCCESS');
      expect(session.files()).toEqual(EDITED);
      expect(bed.savedConfig()).not.toContain(session.cwd);
      expect(await answering('Always in this workspace')).toBe('SUCCESS');
      expect(bed.savedConfig()).toContain(session.cwd);

      const bySubagent = await session.prompt(script(subagent([call('agy_run', { prompt: agy(EDIT) })]), 'Done.'));
      expect(bySubagent.toolResults[0].text).toMatch(/status=SUCCESS .*mode=accept-edits/);
      expect(session.questions()).toHaveLength(4);
    });

    it('keeps a run inside the workspace, except under full access', async () => {
      const session = await openProject(web);
      const outside = scratchDir();
      const reading = async (args) =>
        wordOf('status', await session.use('agy_run', { ...task(), mode: 'plan', ...args }));
      expect(await reading({ cwd: outside })).toBe('NOT_PERMITTED');
      expect(await reading({ addDirs: [outside] })).toBe('NOT_PERMITTED');
      await session.command('/permission danger-full-access');
      await session.command('/plan');
      expect(await reading({ cwd: outside })).toBe('SUCCESS');
    });
  });

  describe('jobs', () => {
    /** Starts a job that edits, and then waits for `finish()`. */
    async function startWaitingJob(session, ...replies) {
      const gate = join(scratchDir(), 'gate');
      const prompt = agy(EDIT, { waitForFile: gate }, { say: 'All done.' });
      await session.send(script(call('agy_run', { prompt }), ...replies));
      await expect.poll(session.files).toEqual(EDITED);
      await expect.poll(() => lastRequest(session).toolResults).toHaveLength(1);
      const started = { text: lastRequest(session).toolResults[0] };
      return {
        started,
        jobId: wordOf('job', started),
        pid: startsIn(session)[0].pid,
        finish: () => writeFileSync(gate, ''),
      };
    }

    it('runs in the background by default, streams its steps, and wakes the agent with the result', async () => {
      const session = await openProject(web, FULL_ACCESS);
      const { started, jobId, finish } = await startWaitingJob(session, 'Started.');
      expect(started.text).toMatch(/^status=RUNNING /);
      await session.turn(1);
      finish();
      expect((await session.turn(2)).text).toMatch(/completed.*status=SUCCESS run=/);
      const { text } = await session.use('job_output', { job_id: jobId });
      expect(text).toMatch(/^- \w+ a\.txt$.*^status=SUCCESS .*modified a\.txt.*All done\./ms);
    });

    it('goes on when the turn is stopped', async () => {
      const session = await openProject(web, FULL_ACCESS);
      const { jobId, finish } = await startWaitingJob(session, { text: 'Thinking', hold: 'for ever' });
      await session.cancel();
      await session.turn(1);
      finish();
      expect((await session.use('job_output', { job_id: jobId, wait: true })).text).toContain('status=SUCCESS');
    });

    it('ends agy when the job is killed, and keeps what it changed', async () => {
      const session = await openProject(web, FULL_ACCESS);
      const { jobId, pid } = await startWaitingJob(session, 'Started.');
      await session.use('job_kill', { job_id: jobId });
      await expect.poll(() => isAlive(pid)).toBe(false);
      const { text } = await session.use('job_output', { job_id: jobId, wait: true });
      expect(text).toMatch(/status=CANCELLED .*modified a\.txt/s);
    });

    it('stays in the foreground where the preset has no jobs', async () => {
      const session = await openProject(web, { ...FULL_ACCESS, preset: 'minimal' });
      const { text } = await session.use('agy_run', { prompt: agy(EDIT) });
      expect(text).toMatch(/^status=SUCCESS .*This ran in the foreground/s);
    });
  });

  describe('fallback', () => {
    const ANSWERS = [
      ["Use DSH's own model", 'FALLBACK_TO_DSH', 1],
      ['Try agy once more', 'SUCCESS', 2],
      ['Return the error', 'ERROR', 1],
    ];
    const failingOnce = (session) =>
      `${agy({ fail: 'server', times: 1, message: `Internal error (code 500) in ${session.id}` }, { say: 'Recovered.' })}`;
    const timesSent = (prompt) => bed.sim.log().messages.filter(({ text }) => text.includes(prompt)).length;

    it.each(ANSWERS)('does what "%s" says in the foreground', async (label, status, tries) => {
      const session = await openProject(web, FULL_ACCESS);
      const prompt = failingOnce(session);
      const result = session.use('agy_run', { prompt, background: false });
      const dialog = await session.question();
      expect(dialog.questions[0].options.map((option) => option.label)).toEqual(ANSWERS.map(([each]) => each));
      await dialog.answer(label);
      expect(wordOf('status', await result)).toBe(status);
      expect(timesSent(prompt)).toBe(tries);
    });

    it.each(ANSWERS)('does what "%s" says from a job', async (label, status, tries) => {
      const session = await openProject(web, FULL_ACCESS);
      const prompt = failingOnce(session);
      await session.use('agy_run', { prompt });
      await (await session.question()).answer(label);
      expect(wordOf('status', await session.turn(2))).toBe(status);
      expect(timesSent(prompt)).toBe(tries);
    });

    it('offers no third try, and returns the error when dismissed', async () => {
      const session = await openProject(web, FULL_ACCESS);
      const result = session.use('agy_run', task({ fail: 'server' }));
      await (await session.question()).answer('Try agy once more');
      const second = await session.question();
      expect(second.questions[0].options).toHaveLength(2);
      await second.dismiss();
      expect((await result).text).toMatch(/status=ERROR .*failure=server/);
    });

    it.each([
      ['foreground', false],
      ['background', true],
    ])('never leaves a %s subagent waiting on a question', async (_kind, inBackground) => {
      const session = await openProject(web);
      const marker = `in ${session.id}`;
      const calls = [
        { name: 'agy_run', args: { prompt: marker, mode: 'accept-edits' } },
        { name: 'agy_run', args: { prompt: agy({ fail: 'server' }) } },
      ];
      const asked = () => web.frames.filter(({ type }) => type === 'question/requested').length;
      const askedBefore = asked();
      await session.prompt(script(subagent([{ calls }], inBackground), 'Done.'));
      const results = () =>
        bed.model
          .turns()
          .find(
            ({ sessionId, messages, toolResults }) =>
              sessionId !== session.id && toolResults.length > 0 && messages.some(({ text }) => text.includes(marker)),
          )
          ?.toolResults.map((text) => wordOf('status', { text }));
      await expect.poll(results).toEqual(['NOT_PERMITTED', 'ERROR']);
      expect(asked()).toBe(askedBefore);
    });

    it('offers the fallback when agy is missing', async () => {
      bed.config({ agyPath: join(scratchDir(), 'agy') });
      const session = await openProject(web, FULL_ACCESS);
      const result = session.use('agy_run', { prompt: 'Hi' });
      const dialog = await session.question();
      expect(dialog.questions[0].question).toContain('agy cannot be started.');
      await dialog.answer("Use DSH's own model");
      expect((await result).text).toMatch(/status=FALLBACK_TO_DSH .*without agy/s);
    });
  });

  it('gives agy nothing until a sign-in is chosen, and saves the choice', async () => {
    bed.config({ signIn: undefined, prewarm: 'always' });
    const session = await openProject(web, FULL_ACCESS);
    const dismissed = session.use('agy_run', task(EDIT));
    const dialog = await session.question();
    expect(dialog.questions[0].question).toMatch(/may suspend.*every form/);
    await dialog.dismiss();
    expect(wordOf('status', await dismissed)).toBe('SIGN_IN_REQUIRED');
    expect(startsIn(session)).toEqual([]);

    const chosen = session.use('agy_run', task(EDIT));
    await (await session.question()).answer('Personal account');
    expect(wordOf('status', await chosen)).toBe('SUCCESS');
    expect(bed.savedConfig()).toMatch(/signIn"?: personal/);
  });

  it('answers /agy without a model turn', async () => {
    const session = await openProject(web, FULL_ACCESS);
    const ran = await session.use('agy_run', task(EDIT, { run: 'echo x > "b c.txt"' }));
    const requests = bed.model.turns(session.id).length;
    const say = async (line) => (await session.command(line)).text;

    expect(await say('/agy')).toContain('lastStatus=SUCCESS');
    expect(await say('/agy quota')).toContain('% left');
    expect(await say('/agy diff')).toContain('+after');
    expect(await say('/agy diff latest "b c.txt"')).not.toContain('+after');
    expect(await say('/agy undo')).toContain(`/agy undo ${wordOf('run', ran)} --all`);
    expect(await say('/agy undo latest "b c.txt"')).toContain('status=UNDONE');
    expect(session.files()).toEqual(EDITED);
    await say('/agy undo --all');
    expect(session.files()).toEqual(UNTOUCHED);
    await say('/agy undo --redo');
    expect(existsSync(join(session.cwd, 'b c.txt'))).toBe(true);
    expect(await say('/agy doctor')).toMatch(/\[ok\] preset: .*preset agy-first: /);
    expect(await say('/agy doctor')).not.toContain('[warning] preset');
    expect(await session.command('/agy undo --al')).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('use /agy status'),
    });
    expect(bed.model.turns(session.id)).toHaveLength(requests);
  });

  describe('agy-first', () => {
    it("is DSH's standard preset plus the policy, also for its subagents and while planning", async () => {
      const standard = await openProject(web);
      await standard.prompt('Hi');
      expect(lastRequest(standard).system).not.toContain('delegate to agy');

      const session = await openProject(web, { preset: 'agy-first' });
      await session.command('/plan');
      const before = bed.model.turns().length;
      await session.prompt(script(subagent(['Hello.']), 'Done.'));
      expect(lastRequest(session).tools).toEqual(lastRequest(standard).tools);
      expect(lastRequest(session).system).toMatch(/subagent.*You can delegate to agy/s);
      const child = bed.model
        .turns()
        .slice(before)
        .find(({ sessionId }) => sessionId !== session.id);
      expect(child.system).toContain('You can delegate to agy');
    });

    it('starts agy while the model thinks, and gives the run that process', async () => {
      bed.config({ prewarm: 'auto' });
      const standard = await openProject(web, FULL_ACCESS);
      await standard.prompt('Hi');
      const untrusted = await openProject(web, { preset: 'agy-first' });
      await untrusted.prompt('Hi');

      const session = await openProject(web, { ...FULL_ACCESS, preset: 'agy-first' });
      const args = task(EDIT, { say: session.id });
      const turn = session.prompt(script({ ...call('agy_run', args), hold: 'thinking' }, 'Done.'));
      await expect.poll(() => startsIn(session)).toHaveLength(1);
      bed.model.release('thinking');
      await turn;
      expect(bed.sim.log().messages.find(({ text }) => text.includes(args.prompt)).pid).toBe(startsIn(session)[0].pid);
      expect([...startsIn(standard), ...startsIn(untrusted)]).toEqual([]);
    });
  });
});
