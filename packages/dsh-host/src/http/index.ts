/** Reaching a DSH Web Host from another process. */
import { HostError, hasCode, ignoring } from '../errors.ts';
import { gatewayHost } from '../gateway/index.ts';
import type { DshHost } from '../host.ts';
import { legacyHost } from '../legacy/index.ts';
import { call, type Endpoint, post, send, statusError } from './requests.ts';
import { sharedSocket, socketPerStream } from './sockets.ts';

export type { Endpoint };

/** Finds out which dialect the Host speaks. Holds no connection open: only a feed does. */
export async function connectHost(endpoint: Endpoint): Promise<DshHost> {
  const calling = (method: string, payload: object, rpcId?: string) => call(endpoint, method, payload, rpcId);

  // The gateway checks the login before it routes, so without one this throws `login-required`.
  if (await calling('host.describe', {}).catch(ignoring('unknown-method'))) {
    return legacyHost({
      call: calling,
      open: socketPerStream(endpoint),
      respond: (rpcId, result) => post(endpoint, '/api/respond', { type: 'client-response', rpcId, result }),
    });
  }
  const host = gatewayHost({ call: calling, open: sharedSocket(endpoint) });
  try {
    await host.catalog();
  } catch (cause) {
    if (!hasCode(cause, 'unknown-method')) throw cause;
    throw new HostError('bad-reply', `The server at ${endpoint.origin} is not DSH, or is still starting.`, { cause });
  }
  return host;
}

/** Trades the token in the URL that `dsh web` prints for a cookie, which outlives that process. */
export async function signIn(endpoint: Endpoint, token: string): Promise<string> {
  const { status, headers } = await send({ ...endpoint, cookie: undefined }, `/?token=${encodeURIComponent(token)}`);
  const cookie = headers['set-cookie']?.map((line) => line.split(';')[0]).join('; ');
  if (cookie && status < 400) return cookie;
  if (status >= 400 && status !== 401) throw statusError(endpoint.origin, '/', status);
  throw new HostError(
    'login-required',
    'DSH did not accept that token. Use the URL that the running "dsh web" printed.',
  );
}
