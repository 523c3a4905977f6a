/** What a page and its plugin say to each other. */

export type RouteReply<Value = unknown> = { readonly value: Value } | { readonly error: string };

/** A long poll sends the version that it has as `since`. Without a value, nothing has changed. */
export interface PollReply<Value> {
  readonly version: string;
  readonly value?: Value;
}

export function routePath(route: string, operation: string): string {
  return `/api/${route}/${operation}`;
}
