import { type RouteReply, routePath } from '../wire.ts';

/** No reply of the operation arrived, so it may have been carried out or not. */
export class NoReplyError extends Error {
  override readonly name = 'NoReplyError';
}

/** Calls an operation of the plugin's host half. Rejects with the message that the operation threw, or with NoReplyError. */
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
  }).catch((cause: unknown) => {
    throw new NoReplyError('DSH did not answer.', { cause });
  });
  const reply: RouteReply<Value> = await response.json().catch(() => {
    const message = `DSH answered HTTP ${response.status}.`;
    // DSH's own refusals are plain text. Anything else is a reply that was cut off, or a proxy that gave up.
    throw Math.floor(response.status / 100) === 4 ? new Error(message) : new NoReplyError(message);
  });
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}
