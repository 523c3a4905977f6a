import { oneLine } from '@dsh-gangway/text';
import type { Context } from '../context.ts';
import type { Input } from '../definitions.ts';
import { Refusal } from '../refusal.ts';
import { viewAndJoin } from '../run/open-run.ts';
import { parseCursor, samePosition } from '../task/cursor.ts';
import { subjectOf } from '../task/digest.ts';
import { followTasks, needsCaller } from '../task/follow.ts';
import { readTask } from '../task/records.ts';
import { type Extras, RESULT_BYTES, renderTask } from '../task/render.ts';
import type { LiveView } from '../task/view.ts';

/** Follows the tasks for as long as this call lasts, and tells the caller what they are doing. */
async function waitFor(context: Context, taskIds: string[], seconds: number, until = needsCaller) {
  const { call } = context;
  const { views, endedBy } = await followTasks(context, taskIds, {
    until,
    view: viewAndJoin,
    isPolled: ({ isFinishing }) => isFinishing,
    timeoutMs: seconds * 1000,
    signal: call.signal,
    onProgress: (live) => call.progress(live.map(progressOf).join('; ')),
  });
  return { views, timedOut: (endedBy === 'timeout' && seconds > 0) || undefined };
}

function progressOf({ record, execution, log, run, isFinishing }: LiveView): string {
  const call = [...log.openCalls.values()].at(-1);
  return `${record.taskId} ${call ? oneLine(subjectOf(call), 80) : (isFinishing && run?.doing) || execution}`;
}

/** How every write ends: with the wait that saves the caller another call. */
export async function waitAndRender(
  context: Context,
  taskId: string,
  seconds = context.waitSec,
  extras: Extras = {},
): Promise<string> {
  const { views, timedOut } = await waitFor(context, [taskId], seconds);
  return views.map((view) => renderTask(view, { ...extras, fields: { ...extras.fields, timedOut } })).join('');
}

export async function wait(context: Context, input: Input<'dsh_wait'>): Promise<string> {
  const taskIds = [...new Set([input.taskId ?? [], input.taskIds ?? []].flat())];
  if (taskIds.length === 0)
    throw new Refusal('invalid_input', 'Give taskId, or several as taskIds.', { parameter: 'taskId' });
  if (input.sinceCursor !== undefined && taskIds.length > 1) {
    throw new Refusal(
      'invalid_input',
      'A cursor belongs to one task. Leave sinceCursor out, or wait for that task alone.',
      { parameter: 'sinceCursor' },
    );
  }
  for (const taskId of taskIds) readTask(context.home, taskId);
  const cursor = input.sinceCursor === undefined ? undefined : parseCursor(input.sinceCursor);

  const seen = new Map<string, LiveView>();
  function hasMoved(view: LiveView): boolean {
    const first = seen.get(view.record.taskId) ?? view;
    seen.set(view.record.taskId, first);
    return !samePosition(cursor ?? first.log.news, view.log.news) || first.execution !== view.execution;
  }
  const isDone = input.until === 'activity' ? (view: LiveView) => hasMoved(view) || needsCaller(view) : needsCaller;
  const { views, timedOut } = await waitFor(context, taskIds, input.timeoutSec ?? context.waitSec, isDone);

  const blocks = views.map((view) => renderTask(view, { fields: { timedOut }, maxBytes: RESULT_BYTES / views.length }));
  // Indented, so that no line of one task's answer can pass for the next task's state.
  return blocks.map((block) => (blocks.length > 1 ? block.replaceAll('\n', '\n ') : block)).join('\n');
}
