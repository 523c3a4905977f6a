// A Git state is a small checkpoint that holds the refs and the index entries of each repository in a tree.
// While a repository's files look as they did last time, no Git is asked and nothing is stored.
import { join } from 'node:path';
import { openBlobs } from './blobs.ts';
import { cacheDirOf, readCache, writeCache } from './cache.ts';
import { listIndex } from './index-entries.ts';
import { listFiles, readNotes } from './notes.ts';
import { listPacks } from './packs.ts';
import { childOf, isGitName, nameOf, parentOf } from './paths.ts';
import { readStore } from './repair.ts';
import type { Tree } from './repository.ts';
import { blobIdOf, storeSmallCheckpoint } from './small-checkpoint.ts';
import { indexStamp, openRepository, readRefs, refsStamp, type UserRepository } from './user-repository.ts';

/** The ids of a repository's two blobs. An empty blob says that Git could not read that part. */
export type RepositoryBlobs = Record<keyof typeof PARTS, string>;

interface Cache {
  readonly id: string;
  /** The store's packs at the time. While they are all there, so are the state and its blobs. */
  readonly packs: string[];
  readonly files: [path: string, { readonly stamp: string | undefined; readonly blob: string }][];
}

const PARTS = {
  refs: {
    stamp: refsStamp,
    read: async (repository: UserRepository) => Buffer.from(JSON.stringify(await readRefs(repository))),
  },
  // The last byte keeps an index without entries from looking unreadable.
  index: {
    stamp: indexStamp,
    read: async (repository: UserRepository) => Buffer.concat([await listIndex(repository), Buffer.from('\n')]),
  },
};

/**
 * Records the Git state of the tree's own repository, and of those that `checkpoint` found inside it.
 * Returns an id, which is pruned like a checkpoint's. Equal ids mean that nothing happened.
 */
export async function readGitState(tree: Tree, checkpoint: string): Promise<string> {
  const cacheFile = join(cacheDirOf(tree), 'git-state');
  const notes = await readNotes(tree, checkpoint);
  const [cache, packs] = [readCache<Cache>(tree, cacheFile), new Set(listPacks(tree))];
  const valid = cache?.packs.every((pack) => packs.has(pack)) ? cache : undefined;
  const known = new Map(valid?.files);
  const nested = [...notes.skipped.keys()]
    .map((key) => key.replace(/\/$/, ''))
    .filter((path) => isGitName(nameOf(path)));
  // A repository that a checkpoint no longer reaches must not pass for removed.
  const dirs = new Set([...nested, ...(cache?.files.map(([path]) => path) ?? [])].map(parentOf).concat(''));

  const files: Cache['files'] = [];
  const contents = new Map<string, Buffer>();
  for (const dir of [...dirs].sort()) {
    const repository = dir.isWellFormed() ? openRepository(tree, dir) : undefined;
    if (repository === undefined) continue;
    const parts = Object.entries(PARTS).map(async ([name, part]): Promise<Cache['files'][number]> => {
      const [path, stamp] = [childOf(dir, name), part.stamp(repository)];
      const earlier = known.get(path);
      if (stamp !== undefined && earlier?.stamp === stamp) return [path, earlier];
      const content = await part.read(repository).catch(() => Buffer.of());
      contents.set(path, content);
      return [path, { stamp: content.length > 0 ? stamp : undefined, blob: blobIdOf(content) }];
    });
    files.push(...(await Promise.all(parts)));
  }

  const isStored =
    valid && files.length === known.size && files.every(([path, { blob }]) => blob === known.get(path)?.blob);
  if (isStored && contents.size === 0) return valid.id;
  const id = isStored
    ? valid.id
    : await storeSmallCheckpoint(tree, {}, (importer) => {
        for (const [path, { blob }] of files) importer.put(path, contents.get(path) ?? blob);
      });
  await writeCache(tree, cacheFile, { id, packs: listPacks(tree), files } satisfies Cache);
  return id;
}

/** The repositories of a state, by their directories. */
export async function listRepositories(tree: Tree, state: string): Promise<Map<string, RepositoryBlobs>> {
  const files = await readStore(tree, [state], () => listFiles(tree, state));
  const repositories = new Map<string, RepositoryBlobs>();
  for (const [path, refs] of files) {
    const index = nameOf(path) === 'refs' ? files.get(childOf(parentOf(path), 'index')) : undefined;
    if (index !== undefined) repositories.set(parentOf(path), { refs, index });
  }
  return repositories;
}

/** Undefined for a part that is missing or could not be read. */
export async function readParts(tree: Tree, ids: readonly (string | undefined)[]): Promise<(Buffer | undefined)[]> {
  const blobs = await openBlobs(
    tree,
    ids.filter((id) => id !== undefined),
  );
  try {
    const parts: (Buffer | undefined)[] = [];
    let next = 0;
    for (const id of ids) parts.push(id === undefined ? undefined : await blobs.read(next++));
    return parts.map((part) => (part?.length ? part : undefined));
  } finally {
    await blobs.stop();
  }
}
