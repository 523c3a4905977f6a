/** Offers a service on the router, and answers each call with exactly one last frame. */
import { once } from 'node:events';
import type { Connection } from './connection.ts';
import { BridgeError, wireError } from './errors.ts';
import type { Frame, OutgoingFrame } from './frames.ts';
import { createItemStream, type ItemStream } from './item-stream.ts';

/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface IncomingCall {
  readonly payload: unknown;
  readonly metadata: Readonly<Record<string, string>>;
  /** Fires when the call is over: answered, cancelled, past its deadline, or cut off with the connection. */
  readonly signal: AbortSignal;
  readonly sendItem: ItemStream['send'];
}

export interface ServiceMethod {
  readonly stream: 'unary' | 'server_stream';
  /** A stream lasts until this settles, and has no result. */
  run(call: IncomingCall): Promise<object | void>;
}

export interface Service {
  readonly name: string;
  readonly methods: ReadonlyMap<string, ServiceMethod>;
  /** Records an error, and returns what the caller may be told of it. */
  readonly onFault: (error: unknown) => BridgeError;
}

interface OpenCall {
  readonly ending: AbortController;
  readonly items: ItemStream;
  readonly isStream: boolean;
}

/** Resolves once the router sends us calls. The function that it gives stops that, and waits for the open ones. */
export async function registerService(connection: Connection, instanceId: string, service: Service) {
  const open = new Map<string, OpenCall>();

  function finish(call_id: string, frame: OutgoingFrame): void {
    const call = open.get(call_id);
    if (!call) return;
    if (call.isStream && frame.kind === 'call.result') call.items.end();
    connection.send({ ...frame, call_id });
    open.delete(call_id);
    call.ending.abort();
  }

  const succeed = (id: string, payload: object | null) => finish(id, { kind: 'call.result', payload });
  const fail = (id: string, error: object) => finish(id, { kind: 'call.error', error });

  async function answer({ call_id, method: name, payload, metadata, timeout_ms }: Frame & { kind: 'call.open' }) {
    const method = service.methods.get(name);
    const ending = new AbortController();
    const { signal } = ending;
    const items = createItemStream(connection, { call_id, direction: 'server' }, signal);
    open.set(call_id, { ending, items, isStream: method?.stream === 'server_stream' });
    if (timeout_ms) {
      const timer = setTimeout(() => timeOut(call_id, name), Math.min(timeout_ms, MAX_TIMER_MS)).unref();
      signal.addEventListener('abort', () => clearTimeout(timer));
    }
    try {
      if (!method) throw new BridgeError('METHOD_NOT_FOUND', 'This bridge has no such method. Update Gangway.');
      succeed(call_id, (await method.run({ payload, metadata: metadata ?? {}, signal, sendItem: items.send })) ?? null);
    } catch (error) {
      if (!signal.aborted) fail(call_id, wireError(service.onFault(error)));
    }
  }

  function timeOut(id: string, name: string): void {
    const { message } = service.onFault(new BridgeError('REQUEST_TIMEOUT', `DSH did not answer ${name} in time.`));
    fail(id, { code: 'deadline_exceeded', message });
  }

  connection.onFrame((frame) => {
    if (frame.kind === 'call.open') void answer(frame);
    if (frame.kind === 'call.cancel') fail(frame.call_id, { code: 'cancelled', message: 'The call was cancelled.' });
    if (frame.kind === 'stream.window') open.get(frame.call_id)?.items.grant(frame.credit);
  });
  connection.closed.addEventListener('abort', () => {
    for (const { ending } of open.values()) ending.abort();
    open.clear();
  });

  const methods = [...service.methods].map(([name, { stream }]) => ({
    name,
    stream,
    balance: { kind: 'round_robin' },
  }));
  const services = [{ name: service.name, methods }];
  await connection.exchange({ kind: 'server.register', instance_id: instanceId, services }, 'server.register.ack');

  return async function drain(): Promise<void> {
    await connection.exchange({ kind: 'server.drain' }, 'server.drain.ack');
    for (const [id, { isStream }] of open) if (isStream) succeed(id, null);
    await Promise.all([...open.values()].map(({ ending }) => once(ending.signal, 'abort')));
  };
}
