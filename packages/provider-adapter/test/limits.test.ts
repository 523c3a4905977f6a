import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GENERATIONS, launchBrowser } from '@dsh-gangway/dsh-testbed';
import { listClaims, readStatus } from '@dsh-gangway/store';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { call, chunksOf, createBed, distinct, plan } from './bed.ts';

describe.each(GENERATIONS)('on DSH %s, when the simulated agy is limited', (generation) => {
  const onRc8 = generation === 'rc.8' ? it : () => {};
  let bed, web, sent;
  const newSession = () => web.createSession({ title: 'Named' });

  beforeAll(async () => {
    // DSH's own model is the one thing that needs a key.
    bed = await createBed({ generation, deepseek: 'scripted' });
    web = await bed.web();
  });
  beforeEach(async () => {
    // A turn does not wait for its quota probe.
    await expect.poll(() => listClaims(bed.home, 'probes')).toEqual([]);
    rmSync(join(bed.home, 'quota'), { recursive: true, force: true });
    bed.configure();
    bed.sim.configure({ failModels: undefined, quota: undefined, nextProcesses: undefined });
    sent = bed.watch();
  });
  afterAll(() => bed?.close());

  it("does not retry spent quota, finishes the turn on DSH's own model, and returns to agy", async () => {
    const session = await newSession();
    // A reading that came in after the failure would lift the block.
    await session.prompt('Hello');
    await expect.poll(() => existsSync(join(bed.home, 'quota', 'probe.json'))).toBe(true);
    sent = bed.watch();
    const turn = session.prompt(plan({ fail: 'quota', resetIn: '2h' }));
    const dialog = await session.question();
    expect(dialog.questions[0].question).toMatch(/The limit resets at .*\d:\d\d/);
    expect([sent().length, readStatus(bed.home).state]).toEqual([1, 'fallback']);
    await dialog.answer("Use DSH's own model");
    expect((await turn).reason.kind).toBe('completed');
    expect(bed.model.turns(session.id)).toHaveLength(1);

    // The gate remembers, so the next turn asks again without troubling agy.
    const blocked = session.prompt('Still there?');
    await (await session.question()).answer('Return the error');
    expect((await blocked).reason.error).toMatchObject({
      code: 'QUOTA',
      message: expect.stringMatching(/until \w+ \d+, \d{4}/),
    });
    expect(sent()).toHaveLength(1);

    const insisted = session.prompt(plan(call('job_list')));
    await (await session.question()).answer('Try agy once more');
    expect((await insisted).text).toBe('Got 1 results.');
    expect((await session.prompt('Back')).text).toBe('Heard: Back');
    expect(bed.model.turns(session.id)).toHaveLength(1);
    bed.expectInStep(sent().at(-1));
  });

  onRc8('sends no prompt when the quota report shows an empty bucket', async () => {
    bed.sim.configure({ quota: { 'gemini-weekly': 0 }, nextProcesses: [{ hang: 'before-init' }] });
    const session = await newSession();
    const turn = session.prompt('Hello');
    await (await session.question()).dismiss();
    expect([(await turn).reason.error.code, sent()]).toEqual(['QUOTA', []]);
  });

  onRc8('names the true cause in the dialog', async () => {
    const session = await newSession();
    for (const [fail, cause] of [
      ['location', 'agy is not offered in this region.'],
      ['capacity', "agy's model has no capacity."],
    ]) {
      const turn = session.prompt(plan({ fail }));
      const dialog = await session.question();
      await dialog.dismiss();
      await turn;
      expect(dialog.questions[0].question).toContain(cause);
    }
  });

  onRc8('asks nothing after a crash or a blocked account, as after a delegated run', async () => {
    const session = await newSession();
    const asked = () =>
      web.frames.some((frame) => frame.type === 'question/requested' && frame.sessionId === session.id);
    for (const [action, code] of [
      [{ crash: 'SIGKILL' }, 'TRANSPORT'],
      [{ fail: 'server', message: 'Your account is not eligible.' }, 'AGY_ACCOUNT'],
    ]) {
      let ended;
      void session.prompt(plan(action)).then((turn) => (ended = turn));
      await expect.poll(() => ended !== undefined || asked()).toBe(true);
      expect([asked(), ended?.reason.error.code]).toEqual([false, code]);
    }
  });

  onRc8("retries a rate limit once, after agy's delay and in the same conversation", async () => {
    const turn = await (await newSession()).prompt(
      plan([{ fail: 'rate-limit', resetIn: '1s', times: 1 }, { say: 'Through.' }]),
    );
    expect([turn.text, sent().length, distinct(sent(), 'conversationId')]).toEqual(['Through.', 2, 1]);
    expect(sent()[1].at - sent()[0].at).toBeGreaterThanOrEqual(1000);
    bed.expectInStep(sent().at(-1));
  });

  const notices = (turn) => chunksOf(turn, 'reasoning-delta').map(({ text }) => text);
  const families = () => sent().map(({ model }) => model.split('-')[0]);

  it('goes on with a fallback model in the same conversation, for the rest of that turn', async () => {
    bed.configure({ fallbackModels: ['gemini-3.8-flash', 'claude-opus-5-5', 'gpt-oss-120b'] });
    const session = await newSession();
    await session.prompt('Hello');
    bed.sim.configure({ failModels: { claude: 'capacity' } });
    const half = [
      { say: 'Half an', onModel: 'gemini' },
      { fail: 'capacity', onModel: 'gemini' },
    ];
    const turn = await session.prompt(plan([...half, { say: `Looking.\n${call('job_list')}` }]));
    expect(families()).toEqual(['gemini', 'gemini', 'claude', 'gpt', 'gpt']);
    expect(notices(turn)).toEqual([
      expect.stringMatching(/^claude.* takes over: gemini.* has no capacity\.$/i),
      expect.stringMatching(/^gpt.* takes over: claude.* has no capacity\.$/i),
    ]);
    const texts = chunksOf(turn, 'block-end').filter(({ block }) => block.type === 'text');
    expect(texts.map(({ block }) => block.text)).toEqual(['Looking.', 'Got 1 results.']);

    await session.prompt('Back');
    expect([families().at(-1), distinct(sent(), 'conversationId')]).toEqual(['gemini', 1]);
    bed.expectInStep(sent().at(-1));
  });

  onRc8('skips the fallback models without quota, also at the gate, and asks only when none is left', async () => {
    bed.configure({ fallbackModels: ['gemini-4-argon', 'claude-sonnet-5-5'] });
    // A reading that came in after the failure would lift the block.
    bed.sim.configure({ failModels: { gemini: 'quota' }, probe: { fail: 'junk' } });
    const session = await newSession();
    for (const prompt of ['Spent', 'At the gate']) {
      const turn = await session.prompt(prompt);
      expect([turn.text, notices(turn)]).toEqual([`Heard: ${prompt}`, [expect.stringMatching(/sonnet.* no quota/i)]]);
    }
    expect(families()).toEqual(['gemini', 'claude', 'claude']);
    bed.expectInStep(sent().at(-1));

    const last = session.prompt(plan({ fail: 'third-party-quota' }));
    await (await session.question()).dismiss();
    expect((await last).reason.error.code).toBe('QUOTA');
    bed.sim.configure({ probe: undefined });
  });

  onRc8('shows in the chat the true cause of each failed turn, and which model took over', async () => {
    const session = await newSession();
    await session.prompt('Hello');
    const browser = await launchBrowser();
    try {
      const { page } = await browser.open(web.url, { sessionId: session.id });
      for (const [actions, cause, isAsked] of [
        [{ fail: 'auth-expired' }, /sign in/, true],
        [{ fail: 'location' }, /location is not supported/, true],
        [{ fail: 'network' }, /network issue|dial tcp/, true],
        [{ crash: 'SIGKILL' }, /SIGKILL/],
        [{ fail: 'empty' }, /without an answer/],
        // The retry succeeds, and a later step of the same turn fails.
        [[[{ fail: 'server', times: 1 }, { say: call('job_list') }], { fail: 'account' }], /Terms of Service/],
      ]) {
        const turn = session.prompt(plan(...[actions].flat()));
        if (isAsked) await (await session.question()).dismiss();
        await turn;
        await page.getByRole('status').filter({ hasText: cause }).waitFor();
      }
      bed.configure({ fallbackModels: ['claude-sonnet-5-5'] });
      const half = [
        { say: 'Half an', onModel: 'gemini' },
        { fail: 'capacity', onModel: 'gemini' },
      ];
      await session.prompt(plan([...half, { say: 'The whole answer.' }]));
      await page.getByText('The whole answer.', { exact: true }).waitFor();
      await page.getByText(/sonnet.* takes over/i).waitFor();
      expect(await page.innerText('body')).not.toMatch(/Half an|API key is invalid/);
    } finally {
      await browser.close();
    }
  });
});
