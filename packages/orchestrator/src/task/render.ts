/** A task as text for a model: a line of `key=value` words, a few notes, and last whatever DSH said. */
import type { PendingRequest, ToolCall } from '@dsh-gangway/dsh-host';
import { checkState, renderChanges, renderCheckOutput, renderWarnings } from '@dsh-gangway/history/text';
import { clipBytes, keyValueLine, lastBytes, oneLine } from '@dsh-gangway/text';
import { pathKey } from '@dsh-gangway/store';
import type { Fields } from '../refusal.ts';
import { escalationOf, visible } from './approval-form.ts';
import { formatCursor } from './cursor.ts';
import { subjectOf } from './digest.ts';
import { queuedPrompts } from './log.ts';
import type { LiveView, View } from './view.ts';

export const RESULT_BYTES = 20_000;
const PARTIAL_LENGTH = 300;
const FILES_LENGTH = 300;
const CHANGES_BYTES = 450;
const MARGIN_BYTES = 160;

export interface Extras {
  readonly fields?: Fields;
  readonly notes?: readonly string[];
  readonly answerOffset?: number;
  readonly maxBytes?: number;
}

/** Changes with the task's state, its turn, its requests and its queue, but not with each step. */
export function revisionOf({ execution, log, requests }: LiveView): number {
  const state = [
    execution,
    log.turn?.number,
    requests.map((it) => it.requestId),
    queuedPrompts(log).map((it) => it.id),
  ];
  return Number.parseInt(pathKey(JSON.stringify(state)).slice(0, 6), 16);
}

export function stateFields({ record, execution, settled, availability }: View): Fields {
  return {
    task: record.taskId,
    execution,
    settled,
    availability: availability === 'connected' ? undefined : availability,
  };
}

export function renderTask(
  view: View,
  { fields, notes = [], answerOffset = 0, maxBytes = RESULT_BYTES }: Extras = {},
): string {
  if (view.availability !== 'connected') {
    const head = keyValueLine({ ...stateFields(view), ...fields });
    return [head, ...notes, `${view.cause.message} This is the last known state; the content is unavailable.`].join(
      '\n',
    );
  }
  const { log, execution } = view;
  // After a repair, the run has both the answer to the task and that to the repair.
  const whole = view.run?.check?.isRetry ? view.run.response : log.answer;
  const answer = execution === 'turn_completed' ? whole : undefined;
  const final = execution === 'turn_completed' && !answer ? 'terminal_missing_final' : undefined;
  const wasRemoved = execution === 'turn_completed' && log.prompts.get(view.record.requestId ?? '') === 'arrived';
  const lastPrompt = wasRemoved ? 'removed' : undefined;
  const head = [
    keyValueLine({ ...liveFields(view), final, lastPrompt, ...fields }),
    ...notes,
    ...notesOf(view),
    ...runLines(view),
  ];
  if (wasRemoved) head.push('The last prompt was removed from the queue and never ran, so this does not answer it.');
  if (final) head.push('DSH ended its turn without an answer. dsh_tail shows what it did.');
  if (!answer && log.words && execution !== 'not_started' && execution !== 'starting') {
    head.push(`partial, not an answer: ${oneLine(log.words, PARTIAL_LENGTH)}`);
  }
  const text = head.join('\n');
  const room = maxBytes - Buffer.byteLength(text) - MARGIN_BYTES;
  return [text, ...requestLines(view, room), ...(answer ? [answerPage(answer, answerOffset, room)] : [])].join('\n');
}

function liveFields(view: LiveView): Fields {
  const { log, settled, run } = view;
  const { tools, input, output, cached } = log.work;
  return {
    ...stateFields(view),
    run: run?.runId,
    files: hasListedChanges(view) ? run?.changes.length : undefined,
    check: run?.check && checkState(run.check),
    repaired: run?.check?.passed ? run.check.isRetry : undefined,
    turn: log.turn?.number,
    model: log.model,
    tools: tools || undefined,
    tokensIn: input || undefined,
    tokensCached: cached || undefined,
    tokensOut: output || undefined,
    ...(settled
      ? { parked: queuedPrompts(log).length || undefined }
      : {
          queued: queuedPrompts(log, 'next-turn').length || undefined,
          steering: queuedPrompts(log, 'next-step').length || undefined,
          quietSec: log.last.time ? Math.max(0, Math.round((Date.now() - log.last.time) / 1000)) : undefined,
        }),
    subagentsRunning: view.children.filter(({ running }) => running).length || undefined,
    jobs: view.liveJobs.length || undefined,
    cursor: formatCursor(log.news),
    revision: revisionOf(view),
  };
}

function* notesOf({ log, execution, settled, liveJobs }: LiveView): Generator<string> {
  const failure = log.turn?.end?.failure;
  const parked = settled && queuedPrompts(log).length > 0;
  if (execution === 'failed' && failure) yield `failure: ${oneLine(`${failure.code} ${failure.message}`, 500)}`;
  if (execution === 'interrupted') yield 'DSH stopped during the turn. dsh_followup continues the task.';
  if (execution === 'not_started' && !parked)
    yield 'No prompt is under way: the last one, if any, never reached DSH. Send one with dsh_followup.';
  if (parked) yield 'Parked prompts will run when the next prompt arrives. dsh_cancel with scope=queue removes them.';
  if (liveJobs.length > 0) {
    yield `background jobs, which wake DSH when they end: ${oneLine(liveJobs.map(({ id, label }) => `${id} (${label})`).join(', '), 400)}`;
  }
}

const hasListedChanges = ({ run }: LiveView) => run !== undefined && run.status !== 'RUNNING' && !run.unrecorded;

/** What is on disk once the run has ended. Until then, and without checkpoints, what the log tells of edits. */
function* runLines(view: LiveView): Generator<string> {
  const { log, run, requests, isFinishing } = view;
  const { files } = log.work;
  if (run?.status === 'HUNG_TIMEOUT' && run.failure) yield run.failure.message;
  yield* renderWarnings(run?.warnings ?? []);
  if (run && run.changes.length > 0) yield `changed files:\n${renderChanges(run.changes, CHANGES_BYTES)}`;
  if (!hasListedChanges(view) && files.size > 0)
    yield `edit tools wrote (${files.size}): ${oneLine([...files].join(', '), FILES_LENGTH)}`;
  const output = renderCheckOutput(run?.check);
  if (output) yield output;
  const call = [...log.openCalls.values()].at(-1);
  if (call && requests.length === 0) yield `now: ${oneLine(subjectOf(call), 160)}`;
  if (isFinishing && run?.doing) yield `now: ${run.doing}`;
}

/** Undefined if the task's log does not hold the call. */
export function callToApprove(
  { log, record }: LiveView,
  { callId = '', sessionId }: PendingRequest & { kind: 'approval' },
): ToolCall | undefined {
  // Call ids are unique only within a session.
  return sessionId === record.sessionId ? log.openCalls.get(callId) : undefined;
}

/** The escalation comes first, where no cut can hide it. */
function describeApproval(view: LiveView, request: PendingRequest & { kind: 'approval' }): string {
  const call = callToApprove(view, request);
  const what = call
    ? [escalationOf(call), visible(`${call.name} ${call.args}`)].filter(Boolean).join(': ')
    : `${oneLine(request.toolName, 80)}, with arguments that only DSH Web shows`;
  return what + (request.reason ? `\nDSH's reason: ${oneLine(request.reason, 300)}` : '');
}

/** Every pending request is named, and one that does not fit says so. */
export function requestLines(view: LiveView, maxBytes: number): string[] {
  return view.requests.map((request) => {
    const { requestId } = request;
    const line =
      request.kind === 'question'
        ? `question requestId=${requestId} (use dsh_answer_question): ${visible(JSON.stringify(request.questions))}`
        : `approval requestId=${requestId} (the user decides; use dsh_resolve_approval): ${describeApproval(view, request)}`;
    const shown = clipBytes(line, Math.max(100, maxBytes / view.requests.length - 80));
    return shown === line ? line : `${shown}… [cut; see it whole in DSH Web]`;
  });
}

/** A long answer keeps both ends, since its verdict is often last. An offset pages through what lies between. */
function answerPage(answer: string, offset: number, maxBytes: number): string {
  const start = Math.min(Math.trunc(offset), answer.length);
  const more = (end: number) => (end < answer.length ? `; dsh_status with answerOffset=${end} continues` : '');
  if (start > 0) {
    const page = clipBytes(answer.slice(start), maxBytes);
    const end = start + page.length;
    return `answer (characters ${start} to ${end} of ${answer.length}${more(end)}):\n${page}`;
  }
  if (Buffer.byteLength(answer) <= maxBytes) return `answer:\n${answer}`;
  const [first, last] = [clipBytes(answer, maxBytes / 2), lastBytes(answer, Math.floor(maxBytes / 2))];
  return `answer (both ends of ${answer.length} characters${more(first.length)}):\n${first}\n[…]\n${last}`;
}
