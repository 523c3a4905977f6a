import type { FailureKind } from '@dsh-gangway/failure-classifier';
import type { Model, Quota } from '@dsh-gangway/quota-client';

export type Mode = 'accept-edits' | 'plan';

/** agy was given no prompt. */
export type RefusalStatus = 'BAD_ARGS' | 'SIGN_IN_REQUIRED' | 'AGY_UNAVAILABLE' | 'QUOTA_BLOCKED' | 'NOT_PERMITTED';

export type RunStatus =
  'SUCCESS' | 'RUNNING' | 'CANCELLED' | 'ERROR' | 'HUNG_TIMEOUT' | 'CHECK_FAILED' | 'FALLBACK_TO_DSH' | RefusalStatus;

export interface RunFailure {
  readonly kind: Exclude<FailureKind, 'cancelled'>;
  readonly message: string;
  readonly resetAt?: string;
}

export interface Change {
  /** Relative to the run's directory. */
  readonly path: string;
  readonly kind: 'added' | 'modified' | 'deleted';
  readonly added: number;
  readonly removed: number;
  /** `agy` only if its edit tools named the file and nothing touched it afterwards. */
  readonly by: 'agy' | 'unknown';
}

export interface RunResult {
  readonly ok: boolean;
  readonly status: RunStatus;
  readonly runId: string;
  readonly response: string;
  readonly conversationId: string | null;
  readonly durationSeconds: number;
  /** Of the whole conversation. */
  readonly numTurns: number;
  /** Of this run alone. */
  readonly totalTokens: number;
  /** Null while agy stays resident, or if a signal ended it. */
  readonly exitCode: number | null;
  /** `auto` only if the run was refused before its mode was settled. */
  readonly mode: Mode | 'auto';
  readonly stderr: string;
  readonly warnings: readonly string[];
  readonly changes: readonly Change[];
  readonly failure?: RunFailure;
  readonly check?: { readonly command: string; readonly passed: boolean; readonly output: string };
  readonly output?: unknown;
  /** Holds the whole of an answer that is too long for a model's text. */
  readonly responseFile?: string;
  readonly jobId?: string;
  readonly fallback?: true;
}

export interface RunSummary
  extends Pick<RunResult, 'runId' | 'status' | 'mode' | 'conversationId' | 'durationSeconds' | 'changes'> {
  readonly cwd: string;
  /** The start of the prompt. */
  readonly title: string;
  readonly startedAt: string;
  /** The paths of `changes` that stand undone. */
  readonly undone: readonly string[];
}

export interface UndoResult {
  readonly ok: boolean;
  /** After `NEEDS_CONFIRMATION` and `CONFLICT` nothing has been touched. */
  readonly status: 'UNDONE' | 'REDONE' | 'NOTHING_TO_DO' | 'NEEDS_CONFIRMATION' | 'CONFLICT';
  readonly runId: string;
  /** The files put back, those that would be, or those in conflict. */
  readonly files: readonly Change[];
  readonly message: string;
  readonly warnings: readonly string[];
}

export interface QuotaReport {
  /** False if the quota should have been readable and was not. */
  readonly ok: boolean;
  readonly quota?: Quota;
  readonly models: readonly Model[];
  /** Why something is missing. */
  readonly notes: readonly string[];
}

/** One line of a doctor's report. */
export type { Finding } from '@dsh-gangway/text';

/** The result of a run in which nothing has happened yet. */
export function emptyResult(runId: string): RunResult {
  return {
    ok: false,
    status: 'RUNNING',
    runId,
    response: '',
    conversationId: null,
    durationSeconds: 0,
    numTurns: 0,
    totalTokens: 0,
    exitCode: null,
    mode: 'auto',
    stderr: '',
    warnings: [],
    changes: [],
  };
}
