import type { Caller } from '@dsh-gangway/delegation/contract';
import type { Channel } from '../channel.ts';
import type { RemoteCaller, SandboxMethods } from '../protocol.ts';

/** Delegation still asks for permission after a run has ended, for its spare, so only the collector knows the end. */
const unreachable = new FinalizationRegistry<() => void>((forget) => forget());

/** A caller whose functions run in the sandbox. */
export function localCaller(sandbox: Channel<SandboxMethods>, { id, cwd, canAsk }: RemoteCaller): Caller {
  const permission = () => sandbox.call('permission', { id });
  const ask: Caller['ask'] = (question, signal) => {
    signal.addEventListener('abort', () => sandbox.tell('withdraw', { id }));
    return sandbox.call('ask', { id, question });
  };
  // Every copy of the caller holds this function.
  unreachable.register(permission, forgetting(sandbox, id));
  return { cwd, permission, onStep: (step) => sandbox.tell('step', { id, step }), ...(canAsk && { ask }) };
}

/** Apart from `localCaller`, so that it shares no scope with what it waits for. */
function forgetting(sandbox: Channel<SandboxMethods>, id: number): () => void {
  return () => sandbox.tell('forget', { id });
}
