/** A run's result, from its attempts. */
import {
  checkWarnings,
  type RunResult,
  type RunStatus,
  type Stopper,
  secondsOf,
  withoutUndefined,
} from '@dsh-gangway/history';
import { type Attempt, isTurnFor, sinceLast } from './attempt.ts';

export function foldResult(attempts: readonly Attempt[], stopper: Stopper | undefined): Partial<RunResult> {
  const last = attempts.at(-1);
  const deciding = attempts.findLast(({ step }) => step.do !== 'ask');
  const turns = attempts.flatMap(({ turn }) => turn ?? []);
  const lastTurn = turns.at(-1);
  const status = statusOf(attempts);
  const check = sinceLast(attempts, 'correction').findLast((attempt) => attempt.check)?.check;
  const dialogs = attempts.filter(({ step }) => step.do === 'ask');
  return withoutUndefined({
    ok: status === 'SUCCESS',
    status,
    failure: deciding?.failure,
    response: responseOf(attempts),
    output: attempts.findLast(({ turn }) => turn)?.turn?.output,
    model: lastTurn?.model,
    numTurns: turns.findLast(({ numTurns }) => numTurns > 0)?.numTurns ?? 0,
    totalTokens: turns.reduce((sum, { totalTokens }) => sum + totalTokens, 0),
    exitCode: lastTurn?.exitCode ?? null,
    stderr: lastTurn?.stderr ?? '',
    durationSeconds: secondsOf(
      attempts.reduce((sum, attempt) => (dialogs.includes(attempt) ? sum : sum + attempt.ms), 0),
    ),
    warnings: [...attempts.flatMap(({ warnings = [] }) => warnings), ...(check ? checkWarnings(check) : [])],
    check,
    stoppedBy: status === 'CANCELLED' ? stopper : last?.answer === 'error' ? 'user' : undefined,
    fallback: last?.answer === 'dsh' || undefined,
  });
}

function statusOf(attempts: readonly Attempt[]): RunStatus {
  const last = attempts.at(-1);
  if (!last || last.status === 'CANCELLED') return 'CANCELLED';
  if (last.answer === 'dsh') return 'FALLBACK_TO_DSH';
  if (attempts[0]?.status === 'PARTIAL') return 'PARTIAL';
  const deciding = attempts.findLast(({ step }) => step.do !== 'ask') ?? last;
  const wasResolving = isTurnFor(sinceLast(attempts, 'resolve', 'repair', 'correction')[0] ?? last, 'resolve');
  return wasResolving && deciding.step.do === 'turn' && deciding.status !== 'SUCCESS'
    ? 'MERGE_CONFLICT'
    : deciding.status;
}

/** Half an answer counts only while no later turn has given another, and a correction sets all earlier ones aside. */
function responseOf(attempts: readonly Attempt[]): string {
  const spoken = (list: readonly Attempt[]) =>
    list.filter(({ turn, status }) => turn && (turn.response || status === 'SUCCESS'));
  const corrected = spoken(sinceLast(attempts, 'correction'));
  const turns = corrected.length > 0 ? corrected : spoken(attempts);
  return turns
    .filter(({ status, turn }, index) => status === 'SUCCESS' || (turn && index === turns.length - 1))
    .flatMap(({ turn }) => turn?.response || [])
    .join('\n');
}
