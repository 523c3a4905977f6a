import { join } from 'node:path';
import { call, GENERATIONS, script } from '@dsh-gangway/dsh-testbed';
import { isAlive, scratchDir } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { EDIT, EDITED, FULL_ACCESS, openProject, presetBed, subagent, task, UNTOUCHED, wordOf } from './bed.ts';
import { commandsSuite } from './suites/commands.ts';
import { fallbackSuite } from './suites/fallback.ts';
import { jobsSuite } from './suites/jobs.ts';
import { longAndIsolatedSuite } from './suites/long-and-isolated.ts';
import { permissionSuite } from './suites/permission.ts';

const TOOLS = 'apply ask cancel changes continue parallel quota run status undo wait'
  .split(' ')
  .map((name) => `agy_${name}`);

describe.each(GENERATIONS)('on %s', (generation) => {
  /** One DSH for all the suites, since each start takes seconds. */
  const dsh = {
    generation,
    restart: async () => (dsh.web = await dsh.web.restart()),
    lastRequest: (session) => dsh.bed.model.turns(session.id).at(-1),
    startsIn: ({ cwd }) => dsh.bed.sim.log().starts.filter((start) => start.cwd === cwd),
  };
  beforeAll(async () => {
    dsh.bed = await presetBed({ generation });
    dsh.web = await dsh.bed.web();
  });
  beforeEach(() => dsh.bed.config());
  afterAll(() => dsh.bed?.close());

  describe('tools', () => {
    it('lets any session run, continue, review and undo a task', async () => {
      const session = await openProject(dsh.web, FULL_ACCESS);
      const ran = await session.use('agy_run', { ...task(EDIT, { say: 'Changed.' }), check: 'node -e 0' });
      expect(
        dsh
          .lastRequest(session)
          .tools.filter((name) => name.startsWith('agy_'))
          .sort(),
      ).toEqual(TOOLS);
      expect(ran).toMatchObject({ isError: false, text: expect.stringMatching(/^status=SUCCESS .*check=passed/) });
      expect(ran.text).toContain('modified a.txt +1 -1\n\nChanged.');
      expect(session.files()).toEqual(EDITED);

      const continued = await session.use('agy_continue', { ...task({ say: 'More.' }), latest: true });
      expect(wordOf('conversation', continued)).toBe(wordOf('conversation', ran));
      expect(dsh.startsIn(session)).toHaveLength(1);

      const runId = wordOf('run', ran);
      expect((await session.use('agy_changes', { runId })).text).toContain('-before\n+after');
      expect((await session.use('agy_status', { cwd: '.' })).text).toContain('lastStatus=SUCCESS');
      expect((await session.use('agy_quota')).text).toContain('100% left');
      expect((await session.use('agy_undo', { runId })).text).toContain('status=UNDONE');
      expect(session.files()).toEqual(UNTOUCHED);
      expect(session.questions()).toEqual([]);
    });

    it('refuses bad arguments as a failed call, before any job', async () => {
      const session = await openProject(dsh.web, FULL_ACCESS);
      const refused = await session.use('agy_run', { prompt: 'Hi', mode: 'paln' });
      expect(refused).toMatchObject({ isError: true, text: expect.stringContaining('status=BAD_ARGS') });
      expect(refused.text).not.toContain('job=');
      expect(dsh.startsIn(session)).toEqual([]);
    });

    it('runs the plan calls of one step side by side', async () => {
      const session = await openProject(dsh.web);
      const [a, b] = ['a', 'b'].map((name) => join(scratchDir(), name));
      const meet = (mine, other) => ({
        name: 'agy_run',
        args: { ...task({ touch: mine }, { waitForFile: other }), mode: 'plan' },
      });
      const { toolResults } = await session.prompt(script({ calls: [meet(a, b), meet(b, a)] }, 'Done.'));
      expect(toolResults.map((result) => wordOf('status', result))).toEqual(['SUCCESS', 'SUCCESS']);
    });

    it('ends agy when the turn of a foreground run is stopped', async () => {
      const session = await openProject(dsh.web, FULL_ACCESS);
      await session.send(script(call('agy_run', task(EDIT, { hang: true }))));
      await expect.poll(session.files).toEqual(EDITED);
      await session.cancel();
      await session.turn(1);
      await expect.poll(() => isAlive(dsh.startsIn(session)[0].pid)).toBe(false);
    });
  });

  describe('permission', () => permissionSuite(dsh));
  describe('jobs', () => jobsSuite(dsh));
  describe('fallback', () => fallbackSuite(dsh));
  describe.runIf(generation === GENERATIONS[0])('/agy', () => commandsSuite(dsh));
  describe.runIf(generation === GENERATIONS[0])('long and isolated runs', () => longAndIsolatedSuite(dsh));

  it('gives agy nothing until a sign-in is chosen, and saves the choice', async () => {
    dsh.bed.config({ signIn: undefined, prewarm: 'always' });
    const session = await openProject(dsh.web, FULL_ACCESS);
    const dismissed = session.use('agy_run', task(EDIT));
    const dialog = await session.question();
    expect(dialog.questions[0].question).toMatch(/may suspend.*every form/);
    await dialog.dismiss();
    expect(wordOf('status', await dismissed)).toBe('SIGN_IN_REQUIRED');
    expect(dsh.startsIn(session)).toEqual([]);

    const chosen = session.use('agy_run', task(EDIT));
    await (await session.question()).answer('Gemini API key');
    const again = await session.question();
    expect(again.questions[0].question).toMatch(/^"Gemini API key" cannot work, .*GEMINI_API_KEY/);
    expect(dsh.bed.savedConfig()).not.toContain('api-key');
    await again.answer('Personal account');
    expect(wordOf('status', await chosen)).toBe('SUCCESS');
    expect(dsh.bed.savedConfig()).toMatch(/signIn"?: personal/);
  });

  describe('agy-first', () => {
    it("is DSH's standard preset plus the policy, also for its subagents and while planning", async () => {
      const standard = await openProject(dsh.web);
      await standard.prompt('Hi');
      expect(dsh.lastRequest(standard).system).not.toContain('delegate to agy');

      const session = await openProject(dsh.web, { preset: 'agy-first' });
      await session.command('/plan');
      await session.prompt(script(subagent([session.id]), 'Done.'));
      expect(dsh.lastRequest(session).tools).toEqual(dsh.lastRequest(standard).tools);
      expect(dsh.lastRequest(session).system).toMatch(/subagent.*You can delegate to agy/s);
      const child = dsh.bed.model.turns().find(({ prompt }) => prompt === script(session.id));
      expect(child.system).toContain('You can delegate to agy');
    });

    it('starts agy while the model thinks, and gives the run that process', async () => {
      dsh.bed.config({ prewarm: 'auto' });
      const standard = await openProject(dsh.web, FULL_ACCESS);
      await standard.prompt('Hi');
      const untrusted = await openProject(dsh.web, { preset: 'agy-first' });
      await untrusted.prompt('Hi');

      const session = await openProject(dsh.web, { ...FULL_ACCESS, preset: 'agy-first' });
      const args = task(EDIT, { say: session.id });
      const turn = session.prompt(script({ ...call('agy_run', args), hold: 'thinking' }, 'Done.'));
      await expect.poll(() => dsh.startsIn(session)).toHaveLength(1);
      dsh.bed.model.release('thinking');
      await turn;
      expect(dsh.bed.sim.log().messages.find(({ text }) => text.includes(args.prompt)).pid).toBe(
        dsh.startsIn(session)[0].pid,
      );
      expect([...dsh.startsIn(standard), ...dsh.startsIn(untrusted)]).toEqual([]);
    });
  });
});
