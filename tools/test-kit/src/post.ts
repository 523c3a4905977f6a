import { type RequestOptions, request } from 'node:http';
import { text } from 'node:stream/consumers';

interface PostOptions extends Pick<RequestOptions, 'method' | 'signal'> {
  readonly body?: string;
  readonly headers?: Record<string, string>;
}

/** Calls `/api/<path>` of a server on loopback, as a page does. Unlike fetch, this can set Host. */
export function postRoute(port: number, path: string, { body = '{}', headers, ...options }: PostOptions = {}) {
  const target = { host: '127.0.0.1', port, path: `/api/${path}`, method: 'POST', agent: false, ...options };
  const allHeaders = { 'content-type': 'application/json', connection: 'keep-alive', ...headers };
  return new Promise<{ status?: number; reply: string }>((resolve, reject) => {
    request({ ...target, headers: allHeaders }, (response) => {
      text(response).then((reply) => resolve({ status: response.statusCode, reply }), reject);
    })
      .on('error', reject)
      .end(body);
  });
}
