import { join } from 'node:path';
import { script } from '@dsh-gangway/dsh-testbed';
import { scratchDir } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { agy, FULL_ACCESS, nextSteps, openProject, subagent, task, wordOf } from '../bed.ts';

export function fallbackSuite(dsh) {
  const ANSWERS = [
    ["Use DSH's own model", 'FALLBACK_TO_DSH', 1, ["The user chose DSH's own model."]],
    ['Try agy once more', 'SUCCESS', 2, []],
    ['Return the error', 'ERROR', 1, ['The user chose to stop trying.']],
  ];
  const failingOnce = (session) =>
    `${agy({ fail: 'server', times: 1, message: `Internal error (code 500) in ${session.id}` }, { say: 'Recovered.' })}`;
  const timesSent = (prompt) => dsh.bed.sim.log().messages.filter(({ text }) => text.includes(prompt)).length;

  it.each(ANSWERS)('does what "%s" says in the foreground', async (label, status, tries, next) => {
    const session = await openProject(dsh.web, FULL_ACCESS);
    const prompt = failingOnce(session);
    const result = session.use('agy_run', { prompt, background: false });
    const dialog = await session.question();
    expect(dialog.questions[0].options.map((option) => option.label)).toEqual(ANSWERS.map(([each]) => each));
    await dialog.answer(label);
    expect(wordOf('status', await result)).toBe(status);
    expect(nextSteps((await result).text)).toEqual(next);
    expect(timesSent(prompt)).toBe(tries);
  });

  it.each(ANSWERS)('does what "%s" says from a job', async (label, status, tries, next) => {
    const session = await openProject(dsh.web, FULL_ACCESS);
    const prompt = failingOnce(session);
    await session.use('agy_run', { prompt });
    await (await session.question()).answer(label);
    const woken = await session.turn(2);
    expect([wordOf('status', woken), nextSteps(woken.text)]).toEqual([status, next]);
    expect(timesSent(prompt)).toBe(tries);
  });

  it('offers no third try, and returns the error when dismissed', async () => {
    const session = await openProject(dsh.web, FULL_ACCESS);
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
    const session = await openProject(dsh.web);
    const marker = `in ${session.id}`;
    const calls = [
      { name: 'agy_run', args: { prompt: marker, mode: 'accept-edits' } },
      { name: 'agy_run', args: { prompt: agy({ fail: 'server' }) } },
    ];
    const asked = () => dsh.web.frames.filter(({ type }) => type === 'question/requested').length;
    const askedBefore = asked();
    await session.prompt(script(subagent([{ calls }], inBackground), 'Done.'));
    const results = () =>
      dsh.bed.model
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
    dsh.bed.config({ agyPath: join(scratchDir(), 'agy') });
    const session = await openProject(dsh.web, FULL_ACCESS);
    const result = session.use('agy_run', { prompt: 'Hi' });
    const dialog = await session.question();
    expect(dialog.questions[0].question).toContain('agy cannot be started.');
    await dialog.answer("Use DSH's own model");
    expect((await result).text).toMatch(/status=FALLBACK_TO_DSH .*without agy/s);
  });
}
