/** A real DSH, reached directly or through the gateway double, and the built server under the official MCP client. */
import { fileURLToPath, pathToFileURL } from 'node:url';
import { call, createTestbed } from '@dsh-gangway/dsh-testbed';
import { listClaims } from '@dsh-gangway/store';
import { isAlive, scratchEnv } from '@dsh-gangway/test-kit';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ElicitRequestSchema, ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { login } from '../src/setup.ts';
import { findTask } from '../src/task/records.ts';
import { startTap } from './tap.ts';

export { PROTOCOLS } from '@dsh-gangway/dsh-testbed';
export const DONE = { execution: 'turn_completed', settled: 'true' };
export const BIN = fileURLToPath(new URL('../dist/bin.js', import.meta.url));

export const bash = (command, more = {}) => call('bash', { command, description: 'A step', ...more });
export const escalate = (command) =>
  bash(command, { sandbox_permissions: 'danger-full-access', justification: 'Needed' });
export const subagent = (prompt) => call('subagent', { description: 'Helper', prompt });
export const ASK = call('ask_user_question', {
  questions: [{ id: 'colour', question: 'Which colour?', options: [{ label: 'Red' }, { label: 'Blue' }] }],
});

export function fieldsOf(line) {
  const pairs = [...line.matchAll(/(\w+)=("(?:[^"\\]|\\.)*"|\S+)/g)];
  return Object.fromEntries(pairs.map(([, key, value]) => [key, value.startsWith('"') ? JSON.parse(value) : value]));
}

/** `dsh.delegate(args)` calls `dsh_delegate`, and gives the first line's fields beside `text` and `answer`. */
export async function startServer(env, { name = 'test-client', version = '1.0.0', form, roots } = {}) {
  if (!env.DSH_HOST_URL) throw new Error('A test must name its own Host.');
  const client = new Client(
    { name, version },
    { capabilities: { ...(form && { elicitation: { form: {} } }), ...(roots && { roots: {} }) } },
  );
  if (roots)
    client.setRequestHandler(ListRootsRequestSchema, () => ({
      roots: roots.map((path) => ({ uri: pathToFileURL(path).href })),
    }));
  if (form) client.setRequestHandler(ElicitRequestSchema, ({ params }) => form(params));
  const transport = new StdioClientTransport({ command: process.execPath, args: [BIN], env, stderr: 'pipe' });
  const server = { client, stderr: '', close: () => client.close() };
  transport.stderr.on('data', (data) => (server.stderr += data));
  client.onerror = (error) => (server.stderr += `not MCP: ${error.message}`);
  await client.connect(transport);
  server.pid = transport.pid;

  for (const tool of (await client.listTools()).tools) {
    server[tool.name.replace('dsh_', '')] = async (args = {}, options) => {
      const { content, isError } = await client.callTool(
        { name: tool.name, arguments: args, _meta: options?.meta },
        undefined,
        options,
      );
      const [{ text }] = content;
      const [first, ...lines] = text.split('\n');
      const answer = /^answer.*:\n([^]*)/m.exec(text)?.[1];
      return { ...fieldsOf(first), text, lines, answer, requestId: /requestId=(\S+)/.exec(text)?.[1], isError };
    };
  }
  return server;
}

/** The pids of the processes that follow tasks of this home. */
export const followersOf = (env) =>
  listClaims(env.GANGWAY_HOME, 'followers').flatMap(({ keys, holders }) => (keys.length > 0 ? holders[0].pid : []));

export async function killFollowers(env) {
  const pids = followersOf(env);
  for (const pid of pids) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has ended by itself meanwhile.
    }
  }
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
}

/** One DSH for the file, or for the `describe` that calls this. `world.web` changes when a test restarts it. */
export function useDsh(options, patchesFor = () => []) {
  const world = {};
  beforeAll(async () => {
    world.bed = await createTestbed({ stoppableJobs: true, ...options });
    world.web = await world.bed.web({ patches: patchesFor(world.bed) });
  });
  afterAll(() => world.bed?.close());
  return world;
}

/** Call inside a `describe`. `route.dsh` is a server for all its tests, and `route.serve()` starts another on that home. */
export function useRoute(world, protocol, environment = scratchEnv) {
  const started = [];
  const address = async () => (protocol === 'gateway' ? world.web.gateway() : world.web);
  const route = {
    sessionOf: (task) => findTask(route.env.GANGWAY_HOME, task).sessionId,
    async serve({ env, ...options } = {}) {
      started.push(await startServer({ ...route.env, ...env }, options));
      return started.at(-1);
    },
    /** Another address of the same Host, as after a restart on a new port. */
    async newTap() {
      const { url, loginUrl } = await address();
      const tap = await startTap(url);
      if (loginUrl) await login(tap.url + '/' + new URL(loginUrl).search, route.env);
      return tap;
    },
    async killDsh() {
      route.tap.target = undefined;
      await world.web.kill();
    },
    async restartDsh() {
      world.web = await world.web.restart();
      route.tap.target = (await address()).url;
    },
  };
  beforeAll(async () => {
    route.env = { ...environment() };
    route.tap = await route.newTap();
    route.env.DSH_HOST_URL = route.tap.url;
    route.dsh = await startServer(route.env);
  });
  afterEach(async () => {
    Object.assign(route.tap, { intercept: undefined, streamDelayMs: 0 });
    await Promise.all(started.splice(0).map((server) => server.close()));
    // Many tests leave a task at work for good.
    await killFollowers(route.env);
  });
  afterAll(async () => {
    await route.dsh?.close();
    route.tap?.close();
  });
  return route;
}
