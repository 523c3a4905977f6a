import { Readable } from 'node:stream';
import { WebSocket } from 'ws';
import * as z from 'zod/mini';
import { HostError } from '../errors.ts';
import { Failure, type Transport } from '../transport.ts';
import { cookieHeader, type Endpoint, networkError, statusError } from './requests.ts';

/** A queue of frames. Its failure is thrown to whoever reads it, however late they start. */
function frameQueue(): Readable {
  return new Readable({ objectMode: true, read() {} }).on('error', () => {});
}

/** `ready` resolves once the socket is open. Messages can come before that, so the listener is given up front. */
function dial(endpoint: Endpoint, path: string, onMessage: (message: unknown) => void) {
  const { origin, timeoutMs } = endpoint;
  const socket = new WebSocket(origin.replace(/^http/, 'ws') + path, {
    headers: cookieHeader(endpoint),
    handshakeTimeout: timeoutMs,
    perMessageDeflate: false,
  });
  socket.on('message', (data: Buffer) => {
    try {
      onMessage(JSON.parse(data.toString()));
    } catch {
      // After a frame that cannot be read, the rest would have a gap.
      socket.terminate();
    }
  });
  const ready = new Promise<void>((resolve, reject) => {
    socket.on('open', resolve);
    socket.on('error', (error) => reject(networkError(origin, error)));
    socket.on('unexpected-response', (_, response) => {
      reject(statusError(origin, path, response.statusCode ?? 0));
      socket.terminate();
    });
  });
  return { socket, ready };
}

/** The legacy dialect has a socket for each stream, and only listens. */
export function socketPerStream(endpoint: Endpoint): Transport['open'] {
  return async (name, _payload, signal) => {
    const frames = frameQueue();
    const { socket, ready } = dial(endpoint, `/api/${name}`, (frame) => frames.push(frame));
    socket.on('close', () => frames.push(null));
    signal.addEventListener('abort', () => socket.terminate());
    await ready;
    return frames;
  };
}

const MuxMessage = z.object({
  type: z.string(),
  streamId: z.string(),
  value: z.optional(z.unknown()),
  error: z.optional(Failure),
});

/** The gateway carries all streams on one socket, which is open for as long as any of them is. */
export function sharedSocket(endpoint: Endpoint): Transport['open'] {
  let current: ReturnType<typeof connect> | undefined;
  let nextId = 0;

  function connect() {
    const streams = new Map<string, { frames: Readable; silence: NodeJS.Timeout }>();
    const { socket, ready } = dial(endpoint, '/api/remote.mux', (raw) => {
      const { type, streamId, value, error } = MuxMessage.parse(raw);
      const stream = streams.get(streamId);
      clearTimeout(stream?.silence);
      if (type === 'item') stream?.frames.push(value ?? undefined);
      else if (type === 'end' || type === 'error') finish(streamId, error && new HostError(error.code, error.message));
    });

    function finish(streamId: string, error?: Error): void {
      const stream = streams.get(streamId);
      if (!stream) return;
      streams.delete(streamId);
      clearTimeout(stream.silence);
      if (error) stream.frames.destroy(error);
      else stream.frames.push(null);
      if (streams.size > 0) return;
      current = undefined;
      socket.terminate();
    }

    async function open(name: string, payload: object, signal: AbortSignal): Promise<Readable> {
      const streamId = String(nextId++);
      const frames = frameQueue();
      const cancel = (error?: Error) => {
        if (streams.has(streamId) && socket.readyState === socket.OPEN) {
          socket.send(JSON.stringify({ type: 'cancel', streamId }));
        }
        finish(streamId, error);
      };
      const silent = () => cancel(networkError(endpoint.origin, new Error(`${name} stayed silent`)));
      streams.set(streamId, { frames, silence: setTimeout(silent, endpoint.timeoutMs) });
      signal.addEventListener('abort', () => cancel());
      await ready;
      if (streams.has(streamId)) socket.send(JSON.stringify({ type: 'open', streamId, endpoint: name, payload }));
      return frames;
    }

    socket.on('close', () => [...streams.keys()].forEach((streamId) => finish(streamId)));
    return open;
  }

  return (name, payload, signal) => (current ??= connect())(name, payload, signal);
}
