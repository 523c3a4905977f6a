import * as z from 'zod/mini';
import { HostError } from './errors.ts';

/** How messages reach a Host. A transport knows no method by its meaning; a dialect knows no socket. */
export interface Transport {
  /** Sends `payload` as it would stand in the HTTP envelope. Gives the result's value, or throws a HostError. */
  call(method: string, payload: object, rpcId?: string): Promise<unknown>;
  /**
   * Resolves once the stream is open; the frames end when the signal aborts or the Host goes away.
   * Legacy: `events.mux` and `events.host`, whose frames are `{rpcId, payload}`.
   * Gateway: any stream endpoint, whose frames are the values of its items.
   */
  open(endpoint: string, payload: object, signal: AbortSignal): Promise<AsyncIterable<unknown>>;
}

export interface LegacyTransport extends Transport {
  /** Answers the frame with that `rpcId`. Gives the Host's receipt, `{accepted, reason?}`. */
  respond(rpcId: string, result: object): Promise<unknown>;
}

export function parseReply<T>(schema: z.ZodMiniType<T>, value: unknown, what: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.');
  throw new HostError(
    'bad-reply',
    `DSH's ${what} has an unexpected shape${field ? ` at ${field}` : ''}. Update Gangway.`,
  );
}

export const Failure = z.object({ code: z.string(), message: z.string() });
const Envelope = z.object({
  result: z.union([
    z.object({ ok: z.literal(true), value: z.optional(z.unknown()) }),
    z.object({ ok: z.literal(false), error: Failure }),
  ]),
});

/** The value inside a `{result}` envelope, for transports. */
export function unwrap(envelope: unknown): unknown {
  const { result } = parseReply(Envelope, envelope, 'reply');
  if (result.ok) return result.value;
  throw new HostError(result.error.code, result.error.message);
}

/** A call whose reply is checked against a schema, for dialects. */
export function checkedCall(transport: Transport) {
  return async <T>(schema: z.ZodMiniType<T>, method: string, payload: object): Promise<T> =>
    parseReply(schema, await transport.call(method, payload), `reply to ${method}`);
}
