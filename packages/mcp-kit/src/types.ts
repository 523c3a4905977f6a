import type { ElicitRequestFormParams, ElicitResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import type { Sandbox } from './sandbox.ts';

export interface Session {
  /** The name and version that the client gave. */
  readonly client: { readonly name: string; readonly version: string } | undefined;
  /**
   * Where the client works now: the directory of Codex's sandbox, or else the first root. Undefined if it has
   * neither. Rejects if it has roots, and does not tell them.
   */
  directory(): Promise<string | undefined>;
}

export interface ToolCall extends Session {
  readonly name: string;
  /** Not validated: the tool words its own refusals. */
  readonly args: Record<string, unknown>;
  /** As it is for this call: a person can change it during a session. */
  readonly sandbox: Sandbox;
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
  /** A function is called whenever the list is needed, so that it can name configured values. */
  readonly tools: readonly Tool[] | (() => readonly Tool[] | Promise<readonly Tool[]>);
  call(call: ToolCall): Promise<ToolReply>;
  /** Runs once the client is connected, and has had time to list the tools. */
  onReady?(session: Session): Promise<void>;
  /**
   * Runs when stdin closes or a signal arrives. The process exits afterwards. Claude Code kills it after half a
   * second and Codex after two, so what must not be lost has to be saved before anything is waited for.
   */
  onClose?(): Promise<void>;
}
