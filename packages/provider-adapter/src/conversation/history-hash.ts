/** A hash chain over all that the model is shown. Equal hashes mean equal histories. */
import { hash } from 'node:crypto';
import type { LlmMessage, LlmRequest } from '@dsh-gangway/dsh-compat';

/** Spares each step from hashing the whole history again. */
const links = new WeakMap<LlmMessage, { readonly previous: string; readonly head: string }>();

/** Covers the first `count` messages. The session is part of it, so a fork never matches its parent. */
export function hashHistory({ sessionId, system, tools, messages }: LlmRequest, count = messages.length): string {
  return messages.slice(0, count).reduce(extendHash, digest(JSON.stringify([sessionId, system, tools])));
}

export function extendHash(previous: string, message: LlmMessage): string {
  const known = links.get(message);
  if (known?.previous === previous) return known.head;
  const head = digest(previous + serialize(message));
  links.set(message, { previous, head });
  return head;
}

/** All that matters about a message, as one text. Where an answer came from does not. */
export function serialize(message: LlmMessage): string {
  const blocks = message.content.map((block) => {
    if (block.type === 'tool-call') return [block.type, block.id, block.name, block.arguments];
    return [block.type, block.type === 'other' ? block.kind : block.text];
  });
  const detail =
    message.role === 'tool' ? [message.toolCallId, message.isError] : message.role === 'user' && message.fromPerson;
  return JSON.stringify([message.role, detail, blocks]);
}

function digest(text: string): string {
  return hash('sha256', text, 'base64url');
}
