/** A session's log: tokens are streamed beside it and take no seq, and a tool's result is a message of its own. */
import { randomUUID } from 'node:crypto';
import { inLaterShape } from '../later-shapes.ts';
import type { Agent, Session } from './agents.ts';
import type { Context, Seams } from './seam.ts';

interface LogEvent {
  readonly type: string;
  readonly seq: number;
  readonly time: number;
  readonly data: { turn?: number; step?: number; chunk?: unknown };
}

type EventListener = (session: Session, event: LogEvent) => unknown;

const isToken = (event: unknown) => (event as LogEvent).type === 'assistant/chunk';
const tallies = new WeakMap<Session, { counted: number; tokens: number }>();

const laterEvent = (event: LogEvent, seq: number): LogEvent => ({ ...inLaterShape(event), seq });

function tokensBefore(session: Session, seq: number): number {
  const known = tallies.get(session);
  const { counted, tokens } = known && known.counted <= seq ? known : { counted: 0, tokens: 0 };
  const tally = { counted: seq, tokens: tokens + session.events.slice(counted, seq).filter(isToken).length };
  tallies.set(session, tally);
  return tally.tokens;
}

function streamTokens(ctx: Context & { emit(event: string, payload: object): void }): void {
  const attempts = new WeakMap<Session, { attemptId: string; index: number }>();
  const onEvent: EventListener = (session, { type, time, data }) => {
    const agent = (ctx.get('agents') as { get(id: unknown): Agent | undefined }).get(Reflect.get(session, 'id'));
    const publish = (frame: object) => agent && ctx.emit('agent/assistant-stream', { agent, frame });
    const open = attempts.get(session);
    if (type === 'assistant/chunk') {
      const attempt = open ?? { attemptId: randomUUID(), index: 0 };
      if (!open) publish({ type: 'start', attemptId: attempt.attemptId, turn: data.turn, step: data.step });
      publish({ type: 'chunk', ...attempt, time, chunk: data.chunk });
      attempts.set(session, { ...attempt, index: attempt.index + 1 });
    } else if (open && ['assistant/message', 'llm/retry', 'step/end'].includes(type)) {
      attempts.delete(session);
      const outcome = type === 'assistant/message' ? { kind: 'committed', eventType: type } : { kind: 'abandoned' };
      // Every listener hears of the logged message first.
      queueMicrotask(() => publish({ type: 'end', ...open, outcome }));
    }
  };
  ctx.on('session/event', onEvent);
}

export const logSeams: Seams = {
  services: {
    sessionPersistence: { members: () => ({ load: undefined, inspect: undefined, readFrom: undefined }) },
    sessionQuery: {
      members: (real: { readSession(id: string): Promise<{ events: LogEvent[] }> }) => ({
        async readSession(id: string) {
          const log = await real.readSession(id);
          return { ...log, events: log.events.filter((event) => !isToken(event)).map(laterEvent) };
        },
      }),
    },
  },
  events: {
    'session/event': (ctx, listener: EventListener, options) => {
      const relay: EventListener = (session, event) =>
        isToken(event) ? undefined : listener(session, laterEvent(event, event.seq - tokensBefore(session, event.seq)));
      return ctx.on('session/event', relay, options);
    },
  },
  setUp: (root) => streamTokens(root as Parameters<typeof streamTokens>[0]),
};
