// The index remembers how each file looked at the last checkpoint, so that only changed files are read again.
// Git's own index will not do: it compares whole seconds, knows two modes, and has a lock that a kill leaves behind.
import type { Stats } from 'node:fs';
import { join } from 'node:path';
import { digest } from '@dsh-gangway/system';
import { cacheDirOf, listCacheDirs, readCache, writeCache } from './cache.ts';
import { listPacks } from './packs.ts';
import { remove, repositoryOf, type Tree } from './repository.ts';

export interface IndexedDir {
  /** The directory's own stamp. */
  readonly stamp: number;
  /** The recorded files, and their stamps. */
  readonly names: string[];
  readonly stamps: number[];
  /** Every other name in the directory. */
  readonly others: string[];
}

export interface StatIndex {
  readonly checkpoint: string;
  readonly dirs: ReadonlyMap<string, IndexedDir>;
}

interface StoredIndex {
  readonly checkpoint: string;
  /** The store's packs at that time. Once one is gone, the checkpoint may lack files. */
  readonly packs: readonly string[];
  readonly dirs: [string, IndexedDir][];
}

const INDEX_FILE = 'index';

/** Undefined if there is none that can be trusted. */
export function readIndex(tree: Tree): StatIndex | undefined {
  const stored = load(tree, join(cacheDirOf(tree), INDEX_FILE), listPacks(tree));
  return stored && { checkpoint: stored.checkpoint, dirs: new Map(stored.dirs) };
}

export async function writeIndex(tree: Tree, { checkpoint, dirs }: StatIndex): Promise<void> {
  const stored: StoredIndex = { checkpoint, packs: listPacks(tree), dirs: [...dirs] };
  await writeCache(tree, join(cacheDirOf(tree), INDEX_FILE), stored);
}

/** After a pruning has replaced `oldPacks`, the indexes of the kept checkpoints hold for the new pack. */
export async function renewIndexes(tree: Tree, kept: readonly string[], oldPacks: readonly string[]): Promise<void> {
  for (const file of listCacheDirs(tree).map((dir) => join(dir, INDEX_FILE))) {
    const stored = load(tree, file, oldPacks);
    if (stored && kept.includes(stored.checkpoint)) await writeCache(tree, file, { ...stored, packs: listPacks(tree) });
    else await remove(join(repositoryOf(tree), file));
  }
}

function load(tree: Tree, file: string, packs: readonly string[]): StoredIndex | undefined {
  const stored = readCache<StoredIndex>(tree, file);
  const present = new Set(packs);
  return stored?.packs.every((pack) => present.has(pack)) ? stored : undefined;
}

/** A number that follows a file through a rename, and that a later file in the same inode does not share. */
export function identityOf(stats: Stats): number {
  return digest(stats.birthtimeMs || stats.mtimeMs, stats.ino, stats.dev, 0);
}
