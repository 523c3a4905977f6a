import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { installSim, script } from '@dsh-gangway/agy-sim';
import { createDelegation } from '@dsh-gangway/delegation';
import { createTestbed } from '@dsh-gangway/dsh-testbed';
import { packPackage, postRoute, writeFiles } from '@dsh-gangway/test-kit';

const MCP_BIN = join(dirname(createRequire(import.meta.url).resolve('@dsh-gangway/mcp-server')), 'bin.ts');

/** A DSH with the packed plugins and a simulated agy. Runs are made from this process, so from outside DSH. */
export async function createStage({ generation = 'rc.8', packages = ['indicator'] } = {}) {
  const bed = await createTestbed({ generation, plugins: await Promise.all(packages.map(packPackage)) });
  const sim = installSim({ home: bed.env.HOME });
  writeFiles(bed.env.GANGWAY_HOME, { 'config.yaml': `signIn: enterprise\nprewarm: off\nagyPath: ${sim.path}\n` });
  const delegation = createDelegation({ env: bed.env });
  const servers = [];

  return {
    bed,
    sim,
    delegation,
    project(name, files = {}) {
      const dir = join(bed.env.HOME, 'code', name);
      mkdirSync(dir, { recursive: true });
      // Otherwise it would count as a subfolder of a session's directory above it.
      if (name !== '.') execFileSync('git', ['init', '-q', dir], { env: bed.env });
      return writeFiles(dir, files);
    },
    start: (cwd, title, actions, { ask, ...args } = {}) =>
      delegation.start('agy_run', { prompt: `${title}\n${script(...actions)}`, ...args }, { cwd, ask }),
    /** `parts` maps each title to its actions. */
    parallel(cwd, parts, args = {}) {
      const prompts = Object.entries(parts).map(([title, actions]) => `${title}\n${script(...actions)}`);
      return delegation.start('agy_parallel', { prompts, ...args }, { cwd });
    },
    /** Starts a real MCP server, and a run in it. */
    startOverMcp(cwd, title, actions) {
      const server = spawn(process.execPath, [MCP_BIN], { cwd, env: bed.env, stdio: ['pipe', 'ignore', 'inherit'] });
      const hello = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
      const run = { name: 'agy_run', arguments: { prompt: `${title}\n${script(...actions)}` } };
      for (const message of [
        { id: 1, method: 'initialize', params: hello },
        { method: 'notifications/initialized' },
        { id: 2, method: 'tools/call', params: run },
      ])
        server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
      servers.push(server);
      return server;
    },
    async close() {
      for (const server of servers) server.kill();
      await Promise.all([delegation.close(), bed.close()]);
    },
  };
}

/** A session whose header DSH draws. */
export async function promptedSession(web, options) {
  const session = await web.createSession(options);
  await session.prompt('hello');
  return session;
}

export function contentOf(dir, path) {
  return existsSync(join(dir, path)) ? readFileSync(join(dir, path), 'utf8') : undefined;
}

/** Calls an operation as the page does. */
export async function post({ port }, operation, input = {}, headers = {}) {
  const { status, reply } = await postRoute(port, `gangway-indicator/${operation}`, {
    body: JSON.stringify(input),
    headers,
  });
  return { status, ...(reply.startsWith('{') && JSON.parse(reply)) };
}
