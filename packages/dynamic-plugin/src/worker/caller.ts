import type { Caller } from '@dsh-gangway/delegation/contract';
import type { Channel } from '../channel.ts';
import type { RemoteCaller, SandboxMethods } from '../protocol.ts';

/** A caller whose functions run in the sandbox. */
export function localCaller(sandbox: Channel<SandboxMethods>, { id, cwd, canAsk }: RemoteCaller): Caller {
  const ask: Caller['ask'] = (question, signal) => {
    signal.addEventListener('abort', () => sandbox.tell('withdraw', { id }));
    return sandbox.call('ask', { id, question });
  };
  return {
    cwd,
    permission: () => sandbox.call('permission', { id }),
    onStep: (step) => sandbox.tell('step', { id, step }),
    ...(canAsk && { ask }),
  };
}
