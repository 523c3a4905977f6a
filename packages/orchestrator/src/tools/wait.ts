import { oneLine } from '@dsh-gangway/text';
import type { Context } from '../context.ts';
import type { Input } from '../definitions.ts';
import { Refusal } from '../refusal.ts';
import { parseCursor, samePosition } from '../task/cursor.ts';
import { subjectOf } from '../task/digest.ts';
import { readTask } from '../task/records.ts';
import { type Extras, RESULT_BYTES, renderTask } from '../task/render.ts';
import { type LiveView, type View, viewTask } from '../task/view.ts';

/** A server that dies while sending a prompt causes no event, so a wait looks again this often while one is at it. */
const STARTING_POLL_MS = 100;

const needsCaller = (view: View) => view.availability !== 'connected' || view.settled || view.requests.length > 0;

/** Waits until `isDone` holds for any of the tasks, the time is up, or the call is cancelled. Cancels nothing. */
export async function waitFor(context: Context, taskIds: string[], seconds: number, isDone: (view: View) => boolean) {
  const { call } = context;
  const deadline = performance.now() + seconds * 1000;
  for (;;) {
    const views = await Promise.all(taskIds.map((taskId) => viewTask(context, taskId, { isWaiting: true })));
    const live = views.filter((view) => view.availability === 'connected');
    const left = deadline - performance.now();
    const done = live.length < views.length || views.some(isDone);
    if (done || left <= 0 || call.signal.aborted) return { views, timedOut: (!done && seconds > 0) || undefined };
    // One that closed while the task was being read has woken its waits already.
    if (live.some(({ connection }) => connection.isClosed())) continue;

    call.progress(live.map(progressOf).join('; '));
    const round = new AbortController();
    const end = () => round.abort(null);
    const timer = setTimeout(
      end,
      live.some(({ execution }) => execution === 'starting') ? Math.min(left, STARTING_POLL_MS) : left,
    );
    call.signal.addEventListener('abort', end);
    await Promise.race(live.map(({ watch, version }) => watch.changeAfter(version, round.signal)));
    call.signal.removeEventListener('abort', end);
    clearTimeout(timer);
    end();
  }
}

function progressOf({ record, execution, log }: LiveView): string {
  const call = [...log.openCalls.values()].at(-1);
  return `${record.taskId} ${call ? oneLine(subjectOf(call), 80) : execution}`;
}

/** How every write ends: with the wait that saves the caller another call. */
export async function answerOf(
  context: Context,
  taskId: string,
  seconds = context.waitSec,
  extras: Extras = {},
): Promise<string> {
  const { views, timedOut } = await waitFor(context, [taskId], seconds, needsCaller);
  return views.map((view) => renderTask(view, { ...extras, fields: { ...extras.fields, timedOut } })).join('');
}

export async function wait(context: Context, input: Input<'dsh_wait'>): Promise<string> {
  const taskIds = [...new Set([input.taskId ?? [], input.taskIds ?? []].flat())];
  if (taskIds.length === 0) throw new Refusal('invalid_input', 'Give taskId, or several as taskIds.');
  if (input.sinceCursor !== undefined && taskIds.length > 1) {
    throw new Refusal(
      'invalid_input',
      'A cursor belongs to one task. Leave sinceCursor out, or wait for that task alone.',
    );
  }
  for (const taskId of taskIds) readTask(context.home, taskId);
  const cursor = input.sinceCursor === undefined ? undefined : parseCursor(input.sinceCursor);

  const seen = new Map<string, LiveView>();
  function hasMoved(view: View): boolean {
    if (view.availability !== 'connected') return true;
    const first = seen.get(view.record.taskId) ?? view;
    seen.set(view.record.taskId, first);
    return !samePosition(cursor ?? first.log.news, view.log.news) || first.execution !== view.execution;
  }
  const isDone = input.until === 'activity' ? (view: View) => hasMoved(view) || needsCaller(view) : needsCaller;
  const { views, timedOut } = await waitFor(context, taskIds, input.timeoutSec ?? context.waitSec, isDone);

  const blocks = views.map((view) => renderTask(view, { fields: { timedOut }, maxBytes: RESULT_BYTES / views.length }));
  // Indented, so that no line of one task's answer can pass for the next task's state.
  return blocks.map((block) => (blocks.length > 1 ? block.replaceAll('\n', '\n ') : block)).join('\n');
}
