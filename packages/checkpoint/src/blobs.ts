import { linesOf } from './git.ts';
import { runStoreGit, startStoreGit, type Tree } from './repository.ts';

export interface BlobReader {
  /** Passes the next blob to `write`, piece by piece. */
  next(write: (bytes: Buffer) => unknown): Promise<void>;
  stop(): Promise<void>;
}

/** Reads these blobs in order through one Git process. Fails at once if any is missing. */
export async function openBlobs(tree: Tree, blobs: readonly string[]): Promise<BlobReader> {
  const request = blobs.map((blob) => `${blob}\n`).join('');
  const sizes = linesOf(await runStoreGit(tree, ['cat-file', '--batch-check=%(objectsize)'], request)).map(Number);
  if (sizes.some(Number.isNaN)) throw new Error(`the checkpoint in ${tree.storeDir} is incomplete`);

  const git = startStoreGit(tree, ['cat-file', '--batch=', '--buffer']);
  git.stdin.end(request);
  const chunks = (git.stdout as AsyncIterable<Buffer>)[Symbol.asyncIterator]();
  const readAhead = () => chunks.next().catch(() => ({ done: true as const, value: undefined }));
  let upcoming = readAhead();
  let rest: Buffer = Buffer.alloc(0);

  async function read(length: number, write?: (bytes: Buffer) => unknown): Promise<void> {
    for (let left = length; left > 0; ) {
      if (rest.length === 0) {
        const chunk = await upcoming;
        if (chunk.done) {
          await git.finished;
          throw new Error('git stopped in the middle of a file');
        }
        rest = chunk.value;
        upcoming = readAhead();
      }
      const piece = rest.subarray(0, left);
      rest = rest.subarray(piece.length);
      left -= piece.length;
      await write?.(piece);
    }
  }

  let position = 0;
  return {
    async next(write) {
      // Each blob comes between two newlines.
      await read(1);
      await read(sizes[position++] ?? 0, write);
      await read(1);
    },
    stop: () => git.stop(),
  };
}
