/** All the methods, as the service that one Connector calls. */
import type { Bridge } from '../bridge.ts';
import { BridgeError } from '../wire/errors.ts';
import type { IncomingCall, Service, ServiceMethod } from '../wire/incoming-calls.ts';
import type { Call } from '../wire/outgoing-calls.ts';
import { type Caller, createCaller } from './caller.ts';
import { COMMAND_METHODS } from './commands.ts';
import { MESSAGE_METHODS } from './messages.ts';
import { explainError, id, type Methods } from './method.ts';
import { RESPOND_METHODS } from './respond.ts';
import { initialize, RUNTIME_READS } from './runtime-reads.ts';
import { SELECTION_METHODS } from './selections.ts';
import { SESSION_READS } from './session-reads.ts';
import { SYNC_METHODS } from './sync.ts';

const NAMESPACE = 'aa-session-namespace';

const METHODS: Methods = {
  ...RUNTIME_READS,
  ...SESSION_READS,
  ...MESSAGE_METHODS,
  ...SELECTION_METHODS,
  ...COMMAND_METHODS,
  ...RESPOND_METHODS,
  ...SYNC_METHODS,
};

export function createService(bridge: Bridge, callSync: Call, closed: AbortSignal): Service {
  const callers = new Map<string, Caller>();

  function callerOf({ metadata }: IncomingCall): Caller {
    const { data: namespace } = id.safeParse(metadata[NAMESPACE]);
    if (!namespace) throw new BridgeError('INVALID_PARAMS', `Give the metadata ${NAMESPACE} 1 to 512 characters.`);
    const caller = callers.get(namespace) ?? createCaller(bridge, namespace, callSync);
    callers.set(namespace, caller);
    return caller;
  }

  const methods = new Map<string, ServiceMethod>();
  methods.set('initialize', { stream: 'unary', run: async ({ payload }) => initialize(payload) });
  for (const [name, run] of Object.entries(METHODS)) {
    methods.set(name, {
      stream: name === 'sync' ? 'server_stream' : 'unary',
      run: (call) => run(callerOf(call), call),
    });
  }

  bridge.origins.load(bridge.status.fault);
  closed.addEventListener('abort', () => bridge.reader.forget());
  return { name: 'aa.dsh.v2.Bridge', methods, onFault: (error) => bridge.status.fault(explainError(error)) };
}
