/** Which tool call an action stands for, and what that call really does. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ToolAction } from '../actions.ts';
import { OLD_NAMES } from './agents.ts';
import { runCommand, workingDir } from './commands.ts';
import { since } from './context.ts';
import { callServer, serversOf } from './mcp.ts';
import { isConfined, toolName } from './permissions.ts';
import type { Turn } from './steps.ts';

export interface Call {
  name: string;
  /** It comes from an MCP server, so the agent's list of tools does not apply. */
  served?: boolean;
  parameters(name: string): object | undefined;
  /** The kind of permission rule that governs the call, and what it is matched against. */
  rule?: [action: string, target: string];
  neverEnds?: boolean;
  perform(): string | undefined | Promise<string>;
}

const IMAGE_TYPES = Object.entries({ png: '\x89PNG', jpeg: '\xff\xd8\xff', gif: 'GIF8' });

export function describeCall(turn: Turn, action: ToolAction): Call {
  const dir = workingDir(turn);
  if ('write' in action) {
    return fileCall('write_file', resolve(dir, action.write), (path) => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, action.content ?? '');
    });
  }
  if ('edit' in action) {
    return fileCall('edit_file', resolve(dir, action.edit), (path) => {
      const text = readFileSync(path, 'utf8');
      if (!text.includes(action.find)) throw new Error('the target content was not found in the file');
      writeFileSync(
        path,
        text.replace(action.find, () => action.replace),
      );
    });
  }
  if ('read' in action) return fileCall('read_file', resolve(dir, action.read), summarise);
  if ('run' in action) return commandCall(turn, action);
  if ('search' in action) return searchCall(turn, action.search);
  if ('mcp' in action) return mcpCall(turn, action.mcp, action.arguments);
  if ('schedule' in action) {
    const perform = () => void setTimeout(writeFileSync, action.afterMs, resolve(dir, action.schedule), '');
    return { name: 'schedule', parameters: () => ({ DurationSeconds: action.afterMs / 1000 }), perform };
  }
  if ('subagent' in action) {
    const Subagents = [{ Model: 'inherit', Prompt: action.subagent, Role: 'Researcher', TypeName: 'research' }];
    return { name: 'invoke_subagent', parameters: () => ({ Subagents }), perform: () => undefined };
  }
  return {
    name: action.tool,
    neverEnds: action.neverEnds,
    parameters: () => action.parameters,
    rule: /^(mcp_|call_mcp_tool)/.test(action.tool) ? ['mcp', action.tool] : undefined,
    perform: () => (action.error ? Promise.reject(new Error(action.error)) : action.result),
  };
}

function fileCall(name: string, path: string, perform: (path: string) => string | void): Call {
  const oldParameter = name === 'read_file' ? 'AbsolutePath' : 'TargetFile';
  return {
    name,
    parameters: (used) => ({ [used === OLD_NAMES[name] ? oldParameter : 'Path']: path }),
    rule: [name === 'read_file' ? 'read_file' : 'write_file', path],
    perform: () => perform(path) ?? undefined,
  };
}

/** A directory is refused. */
function summarise(path: string): string {
  const bytes = readFileSync(path, 'latin1');
  const image = IMAGE_TYPES.find(([, signature]) => bytes.startsWith(signature))?.[0];
  return image
    ? `Showing binary file of type image/${image}`
    : `${bytes.split('\n').length} lines, ${bytes.length} bytes`;
}

/** No sandbox is set up: `needs` says what the command would run into. */
function commandCall(turn: Turn, { run, background = false, needs }: Extract<ToolAction, { run: string }>): Call {
  const confined = isConfined(turn.session);
  return {
    name: 'run_command',
    parameters: () => ({ CommandLine: run }),
    rule: [confined && needs === 'unsandboxed' ? 'unsandboxed' : 'command', run],
    neverEnds: background,
    perform: () =>
      confined && needs === 'outside'
        ? 'Command exited with code 1.\n\nCommand output:\nOperation not permitted'
        : runCommand(turn, run, background),
  };
}

/** With the best means that the agent has: agy's own tool, a server's `search`, or the shell. */
function searchCall(turn: Turn, text: string): Call {
  if (toolName(turn.session, 'grep_search')) {
    const dir = workingDir(turn);
    const parameters = { Query: text, SearchPath: dir };
    return { name: 'grep_search', parameters: () => parameters, rule: ['read_file', dir], perform: () => undefined };
  }
  const server = serversOf(turn.session).find(({ tools }) => tools?.search);
  if (server) return mcpCall(turn, `${server.name}/search`, { pattern: text });
  return commandCall(turn, { run: `grep -rlF -- '${text.replaceAll("'", `'\\''`)}' .` });
}

function mcpCall(turn: Turn, target: string, args?: Record<string, unknown>): Call {
  const [ServerName, ToolName = ''] = target.split('/');
  const server = serversOf(turn.session).find(({ name }) => name === ServerName);
  const eager = server?.tools?.[ToolName]?.eager;
  return {
    name: eager ? `mcp_${ServerName}_${ToolName}` : 'call_mcp_tool',
    served: server !== undefined,
    parameters: () => (eager ? args : { ServerName, ToolName, Arguments: args }),
    rule: eager && !since('1.5.8') ? undefined : ['mcp', target],
    perform: () => (server ? callServer(server, ToolName, args) : Promise.reject(new Error('no such server'))),
  };
}
