// A file that a run moves in from outside, or from a directory that was not walked, is no new file: an undo would
// delete the only copy. It is older than the run's first checkpoint, which did not know it under any name.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDirOf } from './cache.ts';
import { isDir, lookUp } from './disk.ts';
import { ifReadable } from './errors.ts';
import { type Entry, EXACT_FILE_SYSTEMS, isOnFileSystem } from './listing.ts';
import { dirOf, namesIn, remove, replaceFile, repositoryOf, type Tree } from './repository.ts';

const LOCAL_FILE_SYSTEMS = { ...EXACT_FILE_SYSTEMS, overlay: 0x794c7630 };
/** While a run works in a tree, others may take first checkpoints of it too. */
const LISTS_KEPT = 16;
// Elsewhere, copying or unpacking can give a new file an old birth time.
const BIRTH_TIMES_ARE_TRUE = process.platform === 'linux';

const listsOf = (tree: Tree) => join(cacheDirOf(tree), 'identities');

/** Called for a run's first checkpoint. The written file's own time says when that was, by the disk's clock. */
export async function saveIdentities(tree: Tree, checkpoint: string, identities: readonly number[]): Promise<void> {
  if (!BIRTH_TIMES_ARE_TRUE) return;
  const bytes = Buffer.from(new Float64Array([identities.length, ...identities]).buffer);
  await replaceFile(tree, join(listsOf(tree), checkpoint), bytes);
  const dir = join(repositoryOf(tree), listsOf(tree));
  const writtenAt = (name: string) => ifReadable(() => statSync(join(dir, name)).mtimeMs) ?? 0;
  const lists = namesIn(dir).map((name) => ({ name, at: writtenAt(name) }));
  for (const { name } of lists.sort((a, b) => b.at - a.at).slice(LISTS_KEPT)) await remove(join(dir, name));
}

export function arrivalCheck(tree: Tree, since: string): (entry: Entry) => boolean {
  const file = join(repositoryOf(tree), listsOf(tree), since);
  const saved = ifReadable(() => ({ stats: statSync(file), bytes: new Uint8Array(readFileSync(file)) }));
  if (saved === undefined) return () => false;
  const { mtimeMs, dev } = saved.stats;
  const numbers = new Float64Array(saved.bytes.buffer, 0, saved.bytes.length >> 3);
  if (numbers[0] !== numbers.length - 1) return () => false; // The list is torn.
  const known = new Set(numbers.subarray(1));
  // Another device may be a server, with a clock of its own.
  const bothLocal = [dirOf(tree), file].every((path) => isOnFileSystem(path, LOCAL_FILE_SYSTEMS));
  const root = lookUp(dirOf(tree), '');
  const device = bothLocal && isDir(root) ? root.dev : dev;
  return (entry) => entry.bornAt < mtimeMs && entry.device === device && !known.has(entry.identity);
}
