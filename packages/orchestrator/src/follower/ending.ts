/** A run's result, from how its task stands. */
import { type CheckResult, checkWarnings, type RunResult } from '@dsh-gangway/history';
import type { LiveView, View } from '../task/view.ts';

type Verdict = Pick<RunResult, 'status' | 'failure'>;

const failed = (kind: string, message: string): Verdict => ({ status: 'ERROR', failure: { kind, message } });

function verdictOf(view: View, check: CheckResult | undefined): Verdict {
  switch (view.execution) {
    case 'turn_completed':
      if (check?.stopped === 'deadline') {
        const message = 'DSH had finished, but the check was still running after timeoutSec, and was stopped.';
        return { status: 'HUNG_TIMEOUT', failure: { kind: 'timeout', message } };
      }
      return { status: !check || check.passed ? 'SUCCESS' : 'CHECK_FAILED' };
    case 'failed': {
      const { code = '', message = '' } = (view.availability === 'connected' && view.log.turn?.end?.failure) || {};
      return failed('unknown', `DSH's turn failed: ${code} ${message}`.trim());
    }
    case 'interrupted':
      return failed('crash', 'DSH stopped during the turn.');
    case 'not_started':
      return failed('unknown', 'DSH did not take up the last prompt.');
    default:
      return { status: 'CANCELLED' };
  }
}

/** What has come of the caller's check so far. */
export interface Proof {
  check?: CheckResult;
  /** How the task stood when it was asked for a repair. */
  beforeRepair?: LiveView;
}

export function endingOf(view: View, { check, beforeRepair }: Proof): Partial<RunResult> {
  const logs = [beforeRepair, view].flatMap((each) => (each?.availability === 'connected' ? each.log : []));
  const verdict = verdictOf(view, check);
  return {
    ...verdict,
    ok: verdict.status === 'SUCCESS',
    response: logs.flatMap(({ answer, words }) => answer ?? words ?? []).join('\n'),
    model: logs.at(-1)?.model,
    numTurns: logs.at(-1)?.turn?.number ?? 0,
    totalTokens: logs.reduce((sum, { work }) => sum + work.input + work.output, 0),
    check: check && { ...check, ...(beforeRepair && { isRetry: true }) },
    warnings: check ? checkWarnings(check) : [],
  };
}
