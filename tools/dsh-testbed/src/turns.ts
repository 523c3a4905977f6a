/** Reads turns out of a session's events. */

export interface SessionEvent {
  readonly type: string;
  readonly seq: number;
  readonly time: number;
  readonly data: Readonly<Record<string, unknown>>;
}

/** A payload of the event stream, with the id of its frame. */
export interface Frame {
  readonly type: string;
  readonly rpcId: string;
  readonly sessionId?: string;
  readonly event?: SessionEvent;
  readonly [field: string]: unknown;
}

export interface Turn {
  readonly number: number;
  readonly reason: { readonly kind: string; readonly error?: { readonly code: string; readonly message: string } };
  /** The text of the last assistant message. */
  readonly text: string;
  readonly toolResults: readonly { readonly text: string; readonly isError: boolean }[];
  readonly events: readonly SessionEvent[];
}

interface Block {
  readonly type: string;
  readonly text?: string;
  readonly content?: readonly Block[];
  readonly isError?: boolean;
}

/** The number of the turn that took the prompt sent under this id. */
export function turnOfPrompt(events: readonly SessionEvent[], rpcId: string): number | undefined {
  const sent = events.findIndex(({ type, data }) => type === 'user/message' && (data.source as Frame).rpcId === rpcId);
  return events.slice(0, sent + 1).findLast(({ type }) => type === 'turn/start')?.data.turn as number | undefined;
}

/** The turn with this number, once it has ended. */
export function readTurn(all: readonly SessionEvent[], number: number): Turn | undefined {
  const indexOf = (edge: string) => all.findIndex(({ type, data }) => type === edge && data.turn === number);
  const end = indexOf('turn/end');
  if (end < 0) return undefined;
  const events = all.slice(Math.max(indexOf('turn/start'), 0), end + 1);
  const messages = (wanted: string) =>
    events.filter(({ type }) => type === wanted).map(({ data }) => data.message as Block);
  return {
    number,
    reason: all[end]?.data.reason as Turn['reason'],
    text: textOf(messages('assistant/message').at(-1)?.content),
    toolResults: messages('tool/result')
      // Until 0.1.7 the result is the message's one block; from then on it is the message itself.
      .map((message) => message.content?.find(({ type }) => type === 'tool-result') ?? message)
      .map(({ content, isError }) => ({ text: textOf(content), isError: isError === true })),
    events,
  };
}

function textOf(blocks: readonly Block[] = []): string {
  return blocks.map(({ type, text }) => (type === 'text' ? text : '')).join('');
}
