import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { type ConnectionOptions, serveConnection } from './connection.ts';
import { type Endpoint, LOOPBACK } from './endpoint.ts';
import { asBridgeError, BridgeError } from './errors.ts';

const MAX_CLIENTS = 16;
const MAX_STRANGERS = 32;

/** Listens on a free loopback port, under a new token, until the signal fires. */
export async function listen(options: Omit<ConnectionOptions, 'token'>, signal: AbortSignal): Promise<Endpoint> {
  const token = randomBytes(32).toString('base64url');
  const clients = new Set<Socket>();
  const strangers = new Set<Socket>();

  const server = createServer((socket) => {
    // The oldest makes way, so that sockets without the token can never lock the Connector out.
    const [oldest] = strangers;
    if (oldest && strangers.size >= MAX_STRANGERS) {
      strangers.delete(oldest);
      oldest.destroy();
    }
    strangers.add(socket);
    socket.on('close', () => strangers.delete(socket) || clients.delete(socket));
    serveConnection(socket, {
      ...options,
      token,
      accept(peer) {
        if (clients.size >= MAX_CLIENTS) {
          throw new BridgeError('DSH_SERVICE_UNAVAILABLE', `${MAX_CLIENTS} clients are attached already. Close one.`);
        }
        strangers.delete(socket);
        clients.add(socket);
        return options.accept(peer);
      },
    });
  });
  server.on('error', (error) => options.onFault(asBridgeError(error)));
  signal.addEventListener('abort', () => {
    for (const socket of [...clients, ...strangers]) socket.destroy();
  });
  await once(server.unref().listen({ host: LOOPBACK, port: 0, signal }), 'listening', { signal });
  return { version: 1, host: LOOPBACK, port: (server.address() as AddressInfo).port, token, pid: process.pid };
}
