import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gate, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { agy, EDIT, EDITED, FULL_ACCESS, openProject, task, UNTOUCHED, wordOf } from '../bed.ts';

export function commandsSuite(dsh) {
  async function open() {
    const session = await openProject(dsh.web, FULL_ACCESS);
    return { ...session, say: async (line) => (await session.command(`/agy ${line}`)).text };
  }

  it('reviews, undoes and redoes in the words of the terminal, without a model turn', async () => {
    const session = await open();
    const { say } = session;
    const runId = wordOf('run', await session.use('agy_run', task(EDIT, { run: 'echo x > "b c.txt"' })));
    const requests = dsh.bed.model.turns(session.id).length;

    expect(await say('')).toMatch(
      new RegExp(`^Nothing is running\\..*\\n {2}${runId} · \\d+:\\d\\d.*· Done · 2 files`, 's'),
    );
    expect(await say('show')).toMatch(/^Done · .*tokens.*The answer:\nDone\.$/s);
    expect(await say('diff a.txt')).toMatch(
      /^Run \w+ has changes to 1 file\.\n {2}modified a\.txt \+1 −1\n.*\+after$/s,
    );
    expect(await say("diff latest 'b c.txt'")).not.toContain('+after');
    expect(await say('diff c.txt')).toBe(`Run ${runId} did not change c.txt.`);
    expect(await say('undo')).toMatch(new RegExp(`^Nothing is undone yet.*/agy undo ${runId} --all`, 's'));
    expect(await say('undo "b c.txt"')).toMatch(/^Undone: .* 1 file .*\n {2}removed b c\.txt\n/);
    expect(session.files()).toEqual(EDITED);
    expect(await say('runs --since 1h')).toMatch(/^1 run, .*2 files · 1 undone/s);
    await say(`undo --to=${runId}`);
    expect(session.files()).toEqual(UNTOUCHED);
    const link = join(scratchDir(), 'link');
    symlinkSync(session.cwd, link, 'junction');
    const linked = await dsh.web.createSession({ cwd: link, ...FULL_ACCESS });
    expect((await linked.command('/agy redo a.txt')).text).toMatch(/^Redone: .*\n {2}modified a\.txt/);
    await say('undo --redo');
    expect(session.files()).toEqual({ ...EDITED, 'b c.txt': 'x\n' });
    expect(dsh.bed.model.turns(session.id)).toHaveLength(requests);
  });

  it('applies and drops held work, and shows a run under way', async () => {
    const session = await open();
    const { say } = session;
    const end = gate();
    const prompt = agy(EDIT, { write: 'b.txt', content: 'b' }, end.wait);
    await session.use('agy_run', { prompt, hold: true });
    await expect.poll(() => say('diff')).toMatch(/^Run \w+ is under way, with changes to 2 files so far/);
    expect(await say('status')).toMatch(/^1 run is under way\./);
    end.open();
    await session.turn(2);

    expect(await say('apply b.txt')).toMatch(/^Applied: 1 file .*Still held: 1 file\./s);
    writeFiles(session.cwd, { 'a.txt': 'mine\n' });
    expect(await session.command('/agy apply')).toMatchObject({
      kind: 'error',
      text: expect.stringMatching(/^Not applied.*for agy to merge run \w+/s),
    });
    expect(await say('drop')).toMatch(/^Dropped: .* 1 file /);
    expect(session.files()).toEqual({ 'a.txt': 'mine\n', 'b.txt': 'b' });
  });

  it('reports on agy with the verdict first, and answers a slip with the usage', async () => {
    const session = await open();
    const { say } = session;
    await session.prompt('Hi');
    expect(await say('quota')).toMatch(/^Quota left: Gemini Models 100%/);
    expect(await say('models')).toContain('gemini-3.8-flash (low, medium, high)');
    expect(await say('doctor')).toMatch(/^agy is ready: no problem was found\.\n.*✓ preset: last loaded \d+:\d\d/s);
    for (const slip of [
      'undo --al',
      'undo --to',
      'undo ""',
      'drop a.txt',
      'diff a b',
      'runs --limit 0',
      'runs --since soon',
    ])
      expect(await session.command(`/agy ${slip}`)).toEqual({
        kind: 'error',
        text: expect.stringMatching(`^Write it as /agy ${slip.split(' ')[0]} `),
      });
    expect(await say('constructor')).toMatch(/^"constructor" is not one of these commands:\n {2}\/agy status\n/);
  });
}
