/** The file in which a Connector finds our port and token. It has one live owner. */
import { randomUUID } from 'node:crypto';
import { chmodSync, linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname } from 'node:path';
import * as z from 'zod/mini';
import { encodeFrame } from './frames.ts';
import { PROBE_CONNECTOR_ID } from './handshake.ts';

export const LOOPBACK = '127.0.0.1';

const PROBE_MS = 2000;
/** A busy DSH can miss a probe. One that misses this many in a row is of no use to a Connector either. */
const SILENCES_UNTIL_STALE = 3;

const endpoint = z.object({
  version: z.literal(1),
  host: z.literal(LOOPBACK),
  port: z.int().check(z.gte(1), z.lte(65_535)),
  token: z.string().check(z.minLength(1), z.maxLength(4096)),
  pid: z.int().check(z.gte(1)),
});

export type Endpoint = z.infer<typeof endpoint>;

export interface EndpointFile {
  /** Publishes our endpoint unless another bridge answers at the one on file, and returns whichever stands. */
  claim(): Promise<Endpoint>;
  /** Removes the file if it is still ours. */
  release(): void;
}

export function endpointFile(path: string, ours: Endpoint, stopped: AbortSignal): EndpointFile {
  let silences = 0;

  async function isAlive(owner: Endpoint): Promise<boolean> {
    const outcome = await probe(owner);
    silences = outcome === 'silent' ? silences + 1 : 0;
    return outcome === 'answered' || (outcome === 'silent' && silences < SILENCES_UNTIL_STALE);
  }

  async function claim(): Promise<Endpoint> {
    const owner = read(path);
    if (owner?.token === ours.token) return ours;
    if (owner && (await isAlive(owner))) return owner;
    stopped.throwIfAborted();
    const changedMeanwhile = read(path)?.token !== owner?.token;
    return !changedMeanwhile && publish(path, ours, owner === undefined ? linkSync : renameSync) ? ours : claim();
  }

  return {
    claim,
    release() {
      try {
        if (read(path)?.token === ours.token) rmSync(path);
      } catch {
        // DSH is stopping. The next bridge finds the file stale and replaces it.
      }
    },
  };
}

/** Undefined where there is no file, null where it holds no endpoint. */
function read(path: string): Endpoint | null | undefined {
  try {
    return endpoint.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? undefined : null;
  }
}

/** Both ways of placing the file are atomic, and a hard link also fails if a rival came first. */
function publish(path: string, ours: Endpoint, place: (from: string, to: string) => void): boolean {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  chmodSync(dirname(path), 0o700);
  const draft = `${path}.${randomUUID()}`;
  writeFileSync(draft, JSON.stringify(ours), { mode: 0o600, flag: 'wx' });
  try {
    place(draft, path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST' && read(path) !== undefined) return false;
    throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Pids get reused, so only an answer to the file's own token proves an owner. */
function probe({ port, token }: Endpoint): Promise<'answered' | 'refused' | 'silent'> {
  const params = { authToken: token, protocolVersion: '1.0', runtime: 'dsh', connectorId: PROBE_CONNECTOR_ID };
  const socket = connect({ host: LOOPBACK, port, timeout: PROBE_MS }).unref();
  socket.write(encodeFrame({ id: 'probe', method: 'initialize', params }));
  return new Promise<'answered' | 'refused' | 'silent'>((resolve) => {
    let reply = '';
    socket.on('data', (chunk) => {
      reply += chunk.toString();
      // A bridge with no room for another client is alive too.
      if (/"identity"\s*:|"DSH_SERVICE_UNAVAILABLE"/.test(reply)) resolve('answered');
      else if (reply.includes('\n') || reply.length > 65_536) resolve('refused');
    });
    socket.on('timeout', () => resolve('silent'));
    socket.on('error', () => resolve('refused')).on('close', () => resolve('refused'));
  }).finally(() => socket.destroy());
}
