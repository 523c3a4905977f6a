/** Approvals and questions from 0.1.2 on. We come first in their waterfalls, and race whoever comes next. */
import { randomUUID } from 'node:crypto';
import type { Feed, PendingRequest, Reply, RequestEvent } from '../host.ts';
import type { UserQuestion } from '../shapes.ts';
import type { Agent, HostContext } from './services.ts';

interface Asked {
  readonly agent?: Agent;
  readonly signal?: AbortSignal;
  readonly toolName: string;
  readonly callId?: string;
  readonly reason?: string;
  readonly questions: UserQuestion[];
  readonly wait?: { readonly timed?: unknown };
}

type Next = () => Promise<unknown>;

export function joinWaterfalls(
  ctx: HostContext,
  emit: (event: RequestEvent) => void,
  isSeen: (agent: Agent) => boolean,
): Pick<Feed, 'answer' | 'close'> {
  const pending = new Map<string, (reply: Reply) => void>();
  /** How to end each request that only our own user can still answer. */
  const held = new Map<string, () => void>();
  let isClosed = false;

  function race(agent: Agent, asked: Asked, next: Next, request: PendingRequest): Promise<unknown> {
    const { requestId, sessionId } = request;
    const { signal } = asked;
    // The browser closes its card when the request's signal fires, and `next` takes no other request.
    const answeredHere = new AbortController();
    Reflect.set(asked, 'signal', AbortSignal.any([answeredHere.signal, ...(signal ? [signal] : [])]));

    return new Promise((resolve, reject) => {
      function settle(cancelled: boolean, conclude: () => void): void {
        if (!pending.delete(requestId)) return;
        held.delete(requestId);
        signal?.removeEventListener('abort', onAbort);
        Reflect.set(asked, 'signal', signal);
        emit({ type: 'resolved', sessionId, requestId, cancelled });
        conclude();
      }
      function onAbort(): void {
        settle(true, () => (request.kind === 'approval' ? resolve('cancelled') : reject(questionError('ASK_ABORTED'))));
      }
      // That nobody else can answer is no reason to refuse, as long as our own user sees the request.
      function onNobodyElse(conclude: () => void): void {
        if (!isClosed && pending.has(requestId) && isSeen(agent)) held.set(requestId, () => settle(true, conclude));
        else settle(true, conclude);
      }
      pending.set(requestId, (reply) => {
        settle(false, () => {
          if (reply.kind === 'dismiss') reject(questionError('ASK_CANCELLED'));
          else resolve(reply.kind === 'approval' ? reply.outcome : { answers: reply.answers });
        });
        answeredHere.abort();
      });
      signal?.addEventListener('abort', onAbort);
      emit({ type: 'requested', sessionId, request });

      Promise.resolve()
        .then(next)
        .then(
          (outcome) => {
            if (outcome === 'unavailable') onNobodyElse(() => resolve(outcome));
            else settle(outcome === 'cancelled', () => resolve(outcome));
          },
          (error: { code?: string } | undefined) => {
            if (error?.code !== 'NO_PROVIDER') throw error;
            onNobodyElse(() => reject(error));
          },
        )
        .catch((error: unknown) => settle(true, () => reject(error)));
    });
  }

  function join(name: string, kind: PendingRequest['kind']): () => unknown {
    const listener = (asked: Asked, next: Next) => {
      const { agent, signal, wait, toolName, callId, reason, questions } = asked;
      // A timed question counts down in the browser, and the agent goes on without its answer.
      if (!agent || signal?.aborted || wait?.timed) return next();
      const ids = { requestId: randomUUID(), sessionId: agent.id };
      return race(
        agent,
        asked,
        next,
        kind === 'approval' ? { kind, ...ids, toolName, callId, reason } : { kind, ...ids, questions },
      );
    };
    return ctx.on(name, listener, { prepend: true });
  }

  const leave = [join('approval/request', 'approval'), join('user-questions/request', 'question')];
  return {
    async answer(requestId, reply) {
      const conclude = pending.get(requestId);
      conclude?.(reply);
      return conclude !== undefined;
    },
    close() {
      isClosed = true;
      for (const stop of [...leave, ...held.values()]) stop();
    },
  };
}

function questionError(code: 'ASK_ABORTED' | 'ASK_CANCELLED'): Error {
  return Object.assign(new Error('The question was closed without an answer.'), { name: 'UserQuestionError', code });
}
