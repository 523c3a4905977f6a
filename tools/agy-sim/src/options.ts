import type { Reply } from './actions.ts';
import type { FailureName } from './failures.ts';

/** How one process that takes prompts behaves. */
export interface ProcessOptions {
  startupMs?: number;
  /** Between accepting a prompt and the first model step. */
  turnMs?: number;
  /** Between the end of its work and its exit. */
  exitMs?: number;
  /** Fails before `init`. Unless set for one process only, report commands fail with it too. */
  startupFailure?: FailureName;
  /** Fails each message before `user_input`, as a spare whose sign-in has lapsed does. */
  stale?: boolean;
  hang?: 'before-init' | 'after-init';
  /** After a failed turn agy has been seen to stay up (the default), to exit 0 and to exit 3. */
  afterFailure?: 'stay' | 'exit' | 'exit-3';
  /** Ignores SIGINT too. */
  ignoreSigterm?: boolean;
  ignoreStdinEnd?: boolean;
  /** Refuses every custom agent at start-up, or at the first turn one that lists a search tool. */
  refuseAgents?: 'all' | 'search-tools';
  /** The system has no sandbox, so under `--sandbox` every command is refused. */
  noSandbox?: boolean;
}

export interface ReplyRule {
  /** A part of the message, or a pattern. Without it the rule answers every message. */
  match?: string | RegExp;
  reply: Reply;
  times?: number;
}

export interface Bucket {
  remaining?: number;
  resetTime?: string;
  disabled?: boolean;
}

export interface SimOptions extends ProcessOptions {
  version?: string;
  /** Overrides for the next processes that take prompts, one each. */
  nextProcesses?: ProcessOptions[];
  /** Replies for the next messages without a script, one each. */
  queue?: Reply[];
  replies?: ReplyRule[];
  /** The path of a module whose default export is a `ReplyFunction`. */
  replyModule?: string;
  /** Fails every turn of the models whose slugs start with a key. */
  failModels?: Record<string, FailureName>;
  /** For `models` and the usage report. */
  probe?: { delayMs?: number; fail?: FailureName | 'junk'; hang?: boolean };
  /** By bucket id. A number is the remaining fraction, and null removes the bucket. */
  quota?: Record<string, number | Bucket | null>;
  /** Replaces the report's groups outright, in agy's own shape. */
  quotaGroups?: QuotaGroup[];
  models?: (string | { id: string; label: string })[];
  /** Set by `makeStale`. */
  stalePids?: number[];
}

export interface QuotaGroup {
  name: string;
  description?: string;
  buckets: {
    id: string;
    name?: string;
    window?: string;
    remaining_fraction?: number;
    reset_time?: string;
    disabled?: boolean;
  }[];
}

export interface HistoryEntry {
  role: 'user' | 'model' | 'tool';
  text: string;
}

export interface ReplyRequest {
  /** The message, or the content of the prompt file that it names. */
  text: string;
  conversationId: string;
  /** Everything before this message. */
  history: HistoryEntry[];
  agentBody?: string;
  model?: string;
  cwd: string;
}

/** Returning nothing leaves the message to the echo. */
export type ReplyFunction = (request: ReplyRequest) => Reply | undefined | Promise<Reply | undefined>;
