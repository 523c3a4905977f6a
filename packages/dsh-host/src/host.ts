/** The one interface to a running DSH, whatever its dialect and however it is reached. */
import type {
  Catalog,
  Command,
  CommandRun,
  Job,
  ModelSelection,
  Preset,
  UserQuestion,
  SessionEvent,
  SessionOrigin,
  SessionSummary,
  SettingsSection,
  Workspace,
  WorkspaceList,
} from './shapes.ts';

export interface DshHost {
  readonly dialect: 'legacy' | 'gateway';
  /** The home directory of the account that DSH runs under. Unlike the port, it survives a restart. */
  home(): Promise<string | undefined>;

  /** Every session, newest first. Its cost grows with all that the user ever ran, so never call it in a loop. */
  listSessions(): Promise<SessionSummary[]>;
  /** DSH creates a `cwd` that does not exist, and cannot delete a session. Use the id that comes back. */
  createSession(request: NewSession): Promise<{ sessionId: string; agentPreset?: string }>;
  rename(sessionId: string, title: string): Promise<void>;
  /** One page of the log, counted back from `beforeSeq` (at most the last `seq` plus one) or from the end. */
  history(session: SessionRef, page?: PageRequest): Promise<HistoryPage>;

  /** Slash commands are not run: see `runCommand`. */
  prompt(request: Prompt): Promise<void>;
  /**
   * Ends the running turn, if any. Queued prompts stay parked, and run when the next prompt arrives.
   * If the model has not yet begun to reply, rc.8 goes idle without logging the turn's end.
   */
  cancel(sessionId: string): Promise<void>;
  /** `itemId` is the message's id. False when a turn has already taken it. */
  removeQueued(sessionId: string, itemId: string): Promise<boolean>;
  /** The direct subagents. */
  children(session: SessionRef): Promise<Child[]>;
  /** For a `continuable` child. A `one-shot` child ends with its parent's turn. */
  interruptChild(child: Child): Promise<void>;
  /** False if this DSH cannot stop a job from outside. The job's end wakes the session. */
  killJob(sessionId: string, jobId: string): Promise<boolean>;

  catalog(): Promise<Catalog>;
  /** The model of the session's next step. The legacy dialect loads a cold session to tell. */
  sessionModel(sessionId: string): Promise<{ current: ModelSelection; routable: boolean }>;
  /** Accepts a model that does not exist, and overwrites the user's default. Call `chooseModel` instead. */
  selectModel(sessionId: string, selection: ModelSelection): Promise<ModelSelection>;
  settings(ns: string): Promise<SettingsSection | undefined>;
  replaceSettings(ns: string, section: unknown, expectedRevision: number): Promise<void>;

  presets(): Promise<Preset[]>;
  workspaces(): Promise<WorkspaceList>;
  /** Gives the existing workspace when the path has one. */
  createWorkspace(path: string): Promise<Workspace>;
  commands(sessionId: string): Promise<Command[]>;
  /** Undefined when no command has that name. */
  runCommand(sessionId: string, line: string): Promise<CommandRun | undefined>;

  /** Requests that are already pending arrive soon after this resolves; nothing marks the last of them. */
  watch(listener: (event: HostEvent) => void, options?: WatchOptions): Promise<Feed>;
}

export interface NewSession {
  readonly sessionId?: string;
  /** Either this or `workspaceId`. A session made with `cwd` joins no workspace. */
  readonly cwd?: string;
  readonly workspaceId?: string;
  readonly agentPreset?: string;
}

export interface Child {
  readonly sessionId: string;
  readonly parentSessionId: string;
  readonly mode: string;
  readonly label?: string;
  readonly running: boolean;
  readonly hasChildren?: boolean;
}

/** A session's id, or a subagent, which the gateway finds only through its parent. */
export type SessionRef = string | Child;

export function idOf(session: SessionRef): string {
  return typeof session === 'string' ? session : session.sessionId;
}

export interface PageRequest {
  readonly beforeSeq?: number;
  /** Counts user and assistant messages, not events. */
  readonly maxMessages?: number;
}

export interface HistoryPage {
  /** In ascending order. */
  readonly events: SessionEvent[];
  readonly hasMore: boolean;
  /** DSH's own summaries (`title`, `tokenUsage`, `permissions`, `imageLimits` and more), on the last page only. */
  readonly projections: Readonly<Record<string, unknown>>;
}

export type PromptPart =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'image'; readonly mediaType: string; readonly data: string; readonly name?: string };

export interface Prompt {
  readonly sessionId: string;
  /** Logged as the message's `source.rpcId`, which proves delivery. DSH does not deduplicate by it. */
  readonly requestId: string;
  readonly mode: 'queue' | 'steer';
  readonly content: readonly PromptPart[];
  readonly clientTimeZone?: string;
}

export interface WatchOptions {
  /** Also report each streamed token, as a `chunk`. */
  readonly chunks?: boolean;
  /** Also report changes to workspaces and to the archive. */
  readonly workspaces?: boolean;
}

/** One connection's worth of live events. It never reconnects: watch again, and read what was missed from history. */
export interface Feed {
  /**
   * Starts a session's `event`, `chunk` and `jobs` reports, and gives its last page. No event after that page is
   * missed, but some can arrive before this resolves or repeat the page, so merge by `seq`.
   */
  follow(session: SessionRef, maxMessages?: number): Promise<HistoryPage>;
  unfollow(sessionId: string): void;
  /** The first answer wins. False when the request is no longer pending. */
  answer(requestId: string, reply: Reply): Promise<boolean>;
  close(): void;
  /** Never rejects. Gives the cause, unless `close` was called. */
  readonly closed: Promise<Error | undefined>;
}

export type PendingRequest = { readonly requestId: string; readonly sessionId: string } & (
  | {
      readonly kind: 'approval';
      readonly toolName: string;
      /** The request does not hold the command: find it in the tool call with this id. */
      readonly callId?: string;
      /** Ends in text that the model wrote. */
      readonly reason?: string;
    }
  | { readonly kind: 'question'; readonly questions: UserQuestion[] }
);

export interface Answer {
  readonly id: string;
  readonly selected: readonly string[];
  readonly custom?: string;
}

export type Reply =
  | { readonly kind: 'approval'; readonly outcome: 'allowed-once' | 'rejected' }
  | { readonly kind: 'question'; readonly answers: readonly Answer[] }
  /** Closes a question unanswered. The model sees a tool error and goes on. */
  | { readonly kind: 'dismiss' };

export type RequestEvent =
  | { readonly type: 'requested'; readonly sessionId: string; readonly request: PendingRequest }
  /** `cancelled` is set when DSH says that the request closed without an answer. */
  | { readonly type: 'resolved'; readonly sessionId: string; readonly requestId: string; readonly cancelled?: boolean };

export type HostEvent =
  /** Every entry of a followed session's log. In the legacy dialect that includes `assistant/chunk`. */
  | { readonly type: 'event'; readonly sessionId: string; readonly event: SessionEvent }
  /** `chunk` is DSH's StreamChunk, such as `{type: 'text-delta', index, text}`. */
  | {
      readonly type: 'chunk';
      readonly sessionId: string;
      readonly turn: number;
      readonly step: number;
      readonly chunk: unknown;
    }
  /** The whole set, finished jobs included. */
  | { readonly type: 'jobs'; readonly sessionId: string; readonly jobs: Job[] }
  // The rest are reported for every session, followed or not.
  | RequestEvent
  | { readonly type: 'status'; readonly sessionId: string; readonly running: boolean }
  /** A session was created or loaded. It can repeat. */
  | ({ readonly type: 'added' } & SessionOrigin)
  /** A session was unloaded. Its log remains. */
  | { readonly type: 'removed'; readonly sessionId: string }
  | { readonly type: 'agent-error'; readonly sessionId: string; readonly message: string }
  /** Read `workspaces()` again. */
  | { readonly type: 'workspaces-changed' }
  /** One of DSH's own notices, such as `llm/adapters-updated` or `commands/change`. */
  | { readonly type: 'notice'; readonly name: string };
