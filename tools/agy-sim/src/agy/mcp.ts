/** MCP servers, which really run. agy starts them with itself; here each starts with its first call, to save time. */
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { McpServer } from '../state.ts';
import { customisationDirs, pluginDirs, readConfig } from './customisations.ts';
import type { Session } from './session.ts';

const clients = new Map<string, Promise<Client>>();

/** An agent that inherits no servers still gets those of plugins. */
export function serversOf({ agent, workspaces }: Session): McpServer[] {
  const dirs = [...(agent?.inheritsMcp === false ? [] : customisationDirs(workspaces)), ...pluginDirs(workspaces)];
  const configured = dirs.flatMap((dir) => {
    const { mcpServers = {} } = readConfig<{ mcpServers: Record<string, McpServer> }>(dir, 'mcp_config.json');
    return Object.entries(mcpServers).map(([name, server]) => ({ ...server, name }));
  });
  return [...(agent?.servers ?? []), ...configured];
}

export async function callServer(server: McpServer, name: string, args?: Record<string, unknown>): Promise<string> {
  const client = clients.get(server.name) ?? connect(server);
  clients.set(server.name, client);
  const { content, isError } = await (await client).callTool({ name, arguments: args });
  const text = (content as { text?: string }[]).map((block) => block.text).join('\n');
  if (isError) throw new Error(text);
  return text;
}

async function connect({ command, args, env }: McpServer): Promise<Client> {
  const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
  const { StdioClientTransport } = await import('@modelcontextprotocol/sdk/client/stdio.js');
  const client = new Client({ name: 'agy-sim', version: '0' });
  const inherited = process.env as Record<string, string>;
  await client.connect(new StdioClientTransport({ command, args, env: { ...inherited, ...env }, stderr: 'ignore' }));
  return client;
}
