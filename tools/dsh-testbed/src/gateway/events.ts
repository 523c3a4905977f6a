/** The `$events` stream: notices for all, and approvals and questions offered to every client until one answers. */
import { randomUUID } from 'node:crypto';
import { GatewayError } from '../later-shapes.ts';
import type { Methods } from './methods.ts';
import type { Streams } from './streams.ts';
import { exact, type Frame, type Json, type Upstream } from './upstream.ts';

function noticeOf(frame: Frame): [string, unknown] | undefined {
  const { type, sessionId, cwd, parentSessionId, origin } = frame;
  const notices: Record<string, [string, unknown]> = {
    'host/session-added': ['api-session/added', [{ sessionId, cwd, parentSessionId, origin }]],
    'host/session-removed': ['api-session/removed', [sessionId]],
    'host/session-status': ['api-session/status', [sessionId, frame.running]],
    'host/agent-error': ['api-session/error', [sessionId, frame.message]],
    'host/remote-event': [frame.event as string, frame.args],
  };
  return notices[type];
}

function waterfallOf({ type, rpcId, sessionId, toolName, callId, reason, questions }: Frame): object {
  const request = { toolName, callId, reason, questions };
  const event = type === 'approval/requested' ? 'approval/request' : 'user-questions/request';
  return { type: 'waterfall', event, eventId: rpcId, agentId: sessionId, request };
}

function resultOf({ sessionId, approvalId }: Frame, { kind, value }: Json): object {
  if (approvalId)
    return { ok: true, value: { sessionId, approvalId, outcome: kind === 'result' ? value : 'rejected' } };
  if (kind === 'result') return { ok: true, value: { sessionId, answer: value } };
  return { ok: false, error: { code: 'cancelled', message: 'Nobody answered.', details: {} } };
}

export function gatewayEvents(upstream: Upstream): { streams: Streams; methods: Methods } {
  /** What each client has been offered and has not yet answered. */
  const offers = new Map<unknown, Set<unknown>>();

  const streams: Streams = {
    async $events(args, stream) {
      exact(args, '');
      const { home } = await upstream.call('host.describe');
      if (stream.signal.aborted) return;
      const clientId = randomUUID();
      const offered = new Set<unknown>();
      offers.set(clientId, offered);
      stream.signal.addEventListener('abort', () => offers.delete(clientId));

      function hear(frame: Frame): void {
        const [event, args] = noticeOf(frame) ?? [];
        if (event) stream.send({ type: 'emit', event, args });
        if (frame.type.endsWith('/resolved') && offered.delete(frame.rpcId))
          stream.send({ type: 'cancel', eventId: frame.rpcId });
        if (!frame.type.endsWith('/requested')) return;
        offered.add(frame.rpcId);
        stream.send(waterfallOf(frame));
      }
      stream.send({ type: 'ready', clientId, host: { home } });
      upstream.pending.forEach(hear);
      stream.listen(hear);
    },
  };

  const methods: Methods = {
    async '$events/result'(args) {
      const { clientId, eventId, outcome } = exact(args, 'clientId eventId outcome');
      const { kind } = exact(outcome, 'kind value? error?');
      const offered = offers.get(clientId);
      if (!offered) throw new GatewayError('gateway/bad-request', 'That client has no event stream.');
      const frame = upstream.pending.get(eventId as string);
      if (!offered.delete(eventId) || !frame) return;
      // Once every client has passed, nobody is left to ask and the request fails.
      if (kind === 'next' && [...offers.values()].some((other) => other.has(eventId))) return;
      await upstream.respond(frame.rpcId, resultOf(frame, outcome as Json));
    },
  };
  return { streams, methods };
}
