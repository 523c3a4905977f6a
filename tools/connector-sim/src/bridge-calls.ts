/** A bridge's `server` connection, on which the Connector calls it. */
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { CallError, createStreamCheck, type Send, type ServerFrame } from './frames.ts';

export interface CallOptions {
  readonly metadata?: Readonly<Record<string, string>>;
  readonly timeoutMs?: number;
  /** Cancels the call. */
  readonly signal?: AbortSignal;
  /** Makes it a stream. `onOpen` gets the function that grants credit. */
  readonly stream?: { onOpen(grant: (credit: number) => void): void; onItem(payload: unknown): void };
}

type OpenCall = PromiseWithResolvers<unknown> & CallOptions & { readonly check: ReturnType<typeof createStreamCheck> };

export function createBridgeCalls(send: Send, methods: readonly string[]) {
  // A cancelled call stays here until the bridge has sent its last frame.
  const open = new Map<string, OpenCall>();

  async function call(method: string, payload: unknown, options: CallOptions): Promise<unknown> {
    if (!methods.includes(method)) throw new CallError({ code: 'method_not_found' });
    const { metadata = null, timeoutMs = null, signal, stream } = options;
    const call_id = randomUUID();
    const result = Promise.withResolvers<unknown>();
    const check = createStreamCheck(send, call_id, 'server');
    open.set(call_id, { ...result, ...options, check });
    const absent = { idle_timeout_ms: null, idempotency_key: null, instance_id: null };
    const service = 'aa.dsh.v2.Bridge';
    send({ kind: 'call.open', call_id, service, method, payload, metadata, timeout_ms: timeoutMs, ...absent });
    stream?.onOpen(check.grant);
    signal?.addEventListener('abort', () => {
      send({ kind: 'call.cancel', call_id, reason: null });
      result.reject(new CallError({ code: 'cancelled' }));
    });
    return result.promise;
  }

  function receive(frame: Extract<ServerFrame, { call_id: string }>): void {
    const found = open.get(frame.call_id);
    assert.ok(found, 'A frame came for a call that had ended.');
    if (frame.kind === 'stream.item' || frame.kind === 'stream.end') {
      assert.ok(found.stream, 'A unary call was answered with a stream.');
      found.check.take(frame);
      if (frame.kind === 'stream.item') found.stream.onItem(frame.payload);
      return;
    }
    open.delete(frame.call_id);
    if (frame.kind === 'call.error') return found.reject(new CallError(frame.error));
    assert.ok(found.stream ? found.check.hasEnded && !frame.payload : frame.payload, 'The wrong kind of result.');
    found.resolve(frame.payload);
  }

  function disconnect(): void {
    for (const { reject } of open.values()) reject(new CallError({ code: 'unavailable', retryable: true }));
  }

  return { call, receive, disconnect, open };
}

export type BridgeCalls = ReturnType<typeof createBridgeCalls>;
