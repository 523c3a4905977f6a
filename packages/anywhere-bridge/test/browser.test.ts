/** One session, open in Chromium and on the phone at once. */
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { GENERATIONS, launchBrowser, script } from '@dsh-gangway/dsh-testbed';
import { scratchDir } from '@dsh-gangway/test-kit';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { asksColour, bridgeBed, needsApproval, openPhone } from './support/bed.ts';

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

describe.each(GENERATIONS)('beside the browser, on DSH %s', (generation) => {
  let bed, phone, tab, session;
  beforeAll(async () => {
    bed = await bridgeBed({ generation });
    const web = await bed.web();
    phone = await openPhone(bed);
    const cwd = join(scratchDir(), 'lighthouse');
    mkdirSync(cwd);
    symlinkSync(cwd, `${cwd}-link`);
    session = await phone.start('Hello from the phone', { cwd: `${cwd}-link` });
    await session.ended();
    tab = await browser.open(web.url, { sessionId: session.externalSessionId });
  });
  afterEach(() => expect(phone.fault()).toBeUndefined());
  afterAll(() => Promise.all([tab?.close(), bed?.close(), phone?.close()]));

  it("shows a session begun on the phone under its directory's workspace", async () => {
    await tab.page.getByText('Heard: Hello from the phone').waitFor();
    const rowBelowWorkspace = async () => {
      const rows = await tab.page.getByRole('treeitem').allInnerTexts();
      return rows.find((_, index) => rows[index - 1]?.includes('lighthouse'));
    };
    await expect.poll(rowBelowWorkspace).toContain('Scripted session');
    const { workspaces } = await phone.call('listWorkspaces');
    expect(workspaces).toMatchObject([{ title: 'lighthouse', sessionIds: [session.sessionId] }]);
  });

  it('streams an answer to what is typed in the browser, before the model has finished', async () => {
    await tab.send(script({ reasoning: 'Let me see.', text: ['One, ', 'two'], hold: 'typed' }));
    const draft = await phone.until(() => session.items().find(({ content }) => content.text === 'One, two'));
    expect([draft.status, session.copy().state.status]).toEqual(['running', 'running']);
    bed.model.release('typed');
    await session.ended(2);
    expect(session.items().slice(-2)).toMatchObject([
      { type: 'system', status: 'done', content: { kind: 'reasoning', text: 'Let me see.' } },
      { id: draft.id, status: 'done', content: { kind: 'markdown', text: 'One, two' } },
    ]);
  });

  it("shows an approval's command, runs it when the phone allows it, and closes the browser's card", async () => {
    const file = join(scratchDir(), 'allowed');
    await session.send(script(needsApproval(`touch ${file}`), 'Ran.'));
    const notice = await session.notice('open');
    expect(notice).toMatchObject({ interactionType: 'approval', message: expect.stringMatching(`^touch ${file}`) });
    expect(await session.ask('getSessionState')).toMatchObject({ status: 'waiting_approval' });
    const card = tab.page.getByRole('button', { name: 'Allow once' });
    await card.waitFor();

    expect(await session.respond(notice, 'always')).toMatchObject({ ok: false, code: 'dsh_approval_invalid_action' });
    const answers = await Promise.all([session.respond(notice, 'allow-once'), session.respond(notice, 'reject')]);
    expect(answers).toMatchObject([{ ok: true }, { ok: false, code: 'dsh_approval_not_pending' }]);
    await card.waitFor({ state: 'detached' });
    await session.ended(3);
    expect([existsSync(file), (await session.notice('resolved')).noticeId]).toEqual([true, notice.noticeId]);
  });

  it('closes an approval on the phone when the browser rejects it', async () => {
    const file = join(scratchDir(), 'rejected');
    await session.send(script(needsApproval(`touch ${file}`), 'Did not run.'));
    const notice = await session.notice('open');
    await tab.page.getByRole('button', { name: 'Reject' }).click();
    expect(await session.notice('closed')).toMatchObject({ noticeId: notice.noticeId });
    expect(await session.respond(notice, 'allow-once')).toMatchObject({ code: 'dsh_approval_not_pending' });
    await session.ended(4);
    expect(existsSync(file)).toBe(false);
  });

  it("takes the phone's answer to a question, after a bad one, and closes the browser's card", async () => {
    await session.send(script(asksColour));
    const notice = await session.notice('open');
    const [question] = notice.actions[0].input.uiSchema.questions;
    expect(question).toMatchObject({
      prompt: 'Which colour?',
      options: [{ label: 'Crimson' }, { id: 'o_1', label: 'Teal' }],
    });
    const card = tab.page.getByText('Which colour?', { exact: true });
    await card.waitFor();

    for (const colour of [{}, { optionIds: ['o_7'] }, { optionIds: ['o_0'], customText: 'and mauve' }]) {
      await expect(session.respond(notice, 'submit', { answers: { colour } })).rejects.toMatchObject({
        code: 'INVALID_PARAMS',
      });
    }
    expect(await session.respond(notice, 'submit', { answers: { colour: { optionIds: ['o_1'] } } })).toMatchObject({
      ok: true,
    });
    await card.waitFor({ state: 'detached' });
    await session.ended(5);
    expect(session.texts('assistant').at(-1)).toContain('Teal');
  });

  it('closes a question on the phone when the browser answers it', async () => {
    await session.send(script(asksColour));
    const { noticeId } = await session.notice('open');
    await tab.page.getByText('Crimson', { exact: true }).click();
    await tab.page.getByRole('button', { name: 'Submit' }).click();
    await session.ended(6);
    expect(session.copy().notices.get(noticeId).status).toBe('closed');
    expect(session.texts('assistant').at(-1)).toContain('Crimson');
    expect(tab.errors).toEqual([]);
  });
});
