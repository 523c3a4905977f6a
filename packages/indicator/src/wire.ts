/** What the page and the host half say to each other. */
import type { Change, RunResult, RunRow as ListedRun, UndoResult } from '@dsh-gangway/delegation/contract';
import type { Quota } from '@dsh-gangway/quota-client';
import type { ProjectStatus } from '@dsh-gangway/store/status';

export const ROUTE = 'gangway-indicator';

export type ActivityView = ProjectStatus['activities'][number];

export interface ProjectView extends Pick<ProjectStatus, 'state' | 'running' | 'current' | 'trail' | 'lastStatus'> {
  readonly path: string;
  /** The path with `~` for the home directory. */
  readonly shownPath: string;
  /** As much of the path's end as tells it from the other projects. */
  readonly name: string;
  readonly endedAt?: string;
  /** Oldest first. */
  readonly activities: readonly ActivityView[];
  /** It is the session's directory, or lies in it. */
  readonly isOwn: boolean;
  /** Why this session may not undo runs here. */
  readonly undoBar?: 'read-only' | 'planning' | 'outside' | 'asleep';
}

/** The status, as one session sees it. */
export interface View {
  /** The session's directory comes first, whether or not agy has run there. */
  readonly projects: readonly ProjectView[];
  readonly isAgyFirst: boolean;
  /** Changes after each undo or redo, of any process. */
  readonly undoMark?: string;
}

/** The start of a list that can be very long. */
export interface Files {
  readonly listed: readonly Change[];
  readonly count: number;
}

export interface RunRow
  extends Pick<ListedRun, 'runId' | 'status' | 'mode' | 'title' | 'startedAt' | 'durationSeconds'> {
  readonly fileCount: number;
  readonly undoneCount: number;
  /** Equal for equal sets of undone files. */
  readonly undoneKey: string;
  readonly added: number;
  readonly removed: number;
}

export interface RunDetails extends Pick<RunResult, 'failure' | 'warnings' | 'check'> {
  /** The start of agy's answer. */
  readonly answer: string;
  readonly files: Files;
  /** Those of the listed files that stand undone. */
  readonly undone: readonly string[];
}

export interface UndoChoice {
  readonly paths?: string[];
  readonly all?: boolean;
  readonly redo?: boolean;
}

export interface UndoReply extends Pick<UndoResult, 'status' | 'warnings'> {
  /** The run's, as this undo left it. */
  readonly undoneKey: string;
  readonly files: Files;
}

export interface QuotaReply {
  readonly quota?: Quota;
  /** The sign-in has no plan quota. */
  readonly isBilled?: boolean;
}

/** Every operation but the long poll `status`, which takes a `sessionId` and gives a View. */
export interface Operations {
  stop: { input: { id: string }; reply: null };
  runs: { input: { project: string }; reply: RunRow[] };
  run: { input: { runId: string }; reply: RunDetails };
  diff: { input: { runId: string; path: string }; reply: string };
  undo: { input: { sessionId: string; runId: string } & UndoChoice; reply: UndoReply };
  /** Starts agy only with `probe`. */
  quota: { input: { probe: boolean }; reply: QuotaReply };
}
