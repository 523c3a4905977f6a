export type FailureKind =
  | 'quota'
  | 'rate-limit'
  | 'capacity'
  | 'server'
  | 'network'
  | 'auth'
  | 'region'
  | 'account'
  | 'timeout'
  | 'invalid-request'
  | 'outdated'
  | 'permission'
  | 'empty'
  | 'context-lost'
  | 'crash'
  | 'unknown'
  | 'cancelled';

export interface Failure {
  readonly kind: FailureKind;
  /** For a failure that a program can work around. `AGENT_REFUSED`: agy did not accept the custom agent. */
  readonly code?: 'AGENT_REFUSED';
  /** For a person: bounded, and without sign-in addresses. */
  readonly message: string;
  /** When the limit lifts, in ISO 8601, if agy said. */
  readonly resetAt?: string;
  readonly retryAfterMs?: number;
}

/**
 * How a further attempt may be made, always in a new process: by sending the prompt again, by asking the same
 * conversation to go on (work has begun and must not be repeated), or not until something changes.
 */
export type Retry = 'resend' | 'continue' | 'no';

export type Verdict =
  | { readonly ok: true; readonly response: string; readonly output?: unknown; readonly warnings: string[] }
  | {
      readonly ok: false;
      /** Whatever the model said before the failure. */
      readonly response: string;
      readonly warnings: string[];
      readonly failure: Failure;
      readonly retry: Retry;
    };

/** A failure as found, before it is worded for a person. */
export interface Cause {
  readonly kind: FailureKind;
  readonly code?: Failure['code'];
  readonly text: string;
  /** A further attempt may succeed with nothing changed. */
  readonly transient?: boolean;
  readonly remedy?: string;
  readonly delayMs?: number;
  /** The limit lifts when Google's day ends, whatever wait the text states. */
  readonly daily?: boolean;
  /** The text is only a symptom. An exact report of one of these kinds, elsewhere in the run, explains it. */
  readonly mayBe?: readonly FailureKind[];
  /** No rule knows the text. */
  readonly unrecognised?: boolean;
  /** The failure may have cut an answer that looks complete. */
  readonly cutsAnswer?: boolean;
}
