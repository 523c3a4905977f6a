// What the store remembers of the project, and of each copy, from one checkpoint to the next.
// None of it is needed to read a checkpoint.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { namesIn, readText, removeEntries, replaceFile, repositoryOf, shortHash, type Tree } from './repository.ts';

const CACHE_DIR = 'cache';
const CHECKSUM_CHARS = 40;

const checksumOf = (json: string) => createHash('sha1').update(json).digest('hex');
const nameFor = (indexKey: string | undefined) => (indexKey === undefined ? 'project' : shortHash(indexKey));

/** Relative to the repository, as are the `file` arguments below. */
export function cacheDirOf({ dir, indexKey = dir }: Tree): string {
  return join(CACHE_DIR, nameFor(indexKey));
}

export function listCacheDirs(tree: Tree): string[] {
  return namesIn(join(repositoryOf(tree), CACHE_DIR)).map((name) => join(CACHE_DIR, name));
}

/** Undefined if the file is missing, or no longer as it was written. */
export function readCache<T>(tree: Tree, file: string): T | undefined {
  const text = readText(join(repositoryOf(tree), file)) ?? '';
  const json = text.slice(CHECKSUM_CHARS);
  return text.startsWith(checksumOf(json)) ? (JSON.parse(json) as T) : undefined;
}

export function writeCache(tree: Tree, file: string, value: unknown): Promise<void> {
  const json = JSON.stringify(value);
  return replaceFile(tree, file, checksumOf(json) + json);
}

/** Forgets how the files of copies looked, except of those with these keys. The project's own index stays. */
export async function dropStatIndexes(tree: Tree, keep: readonly string[]): Promise<void> {
  const kept = new Set([undefined, ...keep].map(nameFor));
  await removeEntries(join(repositoryOf(tree), CACHE_DIR), (name) => !kept.has(name));
}
