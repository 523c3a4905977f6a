import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { renderResult } from '../src/contract/index.ts';
import { pause, person, setUp } from './setup.ts';

const WRITE = script({ write: 'b', content: 'x' });

describe('sign-in', () => {
  const unset = { GANGWAY_SIGN_IN: '', GANGWAY_PREWARM: 'always' };

  it('without a choice agy gets no prompt, no spare and no probe, even with a key lying around', async () => {
    const { run, query, delegation, sim, cwd, probes } = setUp({ env: { ...unset, GEMINI_API_KEY: 'k' } });
    const result = await run({ prompt: 'hi' });
    expect(result.status).toBe('SIGN_IN_REQUIRED');
    expect(result.failure.message).toMatch(/may suspend.*gangway setup.*signIn.*GANGWAY_SIGN_IN/);
    expect((await query('agy_quota', {})).text).toMatch(/^status=SIGN_IN_REQUIRED/);
    expect((await run({ prompt: 'hi', signIn: 'personal' })).status).toBe('BAD_ARGS');
    await delegation.prewarm({ cwd }, 'likely');
    expect([sim.log().starts, probes()]).toEqual([[], []]);
  });

  it("saves a person's choice, and asks no more", async () => {
    const { run, home } = setUp({ env: unset });
    const user = person('personal');
    for (const _ of [1, 2]) expect((await run({ prompt: 'hi' }, user)).ok).toBe(true);
    expect(user.questions.map(({ kind }) => kind)).toEqual(['sign-in']);
    expect(readFileSync(join(home, 'config.yaml'), 'utf8')).toBe('signIn: personal\n');
  });

  it('asks again while the choice cannot work, and saves only one that can', async () => {
    const { run, home } = setUp({ env: unset });
    const user = person('api-key', 'enterprise');
    expect((await run({ prompt: 'hi' }, user)).ok).toBe(true);
    expect(user.questions.map(({ unusable }) => unusable)).toEqual([undefined, 'api-key']);
    expect(readFileSync(join(home, 'config.yaml'), 'utf8')).toBe('signIn: enterprise\n');
  });

  it('hands a key that agy is set up for to agy, never to the check, and reads no quota', async () => {
    const { run, env, sim, probes } = setUp({ env: { GANGWAY_SIGN_IN: '', GEMINI_API_KEY: 'k' } });
    writeFiles(env.HOME, { '.gemini/antigravity-cli/settings.json': '{"modelProvider":"gemini"}' });
    const result = await run({ prompt: 'hi', check: 'node -p process.env.GEMINI_API_KEY' });
    expect([result.check.output, sim.log().starts[0].env.GEMINI_API_KEY, probes()]).toEqual(['undefined', 'k', []]);
  });
});

describe('quota', () => {
  const resetTime = '2099-01-01T00:00:00Z';

  it('blocks a spent group with its reset time and no dialog, and lets another group run', async () => {
    const { run, query, sim, probes } = setUp({ sim: { quota: { 'gemini-5h': { remaining: 0.05, resetTime } } } });
    const { text } = await query('agy_quota', {});
    expect(text).toContain(`5h 5% left, resets ${resetTime}`);
    expect(text).toContain('model=gemini-3.8-flash family=gemini efforts=low,medium,high');
    expect(text).toContain(`blocked="Gemini Models" reason=reserve reset=${resetTime}`);
    const user = person();
    expect(await run({ prompt: 'hi' }, user)).toMatchObject({
      status: 'QUOTA_BLOCKED',
      failure: { kind: 'quota', resetAt: resetTime },
    });
    expect([user.questions, sim.log().starts]).toEqual([[], []]);
    expect(renderResult(await run({ prompt: 'hi' }))).toMatch(
      /still has some\.\n\nNext: Call again with model claude\S+\.$/,
    );
    expect((await query('agy_status', {})).text).toMatch(/\n {2}run=\w+ status=QUOTA_BLOCKED/);
    expect((await run({ prompt: 'hi', model: 'claude-opus-5-5-low' })).ok).toBe(true);
    expect(probes()).toHaveLength(1);
  });

  it("blocks the first run too, if the probe answers within agy's start-up", async () => {
    const { run, sim, alive } = setUp({
      sim: { hang: 'before-init', quota: { 'gemini-weekly': { remaining: 0, resetTime } } },
    });
    expect((await run({ prompt: WRITE })).status).toBe('QUOTA_BLOCKED');
    expect(sim.log().messages).toEqual([]);
    await expect.poll(alive).toEqual([]);
  });

  it.each([{ hang: true }, { fail: 'network' }, { fail: 'junk' }])(
    'is not held up by the probe %j, nor repeats it',
    async (probe) => {
      const { run, probes } = setUp({ sim: { probe } });
      for (const _ of [1, 2]) expect((await run({ prompt: 'hi', mode: 'plan' })).ok).toBe(true);
      await expect.poll(probes).toHaveLength(1);
    },
  );

  it("remembers a run's quota failure, in other processes too", async () => {
    const { run, host, query } = setUp();
    await query('agy_quota', { summary: true });
    const { failure } = await run({ prompt: script({ fail: 'quota', resetIn: '2h' }) });
    expect(await host().run({ prompt: 'hi' })).toMatchObject({
      status: 'QUOTA_BLOCKED',
      failure: { resetAt: failure.resetAt },
    });
    const block = { group: 'Gemini Models', reason: 'recent-failure', resetAt: failure.resetAt };
    expect((await host().ask('lastQuota')).blocks).toEqual([{ ...block, stopsDefault: true }]);
    const withFallback = host({ GANGWAY_FALLBACK_MODELS: 'claude-opus-5-5-low' });
    expect((await withFallback.ask('lastQuota')).blocks).toEqual([{ ...block, stopsDefault: false }]);
  });

  it('starts nothing unasked after the account has been blocked', async () => {
    const { run, delegation, sim, cwd } = setUp({ env: { GANGWAY_PREWARM: 'always' } });
    expect((await run({ prompt: script({ fail: 'account' }) })).failure.kind).toBe('account');
    await delegation.prewarm({ cwd }, 'likely');
    expect(sim.log().starts).toHaveLength(1);
  });
});

describe('permission', () => {
  const session = (edits, workspace) => ({ permission: () => ({ edits, workspace }) });

  it('in a read-only session no argument lets agy, a check or an undo write', async () => {
    const { run, query, cwd, read } = setUp();
    const earlier = await run({ prompt: script({ write: 'c', content: 'x' }) });
    const caller = { ...session('never', cwd), ...person('always') };
    for (const args of [
      { mode: 'accept-edits' },
      { check: 'echo > b' },
      { latest: true, mode: 'accept-edits' },
      { cwd: scratchDir() },
    ]) {
      expect((await run({ prompt: WRITE, ...args }, caller)).status).toBe('NOT_PERMITTED');
    }
    for (const args of [{}, { latest: true }]) {
      expect(await run({ prompt: WRITE, ...args }, caller)).toMatchObject({
        mode: 'plan',
        warnings: [expect.stringContaining('read-only')],
      });
    }
    expect((await query('agy_undo', { runId: earlier.runId, all: true }, caller)).text).toMatch(
      /^status=NOT_PERMITTED/,
    );
    expect([read('b'), read('c'), caller.questions]).toEqual([undefined, 'x', []]);
    expect((await run({ prompt: WRITE, latest: true }, session('always'))).changes).toMatchObject([{ path: 'b' }]);
  });

  it('asks before editing a workspace, and "always" serves those who cannot ask', async () => {
    const { run, cwd } = setUp();
    const unattended = session('trusted', cwd);
    const caller = { ...unattended, ...person('no', undefined, 'once', 'always') };
    const statusOf = async (who) => (await run({ prompt: WRITE, mode: 'accept-edits' }, who)).status;
    for (const expected of ['NOT_PERMITTED', 'NOT_PERMITTED', 'SUCCESS']) expect(await statusOf(caller)).toBe(expected);
    expect(await statusOf(unattended)).toBe('NOT_PERMITTED');
    expect((await run({ prompt: WRITE }, unattended)).mode).toBe('plan');
    for (const who of [caller, caller, unattended]) expect(await statusOf(who)).toBe('SUCCESS');
    expect(caller.questions).toHaveLength(4);
  });

  it("keeps directories inside the workspace, through links too, and judges a run by the run's own", async () => {
    const { run, query, cwd } = setUp();
    const outside = scratchDir();
    symlinkSync(outside, join(cwd, 'link'), 'junction');
    const { runId, conversationId } = await run({ prompt: WRITE, cwd: outside });
    const caller = { ...session('trusted', cwd), ...person('once', 'once', 'once', 'once') };
    for (const args of [
      { cwd: '..' },
      { cwd: 'link' },
      { addDirs: [outside] },
      { conversationId },
      { conversationId, cwd },
    ]) {
      expect((await run({ prompt: WRITE, ...args }, caller)).status).toBe('NOT_PERMITTED');
    }
    for (const tool of ['agy_changes', 'agy_undo'])
      expect((await query(tool, { runId }, caller)).text).toMatch(/^status=NOT_PERMITTED/);
  });

  it.each([
    ['check', []],
    ['repair', ['check']],
  ])('begins no %s once the session has turned read-only', async (_, before) => {
    const { run, read, sim } = setUp();
    const check = `node -e "fs.writeFileSync('check', ''); process.exit(1)"`;
    const permission = () => ({ edits: read(before[0] ?? 'b') === undefined ? 'always' : 'never' });
    const result = await run({ prompt: WRITE, check }, { permission });
    expect([result.status, result.changes.map(({ path }) => path)]).toEqual(['NOT_PERMITTED', ['b', ...before]]);
    expect(sim.log().messages).toHaveLength(1);
  });

  it("does only what the caller's own sandbox may", async () => {
    const { run, query, cwd, read } = setUp({ files: { 'app/a': '', 'lib/secret/a': '' } });
    const sandbox = (mode, rules) => ({
      permission: () => ({ edits: 'always', sandbox: { mode, rules, elsewhere: 'read', deniedGlobs: [] } }),
    });
    const inApp = sandbox('workspace-write', [
      { path: join(cwd, 'app'), access: 'write' },
      { path: join(cwd, 'app/.git'), access: 'read' },
      { path: join(cwd, 'lib/secret'), access: 'none' },
    ]);
    const { runId, changes } = await run({ prompt: WRITE, cwd: 'app' }, inApp);
    expect(changes).toMatchObject([{ path: 'b' }]);
    expect((await run({ prompt: WRITE, cwd: scratchDir(), mode: 'accept-edits' }, inApp)).failure.code).toBe(
      'unwritable-path',
    );
    expect((await run({ prompt: 'x', cwd: 'lib', mode: 'plan' }, inApp)).failure.code).toBe('unreadable-path');
    expect((await run({ prompt: 'x', cwd: 'app', files: ['../lib/secret/a'] }, inApp)).failure.code).toBe(
      'unreadable-path',
    );
    const readOnly = sandbox('read-only', []);
    expect([(await run({ prompt: WRITE }, readOnly)).mode, read('b')]).toEqual(['plan', undefined]);
    expect((await query('agy_undo', { runId }, readOnly)).text).toMatch(/^status=NOT_PERMITTED/);
  });

  it('tells the model to work alone after a "No", and nothing else', async () => {
    const { run, cwd } = setUp();
    const result = await run({ prompt: WRITE }, { ...session('trusted', cwd), ...person('no') });
    expect(renderResult(result)).toMatch(
      /\nThe user declined to let agy edit [^;]*\.\n\nNext: Do the work yourself, without agy\.$/,
    );
  });

  it('is checked again after a wait in the queue', async () => {
    const { start, cwd, read } = setUp();
    const held = pause();
    start({ prompt: script(...held.actions) });
    await held.reached();
    let edits = 'always';
    const steps = [];
    const waiter = start(
      { prompt: WRITE },
      { permission: () => ({ edits, workspace: cwd }), onStep: (step) => steps.push(step) },
    );
    await expect.poll(() => steps).toEqual([expect.stringMatching(/^queued behind/)]);
    edits = 'never';
    held.go();
    expect([(await waiter.finished).status, read('b')]).toEqual(['NOT_PERMITTED', undefined]);
  });
});

describe('fallback', () => {
  it("tells DSH's model to finish alone, and keeps what agy did", async () => {
    const { run, query } = setUp();
    const result = await run({ prompt: script({ write: 'b', content: '' }, { fail: 'capacity' }) }, person('dsh'));
    expect(result).toMatchObject({
      status: 'FALLBACK_TO_DSH',
      fallback: true,
      changes: [{ path: 'b' }],
      failure: { kind: 'capacity' },
    });
    expect(renderResult(result)).toMatch(/without agy\.$/);
    expect((await query('agy_status', {})).text).toMatch(/^state=fallback/);
  });

  it.each(['error', undefined, 'something typed'])('returns the error on the answer %s', async (answer) => {
    expect((await setUp().run({ prompt: script({ fail: 'server' }) }, person(answer))).status).toBe('ERROR');
  });

  it('tells the model to stop when the user has chosen the error', async () => {
    const result = await setUp().run({ prompt: script({ fail: 'server' }) }, person('error'));
    expect(renderResult(result)).toMatch(/Next: The user chose to stop trying\. Report this error to them/);
  });

  it('drops half an answer once another try has given a whole one, and does not count the wait for the person', async () => {
    const { run } = setUp({ sim: { queue: [[{ say: 'WRONG HALF' }, { fail: 'server' }], 'Right answer'] } });
    const now = performance.now.bind(performance);
    const clock = vi.spyOn(performance, 'now');
    onTestFinished(() => clock.mockRestore());
    const ask = async () => clock.mockImplementation(() => now() + 3_600_000) && 'retry';
    const result = await run({ prompt: 'task' }, { ask });
    expect(result).toMatchObject({ status: 'SUCCESS', response: 'Right answer\n' });
    expect(result.durationSeconds).toBeLessThan(3600);
  });

  it('sends an untouched task again, past the quota gate', async () => {
    const { run, sim } = setUp();
    const prompt = script({ fail: 'quota', times: 1 }, { say: 'ok' });
    expect(await run({ prompt }, person('retry'))).toMatchObject({ status: 'SUCCESS', response: 'ok\n' });
    expect(sim.log().messages.map(({ text }) => text)).toEqual([prompt, prompt]);
    expect((await run({ prompt: 'hi' })).ok).toBe(true);
  });

  it('continues a task that has begun to edit, and lists the changes of both tries', async () => {
    const { run, sim } = setUp({ sim: { queue: [{ write: 'c', content: '' }] } });
    const result = await run({ prompt: script({ write: 'b', content: '' }, { fail: 'network' }) }, person('retry'));
    expect(result).toMatchObject({
      ok: true,
      changes: [
        { path: 'b', by: 'agy' },
        { path: 'c', by: 'agy' },
      ],
    });
    expect(sim.log().messages[1]).toMatchObject({
      conversationId: sim.log().messages[0].conversationId,
      text: expect.stringContaining('do not repeat'),
    });
  });

  it('tries at most twice, and holds nothing while it asks', async () => {
    const { run, sim } = setUp({ env: { GANGWAY_MAX_CONCURRENT: '1' } });
    const offered = [];
    const ask = async ({ choices }) => {
      offered.push(choices);
      expect((await run({ prompt: 'meanwhile' })).ok).toBe(true);
      return 'retry';
    };
    expect((await run({ prompt: script({ fail: 'server' }) }, { ask })).status).toBe('ERROR');
    expect(offered).toEqual([
      ['dsh', 'retry', 'error'],
      ['dsh', 'error'],
    ]);
    expect(sim.log().messages).toHaveLength(4);
  });

  it('is offered for a missing agy, but not for a bad request', async () => {
    expect((await setUp({ env: { GANGWAY_AGY_PATH: 'none' } }).run({ prompt: 'x' }, person('dsh'))).status).toBe(
      'FALLBACK_TO_DSH',
    );
    expect((await setUp().run({ prompt: 'x', model: 'none' }, person('dsh'))).status).toBe('ERROR');
  });
});
