/** What is kept of a conversation with agy, so that a follow-up can go on where it stands. */
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_AGE_MS, type Mode } from '@dsh-gangway/history';
import { keepNewest, readState, requireState, stateKind, writeHint, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';

export interface Conversation {
  readonly cwd: string;
  readonly addDirs: readonly string[];
  /** As asked for, so that `auto` follows the session's permission at each turn. */
  readonly mode: Mode | 'auto';
  /** Nobody named the directory, and it is no project. */
  readonly strayCwd: boolean;
  readonly model?: string;
  readonly effort?: string;
  readonly timeoutSec?: number;
  /** Tells the agent that it began with, which agy never changes. */
  readonly agentKey?: string;
  /** The conversations that this one goes on from, oldest first. */
  readonly earlier?: readonly string[];
  /** Where agy worked at its last turn, if that was in a copy. */
  readonly copyCwd?: string;
  readonly isolation?: ConversationIsolation;
}

export interface ConversationIsolation {
  /** Decides the copy's path. */
  readonly copyName: string;
  readonly hold: boolean;
  readonly check?: string;
  /** The runs whose held work the next turn begins with. The last of them gave it `hold` and `check`. */
  readonly runIds: readonly string[];
}

const KEPT = 1000;

const shape = v.object({
  cwd: v.string(),
  addDirs: v.array(v.string()),
  mode: v.picklist(['auto', 'plan', 'accept-edits']),
  strayCwd: v.boolean(),
  isolation: v.optional(v.object({ copyName: v.string(), hold: v.boolean(), runIds: v.array(v.string()) })),
});
const CONVERSATION = stateKind<Conversation>(1, shape);
const REVISION = stateKind(1, v.object({ runId: v.string() }));

/** Release 0.1 would continue an isolated conversation in place, and its retention knows nothing of held work. */
const FOLDERS = { inPlace: 'conversations', isolated: join('history', 'conversations'), revisions: 'revisions' };

const fileIn = (home: string, folder: keyof typeof FOLDERS, id: string) =>
  join(home, FOLDERS[folder], `${encodeURIComponent(id)}.json`);

export const conversationKey = (id: string) => `conversation:${id}`;

/** Undefined for one that Gangway did not begin, or no longer keeps. Throws if its file cannot be read. */
export function readConversation(home: string, id: string): Conversation | undefined {
  return (
    requireState(CONVERSATION, fileIn(home, 'isolated', id)) ?? requireState(CONVERSATION, fileIn(home, 'inPlace', id))
  );
}

/** The last run of a conversation. A process that did not serve it has missed a turn. Hold the claim to read this. */
export function readRevision(home: string, id: string): string | undefined {
  return readState(REVISION, fileIn(home, 'revisions', id))?.runId;
}

export function writeConversation(home: string, id: string, conversation: Conversation, runId: string): void {
  const path = fileIn(home, conversation.isolation ? 'isolated' : 'inPlace', id);
  if (JSON.stringify(readState(CONVERSATION, path)) === JSON.stringify(conversation))
    utimesSync(path, new Date(), new Date());
  else writeState(CONVERSATION, path, conversation);
  writeHint(REVISION, fileIn(home, 'revisions', id), { runId });
}

/** Called as a follow-up is admitted, so that those that queue behind it inherit from it before it has begun. */
export function writeIsolation(home: string, id: string, isolation: ConversationIsolation): void {
  const conversation = readConversation(home, id);
  if (conversation) writeState(CONVERSATION, fileIn(home, 'isolated', id), { ...conversation, isolation });
}

/** What a run in a copy hands on to the next run of its conversation. */
export function handedOn(
  { copyName, hold, check, runIds }: ConversationIsolation,
  runId: string,
): ConversationIsolation {
  return { copyName, hold, check, runIds: [...runIds, runId] };
}

/** `needed` are the conversations of held work, which stay for as long as that does. */
export function dropOldConversations(home: string, needed: readonly string[]): void {
  const limits = { count: KEPT, maxAgeMs: MAX_AGE_MS };
  keepNewest(CONVERSATION, join(home, FOLDERS.inPlace), limits);
  keepNewest(CONVERSATION, join(home, FOLDERS.isolated), { ...limits, spared: needed.map(encodeURIComponent) });
  keepNewest(REVISION, join(home, FOLDERS.revisions), limits);
}
