/** Why a step failed: the code and the message for DSH's chat, and what can still be tried. */
import { asRefusal, WORTH_ASKING } from '@dsh-gangway/agy-access';
import type { FailureKind } from '@dsh-gangway/failure-classifier';
import { endingOf, type Failure } from '@dsh-gangway/tool-kit';
import type { Exchange } from './conversation/exchange.ts';

export interface StepFailure {
  readonly code: string;
  readonly cause: Failure;
  /** Absent if trying again would not help. */
  readonly retryInMs?: number;
  readonly offersDialog?: boolean;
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
  // Not DSH's own AUTH, whose message its page replaces with "API key is invalid".
  auth: 'AGY_SIGN_IN',
  region: 'AGY_REGION',
  account: 'AGY_ACCOUNT',
  'invalid-request': 'INVALID_REQUEST',
  outdated: 'AGY_UNAVAILABLE',
  permission: 'NOT_PERMITTED',
  cancelled: 'ABORTED',
  unknown: 'UNKNOWN',
};

const RETRIED_CODES = ['RATE_LIMIT', 'SERVER', 'TRANSPORT', 'EMPTY_RESPONSE'];
const RETRY_DELAY_MS = 500;
const LONGEST_RETRY_DELAY_MS = 30_000;

export const STOPPED = failure(CODES.cancelled, { kind: 'cancelled', message: 'The turn was stopped.' });

/** Why an exchange gave nothing to use. */
export function failureOf({ outcomes, answer }: Exchange): StepFailure {
  const last = outcomes.at(-1);
  if (last?.ok === false) {
    const isTransient = last.failure.kind === 'unknown' && last.retry === 'resend';
    return failure(isTransient ? CODES.server : CODES[last.failure.kind], last.failure, last.failure.retryAfterMs);
  }
  if (!answer?.fault) return failure(CODES.empty, { kind: 'empty', message: 'agy gave an empty answer; try again.' });
  const message = `The model's answer could not be used twice in a row (${answer.fault}); try again, or choose another model.`;
  return failure('MALFORMED_TOOL_CALL', { kind: 'unknown', message });
}

/** Why agy was given no prompt. */
export function refusalOf(error: unknown): StepFailure {
  const { status, failure: cause } = endingOf(asRefusal(error));
  if (status === 'SIGN_IN_REQUIRED') return { code: status, cause };
  if (status === 'AGY_UNAVAILABLE') return { code: status, cause, offersDialog: true };
  // Unlike a blocked run, a turn that the quota gate blocks leaves no model to carry on, so it gets the dialog too.
  return failure(CODES[cause.kind as FailureKind], cause);
}

/** agy says "in 22h", which is wrong by the time that someone reads the session again. */
export function messageForChat({ message, resetAt }: Failure): string {
  if (!resetAt) return message;
  const time = new Date(resetAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'long' });
  return message.includes(resetAt) ? message.replace(resetAt, time) : `${message} The limit lifts on ${time}.`;
}

function failure(code: string, cause: Failure, retryAfterMs?: number): StepFailure {
  const waitMs = retryAfterMs ?? (cause.resetAt ? Date.parse(cause.resetAt) - Date.now() : 0);
  const isRetried = RETRIED_CODES.includes(code) && waitMs <= LONGEST_RETRY_DELAY_MS;
  const offersDialog = WORTH_ASKING.includes(cause.kind);
  return { code, cause, offersDialog, ...(isRetried && { retryInMs: Math.max(waitMs, RETRY_DELAY_MS) }) };
}
