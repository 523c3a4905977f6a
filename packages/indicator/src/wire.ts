/** What the page and the host half say to each other. */
import type {
  ApplyResult,
  Change,
  EnforcedBlock,
  Failure,
  KnownQuota,
  RunRow as ListedRun,
  RunResult,
  UndoResult,
} from '@dsh-gangway/delegation/contract';
import type { ReadablePatch } from '@dsh-gangway/dsh-binding/words';
import type { ProjectStatus } from '@dsh-gangway/store/status';

export const ROUTE = 'gangway-indicator';

export type ActivityView = ProjectStatus['activities'][number];

/** A repository or the session's directory, with the runs in its subfolders. */
export interface ProjectView extends Pick<ProjectStatus, 'state' | 'running' | 'current' | 'trail' | 'lastStatus'> {
  readonly path: string;
  /** The path with `~` for the home directory. */
  readonly shownPath: string;
  /** As much of the path's end as tells it from the other projects. */
  readonly name: string;
  readonly endedAt?: string;
  /** Whose run `state` is about, where that is known. */
  readonly agent?: string;
  /** Oldest first. */
  readonly activities: readonly ActivityView[];
  /** It is the session's directory, or lies in it. */
  readonly isOwn: boolean;
  /** Why this session may change nothing here. */
  readonly bar?: 'read-only' | 'planning' | 'outside' | 'asleep';
}

/** The status, as one session sees it. */
export interface View {
  /** The session's directory comes first, whether or not agy has run there. */
  readonly projects: readonly ProjectView[];
  readonly isAgyFirst: boolean;
  /** Why an agy-first session that is idle is not ready. */
  readonly block?: EnforcedBlock;
  /** Changes after each undo, redo, apply or drop, of any process. */
  readonly historyMark?: string;
}

export interface FileView extends Change {
  /** Absent while the change stands in the project. `gone` is work that was dropped or taken over. */
  readonly state?: 'undone' | 'held' | 'gone';
}

/** The start of a list that can be very long. */
export interface Files {
  readonly listed: readonly FileView[];
  readonly count: number;
}

export type RunRow = ListedRun;

export interface RunDetails extends Pick<RunResult, 'failure' | 'warnings' | 'check'> {
  readonly hasAnswer: boolean;
  readonly files: Files;
}

export interface Action {
  readonly verb: 'undo' | 'redo' | 'apply' | 'drop';
  readonly paths?: string[];
  /** An undo includes the changes that may not be the agent's. */
  readonly all?: boolean;
}

export interface Outcome {
  readonly undo?: Pick<UndoResult, 'status' | 'reason' | 'left'>;
  readonly held?: Pick<ApplyResult, 'status' | 'conflict'>;
  readonly files: Files;
  readonly warnings: readonly string[];
  /** As this action left it. */
  readonly historyMark?: string;
}

/** A refusal travels with its code, so that the page can word it. */
export type Refused = { readonly failure: Failure };

type OfSession = { sessionId: string };
type OfRun = { runId: string };

/** Every operation but the long poll `status`, which takes a `sessionId` and gives a View. */
export interface Operations {
  runs: { input: OfSession & { project: string }; reply: RunRow[] };
  /** Every project with held work, however long ago agy last ran there. */
  held: { input: OfSession; reply: ProjectView[] };
  run: { input: OfRun; reply: RunDetails };
  text: { input: OfRun & { which: 'prompt' | 'answer' }; reply: string };
  /** What a run under way has changed so far. `version` differs whenever its diff does. */
  changes: { input: OfRun; reply: { files: Files; version: string } };
  diff: { input: OfRun & { path: string }; reply: ReadablePatch };
  /** Starts agy only with `probe`. */
  quota: { input: { probe: boolean }; reply: KnownQuota | Refused };
  stop: { input: { id: string }; reply: null };
  act: { input: OfSession & OfRun & Action; reply: Outcome | Refused };
  /** A correction for a run that has ended becomes a follow-up. */
  steer: { input: OfSession & OfRun & { prompt: string }; reply: { isFollowUp: boolean } | Refused };
}
