import { call, script } from '@dsh-gangway/dsh-testbed';
import { scratchDir } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { agy, EDIT, EDITED, FULL_ACCESS, openProject, subagent, task, UNTOUCHED, wordOf } from '../bed.ts';

export function permissionSuite(dsh) {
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
    const session = await openProject(dsh.web, FULL_ACCESS);
    dsh.bed.config({ trustedWorkspaces: [session.cwd] });
    const tried = attempts(await session.use('agy_run', task({ write: 'made.txt', content: 'x' })));
    await session.command(command);

    const step = { calls: tried.map(([, name, args]) => ({ name, args })) };
    const { toolResults } = await session.prompt(script(delegated ? subagent([step]) : step, 'Done.'));
    const statuses = toolResults.flatMap(({ text }) => [...text.matchAll(/status=(\w+)/g)].map(([, word]) => word));
    expect(statuses).toEqual(tried.map(([status]) => status));
    expect(await session.command('/agy undo --all')).toMatchObject({ kind: 'error' });
    expect(session.files()).toEqual({ ...UNTOUCHED, 'made.txt': 'x' });
  });

  it("takes a subagent's right to edit away when its parent's session becomes read-only", async () => {
    const session = await openProject(dsh.web, FULL_ACCESS);
    const editing = { ...call('agy_run', { prompt: agy(EDIT), mode: 'accept-edits' }), hold: session.id };
    const before = dsh.bed.model.turns().length;
    const turn = session.prompt(script(subagent([editing]), 'Done.'));
    await expect
      .poll(() =>
        dsh.bed.model
          .turns()
          .slice(before)
          .some(({ prompt }) => prompt === script(editing)),
      )
      .toBe(true);
    await session.command('/permission read-only');
    dsh.bed.model.release(session.id);
    expect(wordOf('status', (await turn).toolResults[0])).toBe('NOT_PERMITTED');
    expect(session.files()).toEqual(UNTOUCHED);
  });

  it('asks before each edit of a workspace, until the answer is always', async () => {
    const session = await openProject(dsh.web);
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
    expect(dsh.bed.savedConfig()).not.toContain(session.cwd);
    expect(await answering('Always in this workspace')).toBe('SUCCESS');
    expect(dsh.bed.savedConfig()).toContain(session.cwd);

    const bySubagent = await session.prompt(script(subagent([call('agy_run', { prompt: agy(EDIT) })]), 'Done.'));
    expect(bySubagent.toolResults[0].text).toMatch(/status=SUCCESS .*mode=accept-edits/);
    expect(session.questions()).toHaveLength(4);
  });

  it('keeps a run inside the workspace, except under full access', async () => {
    const session = await openProject(dsh.web);
    const outside = scratchDir();
    const reading = async (args) =>
      wordOf('status', await session.use('agy_run', { ...task(), mode: 'plan', ...args }));
    expect(await reading({ cwd: outside })).toBe('NOT_PERMITTED');
    expect(await reading({ addDirs: [outside] })).toBe('NOT_PERMITTED');
    await session.command('/permission danger-full-access');
    await session.command('/plan');
    expect(await reading({ cwd: outside })).toBe('SUCCESS');
  });
}
