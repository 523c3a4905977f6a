import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installSim } from '@dsh-gangway/agy-sim';
import { isAlive, scratchDir, scratchEnv, writeFiles } from '@dsh-gangway/test-kit';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { onTestFinished } from 'vitest';

export const BIN = join(import.meta.dirname, '../dist/bin.js');

/** A home with a simulated agy, a project, and a way to start built servers there. */
export function setUp(simOptions = {}, variables = {}) {
  const base = scratchEnv();
  const sim = installSim({ home: base.HOME, ...simOptions });
  const env = { ...base, GANGWAY_AGY_PATH: sim.path, GANGWAY_SIGN_IN: 'enterprise', ...variables };
  const cwd = writeFiles(scratchDir('project'), { 'a.txt': 'one\n' });

  async function connect({ roots, serverCwd = cwd } = {}) {
    const client = new Client({ name: 'test', version: '1' }, { capabilities: roots ? { roots: {} } : {} });
    if (roots)
      client.setRequestHandler(ListRootsRequestSchema, async () => ({
        roots: (typeof roots === 'function' ? await roots() : roots).map((root) => ({ uri: pathToFileURL(root).href })),
      }));
    const transport = new StdioClientTransport({ command: process.execPath, args: [BIN], env, cwd: serverCwd });
    await client.connect(transport);
    onTestFinished(() => client.close());
    /** The reply, with the words of its first line as fields. */
    async function call(name, args = {}, options = {}) {
      const { content, isError = false } = await client.callTool({ name, arguments: args }, undefined, {
        timeout: 110_000,
        ...options,
      });
      const [{ text }] = content;
      const words = text.split('\n')[0].matchAll(/(\w+)=(\S+)/g);
      return { ...Object.fromEntries([...words].map(([, key, value]) => [key, value])), text, isError };
    }
    return { client, call, pid: transport.pid };
  }

  /** Name the lists to leave out the quota probe, which can outlast the run that started it. */
  function alive(...lists) {
    const log = sim.log();
    const entries = (lists.length > 0 ? lists : ['starts', 'probes', 'children']).flatMap((list) => log[list]);
    return entries.map(({ pid }) => pid).filter(isAlive);
  }

  return { env, home: env.GANGWAY_HOME, sim, cwd, connect, alive };
}
