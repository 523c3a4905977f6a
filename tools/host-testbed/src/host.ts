/** What differs between the two hosts: how each is started, and how it talks to its model. */

export interface ToolCall {
  /** One of Gangway's tools by its short name, such as `agy_run`, or one of the host's own. */
  readonly name: string;
  readonly args?: object;
}

export type NumberedCall = ToolCall & { readonly id: string };

export interface ModelRequest {
  /** The tools that the model can call at once, Gangway's by their short names. */
  readonly tools: readonly string[];
  /** All that the model reads: instructions, messages and descriptions of tools. */
  readonly text: string;
  /** The text of each tool result so far, by the id of its call. */
  readonly results: ReadonlyMap<string, string>;
  readonly body: unknown;
}

export interface ServerEvent {
  readonly type: string;
  readonly [field: string]: unknown;
}

export interface Host {
  /** The path at which it asks its model. */
  readonly route: string;
  /** A headless session with one prompt, which reaches nothing but the model at this address. */
  launch(modelUrl: string, args: readonly string[]): { command: string; args: string[]; env: Record<string, string> };
  readRequest(body: unknown): ModelRequest;
  /** An answer that makes these calls, or that ends the turn if there are none. */
  answer(calls: readonly NumberedCall[]): ServerEvent[];
}

export const PROMPT = 'Do the work.';

/** `agy` or `dsh` for one of Gangway's tools. */
export const serverOf = (tool: string) => /^(agy|dsh)_/.exec(tool)?.[1];

export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

export type Content = string | readonly { readonly text?: string }[];

export const textOf = (content: Content) =>
  typeof content === 'string' ? content : content.map(({ text }) => text ?? '').join('\n');
