import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { script } from '@dsh-gangway/agy-sim';
import { scratchDir, workspaceRoot, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { BIN, setUp } from './setup.ts';

it('lists its annotated tools in under 8 KB, and sends the policy as its instructions', async () => {
  const { connect, sim } = setUp();
  const { client } = await connect();
  const listed = await client.listTools();
  expect(listed.tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual([
    ['agy_run', false],
    ['agy_continue', false],
    ['agy_ask', true],
    ['agy_parallel', false],
    ['agy_status', true],
    ['agy_quota', true],
    ['agy_changes', true],
    ['agy_undo', false],
    ['agy_apply', false],
    ['agy_wait', true],
    ['agy_cancel', false],
  ]);
  expect(JSON.stringify(listed).length).toBeLessThan(8000);
  expect(listed.tools[0].inputSchema).toMatchObject({
    required: ['prompt', 'cwd'],
    properties: { check: { description: expect.stringMatching(/^Command for \S+, .*exit code decides/) } },
  });
  expect(client.getInstructions()).toMatch(/agy_run[^]*agy_wait/);
  expect(sim.log().starts).toEqual([]);
});

it("is listed and called by the MCP Inspector's command line", async () => {
  const { env, cwd } = setUp();
  const variables = Object.entries(env).flatMap(([name, value]) =>
    name.startsWith('GANGWAY_') ? ['-e', `${name}=${value}`] : [],
  );
  const inspect = async (...args) => {
    const inspector = join(workspaceRoot, 'node_modules/.bin/mcp-inspector');
    const { stdout } = await promisify(execFile)(
      inspector,
      ['--cli', process.execPath, BIN, ...variables, '--method', ...args],
      { env, cwd },
    );
    return JSON.parse(stdout);
  };
  expect((await inspect('tools/list', '--strict')).tools).toHaveLength(11);
  const { content } = await inspect('tools/call', '--tool-name', 'agy_run', '--tool-arg', 'prompt=hello');
  expect(content[0].text).toMatch(/^status=SUCCESS .*\n\nEcho: hello$/);
});

it('edits, reports progress, follows up in one process, shows the diff and undoes', async () => {
  const { connect, sim, cwd } = setUp({}, { GANGWAY_PREWARM: 'off' });
  const { call } = await connect();
  const steps = [];
  const go = join(scratchDir(), 'go');
  const onprogress = ({ message }) => steps.push(message);
  const first = call(
    'agy_run',
    { prompt: script({ write: 'b.txt', content: '新\n' }, { waitForFile: go }) },
    { onprogress },
  );
  await expect.poll(() => steps).toContain('write_file b.txt');
  writeFiles(join(go, '..'), { go: '' });
  const { run, conversation } = await first;
  for (const turn of [2, 3, 4, 5]) {
    expect((await call('agy_continue', { prompt: `turn ${turn}`, conversationId: conversation })).text).toMatch(
      `Echo: turn ${turn}`,
    );
  }
  expect(sim.log().starts).toHaveLength(1);
  expect((await call('agy_changes', { runId: run })).text).toContain('+新');
  expect(await call('agy_undo', { runId: run })).toMatchObject({ status: 'UNDONE', isError: false });
  expect(existsSync(join(cwd, 'b.txt'))).toBe(false);
  expect(await call('agy_status')).toMatchObject({
    running: '0',
    lastStatus: 'SUCCESS',
    lastConversationId: conversation,
  });
});

it('marks every failure as an error, in text alone', async () => {
  const { connect, home } = setUp();
  const { call, client } = await connect();
  expect(await call('agy_run', { prompt: 'x', mode: 'pln' })).toMatchObject({ status: 'BAD_ARGS', isError: true });
  expect(await call('agy_run', { prompt: 'x'.repeat(11 * 1024 * 1024) })).toMatchObject({
    status: 'BAD_ARGS',
    isError: true,
  });
  expect(await call('agy_wait', { runId: 'nope' })).toMatchObject({ status: 'BAD_ARGS', isError: true });
  const failed = await client.callTool({ name: 'agy_run', arguments: { prompt: script({ fail: 'capacity' }) } });
  expect(failed).toEqual({
    isError: true,
    content: [{ type: 'text', text: expect.stringMatching(/failure=capacity[^]*Do not retry in a loop/) }],
  });
  writeFiles(home, { 'config.yaml': 'nonsense: 1' });
  expect((await call('agy_run', { prompt: 'x' })).text).toMatch(/^status=BAD_ARGS.*\n.*config.yaml, line 1/);
  await expect(client.callTool({ name: 'agy_other' })).rejects.toThrow(/no tool "agy_other"/);
});

it("works in the client's first root as it is at each call, and otherwise in its own directory", async () => {
  const { connect, sim, cwd } = setUp({}, { GANGWAY_PREWARM: 'off' });
  const [root, other] = [scratchDir('根 root'), scratchDir()];
  let roots = [];
  const { call } = await connect({ roots: () => roots });
  for (roots of [[root], [other, root], []]) await call('agy_run', { prompt: 'x' });
  expect(sim.log().starts.map((start) => start.cwd)).toEqual([root, other, cwd]);
});

it('does not guess a directory while the client cannot tell its roots', async () => {
  const { connect, sim } = setUp({}, { GANGWAY_PREWARM: 'off' });
  const known = [];
  const { call } = await connect({ roots: () => (known.length > 0 ? known : undefined) });
  expect((await call('agy_run', { prompt: 'x' })).text).toMatch(/^status=BAD_ARGS.*\n.*full path as cwd/);
  known.push(scratchDir());
  await call('agy_run', { prompt: 'x' });
  expect(sim.log().starts.map((start) => start.cwd)).toEqual(known);
});

it('asks for the roots itself, whatever becomes of a request that is still unanswered', async () => {
  const { connect, sim } = setUp({}, { GANGWAY_PREWARM: 'off' });
  const root = scratchDir();
  let requests = 0;
  const { call } = await connect({ roots: () => (++requests === 1 ? new Promise(() => {}) : [root]) });
  await expect.poll(() => requests).toBe(1);
  for (const prompt of ['one', 'two']) expect((await call('agy_run', { prompt })).status).toBe('SUCCESS');
  expect(sim.log().starts.map((start) => start.cwd)).toEqual([root, root]);
});

it('answers RUNNING and goes on, for any server to wait for or cancel', async () => {
  const { connect, alive } = setUp({}, { GANGWAY_PREWARM: 'off' });
  const [one, other] = await Promise.all([connect(), connect()]);
  const dir = scratchDir();
  const slow = await one.call('agy_run', {
    prompt: script({ waitForFile: join(dir, 'go') }, { say: 'late' }),
    waitSec: 0,
  });
  expect(slow).toMatchObject({ status: 'RUNNING', isError: false });
  expect((await other.call('agy_wait', { runId: slow.run, waitSec: 0 })).status).toBe('RUNNING');
  const waits = [one, other].map(({ call }) => call('agy_wait', { runId: slow.run, waitSec: 100 }));
  writeFiles(dir, { go: '' });
  for (const wait of waits) expect((await wait).text).toMatch(/^status=SUCCESS.*\n\nlate$/);

  const endless = await one.call('agy_continue', {
    latest: true,
    prompt: script({ write: 'b', content: '' }, { touch: join(dir, 'in') }, { hang: true }),
    waitSec: 0,
  });
  await expect.poll(() => existsSync(join(dir, 'in'))).toBe(true);
  expect(await other.call('agy_cancel', { runId: endless.run })).toMatchObject({
    status: 'CANCELLED',
    isError: false,
    text: expect.stringContaining('added b'),
  });
  expect(alive('starts')).toEqual([]);
});

it('ends agy when the client cancels the call', async () => {
  const { connect, sim, alive } = setUp();
  const { call } = await connect();
  const controller = new AbortController();
  const run = call('agy_run', { prompt: script({ hang: true }) }, { signal: controller.signal });
  await expect.poll(() => sim.log().messages).toHaveLength(1);
  controller.abort();
  await expect(run).rejects.toThrow();
  await expect.poll(async () => (await call('agy_status')).lastStatus).toBe('CANCELLED');
  await expect.poll(() => alive()).toEqual([]);
});

it('exits when its stdin closes, with the run on record and nothing left behind', async () => {
  const { env, cwd, sim, alive, connect } = setUp({ ignoreStdinEnd: true });
  const server = spawn(process.execPath, [BIN], { env, cwd, stdio: ['pipe', 'ignore', 'inherit'] });
  const params = { name: 'agy_run', arguments: { prompt: script({ hang: true }) } };
  server.stdin.write(`junk\n${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`);
  await expect.poll(() => sim.log().messages).toHaveLength(1);
  server.stdin.end();
  expect(await once(server, 'exit')).toEqual([0, null]);
  expect(alive()).toEqual([]);
  expect((await (await connect()).call('agy_status')).lastStatus).toBe('CANCELLED');
});
