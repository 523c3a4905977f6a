/** The start-up of a process that takes prompts. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ProcessOptions, SimOptions } from '../options.ts';
import {
  type Agent,
  agyPath,
  appendLog,
  type Conversation,
  readConversation,
  readOptions,
  type Settings,
  type SignIn,
  takeTicket,
} from '../state.ts';
import { findAgent } from './agents.ts';
import { home, invocation, Refusal, since, startOptions } from './context.ts';
import type { Flags } from './flags.ts';
import { models } from './models.ts';
import { NO_TOKENS, warn } from './output.ts';
import { loadSchema, loadSettings, type Schema, signInOf } from './settings.ts';

export interface Session {
  readonly flags: Flags;
  readonly format: string;
  readonly resident: boolean;
  readonly settings: Settings;
  readonly schema?: Schema;
  readonly agent?: Agent;
  readonly model: string;
  readonly workspaces: string[];
  readonly conversation: Conversation;
  /** The options as they are now, with this process's own on top. */
  options(): SimOptions;
  /** The first turn after a resume has an extra step. */
  justResumed: boolean;
}

export async function openSession(flags: Flags): Promise<Session> {
  const own = takeOwnOptions();
  const options = () => ({ ...readOptions(home), ...own });
  const workspaces = [process.cwd(), ...flags.addDirs.map((dir) => resolve(dir))];
  const format = flags['output-format'] ?? 'text';
  const resident = flags['input-format'] === 'stream-json';
  let settings: Settings | undefined;
  let signIn: SignIn | undefined;
  let agent: Agent | undefined;
  const conversation = openConversation(flags);
  const justResumed = conversation.numTurns > 0;
  try {
    settings = loadSettings(flags.settings);
    signIn = signInOf(settings);
    // A conversation keeps the prompt and the tools of its first agent.
    if (justResumed) agent = conversation.agent;
    else if (flags.agent && options().refuseAgents !== 'all') agent = await findAgent(flags.agent, workspaces);
  } finally {
    appendLog(home, 'starts', { ...invocation, settings, signIn, agentBody: agent?.body, agentTools: agent?.tools });
  }
  if (resident && format !== 'stream-json') {
    throw new Refusal(2, 'Error: --input-format stream-json requires --output-format stream-json');
  }
  if (!resident && !flags.print) throw new Refusal(1, 'Error: could not open TTY');
  if (flags.agent && !agent && !justResumed && since('1.3.4'))
    throw new Refusal(1, `error: agent "${flags.agent}" not found`);
  const schema = loadSchema(flags['json-schema']);
  warnAboutMode(flags);
  conversation.agent = agent;
  const model = flags.model ?? (typeof settings.model === 'string' ? settings.model : (models[0]?.id ?? ''));
  return { flags, format, resident, settings, schema, agent, model, workspaces, conversation, options, justResumed };
}

function takeOwnOptions(): ProcessOptions | undefined {
  const { nextProcesses = [] } = startOptions;
  return nextProcesses[takeTicket(home, 'nextProcesses', nextProcesses.length) ?? -1];
}

function warnAboutMode({ mode, 'disable-slash-commands': noSlash }: Flags): void {
  const modes = ['accept-edits', 'plan', ...(since('1.3.5') ? ['auto'] : [])];
  if (mode && !modes.includes(mode)) warn(`warning: unrecognized --mode value "${mode}"`);
  if (mode === 'plan' && noSlash) warn('warning: --mode plan has no effect while slash command expansion is disabled.');
}

function openConversation(flags: Flags): Conversation {
  const id = flags.conversation ?? (flags.continue && newestConversationId());
  const found = id ? readConversation(home, id) : undefined;
  if (id && !found) warn(`warning: conversation "${id}" not found`);
  return (
    found ?? {
      id: crypto.randomUUID(),
      nextStep: 0,
      numTurns: 0,
      usage: { ...NO_TOKENS },
      contextTokens: 0,
      history: [],
    }
  );
}

/** It may well be somebody else's. */
function newestConversationId(): string | undefined {
  const folder = agyPath(home, 'conversations');
  const changed = (id: string) => statSync(resolve(folder, `${id}.db`)).mtimeMs;
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith('.db'))
    .map((file) => file.slice(0, -3))
    .sort((a, b) => changed(b) - changed(a))
    .find((id) => readConversation(home, id)?.numTurns);
}
