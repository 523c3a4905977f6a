// Changes to what a checkpoint does not hold. Silence about them would pass for "no changes".
import { type Change, kindOf } from './change.ts';
import type { Comparison } from './compare.ts';
import { linesOf } from './git.ts';
import { isSkipped, NO_IDENTITY, type Notes, type Trace, traceAt } from './notes.ts';
import { parentOf, pathOf } from './paths.ts';
import { runStoreGit, type Tree } from './repository.ts';

type Looks = Pick<Trace, 'size' | 'mtimeMs'>;

export async function unheldChanges(tree: Tree, comparison: Comparison): Promise<Change[]> {
  const { before, after } = comparison;
  const held = await sizesOfHeld(tree, comparison);
  /** Undefined if nothing was there. */
  function looksIn(notes: Notes, key: string, side: 'before' | 'after'): Looks | undefined {
    return traceAt(notes, key) ?? (key.endsWith('/') && notes.dirs.has(pathOf(key)) ? {} : held[side].get(key));
  }

  const changes: Change[] = [];
  for (const key of new Set([...before.skipped.keys(), ...after.skipped.keys()])) {
    const [was, is] = [looksIn(before, key, 'before'), looksIn(after, key, 'after')];
    if (was && is && !differ(was, is) && !hasSlippedAway(comparison, key)) continue;
    if (isUnknown(before, key) || isUnknown(after, key)) continue;
    changes.push({ path: key, kind: kindOf(was, is), unrestorable: true });
  }
  return changes;
}

function differ(a: Looks, b: Looks): boolean {
  const differIn = (field: keyof Looks) => a[field] !== undefined && b[field] !== undefined && a[field] !== b[field];
  return differIn('size') || differIn('mtimeMs');
}

/** It was held or walked, and has since become unreadable or got too many files. */
function hasSlippedAway({ before, after }: Comparison, key: string): boolean {
  if (before.skipped.has(key)) return false;
  const now = after.skipped.get(key);
  return now?.reason === 'unreadable' || (key.endsWith('/') && now?.mtimeMs !== undefined);
}

function isUnknown(notes: Notes, key: string): boolean {
  const skipped = notes.skipped.get(key);
  if (skipped) return skipped.identity === NO_IDENTITY || skipped.reason === 'excluded';
  return isSkipped(notes, `${parentOf(pathOf(key))}/`);
}

/** For each side, the files that it holds and the other skipped. */
async function sizesOfHeld(tree: Tree, { heldOnce }: Comparison) {
  const request = heldOnce.map((file) => `${(file.before ?? file.after)?.blob}\n`).join('');
  const sizes = request && linesOf(await runStoreGit(tree, ['cat-file', '--batch-check=%(objectsize)'], request));
  const held = { before: new Map<string, Looks>(), after: new Map<string, Looks>() };
  for (const [i, file] of heldOnce.entries())
    held[file.before ? 'before' : 'after'].set(file.path, { size: Number(sizes[i]) });
  return held;
}
