import type { ModelMessage, ToolCall } from '../script.ts';

/** How requests and streamed answers are spelled on one model API. */
export interface WireFormat {
  read(body: never): { messages: ModelMessage[]; tools: string[] };
  /** Begins an answer. */
  write(send: (text: string) => void): {
    reasoning(text: string): void;
    text(delta: string): void;
    call(id: string, call: ToolCall): void;
    end(why: 'stop' | 'length' | 'tool_calls'): void;
  };
}

export type Content = string | { type?: string; text?: string; content?: Content }[] | null | undefined;

export const USAGE = { input: 100, output: 10 };

export function textOf(content: Content): string {
  return Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? '');
}
