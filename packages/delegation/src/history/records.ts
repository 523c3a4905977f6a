/** What is kept of runs and conversations under GANGWAY_HOME. */
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import type { Tree } from '@dsh-gangway/checkpoint';
import { listStates, readState, removeState, replaceFile, stateKind, writeHint, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import { clipBytes } from '@dsh-gangway/text';
import { ANSWER_BYTES, answerOf } from '../contract/render.ts';
import type { Mode, RunResult } from '../contract/results.ts';

/** One working tree around a run. */
export interface TreeRecord {
  readonly root: string;
  readonly before: string;
  readonly after?: string;
  readonly headBefore?: string;
  readonly headAfter?: string;
}

export interface RunRecord {
  readonly result: RunResult;
  readonly title: string;
  readonly cwd: string;
  readonly addDirs: readonly string[];
  readonly startedAt: string;
  /** agy was let into the trees, whether or not they could have checkpoints. */
  readonly editing: boolean;
  readonly trees: readonly TreeRecord[];
  /** `after` could not be taken when the run ended, so it may hold other people's later work. */
  readonly recovered?: true;
  /** The paths of `result.changes` that stand undone. */
  readonly undone?: readonly string[];
}

export interface ConversationRecord {
  readonly cwd: string;
  readonly addDirs: readonly string[];
  /** As asked for, so that `auto` follows the session's permission at each turn. */
  readonly mode: Mode | 'auto';
  /** Nobody named the directory, and it is the home or the root. */
  readonly strayCwd: boolean;
  readonly model?: string;
  readonly effort?: string;
  readonly timeoutSec?: number;
}

export const RUN = stateKind<RunRecord>(
  1,
  v.object({
    cwd: v.string(),
    result: v.object({ runId: v.string() }),
    trees: v.array(v.object({})),
  }),
);
const CONVERSATION = stateKind<ConversationRecord>(
  1,
  v.object({
    cwd: v.string(),
    addDirs: v.array(v.string()),
    mode: v.picklist(['auto', 'plan', 'accept-edits']),
    strayCwd: v.boolean(),
  }),
);
const REVISION = stateKind(1, v.object({ runId: v.string() }));

/** Editing runs are counted apart, so that many questions cannot push an undo out. */
export const SHELVES = ['editing', 'other'] as const;
export type Shelf = (typeof SHELVES)[number];

export const shelfDir = (home: string, shelf: Shelf) => join(home, 'runs', shelf);
const responsesDir = (home: string) => join(home, 'responses');
export const conversationsDir = (home: string) => join(home, 'conversations');
export const revisionsDir = (home: string) => join(home, 'revisions');
export const checkpointsDir = (home: string) => join(home, 'checkpoints');
const fileFor = (dir: string, conversationId: string) => join(dir, `${encodeURIComponent(conversationId)}.json`);

export function treeAt(home: string, root: string): Tree {
  return { root, storeDir: checkpointsDir(home), exclude: [home] };
}

/** Oldest first. A name is `<sequence>-<run id>`, so that the order does not depend on the clock. */
export function recordPaths(home: string, shelf: Shelf): string[] {
  const dir = shelfDir(home, shelf);
  return listStates(dir).map((name) => join(dir, `${name}.json`));
}

export function findRecord(home: string, runId: string): { path: string; record: RunRecord } | undefined {
  const path = SHELVES.flatMap((shelf) => recordPaths(home, shelf)).find((each) => each.endsWith(`-${runId}.json`));
  const record = path === undefined ? undefined : readState(RUN, path);
  return path && record ? { path, record } : undefined;
}

export function addRecord(home: string, record: RunRecord): void {
  const { result } = record;
  const dir = shelfDir(home, record.editing ? 'editing' : 'other');
  const lastOn = (shelf: Shelf) => Number.parseInt(listStates(shelfDir(home, shelf)).at(-1) ?? '', 10) || 0;
  const sequence = Math.max(...SHELVES.map(lastOn)) + 1;
  const kept = result.responseFile
    ? { ...result, response: clipBytes(answerOf(result), ANSWER_BYTES), output: undefined }
    : result;
  writeState(RUN, join(dir, `${String(sequence).padStart(10, '0')}-${result.runId}.json`), { ...record, result: kept });
}

export function removeRecord(path: string, record: RunRecord | undefined): void {
  if (record?.result.responseFile) removeState(record.result.responseFile);
  removeState(path);
}

/** Puts an answer that a model's text cannot hold into a file of its own. */
export function withResponseFile(home: string, result: RunResult): RunResult {
  const answer = answerOf(result);
  if (Buffer.byteLength(answer) <= ANSWER_BYTES) return result;
  const responseFile = join(responsesDir(home), `${result.runId}.${result.output === undefined ? 'md' : 'json'}`);
  replaceFile(responseFile, answer);
  return { ...result, responseFile };
}

export function readConversation(home: string, id: string): ConversationRecord | undefined {
  return readState(CONVERSATION, fileFor(conversationsDir(home), id));
}

/** The last run of a conversation. A process that did not serve it has missed a turn. Hold the claim to read this. */
export function readRevision(home: string, id: string): string | undefined {
  return readState(REVISION, fileFor(revisionsDir(home), id))?.runId;
}

export function writeConversation(home: string, id: string, record: ConversationRecord, runId: string): void {
  const path = fileFor(conversationsDir(home), id);
  if (JSON.stringify(readState(CONVERSATION, path)) === JSON.stringify(record))
    utimesSync(path, new Date(), new Date());
  else writeState(CONVERSATION, path, record);
  writeHint(REVISION, fileFor(revisionsDir(home), id), { runId });
}
