/** The last bytes of a stream of any length. */
export interface Tail {
  readonly add: (chunk: Buffer) => void;
  bytes(): Buffer;
  /** Whether its beginning may be missing. */
  isCut(): boolean;
  text(): string;
  clear(): void;
}

export function createTail(maxBytes: number): Tail {
  let chunks: Buffer[] = [];
  let size = 0;
  const kept = () => Buffer.concat(chunks).subarray(-maxBytes);
  return {
    add(chunk) {
      chunks.push(chunk);
      size += chunk.length;
      if (size < maxBytes * 2) return;
      chunks = [kept()];
      size = maxBytes;
    },
    bytes: kept,
    isCut: () => size >= maxBytes,
    // The cut can fall inside a character.
    text: () =>
      kept()
        .toString()
        .replace(/^\uFFFD+/, ''),
    clear() {
      chunks = [];
      size = 0;
    },
  };
}
