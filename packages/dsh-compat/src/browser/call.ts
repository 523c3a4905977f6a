import { type RouteReply, routePath } from '../wire.ts';

/** Calls an operation of the plugin's host half. Rejects with the message that the operation threw. */
export async function callRoute<Value>(
  route: string,
  operation: string,
  input: unknown = {},
  signal?: AbortSignal,
): Promise<Value> {
  // Later versions set a base, so that DSH works behind a proxy that serves it below a path.
  const base = document.querySelector('base')?.href ?? location.origin;
  const response = await fetch(new URL(`.${routePath(route, operation)}`, base), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(input),
    signal,
  });
  // DSH's own refusals are plain text.
  const reply: RouteReply<Value> = await response
    .json()
    .catch(() => ({ error: `DSH answered HTTP ${response.status}.` }));
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}
