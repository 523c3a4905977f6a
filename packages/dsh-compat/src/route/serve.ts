/** Serves a plugin's operations to its page: behind DSH's login where there is one, else behind our own check. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Dispose } from '../context.ts';
import { type Dsh, withService } from '../plugin.ts';
import { routePath } from '../wire.ts';
import { ANSWER_HEADERS, type Answer, answer, type Call, type Operation, refusal } from './answer.ts';
import { chooseGuard, type Gate } from './guard.ts';

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;
type Respond = (call: Call) => Promise<Answer>;

interface Connection extends Gate {
  readonly fetch?: { register?(route: object): Dispose };
}

interface WebServer {
  register(route: { kind: 'exact'; path: string; handler: Handler }): Dispose;
}

/** Answers `POST /api/<route>/<operation>`. Does nothing in a profile without a page, such as headless. */
export function serveRoute(dsh: Dsh, route: string, operations: Readonly<Record<string, Operation>>): void {
  const feature = `route ${route}`;
  withService<WebServer>(dsh, feature, 'webServer', (webServer, web) => {
    withService<Connection>(web, feature, 'connection', (connection, { ctx }) => {
      const guard = chooseGuard(connection);
      const open = new Set<AbortController>();
      ctx.effect(() => () => {
        for (const call of open) call.abort();
      });
      for (const [name, operation] of Object.entries(operations)) {
        const path = routePath(route, name);
        const respond = respondWith(operation, open);
        ctx.effect(() =>
          connection.fetch?.register
            ? connection.fetch.register({
                path,
                methods: ['POST'],
                requestBody: 'buffered',
                fetch: fetchHandler(respond),
              })
            : webServer.register({ kind: 'exact', path, handler: nodeHandler(respond, guard) }),
        );
      }
      dsh.features.found(feature, connection.fetch?.register ? 'connection.fetch' : `webServer behind ${guard.name}`);
    });
  });
}

/** Keeps each call in `open` while it runs, so that a plugin that stops can end its long polls. */
function respondWith(operation: Operation, open: Set<AbortController>): Respond {
  return async (call) => {
    const stop = new AbortController();
    open.add(stop);
    try {
      return await answer(operation, { ...call, signal: AbortSignal.any([call.signal, stop.signal]) });
    } finally {
      open.delete(stop);
    }
  };
}

function fetchHandler(respond: Respond): (request: Request) => Promise<Response> {
  return async (request) => {
    const { status, json } = await respond({
      contentType: request.headers.get('content-type'),
      body: request.body as Call['body'],
      signal: request.signal,
    });
    return new Response(json, { status, headers: ANSWER_HEADERS });
  };
}

function nodeHandler(respond: Respond, guard: ReturnType<typeof chooseGuard>): Handler {
  function decide(request: IncomingMessage, signal: AbortSignal): Answer | Promise<Answer> {
    const rejection = guard.reject(request);
    if (rejection) return refusal(rejection, "Only DSH's own page may call this.");
    if (request.method !== 'POST') return refusal(405, 'Send the request as a POST.');
    const body = request.iterator({ destroyOnReturn: false });
    return respond({ contentType: request.headers['content-type'], body, signal });
  }
  return async (request, response) => {
    const hangUp = new AbortController();
    response.on('close', () => hangUp.abort());
    const { status, json } = await decide(request, hangUp.signal);
    // What is left of a refused body is discarded, so that its sender gets to read the refusal.
    request.resume();
    response.writeHead(status, ANSWER_HEADERS).end(json);
  };
}
