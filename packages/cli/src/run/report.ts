/** A run's result for a person: the answer alone on stdout, and what we have to say about it on stderr. */
import { type CheckResult, emptyResult, type RunResult } from '@dsh-gangway/delegation/contract';
import { changeList } from '../terminal/changes.ts';
import { count, resetTime } from '../terminal/format.ts';
import {
  type Colors,
  complain,
  errColors,
  jsonText,
  note,
  print,
  printJson,
  visible,
  visibleLine,
  warn,
} from '../terminal/output.ts';

const LISTED_CHANGES = 50;
const CHECK_LINES = 30;

export const answerText = ({ response, output }: RunResult) =>
  output === undefined ? visible(response) : jsonText(output, 2);

export function printResult(result: RunResult): void {
  const { failure, check, response, parts = [] } = result;
  const isRefusal = failure?.facts && result.numTurns === 0 && result.changes.length === 0 && response === '';
  if (isRefusal) return complain(failure.message);

  parts.forEach((part, index) => {
    note(`${index + 1}. ${closingLine(part, errColors)}`);
    print(answerText(part));
    if (part.failure) complain(part.failure.message);
  });
  print(answerText(result));
  if (process.stdout.isTTY && (response !== '' || parts.length > 0)) note('\n');
  printCheck(check);
  if (failure) complain(failure.message);
  if (failure?.resetAt) note(`It resets ${resetTime(failure.resetAt)}.`);
  printOutcome(result);
}

export function printCheck(check: CheckResult | undefined): void {
  if (!check || check.passed) return;
  complain(`The check ${check.stopped ? 'was stopped' : 'did not pass'}: ${check.command}`);
  note(visible(check.output.trimEnd().split('\n').slice(-CHECK_LINES).join('\n')));
}

/** Warnings, changes and the closing line. */
export function printOutcome(result: RunResult): void {
  const { changes, cwd = '.', parts = [] } = result;
  for (const warning of new Set([result, ...parts].flatMap(({ warnings }) => warnings))) warn(warning);
  if (changes.length > 0) {
    note(changesHeading(result));
    note(changeList(changes.slice(0, LISTED_CHANGES), cwd, errColors));
    if (changes.length > LISTED_CHANGES) note(`  … and ${changes.length - LISTED_CHANGES} more`);
  }
  note(closingLine(result, errColors));
}

function changesHeading({ runId, changes, held, applied, replacedBy, parts }: RunResult): string {
  const files = count(changes.length, 'file');
  const diff = `"gangway diff ${runId}" shows how`;
  if (replacedBy) return `${files} changed in a copy, which run ${replacedBy} has taken over:`;
  if (held) {
    const share = held < changes.length ? `${held} of them held` : 'held';
    return `${files} changed in a copy, ${share}; ${diff}, and "gangway apply ${runId}" or "gangway drop ${runId}" decides:`;
  }
  if (applied === false && !parts) return `${files} changed in a copy, and dropped:`;
  return `${files} changed; ${diff}, and "gangway undo ${runId}" reverts:`;
}

export function closingLine(result: RunResult, colors: Colors): string {
  const { ok, status, runId, conversationId, check, failure, applied, held, model } = result;
  const color = ok ? colors.green : status === 'CANCELLED' || status === 'RUNNING' ? colors.yellow : colors.red;
  const facts = [
    applied ? 'applied' : held && 'held',
    check?.passed && 'check passed',
    `${result.durationSeconds} s`,
    count(result.totalTokens, 'token'),
    model && visibleLine(model),
    `run ${runId}`,
    result.task && `DSH task ${result.task}`,
    conversationId && `conversation ${visibleLine(conversationId)}`,
  ];
  return `${color(failure ? `${status} (${failure.kind})` : status)} ${colors.dim(facts.filter(Boolean).join(' · '))}`;
}

/** For a command line that could not be read, and so never became a run. */
export function printRefusal(message: string): void {
  const refusal: RunResult = { ...emptyResult(''), status: 'BAD_ARGS', failure: { kind: 'invalid-request', message } };
  printJson(refusal);
}
