/** A `PreToolUse` hook stops what deny rules cannot: other MCP servers, web search, subagents, schedules, workflows. */
import type { LaunchPlan } from './launch.ts';
import { writePrivate } from './private-dir.ts';

const BOOKKEEPING = ['finish', 'update_steps', 'manage_task'];
const READING = ['read_file', 'view_file', 'list_dir', 'grep_search', 'find_by_name'];

/** Any failure of this program blocks the tool. `allow` only means no objection: deny rules still apply. */
const PROGRAM = `const { name, args } = JSON.parse(require('node:fs').readFileSync(0, 'utf8')).toolCall;
const tool = name === 'call_mcp_tool' ? ['mcp', args.ServerName, args.ToolName].join('_') : name;
const isAllowed = require('./allowed.json').includes(tool);
const denial = { decision: 'deny', reason: 'This tool is not available in this run. Go on without it.' };
console.log(JSON.stringify(isAllowed ? { decision: 'allow' } : denial));
`;

/** agy runs a hook in the folder of its `hooks.json`. Returns the variables that the hook needs. */
export function writeHook(dir: string, { access, server }: LaunchPlan): NodeJS.ProcessEnv {
  const tools = access === 'read-only' ? [...BOOKKEEPING, ...READING, ...servedTools(server)] : BOOKKEEPING;
  writePrivate(dir, '.agents/allowed.json', JSON.stringify(tools));
  writePrivate(dir, '.agents/hook.cjs', PROGRAM);
  const hooks = [{ type: 'command', command: hookCommand(dir) }];
  writePrivate(dir, '.agents/hooks.json', JSON.stringify({ gangway: { PreToolUse: [{ matcher: '*', hooks }] } }));
  // Inside a desktop app, process.execPath is Electron.
  return { GANGWAY_NODE: process.execPath, ELECTRON_RUN_AS_NODE: '1' };
}

/** A server's tools under the names that agy gives them. */
export function servedTools(server: LaunchPlan['server']): string[] {
  return server?.tools.map((tool) => `mcp_${server.name}_${tool}`) ?? [];
}

function hookCommand(dir: string): string {
  if (process.platform !== 'win32') return 'NODE_OPTIONS= exec "$GANGWAY_NODE" hook.cjs';
  // agy mangles quotation marks on their way to cmd.exe.
  writePrivate(dir, '.agents/hook.cmd', '@set NODE_OPTIONS=\r\n@"%GANGWAY_NODE%" hook.cjs\r\n');
  return '.\\hook.cmd';
}
