/** One JSON-RPC object per line, in both directions. */
import * as z from 'zod/mini';
import { BridgeError } from './errors.ts';

/** The line feed counts. */
export const MAX_FRAME_BYTES = 8 * 1024 * 1024;

const LINE_FEED = 0x0a;
const requestId = z.union([z.string().check(z.minLength(1), z.maxLength(512)), z.int()]);
const identified = z.object({ id: requestId });
const call = z.object({
  jsonrpc: z.literal('2.0'),
  id: z.optional(requestId),
  method: z.string(),
  params: z.nullish(z.record(z.string(), z.unknown())),
});

export type RequestId = z.infer<typeof requestId>;

/** A call without an id is a notification. */
export type Frame =
  | { readonly id: RequestId | undefined; readonly method: string; readonly params: Record<string, unknown> }
  | { readonly id: RequestId | null; readonly error: BridgeError };

/** Turns a socket's chunks into frames. A line past the limit is reported at once and skipped, never held. */
export function frameReader(maxBytes: () => number): (chunk: Buffer) => Generator<Frame> {
  let parts: Buffer[] = [];
  let held = 0;
  let skipping = false;
  return function* (chunk) {
    for (let start = 0; start < chunk.length; ) {
      const lineFeed = chunk.indexOf(LINE_FEED, start);
      const end = lineFeed === -1 ? chunk.length : lineFeed;
      held += end - start;
      if (!skipping && held >= maxBytes()) {
        skipping = true;
        parts = [];
        yield { id: null, error: tooLarge() };
      }
      if (!skipping) parts.push(chunk.subarray(start, end));
      if (lineFeed === -1) return;
      if (!skipping) yield parseFrame(Buffer.concat(parts).toString());
      [parts, held, skipping, start] = [[], 0, false, end + 1];
    }
  };
}

export function encodeFrame(message: object): Buffer {
  // A lone surrogate crashes the Connector. JSON.stringify escapes those and no other surrogate.
  const line = JSON.stringify({ jsonrpc: '2.0', ...message }).replace(/\\\\|\\ud[89a-f][0-9a-f]{2}/g, (sequence) =>
    sequence.length === 2 ? sequence : '\ufffd',
  );
  const bytes = Buffer.from(`${line}\n`);
  if (bytes.length > MAX_FRAME_BYTES) throw tooLarge();
  return bytes;
}

function parseFrame(line: string): Frame {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return { id: null, error: new BridgeError('PARSE_ERROR', 'That line is not JSON. Send one object per line.') };
  }
  const { data } = call.safeParse(value);
  if (data) return { id: data.id, method: data.method, params: data.params ?? {} };
  const error = new BridgeError('INVALID_REQUEST', 'Send a JSON-RPC 2.0 call whose params is an object.');
  return { id: identified.safeParse(value).data?.id ?? null, error };
}

function tooLarge(): BridgeError {
  return new BridgeError('FRAME_TOO_LARGE', 'A frame may hold 8 MiB at most. Send or ask for less at a time.');
}
