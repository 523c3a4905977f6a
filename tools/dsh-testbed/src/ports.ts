/**
 * Ports that stay free while a DSH restarts. The system hands out none of these by itself, as it would one that DSH had
 * got with `--port 0`. Test beds keep out of each other's way by listening on the odd port above the one that they use.
 */
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

const FIRST_PORT = 20_000;
const PAIRS = 5000;

/** The port is this process's until it ends. */
export async function reservePort(): Promise<number> {
  for (;;) {
    const port = FIRST_PORT + 2 * randomInt(PAIRS);
    const trial = (await listenOn(port + 1)) && (await listenOn(port));
    if (!trial) continue;
    await once(trial.close(), 'close');
    return port;
  }
}

/** Undefined if the port is taken. */
async function listenOn(port: number): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return server;
  } catch (error) {
    // Windows answers EACCES for the ranges that it keeps for itself.
    if (['EADDRINUSE', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}
