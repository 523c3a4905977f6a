// Decides how a checkpoint treats each entry. A run may change the ignore rules in any way and move anything anywhere,
// so its later checkpoints treat a file as its first one did.
import { realpathSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { arrivalCheck } from './arrivals.ts';
import { lookUp } from './disk.ts';
import { ifReadable } from './errors.ts';
import { linesOf } from './git.ts';
import { type Entry, isDirectory } from './listing.ts';
import { isSkipped, listFiles, NO_NOTES, type Notes, readNotes, type SkipReason } from './notes.ts';
import { isGitName, parentOf, pathOf, toStoredPath } from './paths.ts';
import { readStore } from './repair.ts';
import { dirOf, runStoreGit, type Tree } from './repository.ts';

/** `ignored` competes for the budget. `stillHeld` is ignored too, but was held before and need not compete. */
export type Treatment = 'ordinary' | 'ignored' | 'stillHeld' | SkipReason;

export interface Coverage {
  /** The notes of the run's first checkpoint. Empty while that one is being taken. */
  readonly earlier: Notes;
  /** A promise only in the rare case that Git must be asked. */
  treatmentOf(key: string, entry: Entry, ignoredByRule: boolean): Treatment | Promise<Treatment>;
  /** Whether the first checkpoint holds this, and not as something ignored. */
  wasOrdinary(key: string): Promise<boolean>;
  /** Whether the first checkpoint knew this entry, under any name, as ignored or skipped. */
  wasSetApart(entry: Entry): boolean;
}

export async function coverageSince(tree: Tree, since: string | undefined): Promise<Coverage> {
  const earlier = since === undefined ? NO_NOTES : await readStore(tree, [since], () => readNotes(tree, since));
  const hasArrived = since === undefined ? () => false : arrivalCheck(tree, since);
  const excluded = excludedDirs(tree);
  const byIdentity = new Map<number, Treatment>();
  for (const { identity, reason } of earlier.skipped.values()) byIdentity.set(identity, reason);
  for (const { identity } of earlier.ignored.values()) byIdentity.set(identity, 'stillHeld');
  let files: Map<string, string> | undefined;

  const mayHaveBeenOrdinary = (key: string) => {
    const dir = parentOf(key);
    return earlier.dirs.has(dir) && !earlier.ignored.has(`${dir}/`);
  };

  async function wasOrdinary(key: string): Promise<boolean> {
    if (since === undefined || !mayHaveBeenOrdinary(key)) return false;
    if (key.endsWith('/')) return earlier.dirs.has(pathOf(key));
    files ??= await listFiles(tree, since, ['files']);
    return files.has(key);
  }

  function treatmentOf(key: string, entry: Entry, ignoredByRule: boolean): Treatment | Promise<Treatment> {
    if (isGitName(entry.name)) return 'git';
    if (excluded.has(key)) return 'excluded';
    const atThisPath = earlier.skipped.get(key)?.reason ?? (earlier.ignored.has(key) ? 'stillHeld' : undefined);
    if (atThisPath !== undefined) return atThisPath;
    const origin = byIdentity.get(entry.identity);
    const treatment = origin ?? (ignoredByRule ? 'ignored' : hasArrived(entry) ? 'movedIn' : 'ordinary');
    if (treatment === 'ordinary' || !mayHaveBeenOrdinary(key)) return treatment;
    // An ordinary path stays covered. If an ignored file was moved onto it, the content must stay out of diffs.
    const isSecret =
      (origin === 'stillHeld' || origin === 'overBudget') && !isDirectory(entry.mode) && entry.links === 1;
    return wasOrdinary(key).then((was) => (was ? (isSecret ? 'stillHeld' : 'ordinary') : treatment));
  }

  return { earlier, treatmentOf, wasOrdinary, wasSetApart: (entry) => byIdentity.has(entry.identity) };
}

/** A copy leaves out the same directories as its project. It may itself lie in one of them. */
export function excludedDirs(tree: Tree): Set<string> {
  const keysIn = (top: string) =>
    [tree.storeDir, ...(tree.exclude ?? [])].flatMap((dir) => realPathIn(top, dir)?.concat('/') ?? []);
  return new Set([...new Set([tree.root, dirOf(tree)])].flatMap(keysIn));
}

/**
 * Which of these paths lead to something that the checkpoint does not hold. An ignored directory is always among them,
 * since it may be held only in part. With `ignored`, so is an ignored file that is held.
 */
export function uncoveredPaths(
  tree: Tree,
  checkpoint: string,
  paths: readonly string[],
  { ignored = false } = {},
): Promise<string[]> {
  if (paths.length === 0) return Promise.resolve([]);
  const top = dirOf(tree);
  // An edit through a symlink changes its target, which may be ignored or lie outside the root.
  const targets = paths.map((path) => (path.isWellFormed() && realPathIn(top, resolve(top, path))) || path);
  const request = targets.map((target) => `${checkpoint}:${toStoredPath(target)}\n`).join('');
  return readStore(tree, [checkpoint], async () => {
    const [notes, answers] = await Promise.all([
      readNotes(tree, checkpoint),
      runStoreGit(tree, ['cat-file', '--batch-check=found'], request).then(linesOf),
    ]);
    function isUncovered(target: string, i: number): boolean {
      if (notes.dirs.has(target)) return notes.ignored.has(`${target}/`);
      if (notes.ignored.has(target)) return ignored;
      // A file that was deleted from a covered place is covered.
      return answers[i] !== 'found' && (isSkipped(notes, target) || lookUp(top, target) !== 'absent');
    }
    return paths.filter((path, i) => isUncovered(targets[i] ?? path, i));
  });
}

function realPathIn(root: string, path: string): string | undefined {
  const real = ifReadable(() => realpathSync.native(path));
  return real && relative(root, real).replaceAll(sep, '/');
}
