import { script } from '@dsh-gangway/agy-sim';
import { readActivity } from '@dsh-gangway/store';
import { isAlive } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { renderResult } from '../src/contract/index.ts';
import { idOf, pathsOf, pause, setUp, write } from './setup.ts';

describe('a detached run', () => {
  it('outlives its caller and its host, is read by the next one, and leaves no process', async () => {
    const { start, host, delegation, home, alive, read } = setUp();
    const held = pause();
    const handle = start({
      prompt: script(write('b'), ...held.actions, { say: 'Finished.' }),
      detach: true,
      isolate: true,
      check: 'node -v',
    });
    const runId = await idOf(handle);
    const { pid } = readActivity(home, runId).holder;
    await held.reached();
    await delegation.close();
    expect([(await handle.finished).status, pid === process.pid]).toEqual(['RUNNING', false]);
    held.go();
    expect(await host().ask('wait', { runId: 'latest' })).toMatchObject({
      runId,
      response: 'Finished.\n',
      applied: true,
      check: { passed: true },
    });
    expect(read('b')).toBe('agy\n');
    await expect.poll(() => [isAlive(pid), alive()]).toEqual([false, []]);
  });

  it('is waited for as usual, keeps the permission that it was admitted with, and can be cancelled', async () => {
    const { run, start, cwd, read } = setUp();
    const readOnly = { permission: () => ({ edits: 'never', workspace: cwd }) };
    expect([await run({ prompt: script(write('b')), detach: true }, readOnly), read('b')]).toMatchObject([
      { ok: true, mode: 'plan' },
      undefined,
    ]);
    const handle = start({ prompt: script({ hang: true }), detach: true });
    await handle.admitted;
    handle.cancel('user');
    expect(await handle.finished).toMatchObject({ status: 'CANCELLED', stoppedBy: 'user' });
  });

  it.each([false, true])(
    'is a crash, with its work and no orphan, if its process dies (isolated: %s)',
    async (isolate) => {
      const { start, ask, home, alive, read } = setUp();
      const held = pause();
      const handle = start({ prompt: script(write('b'), { say: 'Half' }, ...held.actions), detach: true, isolate });
      const runId = await idOf(handle);
      await expect.poll(() => readActivity(home, runId).said).toBe('Half\n');
      process.kill(readActivity(home, runId).holder.pid, 'SIGKILL');
      expect(await handle.finished).toMatchObject({
        status: 'ERROR',
        failure: { kind: 'crash' },
        response: 'Half\n',
        changes: [{ path: 'b' }],
      });
      expect([alive(), read('b')]).toEqual([[], isolate ? undefined : 'agy\n']);
      await ask(isolate ? 'apply' : 'undo', { runId, all: true });
      expect(read('b')).toBe(isolate ? 'agy\n' : undefined);
    },
  );
});

describe('a correction', () => {
  const correct = (...actions) => ({ prompt: script(...actions), latest: true, interrupt: true });

  it.each([{}, { detach: true }, { isolate: true }])('stops the turn and goes on in one run %j', async (args) => {
    const { start, host, ask, sim, undo, read } = setUp();
    const held = pause();
    const handle = start({
      prompt: script(write('b'), { say: 'Wrong way.' }, ...held.actions),
      check: 'node -v',
      ...args,
    });
    await held.reached();
    const corrected = await host().run(correct(write('c'), { say: 'Right way.' }));
    expect(corrected).toMatchObject({ status: 'SUCCESS', response: 'Right way.\n', check: { passed: true } });
    expect([await handle.finished, pathsOf(corrected.changes)]).toEqual([corrected, ['b', 'c']]);
    expect(sim.log().messages.map(({ conversationId }) => conversationId)).toEqual(
      Array(2).fill(corrected.conversationId),
    );
    expect([(await ask('runs')).length, (await undo()).status, read('b')]).toEqual([1, 'UNDONE', undefined]);
  });

  it('is appended to the prompt of a queued run, which keeps its place', async () => {
    const { start, sim } = setUp();
    const held = pause();
    start({ prompt: script(...held.actions) });
    await held.reached();
    const runId = await idOf(start({ prompt: 'Queued task' }));
    const last = start({ prompt: 'Last' });
    const correction = start({ prompt: 'Also this', runId, interrupt: true });
    expect(await correction.admitted).toMatchObject({ runId, queued: true });
    held.go();
    await last.finished;
    expect(
      sim
        .log()
        .messages.slice(1)
        .map(({ text }) => text),
    ).toEqual([expect.stringMatching(/^Queued task\n\n.*\n\nAlso this$/), 'Last']);
  });

  it.skipIf(process.platform === 'win32')('lets its sender go while the run is suspended', async () => {
    const { start, home } = setUp();
    const held = pause();
    const runId = await idOf(start({ prompt: script(...held.actions), detach: true }));
    await held.reached();
    const { pid } = readActivity(home, runId).holder;
    process.kill(pid, 'SIGSTOP');
    const correction = start(correct({ say: 'Right way.' }));
    const admitted = await correction.admitted;
    process.kill(pid, 'SIGCONT');
    expect([admitted.status, (await correction.finished).response]).toEqual(['RUNNING', 'Right way.\n']);
  });

  it('stops a check, which runs again after it', async () => {
    const { start, run, read } = setUp();
    start({
      prompt: 'x',
      check: `node -e "fs.writeFileSync('ran', ''); fs.existsSync('fix') || setInterval(() => {}, 1000)"`,
    });
    await expect.poll(() => read('ran')).toBe('');
    expect(await run(correct(write('fix')))).toMatchObject({ status: 'SUCCESS', check: { passed: true } });
  });

  it('leaves work applied that was so already, and is kept with the prompt', async () => {
    const { start, run, ask, read } = setUp();
    const check = `node -e "if (!process.cwd().includes('copies') && !fs.existsSync('ran')) fs.writeFileSync('ran', ''), setInterval(() => {}, 1000)"`;
    start({ prompt: script(write('b')), check, isolate: true });
    await expect.poll(() => read('ran')).toBe('');
    const { status, applied, runId } = await run({ prompt: 'Change nothing', latest: true, interrupt: true });
    expect([status, applied, read('b')]).toEqual(['SUCCESS', true, 'agy\n']);
    expect((await ask('show', { runId })).prompt).toMatch(/\n\nChange nothing$/);
  });

  it('finds the run from a directory below it, and chooses none among several', async () => {
    const { start, run } = setUp({ files: { 'sub/a': '' } });
    const held = pause();
    const runId = await idOf(start({ prompt: script(...held.actions) }));
    await held.reached();
    const queued = start({ prompt: 'Queued' });
    await queued.admitted;
    expect((await run(correct())).failure.code).toBe('several-under-way');
    expect((await run({ prompt: 'For the queued one', latest: true })).failure.code).toBe('conversation-not-begun');
    queued.cancel('user');
    await queued.finished;
    expect(await run({ ...correct({ say: 'Here.' }), cwd: 'sub' })).toMatchObject({ runId, response: 'Here.\n' });
  });

  it('does not reopen for ever the dialog of a host that cannot start agy', async () => {
    const { host, run } = setUp();
    let dialogs = 0;
    const ask = () => new Promise(() => dialogs++);
    const handle = host({ GANGWAY_AGY_PATH: 'no-such-agy' }).start({ prompt: 'x' }, { ask });
    await expect.poll(() => dialogs).toBe(1);
    await run(correct());
    expect([(await handle.finished).status, dialogs]).toEqual(['AGY_UNAVAILABLE', 1]);
  });

  it('is a plain follow-up once the run has ended', async () => {
    const { run } = setUp();
    const first = await run({ prompt: 'x' });
    const next = await run({ prompt: 'More', runId: first.runId, interrupt: true });
    expect([next.conversationId, next.response, next.runId === first.runId]).toEqual([
      first.conversationId,
      'Echo: More\n',
      false,
    ]);
  });

  it("needs the permission for the run's mode", async () => {
    const { start, run, sim } = setUp();
    const held = pause();
    const handle = start({ prompt: script(...held.actions) });
    await held.reached();
    expect((await run(correct(), { permission: () => ({ edits: 'never' }) })).status).toBe('NOT_PERMITTED');
    held.go();
    expect([(await handle.finished).ok, sim.log().messages.length]).toEqual([true, 1]);
  });
});

describe('fallbackModels', () => {
  const env = { GANGWAY_FALLBACK_MODELS: 'gemini-3.8-flash-low,claude-opus-5-5-low,claude-sonnet-5-5-low' };

  it('go on in the same conversation, past a spent group and a model without capacity, and name the one that finished', async () => {
    const { run, sim } = setUp({ env, sim: { failModels: { 'claude-opus': 'capacity' } } });
    const result = await run({ prompt: script(write('b'), { fail: 'quota' }) });
    expect(result).toMatchObject({
      status: 'SUCCESS',
      model: 'claude-sonnet-5-5-low',
      changes: [{ path: 'b', by: 'agy' }],
    });
    expect(renderResult(result)).toMatch(/ model=claude-sonnet-5-5-low /);
    expect(new Set(sim.log().messages.map(({ conversationId }) => conversationId)).size).toBe(1);
    expect(sim.log().starts).toHaveLength(3);
  });

  it('serve a run that the gate blocks, and leave it both its tries', async () => {
    const { run, query, sim } = setUp({ env, sim: { quota: { 'gemini-5h': 0 } } });
    await query('agy_quota', { summary: true });
    const result = await run({ prompt: script({ fail: 'server', times: 1 }) }, { ask: async () => 'retry' });
    expect([result.status, result.model, sim.log().messages.length]).toEqual(['SUCCESS', 'claude-opus-5-5-low', 2]);
  });

  it('end with the last failure when none is left', async () => {
    const { run } = setUp({ env, sim: { failModels: { gemini: 'quota', claude: 'quota' } } });
    expect(await run({ prompt: 'x' })).toMatchObject({ status: 'ERROR', failure: { kind: 'quota' } });
  });
});
