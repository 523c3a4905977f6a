/**
 * Lets a new server skip the part of a log that an earlier one has folded. A bookmark holds no conversation, and
 * is used only if DSH's log still has the event at which it was made.
 */
import type { SessionEvent } from '@dsh-gangway/dsh-host';
import * as v from 'valibot';
import { samePosition } from './cursor.ts';
import { applyEvent, emptyLog, type Log } from './log.ts';

export const LOG_BOOKMARK = v.object({
  /** An event at which the task was at rest, with nothing queued and no job. */
  at: v.object({ seq: v.number(), time: v.number() }),
  /** The turn's last words and its end are not kept, but read again from here. */
  readFrom: v.number(),
  turnStartSeq: v.number(),
  hasSubagents: v.boolean(),
  model: v.optional(v.string()),
  hasCalledModel: v.boolean(),
  prompts: v.array(v.tuple([v.string(), v.picklist(['arrived', 'taken'])])),
  work: v.object({
    tools: v.number(),
    files: v.array(v.string()),
    input: v.number(),
    output: v.number(),
    cached: v.number(),
  }),
});
export type LogBookmark = v.InferOutput<typeof LOG_BOOKMARK>;

/** For a task that has settled and left no job. Undefined before its first turn, and while anything is queued. */
export function bookmarkOf(log: Log, hasSubagents: boolean): LogBookmark | undefined {
  const { last, endingSeq, turn, inbox, model, hasCalledModel, prompts, work } = log;
  if (!turn || endingSeq === undefined || Object.values(inbox).flat().length > 0) return undefined;
  return {
    at: last,
    readFrom: endingSeq,
    turnStartSeq: turn.startSeq,
    hasSubagents,
    model,
    hasCalledModel,
    prompts: [...prompts],
    work: { ...work, files: [...work.files] },
  };
}

/** The log as it stood at the bookmark, given the events from `readFrom` on. Undefined if they do not match it. */
export function logAt(bookmark: LogBookmark, events: readonly SessionEvent[]): Log | undefined {
  const { at, readFrom, turnStartSeq, hasSubagents, model, hasCalledModel, prompts, work } = bookmark;
  const ending = emptyLog();
  for (const event of events) if (event.seq >= readFrom && event.seq <= at.seq) applyEvent(ending, event);
  if (!ending.turn || !samePosition(at, ending.last)) return undefined;
  return {
    ...ending,
    turn: { ...ending.turn, startSeq: turnStartSeq },
    inbox: {},
    mayHaveChild: hasSubagents,
    model,
    hasCalledModel,
    prompts: new Map(prompts),
    work: { ...work, files: new Set(work.files) },
  };
}
