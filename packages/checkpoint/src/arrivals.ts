// A file that a run moves in from an ignored directory, or from outside, is no new file: an undo would delete the only
// copy. It gives itself away by being older than the run's first checkpoint, which did not hold it under any name.
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isDir, lookUp } from './disk.ts';
import { type Entry, EXACT_FILE_SYSTEMS, isOnFileSystem } from './listing.ts';
import { replaceFile, repositoryOf, type Tree } from './repository.ts';

const ID_BYTES = 40;
const LOCAL_FILE_SYSTEMS = { ...EXACT_FILE_SYSTEMS, overlay: 0x794c7630 };

const fileOf = (tree: Tree) => join(repositoryOf(tree), 'identities');

/** Called for a run's first checkpoint. The written file's own time says when that was, by the disk's clock. */
export async function saveIdentities(tree: Tree, checkpoint: string, identities: readonly number[]): Promise<void> {
  const bytes = new Uint8Array(new Float64Array(identities).buffer);
  await replaceFile(fileOf(tree), Buffer.concat([Buffer.from(checkpoint), bytes]));
}

export async function arrivalCheck(
  tree: Tree,
  since: string,
  platform = process.platform,
): Promise<(entry: Entry) => boolean> {
  // Elsewhere, copying or unpacking can give a new file an old birth time.
  const saved = platform === 'linux' ? await readFile(fileOf(tree)).catch(() => undefined) : undefined;
  if (saved?.toString('latin1', 0, ID_BYTES) !== since) return () => false;
  const { mtimeMs, dev } = await stat(fileOf(tree));
  const bytes = new Uint8Array(saved.subarray(ID_BYTES));
  const known = new Set(new Float64Array(bytes.buffer, 0, bytes.length >> 3));
  // Another device may be a server, with a clock of its own.
  const bothLocal = [tree.root, fileOf(tree)].every((path) => isOnFileSystem(path, LOCAL_FILE_SYSTEMS));
  const root = lookUp(tree.root, '');
  const device = bothLocal && isDir(root) ? root.dev : dev;
  return (entry) => entry.bornAt < mtimeMs && entry.device === device && !known.has(entry.identity);
}
