/** Stands in for the model: decides what to do about a message. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Action, findScript, type Reply } from '../actions.ts';
import type { ReplyFunction, ReplyRule } from '../options.ts';
import { takeTicket } from '../state.ts';
import { home } from './context.ts';
import { decide, toolName } from './permissions.ts';
import type { Session } from './session.ts';
import type { Schema } from './settings.ts';

const MAX_MESSAGE_BYTES = 192_000;

/** agy drops the tail of a long message, and tells only the model. */
export function truncate(message: string): string {
  const bytes = Buffer.from(message);
  const extra = bytes.length - MAX_MESSAGE_BYTES;
  return extra > 0 ? `${bytes.subarray(0, MAX_MESSAGE_BYTES).toString()}\n<truncated ${extra} bytes>` : message;
}

/** The prompt file that a message names, if the agent is able to read it. Its path may hold spaces. */
export function readPromptFile(session: Session, message: string): { path: string; text: string } | undefined {
  const end = message.lastIndexOf('prompt.md');
  if (end < 0 || !toolName(session, 'read_file')) return undefined;
  const line = message.slice(Math.max(0, end - 250), end + 'prompt.md'.length);
  const path = [...line.matchAll(/\/|[A-Za-z]:\\/g)]
    .map(({ index }) => line.slice(index))
    .find((candidate) => statSync(candidate, { throwIfNoEntry: false })?.isFile());
  return path && decide(session, 'read_file', path) === 'allow'
    ? { path, text: readFileSync(path, 'utf8') }
    : undefined;
}

/** The files that a message names, each by its absolute path on a line of its own, bare or as a JSON string. */
export function namedFiles(message: string): string[] {
  return message
    .split('\n')
    .map((line) => (/^"([^"\\]|\\["\\n])*"$/.test(line) ? (JSON.parse(line) as string) : line))
    .filter((line) => isAbsolute(line) && existsSync(line));
}

export async function chooseActions(session: Session, text: string): Promise<Action[]> {
  const reply =
    takeWaitingReply(session, text) ??
    findScript(text) ??
    (await configuredReply(session, text)) ??
    echo(session, text);
  const actions = typeof reply === 'string' ? [{ say: reply }] : [reply].flat();
  const series = (index: number) => `${createHash('sha1').update(JSON.stringify(actions)).digest('hex')}-${index}`;
  return actions.filter(
    (action: Action, index) =>
      session.model.startsWith(action.onModel ?? '') && hasTimesLeft(action, () => series(index)),
  );
}

function takeWaitingReply({ conversation: { waiting = [] } }: Session, text: string): Reply | undefined {
  const index = waiting.findIndex(({ match = '' }) => text.includes(match));
  return index < 0 ? undefined : waiting.splice(index, 1)[0]?.later;
}

function hasTimesLeft({ times }: { times?: number }, series: () => string): boolean {
  return times === undefined || takeTicket(home, series(), times) !== undefined;
}

async function configuredReply(session: Session, text: string): Promise<Reply | undefined> {
  const { queue = [], replies = [], replyModule } = session.options();
  const fits = ({ match = '' }: ReplyRule) => (typeof match === 'string' ? text.includes(match) : match.test(text));
  const reply =
    queue[takeTicket(home, 'queue', queue.length) ?? -1] ??
    replies.find((rule, index) => fits(rule) && hasTimesLeft(rule, () => `replies/${index}`))?.reply;
  if (reply !== undefined || !replyModule) return reply;
  const { default: compute } = (await import(pathToFileURL(replyModule).href)) as { default: ReplyFunction };
  const { conversation, agent, flags } = session;
  const history = [...conversation.history];
  return compute({
    text,
    conversationId: conversation.id,
    history,
    agentBody: agent?.body,
    model: flags.model,
    cwd: process.cwd(),
  });
}

function echo({ schema }: Session, text: string): Reply {
  return schema ? { output: sample(schema) } : `Echo: ${text.slice(0, 200).toWellFormed()}`;
}

function sample({ type = 'string', properties = {}, enum: choices }: Schema): unknown {
  if (choices) return choices[0];
  if (type === 'object')
    return Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, sample(part)]));
  return { string: 'simulated', integer: 1, number: 1, boolean: true, array: [] }[type] ?? null;
}
