// A file that a run moves in from outside, or from a directory that was not walked, is no new file: an undo would
// delete the only copy. It is older than the run's first checkpoint, which did not know it under any name.
import { mkdirSync, mkdtempSync, readFileSync, rmdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDirOf } from './cache.ts';
import { isDir, lookUp } from './disk.ts';
import { ifReadable } from './errors.ts';
import { type Entry, EXACT_FILE_SYSTEMS, isOnFileSystem } from './listing.ts';
import { dirOf, namesIn, remove, replaceFile, repositoryOf, TEMPORARY_DIR, type Tree } from './repository.ts';
import type { Scan } from './scan-result.ts';

const LOCAL_FILE_SYSTEMS = { ...EXACT_FILE_SYSTEMS, overlay: 0x794c7630 };
/** While a run works in a tree, others may take first checkpoints of it too. */
const LISTS_KEPT = 16;
// Elsewhere, copying or unpacking can give a new file an old birth time.
const BIRTH_TIMES_ARE_TRUE = process.platform === 'linux';

const listsOf = (tree: Tree) => join(cacheDirOf(tree), 'identities');

/**
 * Call it before the scan of a run's first checkpoint, and its result afterwards. The time is read beforehand, since
 * the scan can miss a file that is created while it goes on.
 */
export function beginIdentities(tree: Tree): ((checkpoint: string, scan: Scan) => Promise<void>) | undefined {
  if (!BIRTH_TIMES_ARE_TRUE) return undefined;
  const beganAt = timeOnDisk(tree);
  return (checkpoint, { dirs }) => {
    const identities: number[] = [];
    for (const { files } of dirs.values()) for (const { identity } of files) identities.push(identity);
    return saveList(tree, checkpoint, new Float64Array([beganAt, identities.length, ...identities]));
  };
}

/** Birth times come from the disk's clock, which is coarser than ours and may be a server's. */
function timeOnDisk(tree: Tree): number {
  const temporary = join(repositoryOf(tree), TEMPORARY_DIR);
  mkdirSync(temporary, { recursive: true, mode: 0o700 });
  const probe = mkdtempSync(join(temporary, 'clock-'));
  const { mtimeMs } = statSync(probe);
  rmdirSync(probe);
  return mtimeMs;
}

async function saveList(tree: Tree, checkpoint: string, numbers: Float64Array): Promise<void> {
  await replaceFile(tree, join(listsOf(tree), checkpoint), Buffer.from(numbers.buffer));
  const dir = join(repositoryOf(tree), listsOf(tree));
  const writtenAt = (name: string) => ifReadable(() => statSync(join(dir, name)).mtimeMs) ?? 0;
  const lists = namesIn(dir).map((name) => ({ name, at: writtenAt(name) }));
  for (const { name } of lists.sort((a, b) => b.at - a.at).slice(LISTS_KEPT)) await remove(join(dir, name));
}

export function arrivalCheck(tree: Tree, since: string): (entry: Entry) => boolean {
  const file = join(repositoryOf(tree), listsOf(tree), since);
  const saved = ifReadable(() => ({ stats: statSync(file), bytes: new Uint8Array(readFileSync(file)) }));
  if (saved === undefined) return () => false;
  const numbers = new Float64Array(saved.bytes.buffer, 0, saved.bytes.length >> 3);
  const [beganAt = 0, count] = numbers;
  if (count !== numbers.length - 2) return () => false; // The list is torn.
  const known = new Set(numbers.subarray(2));
  // Another device may be a server, with a clock of its own.
  const bothLocal = [dirOf(tree), file].every((path) => isOnFileSystem(path, LOCAL_FILE_SYSTEMS));
  const root = lookUp(dirOf(tree), '');
  const device = bothLocal && isDir(root) ? root.dev : saved.stats.dev;
  return (entry) => entry.bornAt < beganAt && entry.device === device && !known.has(entry.identity);
}
