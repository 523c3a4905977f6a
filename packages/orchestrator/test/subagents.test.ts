import { call, script } from '@dsh-gangway/dsh-testbed';
import { scratchDir } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { bash, DONE, PROTOCOLS, subagent, useDsh, useRoute } from './world.ts';

describe.each(PROTOCOLS)('subagents over the %s protocol', (protocol) => {
  // A DSH of their own, since it reads every session that it has to list one's subagents.
  const world = useDsh();
  const route = useRoute(world, protocol);
  const delegate = (prompt, more) => route.dsh.delegate({ prompt, cwd: scratchDir(), ...more });
  const prompts = (task) => world.bed.model.turns(route.sessionOf(task)).map(({ prompt }) => prompt);

  it('is not settled while a background subagent runs, and gives the answer that follows it', async () => {
    const hold = crypto.randomUUID();
    const cwd = scratchDir();
    const prompt = script(subagent(script({ text: 'Found it.', hold })), 'Started a helper.', 'The helper found it.');
    const { task: taskId } = await delegate(prompt, { cwd, waitSeconds: 0 });
    await expect.poll(() => route.dsh.status({ taskId })).toMatchObject({ subagentsRunning: '1' });
    for (const dsh of [route.dsh, await route.serve()]) {
      const early = await dsh.wait({ taskId, timeoutSec: 0.4 });
      expect(early).toMatchObject({
        execution: 'running',
        settled: 'false',
        subagentsRunning: '1',
        answer: undefined,
      });
    }
    expect(await delegate('Me too', { cwd })).toMatchObject({ error: 'workspace_conflict' });
    const waiting = route.dsh.wait({ taskId });
    world.bed.model.release(hold);
    expect(await waiting).toMatchObject({ ...DONE, turn: '2', answer: 'The helper found it.' });
    expect((await route.dsh.tail({ taskId })).lines).toContain('[Helper] said: Found it.');
  });

  it('waits for the subagent of a subagent, and tails a forked one without the past that it inherited', async () => {
    const hold = crypto.randomUUID();
    const { task: taskId } = await delegate(script('Long ago.'));
    const inner = subagent(script({ text: 'Deep.', hold }));
    const fork = call('subagent_fork', { description: 'Fork', prompt: script(inner, 'Passed on.', 'Came back.') });
    await route.dsh.followup({ taskId, prompt: script(fork, 'Forked.', 'All in.'), waitSeconds: 0 });
    const tailed = async () => (await route.dsh.tail({ taskId })).lines;
    await expect.poll(tailed).toEqual(expect.arrayContaining(['turn 2 completed', '[Fork] turn 2 completed']));
    expect(await (await route.serve()).status({ taskId })).toMatchObject({ settled: 'false', subagents: '2' });

    const waiting = route.dsh.wait({ taskId });
    await expect
      .poll(() => world.bed.model.turns().some(({ prompt }) => prompt === inner.calls[0].args.prompt))
      .toBe(true);
    world.bed.model.release(hold);
    expect(await waiting).toMatchObject({ ...DONE, answer: 'All in.' });
    expect((await tailed()).filter((line) => /said: (Long|Deep|Came)/.test(line))).toEqual([
      'said: Long ago.',
      '[Helper] said: Deep.',
      '[Fork] said: Came back.',
    ]);
  });

  it('sees the edits and the subagent that a program of the code preset began, under either name', async () => {
    const hold = crypto.randomUUID();
    const helper = JSON.stringify({ description: 'Helper', prompt: script({ text: 'Found it.', hold }) });
    const code = `await tools.write({ file_path: 'nested.txt', content: 'x' }); await tools.subagent(${helper})`;
    const prompt = script(call('run_code', { description: 'Run', code }), 'Started.', 'Done.');
    const { task: taskId, preset } = await delegate(prompt, { agentPreset: 'code', waitSeconds: 0 });
    expect(preset).toBe(protocol === 'legacy' ? 'code' : 'ptc');
    await world.web.session(route.sessionOf(taskId)).turn(1);
    expect(await (await route.serve()).status({ taskId })).toMatchObject({ settled: 'false', subagentsRunning: '1' });
    world.bed.model.release(hold);
    expect((await route.dsh.wait({ taskId })).lines).toEqual([
      'changed files:',
      'added nested.txt +1 -0',
      'answer:',
      'Done.',
    ]);
  });

  it('stops everything: the turn, the queue, a subagent, and the turn that its end wakes', async () => {
    const prompt = script(subagent(script({ hold: 'never' })), { hold: 'never' }, { hold: 'never' }, { hold: 'never' });
    const { task: taskId } = await delegate(prompt, { waitSeconds: 0 });
    await expect.poll(() => prompts(taskId)).toHaveLength(2);
    await route.dsh.followup({ taskId, prompt: 'Queued', waitSeconds: 0 });
    expect(await route.dsh.cancel({ taskId, scope: 'all' })).toMatchObject({
      execution: 'canceled',
      settled: 'true',
      removed: '1',
      subagentsStopped: '1',
    });
    const { items } = await world.web.rpc('session.list');
    expect(
      items
        .filter((it) => [it.sessionId, it.parentSessionId].includes(route.sessionOf(taskId)))
        .map((it) => it.running),
    ).toEqual([false, false]);
  });

  it('stops a subagent that the end of its own subagent wakes', async () => {
    const never = { hold: 'never' };
    const middle = subagent(script(subagent(script(never)), 'Passed on.', never, never));
    const { task: taskId } = await delegate(script(middle, 'Started.', never, never), { waitSeconds: 0 });
    await expect.poll(async () => (await route.dsh.tail({ taskId })).lines).toContain('[Helper] turn 1 completed');
    expect(await route.dsh.cancel({ taskId, scope: 'all' })).toMatchObject({
      settled: 'true',
      subagentsStopped: '2',
    });
  });

  it('tails one line for each thing done, the same however it is paged', async () => {
    const helper = subagent(script(bash('echo one'), bash('echo two'), 'Helped.'));
    const steps = [bash('exit 3'), helper, ...Array(8).fill(call('glob', { pattern: `${'x'.repeat(80)}*` }))];
    const { task: taskId } = await delegate(script(...steps, 'Done.', 'Done again.'));
    const whole = await route.dsh.tail({ taskId });
    expect(whole.hasMore).toBe('false');
    expect(whole.lines).toEqual(
      expect.arrayContaining(['bash exit 3 -> exit 3', '[Helper] bash echo two -> ok', 'turn 1 completed']),
    );

    for (const limit of [{ maxEvents: 1 }, { maxEvents: 7 }, { maxBytes: 1024 }]) {
      const lines = [];
      for (let page; page?.hasMore !== 'false'; lines.push(...page.lines)) {
        page = await route.dsh.tail({ taskId, sinceCursor: page?.cursor, ...limit });
        expect(Buffer.byteLength(page.text)).toBeLessThanOrEqual(1024 + (limit.maxBytes ? 0 : 1024));
      }
      expect(lines).toEqual(whole.lines);
    }
    expect((await route.dsh.tail({ taskId, sinceCursor: whole.cursor })).lines).toEqual([]);
    expect(await route.dsh.tail({ taskId, sinceCursor: '17' })).toMatchObject({ error: 'invalid_cursor' });
  });
});
