import { type Backend, emptyResult, type RunResult } from '@dsh-gangway/delegation/contract';
import { messageOf } from '@dsh-gangway/dsh-compat';
import type { Channel } from '../channel.ts';
import type { WorkerMethods } from '../protocol.ts';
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
        cancel: () => channel.tell('cancel', { id: caller.id }),
      };
    },
    query(name, args, local, signal) {
      const caller = callers.keep(local);
      const cancel = () => channel.tell('cancel', { id: caller.id });
      signal?.addEventListener('abort', cancel);
      return channel
        .call('query', { caller, name, args })
        .catch((error) => ({ text: messageOf(error), isError: true }))
        .finally(() => signal?.removeEventListener('abort', cancel));
    },
    prewarm: (local, use) => channel.call('prewarm', { caller: callers.keep(local), use }).catch(() => {}),
  };
}
