/** How a task stood when it was last seen. Readers write this, so it is kept apart from the task's record. */
import { join } from 'node:path';
import { inspectState, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import { LOG_BOOKMARK, type LogBookmark } from './bookmark.ts';
import type { TaskRecord } from './records.ts';

export type Execution =
  | 'starting'
  | 'running'
  | 'awaiting_approval'
  | 'awaiting_input'
  | 'turn_completed'
  | 'failed'
  | 'canceled'
  | 'interrupted'
  /** Our last prompt never reached DSH, or no turn will take it unasked. */
  | 'not_started';

export interface LastKnown {
  readonly execution: Execution;
  readonly requestId?: string;
  /** The time of the log's last event, if the task had settled and left no job. Only a prompt can then change it. */
  readonly finishedAt?: number;
  /** From the last time that it was seen at rest, which can be turns ago. */
  readonly bookmark?: LogBookmark;
}

const LAST_KNOWN = stateKind<LastKnown>(
  1,
  v.object({
    execution: v.string(),
    requestId: v.optional(v.string()),
    finishedAt: v.optional(v.number()),
    bookmark: v.optional(LOG_BOOKMARK),
  }),
);

export const lastKnownPath = (home: string, taskId: string) => join(home, 'dsh', 'last-known', `${taskId}.json`);

export const inspectLastKnown = (home: string, taskId: string) => inspectState(LAST_KNOWN, lastKnownPath(home, taskId));

export function lastKnown(home: string, taskId: string): LastKnown | undefined {
  return inspectLastKnown(home, taskId).value;
}

/** The last known state, if the task had finished then and has had no prompt from us since. */
export function knownFinish(home: string, { taskId, requestId }: TaskRecord) {
  const { execution, requestId: lastRequest, finishedAt } = lastKnown(home, taskId) ?? {};
  return finishedAt !== undefined && lastRequest === requestId ? { execution, finishedAt } : undefined;
}

export function noteExecution(
  home: string,
  { taskId, requestId }: TaskRecord,
  execution: Execution,
  { finishedAt, bookmark }: Pick<LastKnown, 'finishedAt' | 'bookmark'> = {},
): void {
  try {
    // A damaged file is replaced, since all that it held was read from DSH's log.
    const { found, value: before } = inspectLastKnown(home, taskId);
    if (found === 'newer') return;
    const now: LastKnown = { execution, requestId, finishedAt, bookmark: bookmark ?? before?.bookmark };
    if (JSON.stringify(before) !== JSON.stringify(now)) writeState(LAST_KNOWN, lastKnownPath(home, taskId), now);
  } catch {
    // A full disk must not keep an answer from its caller.
  }
}
