import type { AgyEvent } from './events.ts';
import { readLine } from './parse.ts';

const MB = 1024 * 1024;
const LINE_FEED = 10;

export interface DecoderOptions {
  /** 64 MB unless given. */
  readonly maxLineBytes?: number;
  /** Gets each line, or part of one, that is no event, such as a wrapper's complaint. */
  readonly onText?: (text: string) => void;
}

export interface Decoder {
  /** Reports each event that the chunk completes. After a `LineTooLongError`, every write throws one. */
  write(chunk: Uint8Array): void;
  /** Reports a last event that had no line feed. */
  end(): void;
}

export class LineTooLongError extends Error {
  override readonly name = 'LineTooLongError';
  readonly code = 'AGY_LINE_TOO_LONG';
  constructor(maxLineBytes: number) {
    const limit = maxLineBytes % MB === 0 ? `${maxLineBytes / MB} MB` : `${maxLineBytes} bytes`;
    super(`agy printed a line longer than ${limit}. Ask it to write large output to a file instead.`);
  }
}

/** Turns agy's stdout, cut anywhere, into events. */
export function createDecoder(onEvent: (event: AgyEvent) => void, options: DecoderOptions = {}): Decoder {
  const { maxLineBytes = 64 * MB, onText } = options;
  if (!(maxLineBytes >= 1)) throw new RangeError(`maxLineBytes must be at least 1, not ${maxLineBytes}.`);
  const utf8 = new TextDecoder();
  let unfinished = '';
  let unfinishedBytes = 0;

  const report = (line: string) => readLine(line, onEvent, onText);

  function take(piece: Buffer): void {
    const firstBreak = piece.indexOf(LINE_FEED);
    unfinishedBytes += firstBreak < 0 ? piece.length : firstBreak;
    if (unfinishedBytes > maxLineBytes) {
      unfinished = '';
      throw new LineTooLongError(maxLineBytes);
    }
    // Only the new text is searched, which keeps a huge line linear. readline would also break at U+2028.
    const lines = utf8.decode(piece, { stream: true }).split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    if (firstBreak >= 0) unfinishedBytes = piece.length - piece.lastIndexOf(LINE_FEED) - 1;
    for (const line of lines) report(line);
  }

  return {
    write(chunk) {
      const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
      // In a piece no longer than the limit, only the first line can be too long.
      for (let at = 0; at < bytes.length; at += maxLineBytes) take(bytes.subarray(at, at + maxLineBytes));
    },
    end() {
      const line = unfinished + utf8.decode();
      unfinished = '';
      report(line);
    },
  };
}

/** The events of a byte stream, such as a child's stdout. */
export async function* parseEvents(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options?: DecoderOptions,
): AsyncGenerator<AgyEvent, void> {
  const events: AgyEvent[] = [];
  const decoder = createDecoder((event) => events.push(event), options);
  for await (const chunk of chunks) {
    try {
      decoder.write(chunk);
    } finally {
      // The events before an over-long line still count.
      yield* events.splice(0);
    }
  }
  decoder.end();
  yield* events;
}
