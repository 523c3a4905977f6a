/** The seam between a host and delegation. Apart from the functions, everything that crosses it is JSON. */
import type { SignIn } from '@dsh-gangway/agy-names';
import type { RunFailure, RunResult } from './results.ts';

export interface Permission {
  /** `trusted`: in `trustedWorkspaces`, or once a person has agreed. */
  readonly edits: 'never' | 'trusted' | 'always';
  /** If set, every directory of a run must lie inside it. */
  readonly workspace?: string;
}

/** A host words the question, and answers with one of `choices`. */
export type Question =
  | { readonly kind: 'sign-in'; readonly choices: readonly SignIn[] }
  | { readonly kind: 'trust'; readonly workspace: string; readonly choices: readonly ('once' | 'always' | 'no')[] }
  | {
      readonly kind: 'fallback';
      readonly failure: RunFailure;
      readonly choices: readonly ('dsh' | 'retry' | 'error')[];
    };

export interface Caller {
  /** The directory that `cwd` defaults to, and that relative paths start from. */
  readonly cwd: string;
  /** Asked again after every wait. Without it, everything is permitted. */
  readonly permission?: () => Permission | Promise<Permission>;
  /** Only where a person can answer. Undefined means that nobody did. */
  readonly ask?: (question: Question, signal: AbortSignal) => Promise<string | undefined>;
  readonly onStep?: (step: string) => void;
}

/** Neither promise rejects. */
export interface RunHandle {
  /** `RUNNING` once arguments, sign-in, permission and known quota are settled; else the final result. */
  readonly admitted: Promise<RunResult>;
  readonly finished: Promise<RunResult>;
  cancel(): void;
}

export interface Reply {
  readonly text: string;
  readonly isError: boolean;
}

export type RunToolName = 'agy_run' | 'agy_continue';
export type QueryName = 'agy_status' | 'agy_quota' | 'agy_changes' | 'agy_undo' | 'doctor';

export interface Backend {
  /** `args` are checked here, so a host passes them as they came. */
  start(tool: RunToolName, args: unknown, caller: Caller): RunHandle;
  /** Never rejects. */
  query(name: QueryName, args: unknown, caller: Caller, signal?: AbortSignal): Promise<Reply>;
  /**
   * Starts a spare agy if configuration and permission allow, without asking anyone. Never rejects.
   * `likely`: an agy-first turn has begun. `possible`: a server or some other turn has.
   */
  prewarm(caller: Caller, use: 'likely' | 'possible'): Promise<void>;
  /** Cancels every run, records it, and ends every process. */
  close(): Promise<void>;
}
