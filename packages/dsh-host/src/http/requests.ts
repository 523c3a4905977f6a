import { randomUUID } from 'node:crypto';
import { Agent, request as httpRequest, type IncomingHttpHeaders } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { text } from 'node:stream/consumers';
import { HostError } from '../errors.ts';
import { unwrap } from '../transport.ts';

export interface Endpoint {
  /** Such as `http://127.0.0.1:3080`. */
  readonly origin: string;
  /** What `signIn` returned. Only the gateway needs one. */
  readonly cookie?: string;
  /** For each call and for opening each stream. */
  readonly timeoutMs: number;
}

interface Response {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

// Our own agent, because the global one can be told to go through a proxy. An idle socket is dropped well before
// DSH would drop it, so that no write is ever sent into a closing connection.
const agent = new Agent({ keepAlive: true, timeout: 2000 });

export function cookieHeader({ cookie }: Endpoint): Record<string, string> {
  return cookie ? { cookie } : {};
}

/** A GET, or with a body a POST. Redirects are not followed. */
export function send(endpoint: Endpoint, path: string, body?: object): Promise<Response> {
  const { origin, timeoutMs } = endpoint;
  return new Promise((resolve, reject) => {
    const options = {
      method: body ? 'POST' : 'GET',
      headers: { ...cookieHeader(endpoint), ...(body && { 'content-type': 'application/json' }) },
    };
    const request = origin.startsWith('https:')
      ? httpsRequest(origin + path, options)
      : httpRequest(origin + path, { ...options, agent });
    const timer = setTimeout(() => request.destroy(new Error(`no reply in ${timeoutMs} ms`)), timeoutMs);
    const fail = (error: Error) => reject(networkError(origin, error));
    request.on('close', () => clearTimeout(timer));
    request.on('error', fail);
    request.on('response', (response) => {
      text(response).then(
        (body) => resolve({ status: response.statusCode ?? 0, headers: response.headers, body }),
        fail,
      );
    });
    request.end(body && JSON.stringify(body));
  });
}

export function networkError(origin: string, cause: NodeJS.ErrnoException): HostError {
  const neverConnected =
    cause.code === 'ECONNREFUSED' || cause.syscall === 'connect' || cause.syscall === 'getaddrinfo';
  return neverConnected
    ? new HostError('unreachable', `No DSH answers at ${origin}. Start it with "dsh web".`, { cause })
    : new HostError('no-reply', `DSH at ${origin} did not answer (${cause.message}). Check that it still runs.`, {
        cause,
      });
}

export function statusError(origin: string, path: string, status: number): HostError {
  if (status === 401) {
    return new HostError(
      'login-required',
      `DSH at ${origin} wants a login. Run: gangway login <the URL that dsh web prints>`,
    );
  }
  if (status === 403) {
    return new HostError(
      'forbidden',
      `DSH does not trust the name in ${origin}. Use the address that "dsh web" prints.`,
    );
  }
  if (status === 404) return new HostError('unknown-method', `The server at ${origin} has no ${path}.`);
  return new HostError(
    status >= 500 ? 'no-reply' : 'bad-reply',
    `The server at ${origin} answered ${path} with HTTP ${status}.`,
  );
}

export async function post(endpoint: Endpoint, path: string, message: object): Promise<unknown> {
  const { status, body } = await send(endpoint, path, message);
  if (status !== 200) throw statusError(endpoint.origin, path, status);
  try {
    return JSON.parse(body);
  } catch (cause) {
    throw new HostError('bad-reply', `The server at ${endpoint.origin} is not DSH: it does not answer in JSON.`, {
      cause,
    });
  }
}

/** Both dialects share this envelope. */
export async function call(
  endpoint: Endpoint,
  method: string,
  payload: object,
  rpcId: string = randomUUID(),
): Promise<unknown> {
  return unwrap(await post(endpoint, `/api/${method}`, { type: 'client-request', rpcId, method, payload }));
}
