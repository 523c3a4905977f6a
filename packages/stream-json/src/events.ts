/** Input leaves out cache reads, output includes thinking, and the total is input plus output. */
export interface Usage {
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly thinkingTokens: number;
  readonly cacheReadTokens: number;
  readonly totalTokens: number;
}

/** agy's schema has no version and keeps growing, so the known values are hints and any string can arrive. */
type Known<Values extends string> = Values | (string & {});

/** Sent once per process. `model` and `agent` echo the flags and `tools` is a fixed catalogue: they prove nothing. */
export interface InitEvent {
  readonly type: 'init';
  readonly conversationId: string;
  readonly cwd?: string;
  readonly model?: string;
  readonly agent?: string;
  readonly permissionMode?: string;
  readonly tools: readonly string[];
}

export interface ToolCall {
  readonly name: string;
  /** Abridged by agy: an edit names its file but not the content. */
  readonly parameters: Readonly<Record<string, unknown>>;
  readonly output?: string;
  readonly error?: string;
}

export interface Subagent {
  readonly typeName?: string;
  readonly role?: string;
  readonly prompt?: string;
  readonly conversationId?: string;
}

/** News of one step. Events with the same `index` belong together, and a step may stay `ACTIVE` for ever. */
export interface StepEvent {
  readonly type: 'step';
  readonly conversationId: string;
  /** Continues across the turns and processes of a conversation, and may skip numbers. */
  readonly index: number;
  readonly state: Known<'ACTIVE' | 'DONE' | 'ERROR'>;
  readonly stepType: Known<
    'user_input' | 'agent_response' | 'tool' | 'subagent' | 'system_message' | 'error_message' | 'checkpoint' | 'finish'
  >;
  /** An increment, cut anywhere. */
  readonly text?: string;
  readonly tool?: ToolCall;
  readonly subagents?: readonly Subagent[];
  readonly usage?: Usage;
}

/** agy's own account of a turn. `SUCCESS` occurs on failed turns, and `ERROR` on good ones. */
export interface AgyResult {
  /** Empty when no conversation began. */
  readonly conversationId: string;
  readonly status: Known<'SUCCESS' | 'ERROR' | 'CANCELED' | 'INTERRUPTED' | 'INVALID' | 'WAITING' | 'RUNNING'>;
  readonly response: string;
  readonly error?: string;
  /** Present only when the turn was cut short. */
  readonly finishedReason?: Known<'print_timeout' | 'interrupted' | 'error'>;
  /** The permissions that agy would have had to ask for, such as `command`. */
  readonly deniedActions: string[];
  readonly structuredOutput?: unknown;
  /** The payload of a report such as `usage` or `models`. */
  readonly command?: { readonly name: string; readonly data: unknown };
  /** Of the whole conversation. */
  readonly numTurns: number;
  /** Of the whole conversation, across processes. One turn's share is `Turn.usage`. */
  readonly usage: Usage;
}

export interface ResultEvent {
  readonly type: 'result';
  readonly result: AgyResult;
}

export type AgyEvent = InitEvent | StepEvent | ResultEvent;
