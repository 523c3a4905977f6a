/** A page's way to its plugin: guarded fetch routes instead of RPC channels. The double has the fence but no login. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Dispose, Seams } from './seam.ts';

interface FetchRoute {
  readonly path: string;
  readonly methods: readonly string[];
  readonly requestBody: string;
  fetch(request: Request): Promise<Response>;
}

function admit({ headers }: IncomingMessage): { peer: object } | { rejection: number } {
  const own = URL.parse(`http://${headers.host}`);
  const isLoopback = ['127.0.0.1', 'localhost', '[::1]'].includes(own?.hostname ?? '');
  const isSameOrigin = (headers.origin ?? own?.origin) === own?.origin && headers['sec-fetch-site'] !== 'cross-site';
  return isLoopback && isSameOrigin ? { peer: {} } : { rejection: 403 };
}

async function deliver(route: FetchRoute, incoming: IncomingMessage, response: ServerResponse): Promise<unknown> {
  const { method = '' } = incoming;
  if ('rejection' in admit(incoming)) return response.writeHead(403).end('forbidden');
  if (!route.methods.includes(method)) return response.writeHead(404).end('not found');
  const hangUp = new AbortController();
  response.on('close', () => hangUp.abort());
  const request = new Request(`http://dsh.internal${incoming.url}`, {
    method,
    headers: incoming.headers as Record<string, string>,
    body: method === 'GET' ? null : new Uint8Array(await buffer(incoming)),
    signal: hangUp.signal,
  });
  const reply = await route.fetch(request);
  const body = Buffer.from(await reply.arrayBuffer());
  // A request that has been collected no longer passes an abort on, so it is used until the end.
  return request.signal.aborted || response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(body);
}

export const connectionSeams: Seams = {
  services: {
    connection: {
      members: (_real, ctx) => ({
        admit,
        rpc: {
          handle() {
            throw new Error('cannot get property "webServer" without inject');
          },
        },
        fetch: {
          register(route: FetchRoute) {
            const { path, requestBody } = route;
            if (!/^\/api(\/[\w$.-]+)+$/.test(path) || requestBody !== 'buffered') {
              throw new Error(`connection: invalid exact Fetch route "${path}"`);
            }
            const webServer = ctx.get('webServer') as { register(route: object): Dispose };
            const handler = (incoming: IncomingMessage, response: ServerResponse) => deliver(route, incoming, response);
            return ctx.effect(() => webServer.register({ kind: 'exact', path, handler }));
          },
        },
      }),
    },
  },
};
