import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, script } from '@dsh-gangway/dsh-testbed';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bash, DONE, fieldsOf, PROTOCOLS, subagent, useDsh, useRoute } from './world.ts';

const world = useDsh();
/** For tests of the server's own calls to DSH, since such a task has no follower. */
const READS = { workspaceMode: 'read-only' };

describe.each(PROTOCOLS)('over the %s protocol', (protocol) => {
  const route = useRoute(world, protocol);
  const delegate = (prompt, more, dsh = route.dsh) => dsh.delegate({ prompt, cwd: scratchDir(), ...more });
  const prompts = (task) => world.bed.model.turns(route.sessionOf(task)).map(({ prompt }) => prompt);

  /** A task whose model is in the middle of an answer, until `release`. */
  async function held(more, ...then) {
    const hold = crypto.randomUUID();
    const { task } = await delegate(script({ text: 'Half a thought', hold, ...more }, ...then), { waitSeconds: 0 });
    await expect.poll(() => prompts(task)).toHaveLength(1);
    return { taskId: task, release: () => world.bed.model.release(hold) };
  }

  describe('delegating', () => {
    it('answers a short task in one call, with under 500 bytes beside the answer', async () => {
      const result = await delegate('Say hello\nto everyone');
      expect(result).toMatchObject({ ...DONE, answer: 'Heard: Say hello\nto everyone', preset: 'standard' });
      expect(result.task).toMatch(/^dsh_[a-f0-9]{12}$/);
      expect(Buffer.byteLength(result.text) - result.answer.length).toBeLessThan(500);
      expect((await route.dsh.find_sessions({ title: 'test-client: Say hello' })).text).toContain(result.task);
    });

    it('answers a 40-step task in one call of under 1 KB, with progress, and never lists the sessions', async () => {
      const steps = Array.from({ length: 40 }, (_, step) => ({
        ...call('write', { file_path: `file-${step}.txt`, content: 'x' }),
        text: 'Next.',
      }));
      const progress = [];
      route.tap.calls.length = 0;
      const args = { prompt: script(...steps, 'All done.'), cwd: scratchDir() };
      const result = await route.dsh.delegate(args, { onprogress: ({ message }) => progress.push(message) });

      expect(result).toMatchObject({ ...DONE, tools: '40', answer: 'All done.', tokensIn: '4100' });
      expect([result.files, result.lines[1]]).toEqual(['40', expect.stringContaining('added file-0.txt +1 -0')]);
      expect(Buffer.byteLength(result.text)).toBeLessThan(1024);
      expect(progress[0]).toContain(result.task);
      expect(route.tap.calls).not.toContain('session.list');
      expect(route.tap.calls.length).toBeLessThan(25);
    });

    it('keeps both ends of a long answer, pages it without losing a character, and caps each result', async () => {
      const long = `${'配额🙂 line\n'.repeat(3000)}Verdict: fine`;
      const first = await delegate(script(long));
      expect(first.answer).toMatch(/^配额.*Verdict: fine$/s);
      let whole = '';
      for (let page = first; page; ) {
        expect(Buffer.byteLength(page.text)).toBeLessThanOrEqual(20_000);
        whole += page.answer.split('\n[…]\n')[0];
        const offset = /answerOffset=(\d+)/.exec(page.text)?.[1];
        page = offset && (await route.dsh.status({ taskId: first.task, answerOffset: Number(offset) }));
      }
      expect(whole).toBe(long);
    });

    it("works in the caller's first root, as it is at each call, when no cwd is given", async () => {
      const roots = [scratchDir(), scratchDir()].map((root) => writeFiles(root, { '.git': '' }));
      const dsh = await route.serve({ roots });
      expect(await dsh.delegate({ prompt: 'Hello', title: null, waitSeconds: '120' })).toMatchObject({
        ...DONE,
        cwd: roots[0],
      });
      roots.reverse();
      expect(await dsh.delegate({ prompt: 'Hello', modelProfile: '' })).toMatchObject({ ...DONE, cwd: roots[0] });
      roots.unshift(scratchDir('no-repository'));
      expect(await dsh.delegate({ prompt: 'Hello' })).toMatchObject({ error: 'invalid_input', parameter: 'cwd' });
    });

    it('reports a failure with its code, and a cut-off answer as partial', async () => {
      const failed = await delegate(script({ error: { status: 402, message: 'No credit' } }));
      expect(failed).toMatchObject({ execution: 'failed', settled: 'true', answer: undefined });
      expect(failed.text).toMatch(/failure: \w+ No credit/);
      const cut = await delegate(script({ text: 'Up to here', finish: 'length' }));
      expect(cut.lines).toEqual(['failure: max-tokens', 'partial, not an answer: Up to here']);
    });

    it('never passes narration or an earlier answer off as the answer', async () => {
      const { task: taskId } = await delegate(script('First answer.'));
      const result = await route.dsh.followup({
        taskId,
        prompt: script({ ...bash('true'), text: 'Let me look.' }, ' '),
      });
      expect(result).toMatchObject({ ...DONE, final: 'terminal_missing_final', answer: undefined });
      expect(result.text).not.toContain('First answer.');
    });
  });

  describe('going on', () => {
    it('follows up in the same conversation, also from a server that never saw the task', async () => {
      const { task: taskId } = await delegate(script(bash('true'), 'One.'));
      const second = await route.dsh.followup({ taskId, prompt: 'Two' });
      expect(second).toMatchObject({ ...DONE, turn: '2', answer: 'Heard: Two' });
      expect(second.tools).toBeUndefined();
      const other = await route.serve();
      expect(await other.status({ taskId })).toMatchObject({
        ...DONE,
        answer: 'Heard: Two',
        cursor: second.cursor,
        revision: second.revision,
      });
      expect(await other.followup({ taskId, prompt: 'Three' })).toMatchObject({ turn: '3', answer: 'Heard: Three' });
      expect(await route.dsh.status({ taskId })).toMatchObject({ answer: 'Heard: Three' });
    });

    it('tells a new server the same of a finished task, from the end of its log alone', async () => {
      const readAnew = async (steps, ending) => {
        const work = Array.from({ length: steps }, (_, step) => call('write', { file_path: `${step}`, content: 'x' }));
        const { task: taskId } = await delegate(script(...work, ...ending));
        const dsh = await route.serve();
        await dsh.host_status();
        const before = route.tap.receivedBytes;
        route.tap.calls.length = 0;
        const { text } = await dsh.status({ taskId });
        const cost = { bytes: route.tap.receivedBytes - before, calls: [...route.tap.calls] };
        expect(text).toBe((await route.dsh.status({ taskId })).text);
        return cost;
      };
      const failure = [{ ...bash('true'), text: 'Trying.' }, { error: { status: 402, message: 'No credit' } }];
      await readAnew(1, failure);
      await readAnew(1, [subagent('Hello'), 'Started.', 'Done.']);
      const [short, long] = [await readAnew(2, ['Done.']), await readAnew(20, ['Done.'])];
      expect(long.calls).toEqual(protocol === 'legacy' ? ['session.history'] : []);
      expect(long.bytes).toBeLessThan(1.5 * short.bytes);
    });

    it('reads the whole log when DSH no longer has the event at which a task was last seen', async () => {
      const { task: taskId } = await delegate(script(bash('true'), 'Done.'));
      const file = join(route.env.GANGWAY_HOME, 'dsh', 'last-known', `${taskId}.json`);
      const known = JSON.parse(readFileSync(file, 'utf8'));
      known.bookmark.at.time -= 1;
      known.bookmark.work.tools = 7;
      writeFileSync(file, JSON.stringify(known));
      expect(await (await route.serve()).status({ taskId })).toMatchObject({ ...DONE, tools: '1', answer: 'Done.' });
    });

    it.runIf(protocol === 'legacy')('knows that a turn has ended before the stream says so', async () => {
      const hold = crypto.randomUUID();
      const release = () => world.bed.model.release(hold);
      const { task: taskId } = await delegate(script({ text: 'Half a thought', hold }), { ...READS, waitSeconds: 0 });
      await expect.poll(() => prompts(taskId)).toHaveLength(1);
      onTestFinished(route.tap.holdStreams());
      release();
      await world.web.session(route.sessionOf(taskId)).turn(1);
      expect(await route.dsh.status({ taskId })).toMatchObject({ ...DONE, answer: 'Half a thought' });
    });

    it('steers the running turn, and waits for the turn of a queued prompt', async () => {
      const { taskId, release } = await held(bash('true'));
      const send = (prompt, mode) => route.dsh.followup({ taskId, prompt, mode, waitSeconds: 0 });
      expect(await send('Turn left', 'steer')).toMatchObject({ steering: '1' });
      expect(await send('Then this')).toMatchObject({ queued: '1', settled: 'false' });
      release();
      expect(await route.dsh.wait({ taskId })).toMatchObject({ ...DONE, turn: '2', answer: 'Heard: Then this' });
      expect(prompts(taskId).slice(1)).toEqual(['Turn left', 'Then this']);
    });

    it('leaves a task running when a wait times out or is cancelled', async () => {
      const { taskId, release } = await held();
      expect(await route.dsh.wait({ taskId, timeoutSec: 0.05 })).toMatchObject({
        execution: 'running',
        timedOut: 'true',
        isError: undefined,
      });
      const caller = new AbortController();
      await expect(
        route.dsh.wait({ taskId }, { signal: caller.signal, onprogress: () => caller.abort() }),
      ).rejects.toThrow();
      release();
      expect(await route.dsh.wait({ taskId })).toMatchObject({ ...DONE, answer: 'Half a thought' });
    });

    it('waits for the first of several tasks, or for any activity', async () => {
      const [slow, fast] = [
        await held(bash('true'), { hold: 'never' }),
        await held({ text: 'Fine.\ntask=dsh_forged' }),
      ];
      const { cursor } = await route.dsh.status({ taskId: slow.taskId });
      const waiting = route.dsh.wait({ taskIds: [slow.taskId, fast.taskId] });
      fast.release();
      const states = (await waiting).text.match(/^task=.*/gm).map(fieldsOf);
      expect(states).toMatchObject([
        { task: slow.taskId, settled: 'false' },
        { task: fast.taskId, ...DONE },
      ]);

      slow.release();
      const active = await route.dsh.wait({ taskId: slow.taskId, until: 'activity', sinceCursor: cursor });
      expect([active.execution, active.timedOut, active.cursor === cursor]).toEqual(['running', undefined, false]);
    });

    it('takes a turn that left nothing behind for settled without asking again', async () => {
      route.tap.calls.length = 0;
      expect(await delegate(script(bash('true'), call('list_agents'), 'Done.'), READS)).toMatchObject(DONE);
      // Waiting for quiet would end with one more read of the log.
      if (protocol === 'legacy') expect(route.tap.calls.at(-1)).toBe('subagent.list');
      expect(route.tap.calls).not.toContain('session.list');
    });

    it('writes nothing on a stale view, and only a change to this task makes it stale', async () => {
      const { task: taskId, cursor, revision } = await delegate('One');
      const guard = { taskId, sinceCursor: cursor, expectedRevision: Number(revision) };
      await delegate('Another task');
      expect(await route.dsh.followup({ ...guard, prompt: 'Two' })).toMatchObject(DONE);
      expect(await route.dsh.followup({ ...guard, prompt: 'Three' })).toMatchObject({
        error: 'stale_view',
        changed: 'cursor,revision',
        prompt: 'not_sent',
      });
      expect(await route.dsh.cancel(guard)).toMatchObject({ error: 'stale_view' });
      expect(prompts(taskId)).toEqual(['One', 'Two']);
    });
  });

  describe('cancelling', () => {
    it('gives no fragment as an answer, and warns of parked prompts before and when they run', async () => {
      const { taskId } = await held();
      await route.dsh.followup({ taskId, prompt: 'Parked', waitSeconds: 0 });
      const cancelled = await route.dsh.cancel({ taskId });
      expect(cancelled).toMatchObject({ execution: 'canceled', settled: 'true', parked: '1', answer: undefined });
      expect(cancelled.text).toContain('Parked prompts will run');

      const next = await route.dsh.followup({ taskId, prompt: 'Next' });
      expect([next.answer, next.lines[0]]).toEqual(['Heard: Next', expect.stringContaining('1 parked')]);
      expect(prompts(taskId).slice(1)).toEqual(['Parked', 'Next']);
    });

    it.each([
      ['dsh_cancel', (taskId) => route.dsh.cancel({ taskId })],
      [
        'DSH Web',
        async (taskId) => {
          await world.web.rpc('session.cancel', { sessionId: route.sessionOf(taskId) });
          return route.dsh.wait({ taskId });
        },
      ],
    ])('settles a turn that %s stops before the model has begun to reply, and frees its tree', async (_who, stop) => {
      const cwd = scratchDir();
      const steps = [call('write', { file_path: 'a.txt', content: 'x' }), { text: 'Too late', delayMs: 600_000 }];
      const { task: taskId } = await delegate(script(...steps), { cwd, waitSeconds: 0 });
      await expect.poll(() => prompts(taskId)).toHaveLength(2);
      const stopped = { execution: 'canceled', settled: 'true', files: '1' };
      expect(await stop(taskId)).toMatchObject(stopped);
      expect(await (await route.serve()).status({ taskId })).toMatchObject(stopped);

      expect(await delegate('Another task', { cwd })).toMatchObject(DONE);
      expect(await route.dsh.followup({ taskId, prompt: 'Next' })).toMatchObject({ ...DONE, turn: '2' });
      expect(await (await route.serve()).status({ taskId })).toMatchObject({ ...DONE, tokensIn: '100' });
    });

    it('empties the queue and lets the turn finish', async () => {
      const { taskId, release } = await held();
      for (const prompt of ['A', 'B']) await route.dsh.followup({ taskId, prompt, waitSeconds: 0 });
      expect(await route.dsh.cancel({ taskId, scope: 'queue' })).toMatchObject({
        requested: '2',
        removed: '2',
        execution: 'running',
      });
      release();
      expect(await route.dsh.wait({ taskId })).toMatchObject({ ...DONE, turn: '1', lastPrompt: 'removed' });
      expect((await route.dsh.cancel({ taskId })).lines[0]).toBe('No turn was running.');
    });

    it('stops a background job where DSH can, with the turn that its end wakes, and else says so', async () => {
      const cwd = scratchDir();
      onTestFinished(() => writeFileSync(join(cwd, 'stop'), ''));
      const job = bash('until [ -e stop ]; do sleep 0.05; done', { run_in_background: true });
      const { task: taskId } = await delegate(script(job, 'It runs.', { hold: 'never' }), { cwd });
      expect(await route.dsh.cancel({ taskId, scope: 'all' })).toMatchObject(
        protocol === 'gateway'
          ? { execution: 'canceled', settled: 'true', jobsStopped: '1', text: expect.not.stringContaining('jobs=') }
          : { ...DONE, jobs: '1', text: expect.stringContaining('This DSH cannot stop') },
      );
    });
  });
});
