/** Calls to a service of the Connector. They have no deadline, because one lasts as long as the upload behind it. */
import { randomUUID } from 'node:crypto';
import type { Connection } from './connection.ts';
import { createItemStream, type ItemStream } from './item-stream.ts';

/** The Connector or its router answered a call with an error. */
export class CallError extends Error {
  override readonly name = 'CallError';
  readonly code: string;
  constructor({ code, message }: { readonly code: string; readonly message: string }) {
    super(`${code}: ${message}`);
    this.code = code;
  }
}

/** With `items`, the call streams them before it gets its result. An abort cancels it. */
export type Call = (
  method: string,
  payload: object,
  signal: AbortSignal,
  items?: readonly object[],
) => Promise<unknown>;

export function callsTo(connection: Connection, service: string): Call {
  const open = new Map<string, PromiseWithResolvers<unknown> & { readonly stream: ItemStream }>();

  connection.onFrame((frame) => {
    if (frame.kind === 'call.result') open.get(frame.call_id)?.resolve(frame.payload);
    if (frame.kind === 'call.error') open.get(frame.call_id)?.reject(new CallError(frame.error));
    if (frame.kind === 'stream.window') open.get(frame.call_id)?.stream.grant(frame.credit);
  });
  connection.closed.addEventListener('abort', () => {
    for (const { reject } of open.values()) reject(connection.closed.reason);
  });

  return async (method, payload, signal, items) => {
    signal.throwIfAborted();
    connection.closed.throwIfAborted();
    const call_id = randomUUID();
    const ending = new AbortController();
    const stream = createItemStream(connection, { call_id, direction: 'client' }, ending.signal);
    const result = Promise.withResolvers<unknown>();

    function cancel(reason: unknown): void {
      if (!ending.signal.aborted) connection.send({ kind: 'call.cancel', call_id });
      result.reject(reason);
    }

    connection.send({ kind: 'call.open', call_id, service, method, payload });
    open.set(call_id, { ...result, stream });
    signal.addEventListener('abort', () => cancel(signal.reason), { signal: ending.signal });
    if (items) sendAll(stream, items).catch(cancel);
    try {
      return await result.promise;
    } finally {
      open.delete(call_id);
      ending.abort();
    }
  };
}

async function sendAll(stream: ItemStream, items: readonly object[]): Promise<void> {
  for (const item of items) await stream.send(item);
  stream.end();
}
