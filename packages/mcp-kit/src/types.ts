import type { ElicitRequestFormParams, ElicitResult, Tool } from '@modelcontextprotocol/sdk/types.js';

export interface Session {
  /** The name and version that the client gave. */
  readonly client: { readonly name: string; readonly version: string } | undefined;
  /** The client's root directories; none if it has no such thing. Rejects if it has, and does not tell. */
  roots(): Promise<string[]>;
}

export interface ToolCall extends Session {
  readonly name: string;
  /** Not validated: the tool words its own refusals. */
  readonly args: Record<string, unknown>;
  /** Aborted when the client cancels the call, or goes away. */
  readonly signal: AbortSignal;
  /** Tells the client what is happening, if it asked. Of a burst only the last is sent. */
  progress(message: string): void;
  /** Shows a form to a person, where the client can. Check the content: some clients accept without any. */
  readonly elicit: ((form: ElicitRequestFormParams) => Promise<ElicitResult>) | undefined;
}

export interface ToolReply {
  readonly text: string;
  readonly isError?: boolean;
}

export interface ServerSpec {
  readonly name: string;
  readonly version: string;
  readonly instructions: string;
  readonly tools: readonly Tool[];
  call(call: ToolCall): Promise<ToolReply>;
  /** Runs once the client is connected, and has had time to list the tools. */
  onReady?(session: Session): Promise<void>;
  /** Runs when stdin closes or a signal arrives. The process exits afterwards. */
  onClose?(): Promise<void>;
}
