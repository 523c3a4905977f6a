import { AgyUnavailableError } from '@dsh-gangway/agy-runner';
import { ConfigError } from '@dsh-gangway/store';
import type { RefusalStatus, RunFailure } from './contract/results.ts';

const KINDS: Record<RefusalStatus, RunFailure['kind']> = {
  BAD_ARGS: 'invalid-request',
  SIGN_IN_REQUIRED: 'auth',
  AGY_UNAVAILABLE: 'unknown',
  QUOTA_BLOCKED: 'quota',
  NOT_PERMITTED: 'permission',
};

/** A request that goes no further. The message is a sentence with the remedy. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalStatus;
  readonly resetAt: string | undefined;
  constructor(code: RefusalStatus, message: string, resetAt?: string) {
    super(message);
    this.code = code;
    this.resetAt = resetAt;
  }
}

/** Anything thrown, as the status and failure of a result. */
export function explain(error: unknown): { status: RefusalStatus | 'ERROR'; failure: RunFailure } {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof Refusal) {
    return {
      status: error.code,
      failure: { kind: KINDS[error.code], message, ...(error.resetAt && { resetAt: error.resetAt }) },
    };
  }
  if (error instanceof AgyUnavailableError) {
    return {
      status: 'AGY_UNAVAILABLE',
      failure: { kind: error.code === 'AGY_TOO_OLD' ? 'outdated' : 'unknown', message },
    };
  }
  if (error instanceof ConfigError) return { status: 'BAD_ARGS', failure: { kind: 'invalid-request', message } };
  return { status: 'ERROR', failure: { kind: 'unknown', message } };
}
