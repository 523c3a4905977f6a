/** Both dialects' transports, as plain calls on the service that stands behind DSH's Web API. */
import { randomUUID } from 'node:crypto';
import { HostError } from '../errors.ts';
import { Failure, type LegacyTransport, type Transport, unwrap } from '../transport.ts';
import { type HostContext, type Methods, optionalService, service } from './services.ts';

const LEGACY_DOMAINS: Readonly<Record<string, string>> = {
  session: 'sessions',
  subagent: 'subagents',
  agentPreset: 'agentPresets',
};

export function legacyTransport(ctx: HostContext): LegacyTransport {
  function send(method: string, payload: object, rpcId: string, signal?: AbortSignal): unknown {
    const [domain = '', name = ''] = method.split('.');
    return invoke(service(ctx, 'apiProxy')[LEGACY_DOMAINS[domain] ?? domain], name, { rpcId, payload }, signal);
  }
  return {
    call: async (method, payload, rpcId = randomUUID()) => unwrap(await send(method, payload, rpcId)),
    open: async (endpoint, payload, signal) => send(endpoint, payload, randomUUID(), signal) as AsyncIterable<unknown>,
    respond: (rpcId, result) => service(ctx, 'apiProxy').respond({ type: 'client-response', rpcId, result }),
  };
}

export function gatewayTransport(ctx: HostContext): Transport {
  async function send(method: string, payload: object, signal?: AbortSignal): Promise<unknown> {
    if (method === 'agentPresets/list') return listPresets(ctx);
    const [namespace, name = ''] = method.split('/');
    const controller = service(ctx, namespace === 'workspace' ? 'workspaceController' : 'sessionController');
    const [request] = Object.values((payload as { args: object }).args);
    try {
      return await invoke(controller, name, request, signal);
    } catch (error) {
      throw asHostError(error);
    }
  }
  return {
    call: (method, payload) => send(method, payload),
    open: (endpoint, payload, signal) => send(endpoint, payload, signal) as Promise<AsyncIterable<unknown>>,
  };
}

/** A controller throws what the gateway would send as `{code, message}`. */
export function asHostError(error: unknown): unknown {
  const { data } = Failure.safeParse(error);
  return data ? new HostError(data.code, data.message, { cause: error }) : error;
}

function invoke(methods: Methods | undefined, name: string, request: unknown, signal = new AbortController().signal) {
  if (!methods?.[name]) throw new HostError('unknown-method', `This DSH has no method ${name}.`);
  return methods[name](request, signal);
}

async function listPresets(ctx: HostContext) {
  const roster = optionalService(ctx, 'agentPresets');
  const presets = (await roster?.list()) ?? [];
  return { presets: presets.map((preset) => ({ ...preset, isDefault: preset.id === roster?.defaultId })) };
}
