/**
 * The Web API of DSH 0.1.2 and later, as a strict front on the real rc.8: a cookie login, exact argument names and
 * one multiplexed socket. It was written from DSH's source, so it proves our reading of that, not DSH itself.
 */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { type WebSocket, WebSocketServer } from 'ws';
import { GatewayError } from '../later-shapes.ts';
import { gatewayEvents } from './events.ts';
import { gatewayMethods } from './methods.ts';
import { gatewayStreams } from './streams.ts';
import { connectUpstream, exact, type Frame } from './upstream.ts';

export interface Gateway {
  readonly url: string;
  /** What a later `dsh web` prints. */
  readonly loginUrl: string;
  close(): Promise<void>;
}

/** A real gateway keeps its key on disk, so a cookie outlives a restart. */
const SIGNING_KEY = randomUUID();

const failure = ({ code, message }: GatewayError) => ({ code, message, details: {} });

export async function startGateway(dshUrl: string): Promise<Gateway> {
  const upstream = connectUpstream(dshUrl);
  const events = gatewayEvents(upstream);
  const methods = { ...gatewayMethods(upstream), ...events.methods };
  const streams = { ...gatewayStreams(upstream), ...events.streams };
  const token = randomUUID();
  const cookieFor = ({ headers }: IncomingMessage) => `dsh-auth=${SIGNING_KEY}.${headers.host}`;

  function rejection(request: IncomingMessage): number | undefined {
    const { origin, host, cookie } = request.headers;
    if (origin && origin !== `http://${host}`) return 403;
    return cookie === cookieFor(request) ? undefined : 401;
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    await upstream.ready();
    if (request.url === `/?token=${token}`) {
      return response.writeHead(303, { location: '/', 'set-cookie': `${cookieFor(request)}; Path=/; HttpOnly` }).end();
    }
    const name = request.url?.replace('/api/', '') ?? '';
    const method = methods[name];
    const status = rejection(request) ?? (method ? request.headers['content-type'] !== 'application/json' && 415 : 404);
    if (status || !method) return response.writeHead(status || 404).end();

    const { rpcId, payload, ...envelope } = exact(await json(request), 'type rpcId method payload');
    if (envelope.type !== 'client-request' || envelope.method !== name) return response.writeHead(400).end();
    const result = await (async () => ({ ok: true, value: await method(exact(payload, 'args').args) }))().catch(
      (error: unknown) => {
        if (error instanceof GatewayError) return { ok: false, error: failure(error) };
        throw error;
      },
    );
    return response.end(JSON.stringify({ type: 'server-response', rpcId, result }));
  }

  function multiplex(socket: WebSocket): void {
    const open = new Map<unknown, AbortController>();
    const send = (message: object) => socket.send(JSON.stringify(message));

    async function receive(data: Buffer): Promise<void> {
      const message = JSON.parse(data.toString());
      const { streamId, endpoint, payload } = exact(
        message,
        message.type === 'open' ? 'type streamId endpoint payload' : 'type streamId',
      );
      if (message.type === 'cancel') return open.get(streamId)?.abort();
      const controller = new AbortController();
      const { signal } = controller;
      open.set(streamId, controller);
      signal.addEventListener('abort', () => open.delete(streamId));
      const listen = (listener: (frame: Frame) => void) => {
        if (!signal.aborted) upstream.bus.on('frame', listener);
        signal.addEventListener('abort', () => upstream.bus.off('frame', listener));
      };
      try {
        const stream = streams[endpoint as string];
        if (!stream) throw new GatewayError('gateway/invocation-unavailable');
        await stream(exact(payload, 'args').args, {
          signal,
          listen,
          send: (value) => send({ type: 'item', streamId, value }),
        });
      } catch (error) {
        controller.abort();
        if (!(error instanceof GatewayError)) throw error;
        send({ type: 'error', streamId, error: failure(error) });
      }
    }
    socket.on('message', (data: Buffer) => void receive(data).catch(() => socket.close(1008)));
    socket.on('error', () => {}).on('close', () => open.forEach((controller) => controller.abort()));
  }

  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer((request, response) => void serve(request, response).catch(() => response.destroy()));
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => {});
    const status = rejection(request) ?? (request.url === '/api/remote.mux' ? undefined : 404);
    if (status) return void socket.end(`HTTP/1.1 ${status} Refused\r\n\r\n`);
    upstream.ready().then(
      () => sockets.handleUpgrade(request, socket, head, multiplex),
      () => socket.destroy(),
    );
  });
  upstream.bus.on('lost', () => sockets.clients.forEach((socket) => socket.terminate()));
  await Promise.all([upstream.ready(), once(server.listen(0, '127.0.0.1'), 'listening')]);

  const closed = once(server, 'close');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    loginUrl: `${url}/?token=${token}`,
    async close() {
      upstream.close();
      server.close().closeAllConnections();
      await closed;
    },
  };
}
