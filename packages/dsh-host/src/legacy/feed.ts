import * as z from 'zod/mini';
import { HostError } from '../errors.ts';
import {
  type DshHost,
  type Feed,
  type HostEvent,
  idOf,
  type PendingRequest,
  type Reply,
  type WatchOptions,
} from '../host.ts';
import { feedLifetime } from '../lifetime.ts';
import { ApprovalDetails, eventOf, Job, EventRecord, UserQuestion, SessionOrigin } from '../shapes.ts';
import { type LegacyTransport, parseReply } from '../transport.ts';

const sessionId = z.string();
const outcome = z.optional(z.string());
const payloads = [
  z.extend(ApprovalDetails, { type: z.literal('approval/requested'), sessionId, approvalId: z.string() }),
  z.object({ type: z.literal('approval/resolved'), sessionId, approvalId: z.string(), outcome }),
  z.object({ type: z.literal('question/requested'), sessionId, questions: z.array(UserQuestion) }),
  z.object({ type: z.literal('question/resolved'), sessionId, questionRpcId: z.string(), outcome }),
  z.object({ type: z.literal('session/jobs'), sessionId, jobs: z.array(Job) }),
  z.extend(SessionOrigin, { type: z.literal('host/session-added') }),
  z.object({ type: z.literal('host/session-removed'), sessionId }),
  z.object({ type: z.literal('host/session-status'), sessionId, running: z.boolean() }),
  z.object({ type: z.literal('host/agent-error'), sessionId, message: z.string() }),
  z.object({ type: z.literal('host/remote-event'), event: z.string() }),
] as const;
const Frame = z.object({ rpcId: z.string(), payload: z.discriminatedUnion('type', payloads) });
const KNOWN_TYPES = new Set<string>(payloads.flatMap((payload) => payload.shape.type.def.values));
const Chunk = z.object({ turn: z.number(), step: z.number(), chunk: z.unknown() });
const Receipt = z.object({ accepted: z.boolean(), reason: z.optional(z.string()) });

export async function watchLegacy(
  transport: LegacyTransport,
  host: DshHost,
  emit: (event: HostEvent) => void,
  options: WatchOptions,
): Promise<Feed> {
  const { signal, closed, close, drain, opening } = feedLifetime();
  const followed = new Set<string>();
  const pending = new Map<string, { sessionId: string; approvalId?: string }>();
  // Jobs are told once, when the stream opens, and a session may be followed much later.
  const jobs = new Map<string, Job[]>();

  function onFrame(frame: unknown): void {
    const payload = (frame as { payload?: { type?: string; sessionId?: string } } | null)?.payload;
    const { type = '', sessionId = '' } = payload ?? {};
    if (type === 'session/event') {
      if (followed.has(sessionId)) onEntry(sessionId, payload);
    } else if (KNOWN_TYPES.has(type)) onControl(parseReply(Frame, frame, `${type} frame`));
    else if (options.workspaces && /^host\/(workspace|archived)-/.test(type)) emit({ type: 'workspaces-changed' });
  }

  function onEntry(sessionId: string, entry: unknown): void {
    const event = eventOf(parseReply(EventRecord, entry, 'event'));
    emit({ type: 'event', sessionId, event });
    if (options.chunks && event.type === 'assistant/chunk') {
      emit({ type: 'chunk', sessionId, ...parseReply(Chunk, event.data, 'chunk') });
    }
  }

  function request(request: PendingRequest, approvalId?: string): void {
    pending.set(request.requestId, { sessionId: request.sessionId, approvalId });
    emit({ type: 'requested', sessionId: request.sessionId, request });
  }

  function resolve(requestId = '', outcome?: string): void {
    const request = pending.get(requestId);
    pending.delete(requestId);
    const cancelled = outcome === 'cancelled' || undefined;
    if (request) emit({ type: 'resolved', sessionId: request.sessionId, requestId, cancelled });
  }

  function onControl({ rpcId: requestId, payload }: z.infer<typeof Frame>): void {
    switch (payload.type) {
      case 'approval/requested': {
        const { type: _, approvalId, ...details } = payload;
        return request({ kind: 'approval', requestId, ...details }, approvalId);
      }
      case 'question/requested':
        return request({ kind: 'question', requestId, sessionId: payload.sessionId, questions: payload.questions });
      case 'approval/resolved':
        return resolve(
          [...pending].find(([, { approvalId }]) => approvalId === payload.approvalId)?.[0],
          payload.outcome,
        );
      case 'question/resolved':
        return resolve(payload.questionRpcId, payload.outcome);
      case 'session/jobs':
        jobs.set(payload.sessionId, payload.jobs);
        return followed.has(payload.sessionId) ? emit({ ...payload, type: 'jobs' }) : undefined;
      case 'host/session-added':
        return emit({ ...payload, type: 'added' });
      case 'host/session-removed':
        jobs.delete(payload.sessionId);
        return emit({ ...payload, type: 'removed' });
      case 'host/session-status':
        return emit({ ...payload, type: 'status' });
      case 'host/agent-error':
        return emit({ ...payload, type: 'agent-error' });
      case 'host/remote-event':
        return emit({ type: 'notice', name: payload.event });
    }
  }

  const subscribe = async (endpoint: string) => drain(await transport.open(endpoint, {}, signal), onFrame);
  await opening(() => Promise.all([subscribe('events.mux'), subscribe('events.host')]));

  return {
    closed,
    close,
    async follow(session, maxMessages = 1) {
      const sessionId = idOf(session);
      followed.add(sessionId);
      const page = await host.history(session, { maxMessages });
      const known = jobs.get(sessionId);
      if (known) emit({ type: 'jobs', sessionId, jobs: known });
      return page;
    },
    unfollow: (sessionId) => void followed.delete(sessionId),
    async answer(requestId, reply) {
      const request = pending.get(requestId);
      if (!request) return false;
      const receipt = parseReply(Receipt, await transport.respond(requestId, resultOf(request, reply)), 'receipt');
      if (receipt.reason === 'bad-response') throw new HostError('bad-response', 'DSH refused that answer.');
      resolve(requestId);
      return receipt.accepted;
    },
  };
}

function resultOf({ sessionId, approvalId }: { sessionId: string; approvalId?: string }, reply: Reply): object {
  switch (reply.kind) {
    case 'approval':
      return { ok: true, value: { sessionId, approvalId, outcome: reply.outcome } };
    case 'question':
      return { ok: true, value: { sessionId, answer: { answers: reply.answers } } };
    case 'dismiss':
      return { ok: false, error: { code: 'cancelled', message: 'The user dismissed the question.', details: {} } };
  }
}
