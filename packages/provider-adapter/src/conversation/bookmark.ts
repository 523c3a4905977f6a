/**
 * Proof that agy's conversation stands exactly where an answer left it. DSH's history cannot give that proof:
 * a cancelled or failed turn moves agy on and leaves no trace there. So each answer also leaves a file, which
 * the next step removes before it sends anything. Only one process can remove it, and a crash leaves none.
 */
import { statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { listStates, pathKey, readState, removeState, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import { isTag } from '../protocol/markers.ts';

/** Kept by DSH as the `replayState` of the answer, and by us on disk. */
export interface Bookmark {
  readonly conversationId: string;
  readonly tag: string;
  /** Of the history up to and including the answer. */
  readonly head: string;
  /** How many messages agy has been sent. */
  readonly turns: number;
}

const BOOKMARK = stateKind<Bookmark>(
  1,
  v.object({ conversationId: v.string(), tag: v.string(), head: v.string(), turns: v.number() }),
);

const MAX_AGE_MS = 30 * 86_400_000;

const bookmarksDir = (home: string) => join(home, 'bookmarks');
const bookmarkPath = (home: string, sessionId: string) => join(bookmarksDir(home), `${pathKey(sessionId)}.json`);

export function bookmarkIn(replayState: unknown): Bookmark | undefined {
  const bookmark = (replayState as { response?: Partial<Bookmark> } | null | undefined)?.response;
  return isTag(bookmark?.tag) ? (bookmark as Bookmark) : undefined;
}

export function leaveBookmark(home: string, sessionId: string, bookmark: Bookmark): void {
  try {
    writeState(BOOKMARK, bookmarkPath(home, sessionId), bookmark);
  } catch {
    // Without it the next step replays the history, which costs only tokens.
  }
}

export function leftBookmark(home: string, sessionId: string): Bookmark | undefined {
  return readState(BOOKMARK, bookmarkPath(home, sessionId));
}

/** True at most once for each bookmark that was left. */
export function takeBookmark(home: string, sessionId: string, { conversationId, head }: Bookmark): boolean {
  const left = leftBookmark(home, sessionId);
  if (!left || left.conversationId !== conversationId || left.head !== head) return false;
  try {
    unlinkSync(bookmarkPath(home, sessionId));
    return true;
  } catch {
    return false;
  }
}

export function dropOldBookmarks(home: string): void {
  for (const name of listStates(bookmarksDir(home))) {
    const path = join(bookmarksDir(home), `${name}.json`);
    if (Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > MAX_AGE_MS) removeState(path);
  }
}
