import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { onTestFinished } from 'vitest';
import { bin } from './user.ts';

/** Starts `gangway mcp agy` for a user. `call` gives the text of a tool's reply. */
export async function connect({ env, project }, cwd = project) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [bin, 'mcp', 'agy'], env, cwd }));
  onTestFinished(() => client.close());
  async function call(name, args) {
    const { content } = await client.callTool({ name, arguments: args }, undefined, { timeout: 110_000 });
    return content[0].text;
  }
  return { client, call };
}
