/** The MCP server that agy starts for a read-only run. Its one argument is the scope, as JSON. */
import { serveTools } from '@dsh-gangway/mcp-kit';
import { TOOL_NAMES, type ToolName } from './server/names.ts';
import type { Scope } from './server/scope.ts';
import { TOOLS } from './server/tools.ts';

const scope = JSON.parse(process.argv[2] ?? '') as Scope;

await serveTools({
  name: 'gangway-reader',
  version: '1',
  instructions: "Find files, text and history in the user's workspace.",
  tools: TOOL_NAMES.map((name) => ({
    name,
    description: TOOLS[name].description,
    inputSchema: TOOLS[name].inputSchema,
  })),
  call: async ({ name, args, signal }) => ({ text: await TOOLS[name as ToolName].call(scope, name, args, signal) }),
});
