import { type Backend, emptyResult, Refusal, type RunResult } from '@dsh-gangway/delegation/contract';
import { messageOf } from '@dsh-gangway/text';
import type { Channel } from '../channel.ts';
import type { Answer, WorkerMethods } from '../protocol.ts';
import type { Callers } from './callers.ts';

/** A backend that passes each call to the worker. A worker that dies is a failed result, never a rejection. */
export function remoteBackend(channel: Channel<WorkerMethods>, callers: Callers): Omit<Backend, 'close'> {
  return {
    start(tool, args, local) {
      let known = emptyResult('');
      const running = Promise.withResolvers<RunResult>();
      const caller = callers.keep(local, (result) => {
        known = result;
        running.resolve(result);
      });
      const finished = channel
        .call('run', { caller, tool, args })
        .catch(
          (error): RunResult => ({ ...known, status: 'ERROR', failure: { kind: 'crash', message: messageOf(error) } }),
        );
      return {
        admitted: Promise.race([running.promise, finished]),
        finished,
        cancel: (by) => channel.tell('cancel', { id: caller.id, by }),
        leave: (by) => channel.tell('cancel', { id: caller.id, by, leaves: true }),
      };
    },
    async query(name, request, local, signal) {
      const caller = callers.keep(local);
      const cancel = () => channel.tell('cancel', { id: caller.id, by: 'user' });
      signal?.addEventListener('abort', cancel);
      const { value, refusal } = await channel
        .call('query', { caller, name, request })
        .catch(
          (error): Answer => ({
            refusal: { status: 'ERROR', code: 'worker-ended', facts: {}, message: messageOf(error) },
          }),
        )
        .finally(() => signal?.removeEventListener('abort', cancel));
      if (refusal) throw new Refusal(refusal.status, refusal.code, refusal.facts, refusal.message);
      return value as never;
    },
    prewarm: (local, use) => channel.call('prewarm', { caller: callers.keep(local), use }).catch(() => {}),
  };
}
