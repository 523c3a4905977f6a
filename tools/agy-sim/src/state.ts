/** The files through which tests and simulated processes talk, all under the simulator's home. */
import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Later, TokenCounts } from './actions.ts';
import type { HistoryEntry, SimOptions } from './options.ts';

interface Entry {
  pid: number;
  /** Milliseconds since the epoch. */
  at: number;
}

interface Invocation extends Entry {
  argv: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export interface Settings {
  permissions?: { allow?: string[]; deny?: string[]; ask?: string[] };
  [key: string]: unknown;
}

export interface McpServer {
  name: string;
  command: string;
  args?: string[];
  env?: Record<string, string>;
  tools?: Record<string, { eager?: boolean }>;
}

export interface Agent {
  body: string;
  /** Absent when the agent has every tool. */
  tools?: string[];
  servers: McpServer[];
  inheritsMcp: boolean;
}

export type SignIn = 'gateway' | 'api-key' | 'cloud' | 'saved-login';

export interface SimLog {
  /** Each process that is not a probe, refused ones included. `settings` are those in force. */
  starts: (Invocation & { settings?: Settings; signIn?: SignIn; agentBody?: string; agentTools?: string[] })[];
  /** Each process that got as far as `init`. */
  inits: (Entry & { conversationId: string })[];
  probes: (Invocation & { name: 'version' | 'help' | 'models' | 'usage'; signIn?: SignIn })[];
  /** `text` is what the model saw, after the cut. `fileText` is the prompt file that it named. */
  messages: (Entry & { conversationId: string; model: string; text: string; fileText?: string })[];
  /** Commands, and children left behind. Here `pid` is the child's. */
  children: (Entry & { parentPid: number; kind: string })[];
}

export interface Conversation {
  id: string;
  nextStep: number;
  numTurns: number;
  usage: TokenCounts;
  /** What the server has cached of this conversation. */
  contextTokens: number;
  history: HistoryEntry[];
  /** The one that it began with, if that was a custom agent. */
  agent?: Agent;
  /** Replies that wait for a later message. */
  waiting?: Later[];
  /** The server refuses this conversation for good. */
  refused?: boolean;
}

export const simPath = (home: string, ...parts: string[]) => join(home, '.agy-sim', ...parts);
export const agyPath = (home: string, ...parts: string[]) => join(home, '.gemini', 'antigravity-cli', ...parts);

export function readOptions(home: string): SimOptions {
  return JSON.parse(readFileSync(simPath(home, 'options.json'), 'utf8'), (key, value: unknown) =>
    key === 'match' && Array.isArray(value) ? new RegExp(String(value[0]), String(value[1])) : value,
  ) as SimOptions;
}

export function writeOptions(home: string, options: SimOptions): void {
  const json = JSON.stringify(options, (_, value: unknown) =>
    value instanceof RegExp ? [value.source, value.flags] : value,
  );
  replaceFile(simPath(home, 'options.json'), json);
}

export function appendLog<List extends keyof SimLog>(
  home: string,
  list: List,
  entry: Omit<SimLog[List][number], keyof Entry> & { pid?: number },
): void {
  appendFileSync(simPath(home, 'log'), `${JSON.stringify([list, { pid: process.pid, at: Date.now(), ...entry }])}\n`);
}

export function readLog(home: string): SimLog {
  const log: Record<keyof SimLog, unknown[]> = { starts: [], inits: [], probes: [], messages: [], children: [] };
  // The last piece is empty, or a line still being written.
  for (const line of readFileSync(simPath(home, 'log'), 'utf8').split('\n').slice(0, -1)) {
    const [list, entry] = JSON.parse(line) as [keyof SimLog, unknown];
    log[list].push(entry);
  }
  return log as SimLog;
}

/** Takes the next of `count` numbered tickets, or none if all are gone. No two processes get the same one. */
export function takeTicket(home: string, series: string, count: number): number | undefined {
  for (let ticket = 0; ticket < count; ticket++) {
    if (claim(simPath(home, 'tickets', series, `${ticket}`))) return ticket;
  }
  return undefined;
}

function claim(path: string): boolean {
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(path, '', { flag: 'wx' });
    return true;
  } catch {
    return false;
  }
}

export function readConversation(home: string, id: string): Conversation | undefined {
  const path = agyPath(home, 'conversations', `${encodeURIComponent(id)}.db`);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Conversation) : undefined;
}

/** As with the real agy nothing locks a conversation: of two processes, the last to write wins. */
export function writeConversation(home: string, conversation: Conversation): void {
  replaceFile(agyPath(home, 'conversations', `${conversation.id}.db`), JSON.stringify(conversation));
}

function replaceFile(path: string, content: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, content);
  renameSync(`${path}.${process.pid}`, path);
}
