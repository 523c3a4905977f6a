/** The entries of a session's log that a plugin reads. They come from DSH's own process, so they are not validated. */
import { ModelSelection } from '../shapes.ts';

export interface Block {
  readonly type: string;
  readonly text?: string;
  readonly attachment?: { readonly name?: string };
}

export interface StreamChunk {
  readonly type: string;
  readonly index?: number;
  readonly text?: string;
  readonly block?: Block;
}

export interface TurnFailure {
  readonly code?: string;
  readonly message?: string;
}

interface UserMessage {
  readonly id: string;
  readonly content: readonly Block[];
  /** Only the kind `user` is a person's. */
  readonly source: { readonly kind: string; readonly rpcId?: string };
}

interface Outcome {
  readonly content: readonly Block[];
  readonly isError?: boolean;
}

export interface EventData {
  'turn/start': { turn: number };
  'turn/end': { turn: number; reason: { kind: string; error?: TurnFailure } };
  'step/start': unknown;
  'agent/inbox/spliced': { inserted: readonly UserMessage[] };
  'user/message': UserMessage;
  'assistant/chunk': { chunk: StreamChunk };
  'assistant/message': { message: { content: readonly Block[] }; interrupted?: boolean };
  'llm/retry': unknown;
  'tool/call': { callId: string; name: string; arguments: unknown };
  'tool/result': { message: Outcome & { source: { callId: string } }; meta?: unknown };
  'tool/code-dispatch-start': { rootCallId: string; subCallId: string; name: string; arguments: unknown };
  'tool/code-dispatch': Outcome & { subCallId: string };
  'approval/asked': { id: string; toolName: string; callId?: string; reason?: string };
  'approval/decided': { id: string; outcome: string };
  'request/header': { header?: { config?: unknown } };
  'model/selection': unknown;
  'permission/preset': { preset: string };
  'sandbox/mode': unknown;
  'approval/policy': unknown;
  'session/title': { title: string };
  'compaction/start': unknown;
  'compaction/summary': unknown;
  'compaction/prune': unknown;
  'compaction/end': unknown;
}

/** A log also holds types that are not listed here. Pass over them. */
export type LogEvent = {
  [Type in keyof EventData]: {
    readonly type: Type;
    readonly seq: number;
    readonly time: number;
    readonly data: Readonly<EventData[Type]>;
    /** An object marks a replacement that only the model sees. */
    readonly surfaceOp?: unknown;
  };
}[keyof EventData];

export interface ToolResult {
  readonly callId: string;
  readonly blocks: readonly Block[];
  readonly isError: boolean;
  readonly meta?: unknown;
}

/** Until 0.1.7 a result is one block inside a user message; from then on it is the message itself. */
export function toolResultOf({ message, meta }: EventData['tool/result']): ToolResult {
  const [first] = message.content;
  const { content, isError = false } = first?.type === 'tool-result' ? (first as Block & Outcome) : message;
  return { callId: message.source.callId, blocks: content, isError, meta };
}

/** The model that this entry makes the session's own, if it does. */
export function loggedModelOf(event: LogEvent): ModelSelection | undefined {
  if (event.type === 'request/header') return ModelSelection.safeParse(event.data.header?.config).data;
  return event.type === 'model/selection' ? ModelSelection.safeParse(event.data).data : undefined;
}
