/** One call of an operation, from the request's bytes to the reply's, whichever way DSH delivers it. */
import { messageOf } from '@dsh-gangway/text';
import type { RouteReply } from '../wire.ts';

/** `input` is the page's JSON, unchecked. `signal` fires when the page hangs up or the plugin stops. */
export type Operation = (input: unknown, signal: AbortSignal) => unknown;

export interface Call {
  readonly contentType: string | null | undefined;
  readonly body: AsyncIterable<Uint8Array> | null;
  readonly signal: AbortSignal;
}

export interface Answer {
  readonly status: number;
  readonly json: string;
}

export const ANSWER_HEADERS = {
  'content-type': 'application/json; charset=utf-8',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
};

const MAX_BODY_BYTES = 1024 * 1024;

function reply(status: number, body: RouteReply): Answer {
  return { status, json: JSON.stringify(body) };
}

export function refusal(status: number, error: string): Answer {
  return reply(status, { error });
}

export async function answer(operation: Operation, { contentType, body, signal }: Call): Promise<Answer> {
  // A form of another site cannot send this type, and its scripts need a preflight that nobody answers.
  if (!/^application\/json\s*(;|$)/i.test(contentType ?? ''))
    return refusal(415, 'Send the request as application/json.');
  let input: unknown;
  try {
    const bytes = await readUpTo(MAX_BODY_BYTES, body);
    if (!bytes) return refusal(413, 'The request is larger than 1 MB.');
    input = JSON.parse(bytes.toString());
  } catch {
    return refusal(400, 'The request is not JSON.');
  }
  try {
    return reply(200, { value: await operation(input, signal) });
  } catch (error) {
    return refusal(500, messageOf(error));
  }
}

async function readUpTo(maxBytes: number, body: Call['body']): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
