/**
 * Proof that agy's conversation stands exactly where an answer left it. DSH's history cannot give that proof:
 * a cancelled or failed turn moves agy on and leaves no trace there. So each answer also leaves a file, which
 * the next step removes before it sends anything. Only one process can remove it, and a crash leaves none.
 */
import { statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { bestEffort, listStates, pathKey, readState, removeState, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import { isTag } from '../protocol/markers.ts';

/** Kept by DSH as the `replayState` of the answer, and by us on disk. */
export interface ResumePoint {
  readonly conversationId: string;
  readonly tag: string;
  /** The hash of the history, up to and including the answer. */
  readonly head: string;
  /** How many messages agy has been sent. */
  readonly turns: number;
}

const RESUME_POINT = stateKind<ResumePoint>(
  1,
  v.object({ conversationId: v.string(), tag: v.string(), head: v.string(), turns: v.number() }),
);

const MAX_AGE_MS = 30 * 86_400_000;

const directoryIn = (home: string) => join(home, 'bookmarks');
const pathOf = (home: string, sessionId: string) => join(directoryIn(home), `${pathKey(sessionId)}.json`);

export function resumePointIn(replayState: unknown): ResumePoint | undefined {
  const point = (replayState as { response?: Partial<ResumePoint> } | null | undefined)?.response;
  return isTag(point?.tag) ? (point as ResumePoint) : undefined;
}

/** If it cannot be written, the next step replays the history, which costs only tokens. */
export function saveResumePoint(home: string, sessionId: string, point: ResumePoint): void {
  bestEffort(() => writeState(RESUME_POINT, pathOf(home, sessionId), point));
}

export function readResumePoint(home: string, sessionId: string): ResumePoint | undefined {
  return readState(RESUME_POINT, pathOf(home, sessionId));
}

/** True at most once for each time that the point was saved. */
export function claimResumePoint(home: string, sessionId: string, { conversationId, head }: ResumePoint): boolean {
  const saved = readResumePoint(home, sessionId);
  if (!saved || saved.conversationId !== conversationId || saved.head !== head) return false;
  try {
    unlinkSync(pathOf(home, sessionId));
    return true;
  } catch {
    return false;
  }
}

export function removeOldResumePoints(home: string): void {
  for (const name of listStates(directoryIn(home))) {
    const path = join(directoryIn(home), `${name}.json`);
    if (Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > MAX_AGE_MS) removeState(path);
  }
}
