/** One socket: authentication, then overlapping requests. Knows nothing of sessions. */
import type { Socket } from 'node:net';
import { asBridgeError, BridgeError, wireError } from './errors.ts';
import { encodeFrame, type Frame, frameReader, MAX_FRAME_BYTES, type RequestId } from './frames.ts';
import { checkGreeting, type Greeting, WELCOME } from './handshake.ts';

const GREETING_MS = 10_000;
const GREETING_BYTES = 64 * 1024;
const REQUEST_MS = 60_000;
const MAX_IN_FLIGHT = 64;
const MAX_UNSENT_BYTES = 4 * MAX_FRAME_BYTES;

/** An authenticated client as the methods see it, whatever carries its calls. */
export interface Peer extends Greeting {
  readonly closed: AbortSignal;
  notify(method: string, params: object): void;
}

export type Dispatch = (method: string, params: Record<string, unknown>, signal: AbortSignal) => Promise<object>;

export interface ConnectionOptions {
  readonly token: string;
  /** May throw a BridgeError to turn the client away. */
  readonly accept: (peer: Peer) => Dispatch;
  readonly onFault: (error: BridgeError) => void;
}

export function serveConnection(socket: Socket, { token, accept, onFault }: ConnectionOptions): void {
  const closed = new AbortController();
  const inFlight = new Map<RequestId, AbortController>();
  const greetingTimer = setTimeout(() => socket.destroy(), GREETING_MS);
  let dispatch: Dispatch | undefined;
  const read = frameReader(() => (dispatch ? MAX_FRAME_BYTES : GREETING_BYTES));

  function send(message: object): void {
    if (!socket.writable) return;
    socket.write(encodeFrame(message));
    if (socket.writableLength > MAX_UNSENT_BYTES) socket.destroy();
  }

  function refuse(id: RequestId | null, cause: unknown): void {
    const error = asBridgeError(cause);
    onFault(error);
    send({ id, error: wireError(error) });
  }

  function greet(frame: Frame): void {
    try {
      if ('error' in frame) throw frame.error;
      const greeting = checkGreeting(frame.method, frame.params, token);
      if (frame.id === undefined) throw new BridgeError('INVALID_REQUEST', 'Give initialize an id.');
      dispatch = accept({ ...greeting, closed: closed.signal, notify: (method, params) => send({ method, params }) });
      clearTimeout(greetingTimer);
      send({ id: frame.id, result: WELCOME });
    } catch (error) {
      refuse(frame.id ?? null, error);
      socket.destroySoon();
    }
  }

  async function answer(id: RequestId, run: (signal: AbortSignal) => Promise<object>): Promise<void> {
    const request = new AbortController();
    const timer = setTimeout(() => {
      refuse(id, new BridgeError('REQUEST_TIMEOUT', 'DSH did not answer within a minute. Try again.'));
      request.abort();
    }, REQUEST_MS).unref();
    const forget = (): void => {
      clearTimeout(timer);
      inFlight.delete(id);
    };
    request.signal.addEventListener('abort', forget);
    inFlight.set(id, request);
    try {
      const result = await run(request.signal);
      if (!request.signal.aborted) send({ id, result });
    } catch (error) {
      if (!request.signal.aborted) refuse(id, error);
    }
    if (!request.signal.aborted) forget();
  }

  function receive(frame: Frame, serve: Dispatch): void {
    if ('error' in frame) return refuse(frame.id, frame.error);
    const { id, method, params } = frame;
    if (id === undefined) {
      if (method === '$/cancelRequest') inFlight.get(params.id as RequestId)?.abort();
    } else if (inFlight.has(id)) {
      refuse(id, new BridgeError('INVALID_REQUEST', 'A request with that id is still running. Use a new id.'));
    } else if (inFlight.size >= MAX_IN_FLIGHT && method !== 'runtime.sync.ack') {
      // A refused acknowledgement would restart the whole feed, so those always pass.
      refuse(id, new BridgeError('DSH_SERVICE_UNAVAILABLE', 'Too many requests are running. Try again shortly.'));
    } else {
      void answer(id, (signal) => serve(method, params, signal));
    }
  }

  socket.setNoDelay(true);
  socket.on('data', (chunk: Buffer) => {
    for (const frame of read(chunk)) {
      if (!socket.writable) return;
      if (dispatch) receive(frame, dispatch);
      else greet(frame);
    }
  });
  // A reset is one way of closing; without a listener it would end DSH.
  socket.on('error', () => socket.destroy());
  socket.on('close', () => {
    clearTimeout(greetingTimer);
    closed.abort();
    for (const request of inFlight.values()) request.abort();
  });
}
