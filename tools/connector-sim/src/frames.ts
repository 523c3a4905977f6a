/** The frames that a bridge may send in each role. The real router ignores unknown fields; here they are a fault. */
import assert from 'node:assert/strict';
import * as z from 'zod';

const MAX_FRAME_BYTES = 7 * 1024 * 1024;

const text = z.string().min(1);
const frame = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ kind: z.literal(kind), ...shape });

const everyRole = (direction: 'client' | 'server') =>
  [
    frame('ping', { nonce: z.string() }),
    frame('pong', { nonce: z.string() }),
    frame('stream.item', { call_id: text, direction: z.literal(direction), sequence: z.int(), payload: z.unknown() }),
    frame('stream.end', { call_id: text, direction: z.literal(direction) }),
  ] as const;

export const hello = frame('hello', {
  protocol: z.literal('meshcall/1'),
  role: z.enum(['client', 'server']),
  peer_id: text,
  instance_id: text.optional(),
});

const method = z
  .strictObject({ name: text, stream: text, balance: z.strictObject({ kind: z.literal('round_robin') }) })
  .refine(({ name, stream }) => stream === (name === 'sync' ? 'server_stream' : 'unary'), 'The wrong shape of call.');

export const registration = frame('server.register', {
  instance_id: text,
  services: z.tuple([z.strictObject({ name: z.literal('aa.dsh.v2.Bridge'), methods: z.array(method) })]),
});

const error = z.union([
  z.strictObject({ code: z.enum(['cancelled', 'deadline_exceeded']), message: text }),
  z
    .strictObject({
      code: z.string().regex(/^[A-Z_]+$/),
      message: text,
      retryable: z.boolean(),
      details: z.object({ retryable: z.boolean() }),
    })
    .refine(({ retryable, details }) => retryable === details.retryable),
]);

export const serverFrame = z.discriminatedUnion('kind', [
  ...everyRole('server'),
  frame('server.drain', {}),
  frame('call.result', { call_id: text, payload: z.record(z.string(), z.unknown()).nullable() }),
  frame('call.error', { call_id: text, error }),
]);

/** A call has neither `timeout_ms` nor `idempotency_key`: the first would cut uploads short, the second replay errors. */
export const clientFrame = z.discriminatedUnion('kind', [
  ...everyRole('client'),
  frame('call.open', { call_id: text, service: z.literal('aa.dsh.v2.Sync'), method: text, payload: z.unknown() }),
  frame('call.cancel', { call_id: text }),
]);

export type ServerFrame = z.infer<typeof serverFrame>;
export type ClientFrame = z.infer<typeof clientFrame>;
export type Send = (frame: object) => void;

/** A call's error, as the one who made the call sees it. */
export class CallError extends Error {
  readonly code: string;
  readonly retryable: boolean;
  constructor({ code, message = code, retryable = false }: { code: string; message?: string; retryable?: boolean }) {
    super(message);
    this.code = code;
    this.retryable = retryable;
  }
}

export function readJson(bytes: Buffer, isBinary: boolean): unknown {
  assert.ok(!isBinary && bytes.length <= MAX_FRAME_BYTES, 'A frame must be text, of 7 MiB at most.');
  return JSON.parse(bytes.toString(), (key, value) => {
    assert.ok(key.isWellFormed() && (typeof value !== 'string' || value.isWellFormed()), 'A lone surrogate was sent.');
    return value;
  });
}

/** Checks one direction of a stream: no item without credit, none out of sequence, and none after the end. */
export function createStreamCheck(send: Send, call_id: string, direction: 'client' | 'server') {
  const check = {
    granted: 0,
    received: 0,
    hasEnded: false,
    grant: (credit: number) => {
      check.granted += credit;
      send({ kind: 'stream.window', call_id, direction, credit });
    },
    take(item: { kind: 'stream.item'; sequence: number } | { kind: 'stream.end' }) {
      assert.ok(!check.hasEnded, 'A stream went on after its end.');
      if (item.kind === 'stream.end') check.hasEnded = true;
      else assert.ok(item.sequence === check.received && ++check.received <= check.granted, 'An item had no credit.');
    },
  };
  return check;
}
