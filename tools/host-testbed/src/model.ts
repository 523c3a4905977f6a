/** A model on loopback that decides nothing: each request waits until the test answers it. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Host, ModelRequest, NumberedCall } from './host.ts';

export interface WaitingRequest {
  readonly request: ModelRequest;
  answer(calls: readonly NumberedCall[]): void;
}

export async function startModel(host: Host, onRequest: (waiting: WaitingRequest) => void) {
  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (incoming.method !== 'POST' || incoming.url?.split('?')[0] !== host.route) {
      response.writeHead(404).end();
      return;
    }
    const request = host.readRequest(await json(incoming));
    const answer: WaitingRequest['answer'] = (calls) => {
      const events = host.answer(calls).map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
      response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join(''));
    };
    // A request without tools is for a title or the like, and no part of the conversation.
    if (request.tools.length === 0) answer([]);
    else onRequest({ request, answer });
  }

  const server = createServer((incoming, response) => void serve(incoming, response).catch(() => response.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
