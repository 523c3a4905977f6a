/** agy's failures under DSH's error codes. The code decides whether DSH retries. */
import { asRefusal, WORTH_ASKING } from '@dsh-gangway/agy-access';
import { endingOf } from '@dsh-gangway/tool-kit';
import type { LlmFailure } from '@dsh-gangway/dsh-compat';
import type { Failure, FailureKind } from '@dsh-gangway/failure-classifier';
import type { Exchange } from './conversation/exchange.ts';

export interface StepFailure extends LlmFailure {
  /** What the fallback dialog would name. A code cannot tell, since several causes share one. Absent if it is not offered. */
  readonly cause?: string;
}

const CODES: Record<FailureKind, string> = {
  quota: 'QUOTA',
  'rate-limit': 'RATE_LIMIT',
  capacity: 'SERVER',
  server: 'SERVER',
  network: 'TRANSPORT',
  crash: 'TRANSPORT',
  'context-lost': 'TRANSPORT',
  timeout: 'TIMEOUT',
  empty: 'EMPTY_RESPONSE',
  auth: 'AUTH',
  region: 'AUTH',
  account: 'AUTH',
  'invalid-request': 'INVALID_REQUEST',
  outdated: 'AGY_UNAVAILABLE',
  permission: 'NOT_PERMITTED',
  cancelled: 'ABORTED',
  unknown: 'UNKNOWN',
};

export const STOPPED: LlmFailure = { code: CODES.cancelled, message: 'The turn was stopped.' };

/** Why an exchange gave nothing to use. */
export function failureOf({ outcomes, answer }: Exchange): StepFailure {
  const last = outcomes.at(-1);
  if (last?.ok === false) {
    const isPassing = last.failure.kind === 'unknown' && last.retry === 'resend';
    return describe(isPassing ? CODES.server : CODES[last.failure.kind], last.failure, causeOf(last.failure));
  }
  if (!answer?.fault) return { code: CODES.empty, message: 'agy gave an empty answer; try again.' };
  const message = `The model's answer could not be used twice in a row (${answer.fault}); try again, or choose another model.`;
  return { code: 'MALFORMED_TOOL_CALL', message };
}

/** Why agy was given no prompt. */
export function refusalOf(error: unknown): StepFailure {
  const { status, failure: refused } = endingOf(asRefusal(error));
  const failure = { kind: refused.kind as FailureKind, message: refused.message, resetAt: refused.resetAt };
  if (status === 'SIGN_IN_REQUIRED') return describe(status, failure);
  if (status === 'AGY_UNAVAILABLE') return describe(status, failure, failure.kind);
  // Unlike a blocked run, a turn that the quota gate blocks leaves no model to carry on, so it gets the dialog too.
  return describe(CODES[failure.kind], failure, causeOf(failure));
}

function causeOf({ kind }: Failure): StepFailure['cause'] {
  return WORTH_ASKING.find((each) => each === kind);
}

function describe(
  code: string,
  { message, resetAt, retryAfterMs }: Failure,
  cause?: StepFailure['cause'],
): StepFailure {
  const waitMs = retryAfterMs ?? (resetAt ? Date.parse(resetAt) - Date.now() : 0);
  // agy says "in 22h", which is wrong by the time that someone reads the session again.
  const reset = resetAt && !message.includes(resetAt) ? ` The limit lifts at ${resetAt}.` : '';
  return { code, message: message + reset, cause, ...(waitMs > 0 && { providerRetryAfterMs: waitMs }) };
}
