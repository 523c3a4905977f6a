import { linesOf } from './git.ts';
import { isSkipped, listFiles, modeOf, type Notes, readBothNotes } from './notes.ts';
import { AREAS, fromStoredPath } from './paths.ts';
import { readStore } from './repair.ts';
import { runStoreGit, type Tree } from './repository.ts';

export interface Version {
  readonly blob: string;
  readonly mode: number;
}

export interface Difference {
  readonly path: string;
  readonly before: Version | undefined;
  readonly after: Version | undefined;
}

export interface Comparison {
  readonly before: Notes;
  readonly after: Notes;
  /** Sorted by path. A file that either checkpoint skipped is never among them. */
  readonly files: Difference[];
  /** Files that one checkpoint holds and the other skipped. */
  readonly heldOnce: Difference[];
}

/** The files whose content or mode differs, ignored ones included. It knows no renames. */
export function findDifferences(tree: Tree, beforeId: string, afterId: string): Promise<Comparison> {
  return readStore(tree, [beforeId, afterId], () => readDifferences(tree, beforeId, afterId));
}

/** For use inside `readStore`. */
export async function readDifferences(tree: Tree, beforeId: string, afterId: string): Promise<Comparison> {
  const [[before, after], raw] = await Promise.all([
    readBothNotes(tree, beforeId, afterId),
    runStoreGit(tree, ['diff-tree', '-r', '--no-renames', '--raw', beforeId, afterId, '--', ...AREAS]),
  ]);
  const files = new Map<string, Difference>();
  const versionIn = (notes: Notes, path: string, blob = '') =>
    /^0*$/.test(blob) ? undefined : { blob, mode: modeOf(notes, path) };
  // A file that has become ignored, or is no longer, is noted twice: once for each area.
  const note = (path: string, blobBefore?: string, blobAfter?: string) =>
    files.set(path, {
      path,
      before: versionIn(before, path, blobBefore) ?? files.get(path)?.before,
      after: versionIn(after, path, blobAfter) ?? files.get(path)?.after,
    });

  for (const line of linesOf(raw)) {
    const [, , blobBefore, blobAfter, , stored = ''] = line.split(/[ \t]/);
    note(fromStoredPath(stored), blobBefore, blobAfter);
  }
  const onlyModeDiffers = (path: string) => !files.has(path) && modeOf(before, path) !== modeOf(after, path);
  if (before.usualMode !== after.usualMode || [...before.modes.keys(), ...after.modes.keys()].some(onlyModeDiffers)) {
    for (const [path, blob] of await listFiles(tree, afterId)) if (onlyModeDiffers(path)) note(path, blob, blob);
  }

  const differing = [...files.values()]
    .filter((file) => file.before?.blob !== file.after?.blob || file.before?.mode !== file.after?.mode)
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const isKnown = ({ path }: Difference) => !isSkipped(before, path) && !isSkipped(after, path);
  return { before, after, files: differing.filter(isKnown), heldOnce: differing.filter((file) => !isKnown(file)) };
}
