/** What a request has to tell agy: only what is new, or everything in a new conversation. */
import type { TurnOutcome } from '@dsh-gangway/agy-runner';
import type { LlmMessage, LlmRequest } from '@dsh-gangway/dsh-compat';
import type { FailureKind } from '@dsh-gangway/failure-classifier';
import { chooseTag, mark } from '../protocol/markers.ts';
import { ANSWER_AGAIN } from '../protocol/prompt.ts';
import { transcribe } from '../protocol/transcript.ts';
import { extendHash, hashHistory, serialize } from './history-hash.ts';
import { claimResumePoint, type ResumePoint, resumePointIn } from './resume-point.ts';

export interface Plan {
  readonly tag: string;
  /** The messages for agy, in order. */
  readonly parts: readonly string[];
  /** The hash of the request's whole history. */
  readonly head: string;
  /** Without it, the conversation is new. */
  readonly resumes?: ResumePoint;
}

/** Failures that say nothing against the conversation. After any other, resuming it might fail for ever. */
const OUTSIDE_CAUSES: readonly FailureKind[] = [
  'quota',
  'rate-limit',
  'capacity',
  'server',
  'network',
  'auth',
  'region',
  'account',
];

/** The session whose conversation a request goes on with. A side request, such as a title, has none. */
export function sessionOf({ sessionId, purpose }: LlmRequest): string | undefined {
  return purpose ? undefined : sessionId;
}

/** Claims the session's resume point, if the request's history leads up to it. */
export function planResume(home: string, request: LlmRequest): Plan | undefined {
  const { messages } = request;
  const session = sessionOf(request);
  const { point, count } = lastResumePoint(messages);
  if (session === undefined || !point || point.head !== hashHistory(request, count)) return undefined;
  const { tag, head } = point;
  const added = messages.slice(count);
  // A tool can come across the tag, for example in DSH's own log. The conversation then needs a new one.
  if (mention(added, tag) || !claimResumePoint(home, session, point)) return undefined;
  return { tag, parts: transcribe(tag, messages, count), head: added.reduce(extendHash, head), resumes: point };
}

export function planReplay(request: LlmRequest): Plan {
  const { system, tools, messages } = request;
  const opening = JSON.stringify([system, tools]);
  const isTaken = (tag: string) => opening.includes(tag) || mention(messages, tag);
  const tag = chooseTag(isTaken, lastResumePoint(messages).point?.tag);
  return { tag, parts: transcribe(tag, messages, 0), head: hashHistory(request) };
}

/**
 * What is left to send to the same conversation after a failure: the very same plan if agy took none of it.
 * Undefined if the conversation has to be given up.
 */
export function planRest(plan: Plan, outcomes: readonly TurnOutcome[]): Plan | undefined {
  const last = outcomes.at(-1);
  if (!last) return plan;
  if (last.ok) return undefined;
  const { accepted, conversationId, failure } = last;
  // Before it takes a message, agy says "invalid" of a bad model, and also when it is offline.
  if (!OUTSIDE_CAUSES.includes(failure.kind) && (accepted || failure.kind !== 'invalid-request')) return undefined;
  const taken = outcomes.length - (accepted ? 0 : 1);
  if (taken === 0) return plan;
  if (conversationId === undefined) return undefined;
  const { tag, head, parts, resumes } = plan;
  return {
    tag,
    head,
    parts: taken < parts.length ? parts.slice(taken) : [mark(tag, ANSWER_AGAIN)],
    resumes: { conversationId, tag, head, turns: (resumes?.turns ?? 0) + taken },
  };
}

/** That of the newest answer which has one, and how many messages end with that answer. */
function lastResumePoint(messages: readonly LlmMessage[]): { point?: ResumePoint; count: number } {
  const of = (message?: LlmMessage) => (message?.role === 'assistant' ? resumePointIn(message.replayState) : undefined);
  const index = messages.findLastIndex(of);
  return { point: of(messages[index]), count: index + 1 };
}

function mention(messages: readonly LlmMessage[], tag: string): boolean {
  return messages.some((message) => serialize(message).includes(tag));
}
