import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { script } from '@dsh-gangway/agy-sim';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, it, onTestFinished } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { NOT_DSH } from './callers.ts';
import { bin, createUser, launch } from './user.ts';

const { gangway, env, project } = createUser();
env.DSH_HOST_URL = NOT_DSH;

async function connect(server: string) {
  const client = new Client({ name: 'test', version: '0' });
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [bin, 'mcp', server], env, cwd: project }),
  );
  return client;
}

it('prints its version, and help when it is given nothing', async () => {
  expect(await gangway(['--version'])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: '' });
  expect(await gangway([])).toMatchObject({ code: 0, stdout: expect.stringContaining('Usage: gangway') });
});

it.each(['--help', 'status'])('loads only a small part of the bundle for %s', async (command) => {
  const hook = `import { registerHooks } from 'node:module';
    registerHooks({ load: (url, context, next) => (url.startsWith('file:') && console.error(url), next(url, context)) });`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(hook)}`;
  const loaded = (await gangway([command], { env: { NODE_OPTIONS } })).stderr.trim().split('\n');
  expect(loaded.reduce((bytes, url) => bytes + statSync(fileURLToPath(url)).size, 0)).toBeLessThan(200_000);
});

it.skipIf(process.platform === 'win32')('has no stack trace for a command that skips the parser', async () => {
  const inRemovedDir = ['-c', 'mkdir gone && cd gone && rmdir ../gone && exec "$@"', 'sh', process.execPath, bin];
  const how = { env: { ...env, GANGWAY_HOME: 'relative' }, cwd: project, input: '' };
  expect(await launch('sh', [...inRemovedDir, 'status'], how).ended).toMatchObject({
    code: 1,
    stderr: 'The current directory has been removed; change to another one.\n',
  });
});

it("serves agy's tools", async () => {
  const client = await connect('agy');
  const { content } = await client.callTool({ name: 'agy_run', arguments: { prompt: script({ say: 'Served.' }) } });
  expect(content[0].text).toMatch(/^status=SUCCESS.*Served\./s);
});

it("serves DSH's tools", async () => {
  const { tools } = await (await connect('dsh')).listTools();
  expect(tools.map(({ name }) => name)).toContain('dsh_delegate');
});
