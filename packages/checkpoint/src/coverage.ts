// Decides which entries a checkpoint covers. The run in between may have changed the ignore rules in any way.
import { realpathSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { arrivalCheck } from './arrivals.ts';
import { lookUp } from './disk.ts';
import { ifReadable } from './errors.ts';
import { linesOf } from './git.ts';
import type { Entry } from './listing.ts';
import { isSkipped, listFiles, readNotes } from './notes.ts';
import { toStoredPath } from './paths.ts';
import { runStoreGit, type Tree } from './repository.ts';

/** Paths of directories end in `/` throughout. */
export interface Coverage {
  /** What the earlier checkpoint left out, as in its notes. */
  readonly skipped: ReadonlyMap<string, number>;
  /** Whether this stays out whatever the ignore rules say now. */
  barred(path: string, entry: Entry): boolean;
  /** Whether the earlier checkpoint holds this, so that it stays in whatever else is true. */
  held(path: string): Promise<boolean>;
}

export async function coverageSince(tree: Tree, since: string | undefined): Promise<Coverage> {
  if (since === undefined) return { skipped: new Map(), barred: () => false, held: async () => false };
  const [{ skipped, dirs }, arrived] = await Promise.all([readNotes(tree, since), arrivalCheck(tree, since)]);
  // An ignored file that was moved is no new file either, and an undo must not delete it.
  const identities = new Set(skipped.values());
  let files: Map<string, string> | undefined;
  return {
    skipped,
    barred: (path, entry) => skipped.has(path) || identities.has(entry.identity) || arrived(entry),
    async held(path) {
      if (skipped.has(path)) return false;
      if (path.endsWith('/')) return dirs.has(path.slice(0, -1));
      files ??= await listFiles(tree, since);
      return files.has(path);
    },
  };
}

export function excludedDirs({ root, storeDir, exclude = [] }: Tree): Set<string> {
  return new Set([storeDir, ...exclude].flatMap((dir) => realPathIn(root, dir)?.concat('/') ?? []));
}

/** Which of these paths lead to something that the checkpoint does not hold, such as an ignored file. */
export async function uncoveredPaths(tree: Tree, checkpoint: string, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const notes = await readNotes(tree, checkpoint);
  // An edit through a symlink changes its target, which may be ignored or lie outside the root.
  const targets = paths.map((path) => (path.isWellFormed() && realPathIn(tree.root, resolve(tree.root, path))) || path);
  if (targets.every((target) => notes.dirs.has(target))) return [];
  const request = targets.map((target) => `${checkpoint}:${toStoredPath(target)}\n`).join('');
  const answers = linesOf(await runStoreGit(tree, ['cat-file', '--batch-check=found'], request));
  const isUncovered = (target: string, i: number) =>
    answers[i] !== 'found' &&
    !notes.dirs.has(target) &&
    // A file that was deleted from a covered place is covered.
    (isSkipped(notes, target) || lookUp(tree.root, target) !== 'absent');
  return paths.filter((path, i) => isUncovered(targets[i] ?? path, i));
}

function realPathIn(root: string, path: string): string | undefined {
  const real = ifReadable(() => realpathSync.native(path));
  return real && relative(root, real).replaceAll(sep, '/');
}
