/** A run's result for a person: the answer alone on stdout, and what we have to say about it on stderr. */
import { emptyResult, type RunResult, type RunStatus } from '@dsh-gangway/delegation/contract';
import { changeList } from '../terminal/changes.ts';
import { count, resetTime } from '../terminal/format.ts';
import {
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

const REFUSALS: readonly RunStatus[] = [
  'BAD_ARGS',
  'SIGN_IN_REQUIRED',
  'AGY_UNAVAILABLE',
  'QUOTA_BLOCKED',
  'NOT_PERMITTED',
];
const LISTED_CHANGES = 50;
const CHECK_LINES = 30;

export function printResult(result: RunResult, runDir = '.'): void {
  const { status, failure, check, response, output } = result;
  if (failure && REFUSALS.includes(status) && result.changes.length === 0 && response === '')
    return complain(failure.message);

  print(output === undefined ? visible(response) : jsonText(output, 2));
  if (process.stdout.isTTY && response !== '') note('\n');
  if (check && !check.passed) {
    complain(`The check did not pass: ${check.command}`);
    note(visible(check.output.trimEnd().split('\n').slice(-CHECK_LINES).join('\n')));
  }
  if (failure) complain(failure.message);
  if (failure?.resetAt) note(`It resets ${resetTime(failure.resetAt)}.`);
  printOutcome(result, runDir);
}

/** Warnings, changes and the closing line. */
export function printOutcome(result: RunResult, runDir: string): void {
  const { ok, status, runId, conversationId, changes, check, failure } = result;
  for (const warning of result.warnings) warn(warning);
  if (changes.length > 0) {
    note(
      `${count(changes.length, 'file')} changed; "gangway diff ${runId}" shows how, and "gangway undo ${runId}" reverts:`,
    );
    note(changeList(changes.slice(0, LISTED_CHANGES), runDir, errColors));
    if (changes.length > LISTED_CHANGES) note(`  … and ${changes.length - LISTED_CHANGES} more`);
  }
  const color = ok ? errColors.green : status === 'CANCELLED' ? errColors.yellow : errColors.red;
  const facts = [
    check?.passed && 'check passed',
    `${result.durationSeconds} s`,
    count(result.totalTokens, 'token'),
    `run ${runId}`,
    conversationId && `conversation ${visibleLine(conversationId)}`,
  ];
  note(
    `${color(failure ? `${status} (${failure.kind})` : status)} ${errColors.dim(facts.filter(Boolean).join(' · '))}`,
  );
}

/** For a command line that could not be read, and so never became a run. */
export function printRefusal(message: string): void {
  const refusal: RunResult = { ...emptyResult(''), status: 'BAD_ARGS', failure: { kind: 'invalid-request', message } };
  printJson(refusal);
}
