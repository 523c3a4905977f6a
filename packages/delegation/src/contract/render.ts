/** A run's result as text for a model: our line first, so that nothing agy says can pass for it. */
import { clipBytes, keyValueLine, oneLine } from '@dsh-gangway/text';
import type { Reply } from './backend.ts';
import type { Change, RunFailure, RunResult, RunStatus } from './results.ts';

/** Together with the first and last lines these stay under 20 KB. */
export const ANSWER_BYTES = 12_000;
const WARNING_BYTES = 1500;
const CHANGE_BYTES = 2000;
const CHECK_BYTES = 1800;
const FAILURE_BYTES = 1000;

const NO_LOOP = 'Do not retry in a loop.';
const GO_ON = 'Review what was done, then use agy_continue to finish, or finish it yourself.';
const WITHOUT_AGY = `Tell the user, and finish the task without agy. ${NO_LOOP}`;
const ONCE_MORE = `Try once more later (agy_continue, if there is a conversation), or finish without agy. ${NO_LOOP}`;

const NEXT_BY_STATUS: Partial<Record<RunStatus, string>> = {
  FALLBACK_TO_DSH: "The user chose DSH's own model. Finish the task yourself, without agy.",
  CHECK_FAILED: 'Fix the rest with agy_continue or yourself, or revert with agy_undo.',
  BAD_ARGS: 'Correct that, and call again.',
  NOT_PERMITTED: 'Do not work around this. Use mode plan where that is enough, or tell the user.',
};

const NEXT_BY_KIND: Record<RunFailure['kind'], string> = {
  quota: WITHOUT_AGY,
  auth: WITHOUT_AGY,
  region: WITHOUT_AGY,
  account: 'Tell the user, and do not call agy again.',
  outdated: WITHOUT_AGY,
  unknown: WITHOUT_AGY,
  'rate-limit': ONCE_MORE,
  capacity: ONCE_MORE,
  server: ONCE_MORE,
  network: ONCE_MORE,
  empty: ONCE_MORE,
  timeout: `${GO_ON} ${NO_LOOP}`,
  crash: `${GO_ON} ${NO_LOOP}`,
  permission: `The same request would fail again; change it, or finish without agy. ${NO_LOOP}`,
  'invalid-request': `Correct the request before you call agy_run again. ${NO_LOOP}`,
  'context-lost': 'Start again with agy_run, and repeat the context.',
};

/** With a schema the answer is the structured value; agy's text may hold extra keys or two copies of it. */
export function answerOf({ response, output }: Pick<RunResult, 'response' | 'output'>): string {
  return output === undefined ? response : JSON.stringify(output);
}

export function replyOf(result: RunResult): Reply {
  return { text: renderResult(result), isError: !result.ok && result.status !== 'RUNNING' };
}

export function renderResult(result: RunResult): string {
  const { status, failure, check, responseFile } = result;
  const header = keyValueLine({
    status,
    run: result.runId,
    conversation: result.conversationId ?? undefined,
    mode: result.mode,
    seconds: result.durationSeconds,
    failure: failure?.kind,
    reset: failure?.resetAt,
    check: check && (check.passed ? 'passed' : 'failed'),
    job: result.jobId,
  });
  const answer = clipBytes(answerOf(result), ANSWER_BYTES).trim();
  const next = nextStep(result);
  const facts = [
    header,
    failure && clipBytes(failure.message, FAILURE_BYTES),
    ...fitLines(result.warnings, (warning) => `Warning: ${oneLine(warning, 400)}`, WARNING_BYTES),
    result.changes.length > 0 && `Changed files:\n${renderChanges(result.changes)}`,
    check && !check.passed && `The check's output ends:\n${endOf(check.output, CHECK_BYTES)}`,
  ];
  const blocks = [
    facts.filter(Boolean).join('\n'),
    answer && (result.ok || status === 'CHECK_FAILED' ? answer : `Partial answer:\n${answer}`),
    responseFile && `[Cut here. The whole answer is in ${responseFile}]`,
    next && `Next: ${next}`,
  ];
  return blocks.filter(Boolean).join('\n\n').toWellFormed();
}

export function renderChange({ path, kind, added, removed, by }: Change): string {
  const lines = added + removed > 0 ? ` +${added} -${removed}` : '';
  const name = /[\p{Cc}\p{Cs}]/u.test(path) ? JSON.stringify(path) : path;
  return `${kind} ${name}${lines}${by === 'agy' ? '' : ' (by unknown)'}`;
}

export function renderChanges(changes: readonly Change[], maxBytes = CHANGE_BYTES): string {
  return fitLines(changes, renderChange, maxBytes).join('\n');
}

/** As many lines as fit, and then a count of the rest. */
export function fitLines<T>(items: readonly T[], render: (item: T) => string, maxBytes: number): string[] {
  const lines: string[] = [];
  let room = maxBytes;
  for (const item of items) {
    const line = render(item);
    room -= new TextEncoder().encode(line).length + 1;
    if (room < 0) return [...lines, `… and ${items.length - lines.length} more`];
    lines.push(line);
  }
  return lines;
}

function endOf(text: string, maxBytes: number): string {
  return new TextDecoder().decode(new TextEncoder().encode(text.trimEnd()).subarray(-maxBytes));
}

function nextStep({ status, failure, jobId }: RunResult): string | undefined {
  if (status !== 'RUNNING') return NEXT_BY_STATUS[status] ?? (failure && NEXT_BY_KIND[failure.kind]);
  return jobId
    ? 'The run goes on as a job, and you will be told when it ends. Leave its files alone, and do not poll.'
    : 'The run goes on. Call agy_wait for its result, and leave its files alone until then.';
}
