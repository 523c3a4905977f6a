/** One WebSocket to the Connector's router, from `hello` to its end. It knows nothing of calls. */
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { connect } from 'node:net';
import { WebSocket } from 'ws';
import type { ConnectorAddress } from './connector-file.ts';
import { decodeFrame, encodeFrame, type Frame, type OutgoingFrame, PROTOCOL } from './frames.ts';

/** The router closes a connection on which it has received nothing for 45 seconds. */
const PING_AFTER_MS = 15_000;
const REPLY_MS = 10_000;
/** The router's own limit. A message that is too long for DSH is then refused without losing the connection. */
const MAX_INCOMING_BYTES = 64 * 1024 * 1024;
const HTTP_UNAUTHORIZED = 401;
const CLOSED_BY_POLICY = 1008;

/** The router is running, and does not accept our key or our registration. */
export class RefusedError extends Error {
  override readonly name = 'RefusedError';
}

export interface Connection {
  /** Its reason is the error that ended the connection. */
  readonly closed: AbortSignal;
  /** Throws if the frame is too large. Does nothing once the connection has ended. */
  send(frame: OutgoingFrame): void;
  /** Sends a frame and waits for one of the given kind. If none comes in time, the connection ends. */
  exchange(frame: OutgoingFrame, replyKind: Frame['kind']): Promise<void>;
  onFrame(listener: (frame: Frame) => void): void;
  close(): void;
}

type Role = { readonly role: 'client' } | { readonly role: 'server'; readonly instance_id: string };

/** The connection ends when `stopped` fires. */
export async function dial({ path, key }: ConnectorAddress, role: Role, stopped: AbortSignal): Promise<Connection> {
  stopped.throwIfAborted();
  const socket = new WebSocket('ws://localhost/', {
    createConnection: () => connect(path),
    headers: { authorization: `Bearer ${key}` },
    maxPayload: MAX_INCOMING_BYTES,
    perMessageDeflate: false,
  });
  const closing = new AbortController();
  const closed = closing.signal;
  const frames = new EventEmitter();
  const ping = () => void exchange({ kind: 'ping', nonce: randomUUID() }, 'pong').catch(() => {});
  const pingTimer = setTimeout(ping, PING_AFTER_MS).unref();

  function close(reason: unknown = new Error('The connection to the router has ended.')): void {
    closing.abort(reason);
    clearTimeout(pingTimer);
    socket.terminate();
  }

  function send(frame: OutgoingFrame): void {
    if (closed.aborted) return;
    socket.send(encodeFrame(frame), { binary: false });
    pingTimer.refresh();
  }

  async function waitFor(emitter: EventEmitter, event: string): Promise<void> {
    const timer = setTimeout(() => close(new Error('The router does not answer.')), REPLY_MS).unref();
    await once(emitter, event, { signal: closed })
      .catch(() => closed.throwIfAborted())
      .finally(() => clearTimeout(timer));
  }

  async function exchange(frame: OutgoingFrame, replyKind: Frame['kind']): Promise<void> {
    send(frame);
    await waitFor(frames, replyKind);
  }

  socket.on('message', (data: Buffer) => {
    if (closed.aborted) return;
    const frame = decodeFrame(data.toString());
    if (!frame) return close(new Error(`The router sent something other than ${PROTOCOL}.`));
    if (frame.kind === 'ping') send({ kind: 'pong', nonce: frame.nonce });
    frames.emit(frame.kind);
    frames.emit('frame', frame);
  });
  socket.on('unexpected-response', (_, { statusCode }) =>
    close(statusCode === HTTP_UNAUTHORIZED ? new RefusedError('The router refused the key.') : undefined),
  );
  socket.on('close', (code) =>
    close(code === CLOSED_BY_POLICY ? new RefusedError('The router refused the bridge.') : undefined),
  );
  socket.on('error', close);
  stopped.addEventListener('abort', () => close(), { signal: closed });

  await waitFor(socket, 'open');
  await exchange({ kind: 'hello', protocol: PROTOCOL, peer_id: `gangway-${randomUUID()}`, ...role }, 'hello.ack');
  return { closed, send, exchange, close, onFrame: (listener) => frames.on('frame', listener) };
}
