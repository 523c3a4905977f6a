/** How agy is started for a read-only run. Without commands it has no way of its own to find a file. */
import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type Agy,
  type CustomAgent,
  type Launch,
  readAgySettings,
  supports,
  type ToolServer,
} from '@dsh-gangway/agy-runner';
import type { Scope } from './server/scope.ts';
import { TOOL_NAMES } from './server/names.ts';

export const AGENT_NAME = 'gangway-reader';

const SYSTEM_PROMPT = `# Role

You are a careful software engineer with read-only access to the user's workspace.
Use your tools to find and read files, always by absolute path. You cannot edit files or run commands.
Answer from what you have read, and name the files and lines that you rely on. If a change is wanted, describe it.`;

/** Later versions drop these without a word. */
const BUILT_IN_SEARCH = ['list_dir', 'grep_search', 'find_by_name'];

export interface ReaderOptions {
  readonly agy: Agy;
  /** Real paths, the working directory first. */
  readonly dirs: readonly string[];
  /** The answer must fit a JSON Schema. */
  readonly structured: boolean;
  /** False for an agy that has refused our agent, and for a conversation that began with agy's own. */
  readonly withAgent: boolean;
  /** agy's environment, by which its settings are found. */
  readonly env?: NodeJS.ProcessEnv;
}

export function readerLaunch(options: ReaderOptions): Pick<Launch, 'access' | 'agent' | 'server'> {
  // Without a hook, only the rule against all MCP servers keeps the others out.
  const server = supports(options.agy, 'hooks') ? toolServer(options) : undefined;
  return { access: 'read-only', server, agent: options.withAgent ? readerAgent(options, !server) : undefined };
}

/**
 * Empty for agy's default agent. A conversation keeps the prompt and the tools of its first agent, so it can go on
 * only with a launch that has the key that it began with.
 */
export function agentKey({ agent }: Pick<Launch, 'agent'>): string {
  return agent ? createHash('sha256').update(JSON.stringify(agent)).digest('hex').slice(0, 16) : '';
}

function readerAgent({ dirs, structured }: ReaderOptions, searchesItself: boolean): CustomAgent {
  return {
    name: AGENT_NAME,
    systemPrompt: `${SYSTEM_PROMPT}\nThe workspace is ${dirs.map((dir) => JSON.stringify(dir)).join(' and ')}.`,
    tools: ['view_file', ...(searchesItself ? BUILT_IN_SEARCH : []), ...(structured ? ['finish'] : [])],
  };
}

function toolServer({ dirs, env }: ReaderOptions): ToolServer {
  const denied = readAgySettings(env).deny.flatMap((rule) => /^read_file\((.+)\)$/.exec(rule)?.[1] ?? []);
  const scope: Scope = { dirs, denied };
  return {
    name: 'gangway',
    command: process.execPath,
    args: [fileURLToPath(new URL(`reader-main${extname(import.meta.url)}`, import.meta.url)), JSON.stringify(scope)],
    // Inside a desktop app, process.execPath is Electron. The user's options for Node may name the project's files.
    env: { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '' },
    tools: TOOL_NAMES,
  };
}
