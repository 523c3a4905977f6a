/** What a request has to tell agy: only what is new, or everything in a new conversation. */
import type { LlmMessage, LlmRequest } from '@dsh-gangway/dsh-compat';
import { chooseTag } from '../protocol/markers.ts';
import { transcribe } from '../protocol/transcript.ts';
import { type Bookmark, bookmarkIn, takeBookmark } from './bookmark.ts';
import { canonical, extend, headOf } from './chain.ts';

export interface Plan {
  readonly tag: string;
  /** The messages for agy, in order. */
  readonly parts: readonly string[];
  /** Of the request's whole history. */
  readonly head: string;
  /** The bookmark that this plan has taken. Without one the conversation is new. */
  readonly resumes?: Bookmark;
}

/** The session whose conversation a request goes on with. A side request, such as a title, has none. */
export function sessionOf({ sessionId, purpose }: LlmRequest): string | undefined {
  return purpose ? undefined : sessionId;
}

export function planResume(home: string, request: LlmRequest): Plan | undefined {
  const { messages } = request;
  const session = sessionOf(request);
  const { bookmark, count } = lastBookmark(messages);
  if (session === undefined || !bookmark || bookmark.head !== headOf(request, count)) return undefined;
  const { tag, head } = bookmark;
  const added = messages.slice(count);
  // A tool can come across the tag, for example in DSH's own log. The conversation then needs a new one.
  if (mention(added, tag) || !takeBookmark(home, session, bookmark)) return undefined;
  return { tag, parts: transcribe(tag, messages, count), head: added.reduce(extend, head), resumes: bookmark };
}

export function planReplay(request: LlmRequest): Plan {
  const { system, tools, messages } = request;
  const opening = JSON.stringify([system, tools]);
  const isTaken = (tag: string) => opening.includes(tag) || mention(messages, tag);
  const tag = chooseTag(isTaken, lastBookmark(messages).bookmark?.tag);
  return { tag, parts: transcribe(tag, messages, 0), head: headOf(request) };
}

/** The newest answer that has a bookmark, and how many messages end with it. */
function lastBookmark(messages: readonly LlmMessage[]): { bookmark?: Bookmark; count: number } {
  const of = (message?: LlmMessage) => (message?.role === 'assistant' ? bookmarkIn(message.replayState) : undefined);
  const index = messages.findLastIndex(of);
  return { bookmark: of(messages[index]), count: index + 1 };
}

function mention(messages: readonly LlmMessage[], tag: string): boolean {
  return messages.some((message) => canonical(message).includes(tag));
}
