import { endInput } from '@dsh-gangway/system';
import { CheckpointLostError } from './errors.ts';
import { linesOf } from './git.ts';
import { runStoreGit, startStoreGit, type Tree } from './repository.ts';

export interface BlobReader {
  /** Passes the blob at this index to `write`, piece by piece. Blobs may be left out, but not read out of order. */
  send(index: number, write: (bytes: Buffer) => unknown): Promise<void>;
  read(index: number): Promise<Buffer>;
  readonly sizes: readonly number[];
  stop(): Promise<void>;
}

/** Reads these blobs in order through one Git process. Fails at once if any is missing. */
export async function openBlobs(tree: Tree, blobs: readonly string[]): Promise<BlobReader> {
  const request = blobs.map((blob) => `${blob}\n`).join('');
  const sizes = linesOf(await runStoreGit(tree, ['cat-file', '--batch-check=%(objectsize)'], request)).map(Number);
  if (sizes.some(Number.isNaN)) throw new CheckpointLostError(tree.root);
  // Each blob comes between two newlines.
  let total = 0;
  const ends = sizes.map((size) => (total += size + 2) - 1);

  const git = startStoreGit(tree, ['cat-file', '--batch=', '--buffer']);
  endInput(git.stdin, request);
  const chunks = (git.stdout as AsyncIterable<Buffer>)[Symbol.asyncIterator]();
  const readAhead = () => chunks.next().catch(() => ({ done: true as const, value: undefined }));
  let upcoming = readAhead();
  let rest: Buffer = Buffer.alloc(0);
  let position = 0;

  async function readUpTo(end: number, write?: (bytes: Buffer) => unknown): Promise<void> {
    while (position < end) {
      if (rest.length === 0) {
        const chunk = await upcoming;
        if (chunk.done) {
          await git.finished;
          throw new Error('git stopped in the middle of a file');
        }
        rest = chunk.value;
        upcoming = readAhead();
      }
      const piece = rest.subarray(0, end - position);
      rest = rest.subarray(piece.length);
      position += piece.length;
      await write?.(piece);
    }
  }

  const send: BlobReader['send'] = async (index, write) => {
    const end = ends[index] ?? 0;
    await readUpTo(end - (sizes[index] ?? 0));
    await readUpTo(end, write);
  };
  return {
    send,
    async read(index) {
      const pieces: Buffer[] = [];
      await send(index, (bytes) => pieces.push(bytes));
      return Buffer.concat(pieces);
    },
    sizes,
    stop: () => git.stop(),
  };
}
