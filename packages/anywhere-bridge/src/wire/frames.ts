/** MeshCall, the protocol of the Connector's router: one JSON object in each WebSocket message. */
import * as z from 'zod/mini';
import { BridgeError } from './errors.ts';

export const PROTOCOL = 'meshcall/1';
export const MAX_FRAME_BYTES = 7 * 1024 * 1024;

const call_id = z.string();

/** Only the fields that we use. The Connector sends null for one that it leaves out. */
const frame = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('hello.ack'), protocol: z.literal(PROTOCOL) }),
  z.object({ kind: z.enum(['server.register.ack', 'server.drain.ack']) }),
  z.object({ kind: z.enum(['ping', 'pong']), nonce: z.string() }),
  z.object({
    kind: z.literal('call.open'),
    call_id,
    method: z.string(),
    payload: z.unknown(),
    timeout_ms: z.nullish(z.int()),
    metadata: z.nullish(z.record(z.string(), z.string())),
  }),
  z.object({ kind: z.literal('call.result'), call_id, payload: z.optional(z.unknown()) }),
  z.object({ kind: z.literal('call.error'), call_id, error: z.object({ code: z.string(), message: z.string() }) }),
  z.object({ kind: z.literal('stream.window'), call_id, credit: z.int().check(z.gte(1)) }),
  z.object({ kind: z.enum(['call.cancel', 'stream.item', 'stream.end']), call_id }),
]);

export type Frame = z.infer<typeof frame>;

export interface OutgoingFrame {
  readonly kind: Frame['kind'] | 'hello' | 'server.register' | 'server.drain';
  readonly [field: string]: unknown;
}

/** Undefined for anything that is not a frame of this protocol. */
export function decodeFrame(text: string): Frame | undefined {
  try {
    return frame.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function encodeFrame(outgoing: OutgoingFrame): Buffer {
  // Python cannot encode a lone surrogate. JSON.stringify escapes those, and no surrogate that is part of a pair.
  const text = JSON.stringify(outgoing).replace(/\\\\|\\ud[89a-f][0-9a-f]{2}/g, (sequence) =>
    sequence.length === 2 ? sequence : '\ufffd',
  );
  const bytes = Buffer.from(text);
  if (bytes.length <= MAX_FRAME_BYTES) return bytes;
  throw new BridgeError('FRAME_TOO_LARGE', 'The answer would be larger than 7 MiB. Ask for less at a time.');
}
