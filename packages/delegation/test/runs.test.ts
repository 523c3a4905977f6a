import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, parse } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { renderResult } from '../src/contract/index.ts';
import { pause, setUp } from './setup.ts';

describe('a run', () => {
  it('returns the answer, the conversation and what really changed', async () => {
    const { run, read, cwd } = setUp();
    const result = await run({
      prompt: script({ edit: 'a.txt', find: 'one', replace: 'two' }, { say: 'I changed b.txt.' }),
    });
    expect(result).toStrictEqual({
      ok: true,
      status: 'SUCCESS',
      runId: expect.stringMatching(/^\w+$/),
      response: 'I changed b.txt.\n',
      conversationId: expect.any(String),
      durationSeconds: expect.any(Number),
      numTurns: 1,
      totalTokens: expect.any(Number),
      exitCode: null,
      mode: 'accept-edits',
      cwd,
      stderr: '',
      warnings: [],
      changes: [{ path: 'a.txt', kind: 'modified', added: 1, removed: 1, by: 'agy' }],
    });
    expect(read('a.txt')).toBe('two\n');
    expect(renderResult(result)).toMatch(
      /^status=SUCCESS run=\w+ conversation=\S+ mode=accept-edits seconds=[\d.]+ tokens=\d+ cwd=".+"\nChanged files:\nmodified a.txt \+1 -1\n\nI changed b.txt.$/,
    );
  });

  it('returns a structured answer as output, in plan mode too', async () => {
    const { run } = setUp();
    const schema = { type: 'object', properties: { n: { type: 'integer' } } };
    const result = await run({ prompt: script({ output: { n: 2 } }), schema, mode: 'plan' });
    expect(result.output).toEqual({ n: 2 });
    expect(renderResult(result)).toMatch(/\n\n\{"n":2\}$/);
  });

  it('keeps the text for a model under 20 KB, and the whole answer in a file', async () => {
    const { run, ask } = setUp();
    const answer = `Start. ${'长'.repeat(40_000)} Verdict.\n`;
    const result = await run({ prompt: script({ say: [answer] }), mode: 'plan' });
    expect([result.response, readFileSync(result.responseFile, 'utf8')]).toEqual([answer, answer]);
    expect(renderResult(result)).toMatch(/\n\nStart\. 长+\n\[…\]\n长+ Verdict\.\n/);
    const long = '长'.repeat(5000);
    const worst = {
      ...(await ask('wait', { runId: result.runId })),
      failure: { kind: 'server', message: long },
      check: { command: long, passed: false, output: long },
      warnings: Array(99).fill(long),
      changes: Array(999).fill({ path: '长'.repeat(80), kind: 'added', added: 1, removed: 0, by: 'agy' }),
    };
    expect(renderResult(worst)).toContain(result.responseFile);
    expect(Buffer.byteLength(renderResult(worst))).toBeLessThan(20_000);
  });

  it.each([
    ['capacity', 'capacity'],
    ['network', 'network'],
    ['region', 'region'],
    ['permission', 'permission'],
    ['timeout', 'timeout'],
  ])('reports %s as an ERROR of kind %s, and says what to do next', async (fail, kind) => {
    const result = await setUp().run({ prompt: script({ fail }) });
    expect(result).toMatchObject({ ok: false, status: 'ERROR', failure: { kind } });
    expect(renderResult(result)).toMatch(new RegExp(`failure=${kind} [^]*\\nNext: `));
  });

  it('keeps the partial answer, the conversation and the changes when it is cancelled', async () => {
    const { start, run, alive } = setUp();
    const held = pause();
    const handle = start({ prompt: script({ write: 'b', content: 'x' }, { say: 'Half' }, ...held.actions) });
    await held.reached();
    handle.cancel('user');
    const result = await handle.finished;
    expect(result).toMatchObject({ status: 'CANCELLED', response: 'Half\n', changes: [{ path: 'b' }] });
    expect(renderResult(result)).toMatch(/Next: The user stopped this run\. Do not start it again/);
    expect(alive()).toEqual([]);
    expect(await run({ prompt: 'go on', latest: true })).toMatchObject({
      conversationId: result.conversationId,
      numTurns: 2,
    });
  });

  it('names the last step and the silence when its deadline ends it', async () => {
    const result = await setUp().run({ prompt: script({ write: 'b', content: '' }, { hang: true }), timeoutSec: 10 });
    expect(result).toMatchObject({ status: 'HUNG_TIMEOUT', changes: [{ path: 'b' }], failure: { kind: 'timeout' } });
    expect(result.failure.message).toMatch(/last step was "write_file b", and it had been silent for \d+ s/);
  });

  it("gives agy neither the host's secrets nor a way to start another run", async () => {
    const { run, sim } = setUp({
      env: { DEEPSEEK_API_KEY: 's', DSH_HOME: 'd', NPM_TOKEN: 't', GANGWAY_PASS_ENV: 'NPM_TOKEN' },
    });
    await run({ prompt: 'hi' });
    const { env } = sim.log().starts[0];
    expect([env.DEEPSEEK_API_KEY, env.DSH_HOME, env.NPM_TOKEN]).toEqual([undefined, undefined, 't']);
    expect((await setUp({ env: { GANGWAY_TREE: env.GANGWAY_TREE } }).run({ prompt: 'hi' })).status).toBe(
      'NOT_PERMITTED',
    );
  });
});

describe('a follow-up', () => {
  it("reuses the process, and the conversation's directory and settings", async () => {
    const { run, sim, cwd } = setUp();
    const { conversationId } = await run({ prompt: '1', mode: 'plan', model: 'gemini-3.8-flash-low' });
    for (const numTurns of [2, 3, 4, 5]) {
      const result = await run({ prompt: `${numTurns}`, conversationId }, { cwd: scratchDir() });
      expect(result).toMatchObject({ response: `Echo: ${numTurns}\n`, mode: 'plan', numTurns });
    }
    expect(sim.log().starts).toMatchObject([{ cwd }]);
  });

  it('does not reuse a process once the conversation has moved on elsewhere', async () => {
    const { run, host, sim } = setUp();
    const { conversationId } = await run({ prompt: '1' });
    await host().run({ prompt: '2', latest: true });
    expect((await run({ prompt: '3', conversationId })).numTurns).toBe(3);
    expect(new Set(sim.log().messages.map(({ pid }) => pid)).size).toBe(3);
  });

  it('says so, and sends nothing, if agy has lost the conversation', async () => {
    const { run, sim } = setUp();
    expect((await run({ prompt: 'x', conversationId: 'gone' })).failure.kind).toBe('context-lost');
    expect((await run({ prompt: 'x', latest: true })).status).toBe('BAD_ARGS');
    expect(sim.log().messages).toEqual([]);
  });
});

describe('plan', () => {
  it('can search but not write, and puts nothing into the project', async () => {
    const { run, read } = setUp();
    const steps = [];
    const result = await run(
      { prompt: script({ search: 'one' }, { write: 'b', content: '' }), mode: 'plan' },
      { onStep: (step) => steps.push(step) },
    );
    expect([result.ok, read('b'), read('.agents')]).toEqual([true, undefined, undefined]);
    expect(steps[0]).toMatch(/^mcp_gangway_search/);
  });

  it.each(['all', 'search-tools'])(
    'gives a file list to an agy that refuses the agent (%s), and then stops offering it',
    async (refuseAgents) => {
      const { run, sim } = setUp({
        sim: { refuseAgents, version: '1.5.3' },
        files: { 'src/deep.ts': '', 'node_modules/x.js': '' },
      });
      for (const _ of [1, 2]) expect((await run({ prompt: 'Where?', mode: 'plan' })).status).toBe('SUCCESS');
      expect(sim.log().messages.at(-1).text).toMatch(/^Where\?\n\n.*\n```\nsrc\/deep.ts\n```$/);
      expect(sim.log().starts.map(({ argv }) => argv.includes('--agent'))).toEqual([true, false, false]);
    },
  );

  it.each(['.agents/hooks.json', '.agents/mcp_config.json', '.agents/agents/helper.md'])(
    'is refused where the project brings %s, unless trusted',
    async (file) => {
      const { run, home, cwd, git, sim } = setUp({ files: { [file]: 'mcpServers: []', 'sub/a': '' } });
      git('init');
      expect(await run({ prompt: 'x', mode: 'plan', cwd: 'sub' })).toMatchObject({ status: 'NOT_PERMITTED' });
      expect(sim.log().starts).toEqual([]);
      writeFiles(home, { 'config.yaml': JSON.stringify({ trustedWorkspaces: [cwd] }) });
      expect((await run({ prompt: 'x', mode: 'plan', cwd: 'sub' })).ok).toBe(true);
    },
  );

  it.skipIf(process.platform === 'win32')(
    'is refused, without reading it, where an agent file is no regular file',
    async () => {
      const { run, cwd } = setUp({ files: { '.agents/agents/plain.md': 'name: plain' } });
      expect((await run({ prompt: 'x', mode: 'plan' })).ok).toBe(true);
      execFileSync('mkfifo', [join(cwd, '.agents/agents/pipe.md')]);
      expect((await run({ prompt: 'x', mode: 'plan' })).status).toBe('NOT_PERMITTED');
    },
  );

  it('is not refused for hooks above the project', async () => {
    const { run } = setUp({ files: { '.agents/hooks.json': '{}', 'project/a': '' } });
    expect((await run({ prompt: 'x', mode: 'plan', cwd: 'project' })).ok).toBe(true);
  });

  it('is refused on an agy that cannot enforce it', async () => {
    const result = await setUp({ sim: { version: '1.3.0' } }).run({ prompt: 'x', mode: 'plan' });
    expect(result).toMatchObject({ status: 'AGY_UNAVAILABLE', failure: { kind: 'outdated' } });
  });
});

describe('bad input gets one sentence, and agy no prompt', () => {
  it.each([
    [{ prompt: ' \n' }, 'The prompt is empty; give text that says what agy should do.'],
    [{ prompt: undefined }, 'The prompt is missing; give text that says what agy should do.'],
    [{ mode: 'pln' }, 'The mode cannot be "pln"; give auto, plan or accept-edits.'],
    [{ mdoe: 'plan' }, /^agy_run has no parameter "mdoe"; use prompt, mode, /],
    [{ cwd: 'nowhere' }, /^There is no directory ".*nowhere"; set cwd to one that exists\.$/],
    [{ addDirs: ['a.txt'] }, /set addDirs to one that exists/],
    [{ timeoutSec: 5 }, /from 10 to 86400/],
    [{ schema: { type: 'string' } }, /"type": "object" at its root/],
    [{ mode: 'plan', check: 'true' }, /leave it out, or use mode accept-edits/],
    [{ prompt: 'x'.repeat(10 * 1024 * 1024 + 1) }, /over 10 MB/],
    [{ isolate: true, addDirs: ['.'] }, /leave addDirs out, or run in place/],
    [{ files: ['nothing.png'] }, /nothing\.png/],
    [{ conversationId: '../x' }, /^The conversationId cannot be/],
    [{ conversationId: 'c', latest: true }, /either conversationId or latest/],
  ])('case %#', async (args, message) => {
    const { run, sim } = setUp();
    const result = await run({ prompt: 'hi', ...args });
    expect(result.status).toBe('BAD_ARGS');
    expect(result.failure.message).toMatch(message);
    expect(sim.log().starts).toEqual([]);
  });

  it('takes any spelling that has one meaning', async () => {
    expect((await setUp().run({ prompt: 'hi', model: '', mode: null, timeoutSec: '120' })).ok).toBe(true);
  });

  it('does not edit a home or root directory that nobody named', async () => {
    const { run, env } = setUp();
    for (const cwd of [env.HOME, parse(env.HOME).root])
      expect((await run({ prompt: 'x' }, { cwd })).status).toBe('BAD_ARGS');
    expect((await run({ prompt: 'x', cwd: '.' }, { cwd: env.HOME })).status).toBe('BAD_ARGS');
    expect((await run({ prompt: 'x', mode: 'plan' }, { cwd: env.HOME })).ok).toBe(true);
    expect((await run({ prompt: 'x', latest: true, mode: 'accept-edits' }, { cwd: env.HOME })).status).toBe('BAD_ARGS');
  });

  it("does not edit a program's folder that nobody named", async () => {
    const programs = writeFiles(scratchDir(), { 'Host/app': '' });
    const { run } = setUp({ env: { ProgramFiles: programs, TEMP: '' } });
    expect((await run({ prompt: 'x' }, { cwd: join(programs, 'Host') })).failure.code).toBe('stray-directory');
  });

  it('tells a missing agy from a bad config.yaml', async () => {
    const { run, home } = setUp({ env: { GANGWAY_AGY_PATH: 'no-such-agy' } });
    expect(await run({ prompt: 'x' })).toMatchObject({
      status: 'AGY_UNAVAILABLE',
      failure: { message: expect.stringContaining('install the Antigravity CLI') },
    });
    writeFiles(home, { 'config.yaml': 'timeout: 5' });
    expect((await run({ prompt: 'x' })).failure.message).toMatch(/config.yaml, line 1: .*write "timeoutSec"/);
  });

  it('stops before any edit if the home cannot be written', async () => {
    const { run, sim } = setUp({ env: { GANGWAY_HOME: join(writeFiles(scratchDir(), { file: '' }), 'file') } });
    expect((await run({ prompt: script({ write: 'b', content: '' }) })).failure.message).toMatch(
      /^Cannot write to .*set GANGWAY_HOME/,
    );
    expect(sim.log().messages).toEqual([]);
  });

  it.skipIf(process.platform !== 'linux')('stops before any edit if the disk is full', async () => {
    const { run, sim, home } = setUp();
    mkdirSync(join(home, 'live'), { recursive: true });
    symlinkSync('/dev/full', join(home, 'live', `.${process.pid}.tmp`));
    expect((await run({ prompt: script({ write: 'b', content: '' }) })).failure.message).toMatch(
      /ENOSPC\); free some disk space/,
    );
    expect(sim.log().messages).toEqual([]);
  });
});
