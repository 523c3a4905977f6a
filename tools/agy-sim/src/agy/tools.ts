/** The tools: real edits and real commands, behind the agent's tool list and the permission rules. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { ToolAction } from '../actions.ts';
import { agyPath, appendLog } from '../state.ts';
import { OLD_NAMES } from './agents.ts';
import { home, since } from './context.ts';
import { decide, toolName } from './permissions.ts';
import { beginStep, chargeModelCall, type Ending, type Turn } from './steps.ts';

interface Call {
  name: string;
  parameters(name: string): object | undefined;
  /** The kind of permission rule that governs the call, and what it is matched against. */
  rule?: [action: string, target: string];
  neverEnds?: boolean;
  perform(): string | undefined | Promise<string>;
}

const MAX_OUTPUT = 16_384;

export async function useTool(turn: Turn, action: ToolAction): Promise<Ending | undefined> {
  const { session } = turn;
  const call = describeCall(turn, action);
  const name = toolName(session, call.name) ?? (action.force ? call.name : undefined);
  if (name === undefined) return undefined;
  beginStep(turn, 'agent_response')('DONE', { usage: chargeModelCall(session, name) });
  turn.answered = false;
  const update = beginStep(turn, 'tool');
  const fields = (more?: object) => ({
    tool_name: name,
    tool_info: { name, parameters: call.parameters(name), ...more },
  });
  update('ACTIVE', fields());
  const [kind = '', target = ''] = call.rule ?? [];
  const decision = call.rule && !action.force ? decide(session, kind, target) : 'allow';
  if (decision === 'ask') {
    update('DONE', fields());
    return { kind: 'denied', action: kind };
  }
  try {
    if (decision === 'deny') {
      throw new Error(
        `permission check failed for ${kind} "${target}": Permission denied for ${kind}(${target}). Matches user-configured deny rule.`,
      );
    }
    const output = await call.perform();
    session.conversation.history.push({ role: 'tool', text: `${name}: ${output ?? ''}` });
    if ('subagent' in action)
      update('DONE', { step_type: 'subagent', tool_name: name, subagent_info: launched(action.subagent) });
    else if (!call.neverEnds) update('DONE', fields({ output }));
  } catch (error) {
    const { message } = error as Error;
    session.conversation.history.push({ role: 'tool', text: `${name}: ${message}` });
    update('ERROR', fields({ error: { type: 'TOOL_ERROR', message } }));
  }
  return undefined;
}

function launched(initial_prompt: string): object {
  const conversation_id = crypto.randomUUID();
  const log_uri = pathToFileURL(agyPath(home, 'brain', conversation_id, 'transcript.jsonl')).href;
  const workspace_uris = [pathToFileURL(process.cwd()).href];
  return {
    subagents: [
      { type_name: 'research', role: 'Researcher', initial_prompt, conversation_id, log_uri, workspace_uris },
    ],
  };
}

function describeCall(turn: Turn, action: ToolAction): Call {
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
  if ('read' in action) {
    return fileCall('read_file', resolve(dir, action.read), (path) => {
      const text = readFileSync(path, 'utf8');
      return `${text.split('\n').length} lines, ${Buffer.byteLength(text)} bytes`;
    });
  }
  if ('run' in action) return commandCall(turn, action.run, action.background);
  if ('search' in action) {
    // The default agent has lost its search tools, and greps through the shell.
    if (since('1.4.10') && !turn.session.agent?.tools)
      return commandCall(turn, `grep -rlF -- '${action.search.replaceAll("'", `'\\''`)}' .`);
    const parameters = { Query: action.search, SearchPath: dir };
    return { name: 'grep_search', parameters: () => parameters, rule: ['read_file', dir], perform: () => undefined };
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

/** Before 1.5 the current directory alone does not make a workspace, and work lands in a scratch folder. */
function workingDir({ session }: Turn): string {
  if (session.flags.addDirs.length > 0 || since('1.5.0')) return process.cwd();
  mkdirSync(agyPath(home, 'scratch'), { recursive: true });
  return agyPath(home, 'scratch');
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

function commandCall(turn: Turn, command: string, background = false): Call {
  return {
    name: 'run_command',
    parameters: () => ({ CommandLine: command }),
    rule: ['command', command],
    neverEnds: background,
    perform: () => runCommand(turn, command, background),
  };
}

/** Like agy's, a command has a session of its own, so a signal to agy's process group does not reach it. */
async function runCommand(turn: Turn, command: string, background: boolean): Promise<string> {
  const child = spawn(command, {
    cwd: workingDir(turn),
    shell: true,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  const pid = Number(child.pid);
  appendLog(home, 'children', { pid, parentPid: process.pid, kind: 'command' });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-MAX_OUTPUT);
    });
  }
  const kill = () => process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  turn.signal.addEventListener('abort', kill);
  child.once('exit', () => turn.signal.removeEventListener('abort', kill));
  if (background) return 'The command runs in the background.';
  // A descendant may keep the pipes open for ever.
  await Promise.race([once(child, 'close'), once(child, 'exit').then(() => sleep(200))]);
  return `Command exited with code ${child.exitCode}.\n\nCommand output:\n${output.replaceAll('\n', '\r\n')}`;
}
