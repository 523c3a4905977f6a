import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GENERATIONS } from '@dsh-gangway/dsh-testbed';
import { listClaims, readStatus } from '@dsh-gangway/store';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { call, chunksOf, createBed, plan } from './bed.ts';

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
    expect(dialog.questions[0].question).toMatch(/The limit resets .*\d{4}/);
    expect([sent().length, readStatus(bed.home).state]).toEqual([1, 'fallback']);
    await dialog.answer("Use DSH's own model");
    expect((await turn).reason.kind).toBe('completed');
    expect(bed.model.turns(session.id)).toHaveLength(1);

    // The gate remembers, so the next turn asks again without troubling agy.
    const blocked = session.prompt('Still there?');
    await (await session.question()).answer('Return the error');
    expect((await blocked).reason.error).toMatchObject({
      code: 'QUOTA',
      message: expect.stringMatching(/until \d{4}-/),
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
    bed.sim.configure({ quota: undefined, nextProcesses: undefined });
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
      [{ fail: 'server', message: 'Your account is not eligible.' }, 'AUTH'],
    ]) {
      let ended;
      void session.prompt(plan(action)).then((turn) => (ended = turn));
      await expect.poll(() => ended !== undefined || asked()).toBe(true);
      expect([asked(), ended?.reason.error.code]).toEqual([false, code]);
    }
  });

  onRc8("lets DSH retry a rate limit once, after agy's delay", async () => {
    const turn = await (await newSession()).prompt(
      plan([{ fail: 'rate-limit', resetIn: '1s', times: 1 }, { say: 'Through.' }]),
    );
    expect(turn.text).toBe('Through.');
    expect(chunksOf(turn, 'finish')[0].reason.failure).toMatchObject({
      code: 'RATE_LIMIT',
      providerRetryAfterMs: 1000,
    });
    bed.expectInStep(sent().at(-1));
  });
});
