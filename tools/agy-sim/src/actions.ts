/** What a test can make the simulated model, and the process around it, do in a turn. */
import type { FailureName } from './failures.ts';

/** In agy's own spelling. */
export interface TokenCounts {
  input_tokens: number;
  output_tokens: number;
  thinking_tokens: number;
  cache_read_tokens: number;
}

export interface Say {
  /** A string gets agy's closing newline and is cut every `chunk` characters. A list is the exact deltas. */
  say: string | string[];
  chunk?: number;
  delayMs?: number;
  usage?: Partial<TokenCounts>;
}

export type ToolAction = (
  | { write: string; content?: string }
  | { edit: string; find: string; replace: string }
  | { read: string }
  | { search: string }
  | { run: string; background?: boolean; needs?: 'outside' | 'unsandboxed' }
  | { mcp: `${string}/${string}`; arguments?: Record<string, unknown> }
  | { schedule: string; afterMs: number }
  | { tool: string; parameters?: Record<string, unknown>; result?: string; error?: string; neverEnds?: boolean }
  | { subagent: string }
) & {
  /** Goes ahead despite deny rules, hooks and the agent's tool list. */
  force?: boolean;
};

export type Misbehaviour =
  | { crash: number | NodeJS.Signals }
  | { leaveChild: 'group' | 'stdout' | 'session' | 'daemon'; ignoreSigterm?: boolean; clearEnv?: boolean }
  | { floodStderr: number }
  | { floodEvents: number; of?: 'tools' | 'text' }
  | { longLine: number }
  | { stdout: string }
  | { stderr: string };

export interface Fail {
  fail: FailureName | 'empty' | 'permission' | 'timeout' | 'canceled';
  /** Replaces the wait in a quota or rate-limit text, as a Go duration. */
  resetIn?: string;
  /** Replaces the whole error text. */
  message?: string;
}

/** Answers one later message of this conversation, in whichever process. */
export interface Later {
  later: Reply;
  /** A part of that message. Without it the next message is answered. */
  match?: string;
}

export type Action = (
  | Say
  | ToolAction
  | Misbehaviour
  | Fail
  | { output: unknown }
  | { readNamedFiles: true }
  | { sayToolOutput: true }
  | Later
  | { sleep: number }
  | { waitForFile: string }
  | { touch: string }
  | { hang: true }
  | { failedAttempts: number }
  | { leftoverError: FailureName }
) & {
  /** Only the first so many turns that come to this action perform it, across processes. */
  times?: number;
  /** Only a model whose slug starts with this performs it. */
  onModel?: string;
};

/** A string is short for `{ say }`. */
export type Reply = string | Action | Action[];

/** Prompt text that makes the simulator perform these actions. It is one word, safe in a shell and in JSON. */
export function script(...actions: Action[]): string {
  return `agy-sim:${Buffer.from(JSON.stringify(actions)).toString('base64url')}:end`;
}

/** The actions of the last script in a message. */
export function findScript(message: string): Action[] | undefined {
  const encoded = [...message.matchAll(/agy-sim:([\w-]+):end/g)].at(-1)?.[1];
  return encoded === undefined ? undefined : (JSON.parse(Buffer.from(encoded, 'base64url').toString()) as Action[]);
}
