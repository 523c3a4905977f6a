/** A run's result as text for a model: our line first, so that nothing agy says can pass for it. */
import { ANSWER_BYTES, answerOf, type RunResult } from '@dsh-gangway/history/result';
import { checkState, fitLines, renderChanges, renderCheckOutput, renderWarnings } from '@dsh-gangway/history/text';
import { clipBytes, keepEnds, keyValueLine, oneLine } from '@dsh-gangway/text';
import { adviceFor } from './advice.ts';

export interface Reply {
  readonly text: string;
  readonly isError: boolean;
}

/** Together with the answer, the lists and the first and last lines these stay under 20 KB. */
const FAILURE_BYTES = 1000;
const PART_ANSWER_BYTES = 130;
/** A part that only reads has nothing but its answer to give. */
const PLAN_PARTS_BYTES = 10_000;

export function replyOf(result: RunResult): Reply {
  return { text: renderResult(result), isError: !result.ok && result.status !== 'RUNNING' };
}

export function renderResult(result: RunResult): string {
  const { status, failure, check, responseFile, parts = [] } = result;
  const header = keyValueLine({
    status,
    run: result.runId,
    conversation: result.conversationId ?? undefined,
    task: result.task,
    mode: result.mode,
    seconds: result.durationSeconds,
    tokens: result.totalTokens || undefined,
    model: result.model,
    failure: failure?.kind,
    reset: failure?.resetAt,
    check: check && checkState(check),
    applied: status === 'RUNNING' ? undefined : result.applied,
    held: result.held,
    replacedBy: result.replacedBy,
    doing: result.doing,
    job: result.jobId,
    cwd: result.cwd && clipBytes(result.cwd, 300),
  });
  const answer = keepEnds(answerOf(result), parts.length > 0 ? FAILURE_BYTES : ANSWER_BYTES).trim();
  const isWhole = result.ok || status === 'CHECK_FAILED' || status === 'MERGE_CONFLICT' || status === 'PARTIAL';
  const advice = adviceFor(result);
  const facts = [
    header,
    failure && clipBytes(failure.message, FAILURE_BYTES),
    ...renderWarnings([...new Set([result, ...parts].flatMap(({ warnings }) => warnings))]),
    ...fitLines(parts, (part) => renderPart(part, parts.length), PLAN_PARTS_BYTES + 2000),
    result.changes.length > 0 && `${changesHeading(result)}:\n${renderChanges(result.changes)}`,
    renderCheckOutput(check),
  ];
  const blocks = [
    facts.filter(Boolean).join('\n'),
    answer && (isWhole ? answer : `Partial answer:\n${answer}`),
    responseFile && `[The middle is left out. The whole answer is in ${responseFile}]`,
    advice && `Next: ${advice}`,
  ];
  return blocks.filter(Boolean).join('\n\n').toWellFormed();
}

function changesHeading({ changes, held, applied }: RunResult): string {
  if (held) return held < changes.length ? `Changes, of which ${held} held` : 'Held changes';
  return applied === false ? 'Changes in the copy' : 'Changed files';
}

/** One line, since `agy_wait` gives any part whole. */
function renderPart(part: RunResult, count: number): string {
  const { status, runId, conversationId, applied, held, doing, failure, mode } = part;
  const words = keyValueLine({
    part: status,
    run: runId,
    conversation: conversationId ?? undefined,
    applied: status === 'RUNNING' ? undefined : applied,
    held,
    doing,
  });
  const said = failure?.message ?? answerOf(part);
  const maxBytes =
    mode === 'plan' || failure ? Math.min(PLAN_PARTS_BYTES / count, failure ? 300 : Infinity) : PART_ANSWER_BYTES;
  return said.trim() ? `${words}: ${oneLine(keepEnds(said.trim(), maxBytes, ' … '), maxBytes)}` : words;
}
