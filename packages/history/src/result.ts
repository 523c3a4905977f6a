/** What a caller is told of a run. It needs nothing from Node. */
import type { Failure, RefusalStatus } from '@dsh-gangway/tool-kit';

/** In place of a run's id: the last one that is meant in the caller's directory. */
export const LATEST_RUN = 'latest';

/** A longer answer is kept whole in a file, and a model gets its two ends. */
export const ANSWER_BYTES = 12_000;

export type Mode = 'accept-edits' | 'plan';

export type RunStatus =
  | 'SUCCESS'
  | 'RUNNING'
  | 'CANCELLED'
  | 'HUNG_TIMEOUT'
  | 'CHECK_FAILED'
  | 'MERGE_CONFLICT'
  | 'PARTIAL'
  | 'FALLBACK_TO_DSH'
  | RefusalStatus;

export interface Change {
  /** From the run's directory. A directory's ends in a slash. */
  readonly path: string;
  readonly kind: 'added' | 'modified' | 'deleted' | 'renamed';
  /** The earlier path of a renamed file. */
  readonly from?: string;
  readonly added: number;
  readonly removed: number;
  /** The agent's name if nobody else can have touched the file, and otherwise `unknown`. */
  readonly by: string;
  /** Git ignores the file, so no diff shows its content. */
  readonly ignored?: true;
}

export interface CheckResult {
  readonly command: string;
  readonly passed: boolean;
  readonly output: string;
  /** It did not come to an end, so it says nothing about the work. */
  readonly stopped?: 'cancelled' | 'deadline';
  /** It ran a second time, after a turn that was to repair the work. Only for a task. */
  readonly isRetry?: true;
  /** The shell could not find or read the command. */
  readonly unrunnable?: true;
  /** Variables that a failed check did not get, and that its command or output names. */
  readonly withheld?: readonly string[];
}

/** Who stopped a run: a person, the program that had asked for it, or the end of its host. */
export type Stopper = 'user' | 'caller' | 'host';

export interface RunResult {
  readonly ok: boolean;
  readonly status: RunStatus;
  readonly runId: string;
  readonly response: string;
  readonly conversationId: string | null;
  /** The DSH task of which this run is one stretch. */
  readonly task?: string;
  /** Without the time for which a dialog waited. */
  readonly durationSeconds: number;
  /** Of the whole conversation. */
  readonly numTurns: number;
  /** Of this run alone, with its parts. */
  readonly totalTokens: number;
  /** Null while the agent stays resident, or if a signal ended it. */
  readonly exitCode: number | null;
  /** `auto` only if the run was refused before its mode was settled. */
  readonly mode: Mode | 'auto';
  readonly stderr: string;
  readonly warnings: readonly string[];
  readonly changes: readonly Change[];
  /** The tree could not have checkpoints, so `changes` may lack any. */
  readonly unrecorded?: true;
  /** The user's directory, also for a run in a copy. Absent only if the arguments were refused. */
  readonly cwd?: string;
  /** The model of the last turn, where it is known. */
  readonly model?: string;
  readonly failure?: Failure;
  readonly check?: CheckResult;
  readonly output?: unknown;
  /** Holds the whole of an answer that is too long for a model's text. */
  readonly responseFile?: string;
  /** Only for an isolated run: whether it made changes, and all of them have reached the user's tree. */
  readonly applied?: boolean;
  /** How many of `changes` wait to be applied or dropped. */
  readonly held?: number;
  /** The later run that has taken over this one's work. */
  readonly replacedBy?: string;
  /** The runs of a parallel call. */
  readonly parts?: readonly RunResult[];
  /** While `RUNNING`, the step under way. */
  readonly doing?: string;
  /** The run has only waited for its turn so far. */
  readonly queued?: true;
  readonly stoppedBy?: Stopper;
  readonly jobId?: string;
  readonly fallback?: true;
}

export interface UndoResult {
  readonly ok: boolean;
  /** After `NEEDS_CONFIRMATION` and `CONFLICT` nothing has been touched. */
  readonly status: 'UNDONE' | 'REDONE' | 'NOTHING_TO_DO' | 'NEEDS_CONFIRMATION' | 'CONFLICT';
  /** Why nothing was touched. */
  readonly reason?: UndoReason;
  readonly runId: string;
  /** The directory that the paths start from. */
  readonly cwd: string;
  /** The files put back, those that would be, or those in conflict, as the run had changed them. */
  readonly files: readonly Change[];
  /** Ignored files that changed during the run, and that come back only when their path is named. */
  readonly left: readonly string[];
  /** The run to take back next, if this one had nothing left to undo. */
  readonly previous?: string;
  readonly message: string;
  readonly warnings: readonly string[];
}

export type UndoReason =
  | 'read-only'
  | 'no-changes'
  | 'not-applied'
  | 'replaced'
  | 'already-undone'
  | 'nothing-undone'
  | 'already-so'
  | 'listed-late'
  | 'head-moved'
  | 'unknown-changes'
  | 'overlap';

export interface ApplyResult {
  readonly ok: boolean;
  /** After `MERGE_CONFLICT` nothing has been touched. After `CHECK_FAILED` the work stays applied. */
  readonly status: 'APPLIED' | 'DROPPED' | 'NOTHING_TO_DO' | 'MERGE_CONFLICT' | 'CHECK_FAILED';
  readonly runId: string;
  readonly cwd: string;
  /** The files applied or dropped, or those in conflict. */
  readonly files: readonly Change[];
  /** How many changes are still held. */
  readonly held: number;
  readonly conflict?: {
    /** The agent can merge the work in a follow-up; or the parts must be applied singly first; or only a person can. */
    readonly remedy: 'follow-up' | 'one-by-one' | 'by-hand';
    /** The runs that hold the work. */
    readonly holders: readonly string[];
  };
  readonly check?: CheckResult;
  readonly message: string;
  readonly warnings: readonly string[];
}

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

/** With a schema the answer is the structured value; the agent's text may hold extra keys or two copies of it. */
export function answerOf({ response, output }: Pick<RunResult, 'response' | 'output'>): string {
  return output === undefined ? response : JSON.stringify(output);
}

/** To a tenth. */
export const secondsOf = (ms: number) => Math.round(ms / 100) / 10;

/** DSH refuses a value with an undefined property. */
export function withoutUndefined<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, each]) => each !== undefined)) as Value;
}
