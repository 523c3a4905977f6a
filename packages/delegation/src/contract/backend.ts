/** The seam between a host and delegation. Apart from the functions, everything that crosses it is JSON. */
import type { Ask, KnownQuota, QuotaReport } from '@dsh-gangway/agy-access';
import type {
  ApplyRequest,
  Diff,
  DiffRequest,
  RunDetails,
  RunFilter,
  RunRow,
  Storage,
  UndoRequest,
} from '@dsh-gangway/history';
import type { ApplyResult, RunResult, Stopper, UndoResult } from '@dsh-gangway/history/result';
import type { Sandbox } from '@dsh-gangway/mcp-kit/sandbox';
import type { Model } from '@dsh-gangway/quota-client';
import type { Status } from '@dsh-gangway/store/status';
import type { Finding } from '@dsh-gangway/text';

export interface Permission {
  /** `trusted`: in `trustedWorkspaces`, or once a person has agreed. */
  readonly edits: 'never' | 'trusted' | 'always';
  /** If set, every directory of a run must lie inside it. */
  readonly workspace?: string;
  /** If set, a run may read and write only what the caller itself may. */
  readonly sandbox?: Sandbox;
}

export interface Caller {
  /** The directory that `cwd` defaults to, and that relative paths start from. */
  readonly cwd: string;
  /** The top-level DSH session that calls. If that is a task's, its runs do not wait for the task. */
  readonly session?: string;
  /** Asked again before every step of a run. Without it, everything is permitted. */
  readonly permission?: () => Permission | Promise<Permission>;
  /** Only where a person can answer. */
  readonly ask?: Ask;
  /** `isWaiting`: the step is a wait for another run or for a process. */
  readonly onStep?: (step: string, isWaiting?: boolean) => void;
}

/** Neither promise rejects. */
export interface RunHandle {
  /** `RUNNING` once arguments, sign-in, permission and known quota are settled; else the final result. */
  readonly admitted: Promise<RunResult>;
  /** `RUNNING` only if the caller has left a run that goes on. */
  readonly finished: Promise<RunResult>;
  cancel(by: Stopper): void;
  /** The caller no longer waits. That cancels the run, unless it is detached or the caller only steered it. */
  leave(by: Stopper): void;
}

export type RunToolName = 'agy_run' | 'agy_continue' | 'agy_ask' | 'agy_parallel';

export interface StatusReport {
  readonly status: Status;
  /** The directory that was asked about, with its last runs and all its held work. */
  readonly cwd: string;
  readonly runs: readonly RunRow[];
}

type Query<Request, Answer> = { readonly request: Request; readonly answer: Answer };
/** `cwd` is where `latest` is looked for, if not in the caller's own directory. */
type OfRun = { readonly runId: string; readonly cwd?: string };

/** All that a host can ask, other than a run. Each host words the answers for its own reader. */
export interface Queries {
  /** With `cwd`, only the projects in or around it. */
  status: Query<{ readonly cwd?: string }, StatusReport>;
  quota: Query<{ readonly withModels: boolean }, QuotaReport>;
  /** The last reading, however old, and the blocks in force. It starts nothing. */
  lastQuota: Query<object, KnownQuota>;
  models: Query<object, readonly Model[]>;
  doctor: Query<object, readonly Finding[]>;
  runs: Query<RunFilter, readonly RunRow[]>;
  /** The same with each run's whole record. */
  runDetails: Query<RunFilter, readonly (RunDetails & { readonly row: RunRow })[]>;
  show: Query<OfRun, RunDetails>;
  diff: Query<DiffRequest & OfRun, Diff>;
  undo: Query<UndoRequest & OfRun, UndoResult>;
  apply: Query<ApplyRequest & OfRun, ApplyResult>;
  drop: Query<OfRun, ApplyResult>;
  /** Answers `RUNNING` after `waitSec`, by default the configured one. */
  wait: Query<OfRun & { readonly waitSec?: number }, RunResult>;
  /** Answers once the run has ended. */
  cancel: Query<OfRun & { readonly by: Stopper }, RunResult>;
  storage: Query<object, Storage>;
  /** Frees what can be made again, deletes these runs, and answers with the bytes freed. */
  clean: Query<{ readonly runIds?: readonly string[] }, number>;
}

export type QueryName = keyof Queries;

export interface Backend {
  /** `args` are checked here, so a host passes them as they came. */
  start(tool: RunToolName, args: unknown, caller: Caller): RunHandle;
  /** Rejects only with a Refusal. */
  query<Name extends QueryName>(
    name: Name,
    request: Queries[Name]['request'],
    caller: Caller,
    signal?: AbortSignal,
  ): Promise<Queries[Name]['answer']>;
  /**
   * Starts a spare agy if configuration and permission allow, without asking anyone. Never rejects.
   * `likely`: an agy-first turn has begun. `possible`: a server or some other turn has.
   */
  prewarm(caller: Caller, use: 'likely' | 'possible'): Promise<void>;
  /** Cancels and records every run but the detached ones, and ends every process. */
  close(): Promise<void>;
}
