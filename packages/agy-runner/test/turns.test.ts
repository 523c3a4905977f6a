import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { readmeExample, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { findAgy } from '../src/index.ts';
import { setUp } from './setup.ts';

describe('a turn', () => {
  it('takes a prompt that looks like a command, a flag or Chinese as text', async () => {
    const { pool, launch, sim } = await setUp();
    const prompts = ['/usage', '--help', '配额\u2028🙂 "$(x)"'];
    for (const prompt of prompts) expect((await pool.run(launch, prompt)).response).toBe(`Echo: ${prompt}\n`);
    expect(sim.log().messages.map(({ text }) => text)).toEqual(prompts);
  });

  it('hands over a long prompt whole, in a file that goes with the process', async () => {
    const { pool, launch, sim } = await setUp();
    const prompt = `${'长'.repeat(200_000)} the end`;
    expect((await pool.run({ ...launch, access: 'read-only' }, prompt)).ok).toBe(true);
    const [{ text, fileText }] = sim.log().messages;
    expect(fileText).toBe(prompt);
    await pool.close();
    expect(existsSync(text.split('\n').at(-1))).toBe(false);
  });

  it('does not misread an answer that talks of errors, nor pass an empty one', async () => {
    const { pool, launch } = await setUp();
    expect((await pool.run(launch, script({ say: 'Error 429: quota. Please sign in.' }))).ok).toBe(true);
    expect((await pool.run(launch, script({ fail: 'empty' }))).failure.kind).toBe('empty');
  });

  it.each(['stay', 'exit', 'exit-3'])(
    'keeps the text and the id of a failed turn, where agy would %s',
    async (afterFailure) => {
      const { pool, launch, alive } = await setUp({ afterFailure });
      const outcome = await pool.run(launch, script({ say: 'So far' }, { fail: 'quota', resetIn: '2h' }));
      expect(outcome).toMatchObject({
        ok: false,
        response: 'So far\n',
        failure: { kind: 'quota' },
        conversationId: expect.any(String),
      });
      expect(outcome.stderr).toContain('AGY_ERROR');
      expect(alive()).toEqual([]);
    },
  );

  it('reports a start-up failure without a conversation', async () => {
    const { pool, launch } = await setUp();
    const outcome = await pool.run({ ...launch, model: 'nonsense' }, 'hi');
    expect(outcome).toMatchObject({ failure: { kind: 'invalid-request' }, conversationId: undefined, accepted: false });
  });

  it('sends no prompt when agy has lost the conversation', async () => {
    const { pool, launch, sim } = await setUp();
    const outcome = await pool.run(launch, 'go on', { conversationId: '00000000-0000-0000-0000-000000000001' });
    expect(outcome).toMatchObject({ failure: { kind: 'context-lost' }, conversationId: undefined });
    expect(sim.log().messages).toEqual([]);
  });

  it('never repeats sign-in addresses', async () => {
    const { pool, launch } = await setUp();
    const outcome = await pool.run(launch, script({ fail: 'sign-in-url' }));
    expect(outcome.failure.kind).toBe('auth');
    expect(JSON.stringify(outcome)).not.toMatch(/accounts\.google/);
  });

  it('survives a 20 MB line, and ends with a clear error on one over 64 MB', async () => {
    const { pool, launch, alive } = await setUp();
    const { ok, conversationId } = await pool.run(launch, script({ longLine: 20 }));
    expect(ok).toBe(true);
    const outcome = await pool.run(launch, script({ longLine: 70 }, { hang: true }), { conversationId });
    expect(outcome.failure).toEqual({ kind: 'crash', message: expect.stringContaining('64 MB') });
    expect(alive()).toEqual([]);
  });
});

describe('attachments', () => {
  it.each([{ access: 'edit' }, { access: 'read-only' }, { sandbox: true }])(
    'reach a warm agy with %j',
    async (more) => {
      const { pool, launch, sim } = await setUp();
      const folder = writeFiles(scratchDir(), { 'a/shot 1.png': '', 'b/shot 1.png': 'one\ntwo' });
      const files = ['a', 'b'].map((name) => join(folder, name, 'shot 1.png'));
      writeFileSync(files[0], Buffer.from('\x89PNG', 'latin1'));
      const { conversationId } = await pool.run({ ...launch, ...more }, 'hi');
      const prompt = script({ readNamedFiles: true }, { sayToolOutput: true });
      const { response } = await pool.run({ ...launch, ...more }, prompt, { conversationId, files });
      expect(response).toBe('Showing binary file of type image/png\n2 lines, 7 bytes\n');
      expect(sim.log().starts).toHaveLength(1);
      expect(JSON.stringify(sim.log())).not.toContain(JSON.stringify(folder).slice(1, -1));
    },
  );

  it('are refused, before any prompt, if one is missing or a directory', async () => {
    const { pool, launch, sim } = await setUp();
    for (const path of [join(launch.cwd, 'gone.png'), launch.cwd])
      await expect(pool.run(launch, 'hi', { files: [path] })).rejects.toMatchObject({ code: 'BAD_ATTACHMENT', path });
    expect(sim.log().messages).toEqual([]);
  });
});

it("keeps commands in the sandbox, despite the user's own rules, and tells the model", async () => {
  const { pool, launch, sim, env } = await setUp();
  writeFiles(env.HOME, {
    '.gemini/antigravity-cli/settings.json':
      '{"toolPermission":"always-proceed","permissions":{"allow":["command(*)"]}}',
  });
  const prompt = script(
    { run: 'echo > a' },
    { run: 'echo > b', needs: 'outside' },
    { run: 'echo > c', needs: 'unsandboxed' },
  );
  expect((await pool.run({ ...launch, sandbox: true }, prompt)).failure.kind).toBe('permission');
  expect(['a', 'b', 'c'].filter((name) => existsSync(join(launch.cwd, name)))).toEqual(['a']);
  expect(sim.log().messages[0].text).toContain('Never ask to leave it');
});

it.skipIf(process.platform === 'win32')("loses neither an event nor a reason to a wrapper's output", async () => {
  const { pool, launch, sim, env } = await setUp();
  const command = join(scratchDir(), 'agy');
  const wrapper = `#!/bin/sh\necho 'Now using node v1.0.0'\n[ "$1" = --version ] || printf 'Starting...'\nexec '${sim.path}' "$@" 2>&1\n`;
  writeFileSync(command, wrapper, { mode: 0o755 });
  const wrapped = { ...launch, agy: await findAgy({ command, env }) };
  const { conversationId } = await pool.run(launch, 'one');
  const outcome = await pool.run(wrapped, script({ stderr: 'panic: out of range' }, { crash: 2 }), { conversationId });
  expect(outcome).toMatchObject({
    accepted: true,
    failure: { message: expect.stringContaining('panic: out of range') },
  });
});

describe('read-only', () => {
  it("adds its deny rules to the user's own, and agy writes nothing", async () => {
    const { pool, launch, sim, env } = await setUp();
    writeFiles(env.HOME, {
      '.gemini/antigravity-cli/settings.json': '\uFEFF{"permissions":{"deny":["read_file(/vault)"]}}\r\n',
    });
    const outcome = await pool.run(
      { ...launch, access: 'read-only' },
      script({ write: 'a', content: '' }, { run: 'echo > b' }, { say: 'no' }),
    );
    expect(outcome.ok).toBe(true);
    expect(['a', 'b'].filter((name) => existsSync(join(launch.cwd, name)))).toEqual([]);
    const [{ settings, argv }] = sim.log().starts;
    expect(settings.permissions.deny).toEqual(
      expect.arrayContaining(['read_file(/vault)', 'write_file(*)', 'command(*)']),
    );
    expect(argv).not.toContain('--dangerously-skip-permissions');
  });

  it.each([
    ['read-only', { write: 'a', content: 'x', force: true }],
    ['read-only', { tool: 'mcp_db_drop', result: 'ok', force: true }],
    ['no-tools', { read: 'a', force: true }],
  ])('%s stops agy when it gets past the rules with %j', async (access, action) => {
    const { pool, launch, alive } = await setUp();
    const outcome = await pool.run({ ...launch, access }, script(action, { hang: true }));
    expect(outcome).toMatchObject({ stopped: 'tripwire', failure: { kind: 'permission' }, retry: 'no' });
    expect(alive()).toEqual([]);
  });

  it('stops the tools that no deny rule covers, and lets the turn go on', async () => {
    const { pool, launch } = await setUp();
    const tools = ['run_workflow', 'schedule', 'search_web', 'update_steps'].map((tool) => ({ tool, result: tool }));
    const { response } = await pool.run({ ...launch, access: 'read-only' }, script(...tools, { sayToolOutput: true }));
    expect(response).toMatch(/^(tool call denied by pre-tool hook.*\n){3}update_steps\n$/);
  });

  it.each(['all', 'search-tools'])('gives a code when agy refuses the agent (%s)', async (refuseAgents) => {
    const { pool, launch } = await setUp({ refuseAgents });
    const agent = { name: 'mine', systemPrompt: 'Read.', tools: ['list_dir'] };
    expect((await pool.run({ ...launch, access: 'read-only', agent }, 'hi')).failure.code).toBe('AGENT_REFUSED');
  });

  it('is refused on an agy without deny rules', async () => {
    const { pool, launch } = await setUp({ version: '1.4.9' });
    await expect(pool.run({ ...launch, access: 'read-only' }, 'hi')).rejects.toThrow(
      /needs agy 1.4.10 or later, and this is 1.4.9/,
    );
    await pool.run(launch, script({ write: 'a', content: 'x' }));
    expect(readFileSync(join(launch.cwd, 'a'), 'utf8')).toBe('x');
  });
});

describe('the pool', () => {
  it('serves five turns with one process, each with its own answer and tokens', async () => {
    const { pool, launch, sim } = await setUp();
    let conversationId;
    for (const turn of [1, 2, 3, 4, 5]) {
      const outcome = await pool.run(
        launch,
        script({ say: `${turn}`, usage: { input_tokens: turn, output_tokens: 0 } }),
        { conversationId },
      );
      expect(outcome).toMatchObject({ response: `${turn}\n`, numTurns: turn, usage: { inputTokens: turn } });
      conversationId = outcome.conversationId;
    }
    expect(sim.log().starts).toHaveLength(1);
  });

  it('resumes in a new process, after the old has gone, when a setting or the revision differs', async () => {
    const { pool, launch, sim, alive } = await setUp();
    const { conversationId: id } = await pool.run(launch, 'one');
    const changed = { ...launch, model: 'gemini-3.8-flash-low' };
    expect(await pool.run(changed, 'two', { conversationId: id })).toMatchObject({ conversationId: id, numTurns: 2 });
    const lease = pool.lease(changed, { id, revision: 'elsewhere' });
    expect(pool.lease(changed, { id })).toBeUndefined();
    expect([lease.warm, (await lease.run('three')).numTurns]).toEqual([false, 3]);
    lease.release();
    expect(alive()).toEqual([sim.log().starts[2].pid]);
  });

  it.skipIf(process.platform === 'win32').each([
    ['removed', (dir) => rmSync(dir, { recursive: true })],
    ['renamed', (dir) => renameSync(dir, join(scratchDir(), 'old'))],
  ])('leaves a process whose directory was %s and made again, idle or leased', async (_, takeAway) => {
    const { pool, launch } = await setUp();
    const { conversationId: id } = await pool.run(launch, 'one');
    let lease;
    for (const name of ['idle', 'leased']) {
      takeAway(launch.cwd);
      mkdirSync(launch.cwd);
      lease ??= pool.lease(launch, { id });
      expect([lease.warm, (await lease.run(script({ write: name }))).conversationId]).toEqual([false, id]);
      expect(existsSync(join(launch.cwd, name))).toBe(true);
    }
  });

  it('does not keep a process that has scheduled a job', async () => {
    const { pool, launch, alive } = await setUp();
    expect((await pool.run(launch, script({ schedule: 'late', afterMs: 60_000 }))).toolsRunning).toBe(true);
    await expect.poll(alive).toEqual([]);
  });

  it('goes on in the same conversation after an interrupt, and then with another model', async () => {
    const { pool, launch, sim, alive } = await setUp();
    const lease = pool.lease(launch);
    const steer = new AbortController();
    const onEvent = ({ tool }) => tool && steer.abort();
    const first = await lease.run(script({ run: 'sleep 60' }), { signal: steer.signal, onEvent });
    const second = await lease.run(script({ fail: 'quota' }));
    await lease.discard();
    const { conversationId } = first;
    const third = await pool.run({ ...launch, model: 'claude-opus-5-5-low' }, 'go on', { conversationId });
    expect([first.stopped, second.failure.kind]).toEqual(['cancelled', 'quota']);
    expect(third).toMatchObject({ ok: true, conversationId, numTurns: 3 });
    expect(alive()).toEqual([sim.log().starts[2].pid]);
  });

  it('keeps within its limit, and idle processes give way', async () => {
    const { pool, launch, alive } = await setUp({}, { maxProcesses: 2 });
    let most = 0;
    const onEvent = () => {
      most = Math.max(most, alive().length);
    };
    const outcomes = await Promise.all([0, 1, 2, 3, 4, 5].map((n) => pool.run(launch, `task ${n}`, { onEvent })));
    expect(outcomes.map(({ response }) => response)).toEqual([0, 1, 2, 3, 4, 5].map((n) => `Echo: task ${n}\n`));
    expect(most).toBeLessThanOrEqual(2);
  });

  it('ends a process that has been idle for too long', async () => {
    const { pool, launch, alive } = await setUp({}, { idleMs: 50 });
    const { conversationId } = await pool.run(launch, 'one');
    await expect.poll(alive).toEqual([]);
    expect((await pool.run(launch, 'two', { conversationId })).numTurns).toBe(2);
  });

  it('uses a spare only for the launch that it was started with', async () => {
    const { pool, launch, sim } = await setUp();
    await pool.prewarm(launch);
    await expect.poll(() => sim.log().inits).toHaveLength(1);
    await pool.run({ ...launch, sandbox: true }, 'other');
    await pool.run(launch, 'same');
    const { starts, messages } = sim.log();
    expect(messages.map(({ pid }) => pid)).toEqual([starts[1].pid, starts[0].pid]);
  });

  it('replaces a stale spare, and one that was killed, unnoticed', async () => {
    const { pool, launch, sim } = await setUp();
    await pool.prewarm(launch);
    await expect.poll(() => sim.log().inits).toHaveLength(1);
    sim.makeStale();
    const { ok, conversationId } = await pool.run(launch, 'one');
    process.kill(sim.log().starts[1].pid, 'SIGKILL');
    expect([ok, (await pool.run(launch, 'two', { conversationId })).response]).toEqual([true, 'Echo: two\n']);
    expect(sim.history(conversationId).filter(({ role }) => role === 'user')).toHaveLength(2);
  });

  it('never sends a prompt again once agy has taken it', async () => {
    const { pool, launch, sim } = await setUp();
    expect((await pool.run(launch, script({ write: 'a', content: '' }, { fail: 'server' }))).retry).toBe('continue');
    expect(sim.log().messages).toHaveLength(1);
  });
});

it("runs its README's example", async () => {
  const { env, sim } = await setUp();
  expect(await readmeExample('agy-runner', { ...env, PATH: sim.binDir + delimiter + env.PATH })).toBe(
    'Echo: Shorter, please.\n\n',
  );
});
