/** DSH's messages as marked text, in parts that agy takes whole. */
import type { LlmBlock, LlmMessage } from '@dsh-gangway/dsh-compat';
import { MAX_MESSAGE_BYTES } from '@dsh-gangway/stream-json';
import { clipBytes, oneLine } from '@dsh-gangway/text';
import { type Element, mark } from './markers.ts';
import { ALL_SENT, GO_ON, MORE_FOLLOWS } from './prompt.ts';

/** Leaves room for a note. */
const PART_BYTES = MAX_MESSAGE_BYTES - 500;
/** Leaves room for two markers. */
const BODY_BYTES = PART_BYTES - 1000;
const TOOL_NAME_LENGTH = 128;

/** The messages to send for everything from `start` on. Only the answer to the last one counts. */
export function transcribe(tag: string, messages: readonly LlmMessage[], start: number): string[] {
  const elements = elementsFrom(messages, start);
  if (elements.length === 0 || messages.at(-1)?.role === 'assistant') elements.push(GO_ON);
  const parts = pack(elements.flatMap(splitLong).map((element) => mark(tag, element)));
  if (parts.length === 1) return parts;
  return parts.map((part, index) => `${part}\n${mark(tag, index < parts.length - 1 ? MORE_FOLLOWS : ALL_SENT)}`);
}

function elementsFrom(messages: readonly LlmMessage[], start: number): Element[] {
  // The model never sees a call's id, so a result names its call by position and tool.
  let calls = callsOf(messages[start - 1]);
  return messages.slice(start).flatMap((message): Element | Element[] => {
    const body = message.content.flatMap(textOf).join('\n\n');
    if (message.role === 'system') return { name: 'system', body };
    if (message.role === 'user')
      return { name: 'user', attributes: message.fromPerson ? {} : { from: 'harness' }, body };
    if (message.role === 'tool') {
      const index = calls.findIndex(({ id }) => id === message.toolCallId);
      const call = calls[index];
      const names = call && { call: index + 1, tool: oneLine(call.name, TOOL_NAME_LENGTH) };
      return { name: 'result', attributes: { ...names, error: message.isError }, body };
    }
    calls = callsOf(message);
    const made = calls.map(({ name, arguments: json }): Element => {
      return { name: 'call', body: `{"name": ${JSON.stringify(name)}, "arguments": ${json || '{}'}}` };
    });
    return body || made.length === 0 ? [{ name: 'assistant', body }, ...made] : made;
  });
}

function callsOf(message: LlmMessage | undefined): Extract<LlmBlock, { type: 'tool-call' }>[] {
  return message?.content.filter((block) => block.type === 'tool-call') ?? [];
}

/** Another model's reasoning is left out. */
function textOf(block: LlmBlock): string | string[] {
  if (block.type === 'other') return `[${block.kind} left out: this model reads only text]`;
  return block.type === 'text' ? block.text : [];
}

function splitLong(element: Element): Element[] {
  const pieces: Element[] = [];
  let rest = element.body;
  do {
    const body = clipBytes(rest, BODY_BYTES);
    pieces.push({ ...element, attributes: { ...element.attributes, continued: pieces.length > 0 }, body });
    rest = rest.slice(body.length);
  } while (rest);
  return pieces;
}

/** Fills the parts from the end, so that the live request shares the last one with all that fits before it. */
function pack(marked: readonly string[]): string[] {
  const parts: string[][] = [];
  let room = 0;
  for (const text of marked.toReversed()) {
    const bytes = Buffer.byteLength(text) + 1;
    if (bytes > room) {
      parts.push([]);
      room = PART_BYTES;
    }
    parts.at(-1)?.push(text);
    room -= bytes;
  }
  return parts.map((part) => part.reverse().join('\n')).reverse();
}
