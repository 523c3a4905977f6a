import * as z from 'zod/mini';
import { HostError, ignoring } from '../errors.ts';
import { type Feed, type HostEvent, idOf, type PendingRequest, type Reply, type WatchOptions } from '../host.ts';
import { feedLifetime } from '../lifetime.ts';
import { ApprovalDetails, eventOf, Job, EventRecord, UserQuestion, SessionOrigin } from '../shapes.ts';
import { parseReply } from '../transport.ts';
import { addressOf, type GatewayCalls, Page, pageOf, Ready } from './calls.ts';

const HostFrame = z.discriminatedUnion('type', [
  z.object({ type: z.literal('emit'), event: z.string(), args: z.array(z.unknown()) }),
  z.object({
    type: z.literal('waterfall'),
    event: z.string(),
    eventId: z.string(),
    agentId: z.string(),
    request: z.unknown(),
  }),
  z.object({ type: z.literal('cancel'), eventId: z.string() }),
]);
const Questions = z.object({
  questions: z.array(UserQuestion),
  wait: z.optional(z.object({ timed: z.optional(z.unknown()) })),
});
const Jobs = z.object({ jobs: z.array(z.extend(Job, { owner: z.optional(z.string()) })) });
const Step = z.object({ turn: z.number(), step: z.number() });
const Snapshot = z.extend(Page, { assistantStream: z.optional(z.object({ activeAttempt: z.optional(Step) })) });
const StreamFrame = z.object({ frame: z.looseObject({ type: z.string() }) });

export async function watchGateway(
  calls: GatewayCalls,
  emit: (event: HostEvent) => void,
  options: WatchOptions,
): Promise<Feed> {
  const { signal, closed, close, drain, opening } = feedLifetime();
  const followed = new Map<string, AbortController>();
  const pending = new Map<string, PendingRequest>();
  signal.addEventListener('abort', () => [...followed.keys()].forEach(unfollow));

  const events = await opening(async () => {
    if (options.workspaces) {
      const { rest } = await calls.subscribe(z.unknown(), 'workspace/follow', {}, signal);
      drain(rest, () => emit({ type: 'workspaces-changed' }));
    }
    return calls.subscribe(Ready, '$events', {}, signal);
  });
  const settle = (eventId: string, outcome: object) =>
    calls.tell('$events/result', { clientId: events.first.clientId, eventId, outcome });

  function resolve(requestId: string): void {
    const request = pending.get(requestId);
    pending.delete(requestId);
    if (request) emit({ type: 'resolved', sessionId: request.sessionId, requestId });
  }

  drain(events.rest, (raw) => {
    const frame = HostFrame.safeParse(raw).data;
    if (frame?.type === 'emit') emit(noticeOf(frame.event, frame.args));
    if (frame?.type === 'cancel') resolve(frame.eventId);
    if (frame?.type !== 'waterfall') return;
    const request = requestOf(frame.event, { requestId: frame.eventId, sessionId: frame.agentId }, frame.request);
    // Only what nobody could answer through us is passed on. Passing on another session's approval while no browser
    // is open would refuse it, where it would otherwise have waited for its user.
    if (!request) return void settle(frame.eventId, { kind: 'next' }).catch(() => {});
    pending.set(request.requestId, request);
    emit({ type: 'requested', sessionId: request.sessionId, request });
  });

  function unfollow(sessionId: string): void {
    followed.get(sessionId)?.abort();
    followed.delete(sessionId);
  }

  async function followJobs(sessionId: string, signal: AbortSignal): Promise<void> {
    // Every session's list also holds the jobs that no session owns.
    const ownOf = ({ jobs }: z.infer<typeof Jobs>) => jobs.filter(({ owner }) => owner === sessionId);
    const onJobs = (frame: unknown) =>
      emit({ type: 'jobs', sessionId, jobs: ownOf(parseReply(Jobs, frame, 'job list')) });
    const stream = await calls
      .subscribe(Jobs, 'job/list', { request: { sessionId } }, signal)
      .catch(ignoring('unknown-method'));
    if (!stream) return;
    if (ownOf(stream.first).length > 0) onJobs(stream.first);
    drain(stream.rest, onJobs, signal);
  }

  function logReader(sessionId: string, step: z.infer<typeof Step> | undefined) {
    return (raw: unknown) => {
      const type = (raw as { type?: unknown } | null)?.type;
      if (type === 'event') emit({ type: 'event', sessionId, event: eventOf(parseReply(EventRecord, raw, 'event')) });
      if (type !== 'assistant-stream') return;
      const { frame } = parseReply(StreamFrame, raw, 'token frame');
      if (frame.type === 'start') step = parseReply(Step, frame, 'token frame');
      if (frame.type === 'chunk' && step) emit({ type: 'chunk', sessionId, ...step, chunk: frame.chunk });
    };
  }

  return {
    closed,
    close,
    unfollow,
    async follow(session, maxMessages = 1) {
      if (signal.aborted) throw new HostError('no-reply', 'DSH closed its event stream.');
      const sessionId = idOf(session);
      unfollow(sessionId);
      const controller = new AbortController();
      followed.set(sessionId, controller);
      try {
        const request = { address: addressOf(session), maxMessages, ...(options.chunks && { assistantStream: true }) };
        const { first, rest } = await calls.subscribe(Snapshot, 'session/follow', { request }, controller.signal);
        drain(rest, logReader(sessionId, first.assistantStream?.activeAttempt), controller.signal);
        await followJobs(sessionId, controller.signal);
        return pageOf(first);
      } catch (error) {
        controller.abort();
        throw error;
      }
    },
    async answer(requestId, reply) {
      if (!pending.has(requestId)) return false;
      await settle(requestId, outcomeOf(reply));
      // The gateway tells every client but the one that answered.
      resolve(requestId);
      return true;
    },
  };
}

function noticeOf(name: string, [subject, detail]: unknown[]): HostEvent {
  const sessionId = typeof subject === 'string' ? subject : '';
  switch (name) {
    case 'api-session/added':
      return { type: 'added', ...parseReply(SessionOrigin, subject, name) };
    case 'api-session/removed':
      return { type: 'removed', sessionId };
    case 'api-session/status':
      return { type: 'status', sessionId, running: detail === true };
    case 'api-session/error':
      return { type: 'agent-error', sessionId, message: String(detail) };
    default:
      return { type: 'notice', name };
  }
}

function requestOf(
  event: string,
  ids: { requestId: string; sessionId: string },
  body: unknown,
): PendingRequest | undefined {
  if (event === 'approval/request') return { kind: 'approval', ...ids, ...parseReply(ApprovalDetails, body, event) };
  if (event !== 'user-questions/request') return undefined;
  const { questions, wait } = parseReply(Questions, body, event);
  // A timed question counts down in DSH Web, and the agent goes on without its answer.
  return wait?.timed ? undefined : { kind: 'question', ...ids, questions };
}

function outcomeOf(reply: Reply): object {
  switch (reply.kind) {
    case 'approval':
      return { kind: 'result', value: reply.outcome };
    case 'question':
      return { kind: 'result', value: { answers: reply.answers } };
    case 'dismiss':
      return {
        kind: 'rejected',
        error: { name: 'UserQuestionError', code: 'ASK_CANCELLED', message: 'The user dismissed the question.' },
      };
  }
}
