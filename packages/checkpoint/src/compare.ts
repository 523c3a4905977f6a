import { linesOf } from './git.ts';
import { isSkipped, listFiles, modeOf, type Notes, readNotes } from './notes.ts';
import { fromStoredPath } from './paths.ts';
import { runStoreGit, type Tree } from './repository.ts';

export interface FileChange {
  readonly path: string;
  readonly kind: 'added' | 'modified' | 'deleted';
  /** Lines; both are 0 for a binary file. */
  readonly added: number;
  readonly removed: number;
}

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
  /** Sorted by path. */
  readonly files: Difference[];
}

export const DIFF_TREE = ['diff-tree', '-r', '--no-renames'];

/** The files that differ, sorted by path. A rename is a deletion and an addition. */
export async function compareCheckpoints(tree: Tree, before: string, after: string): Promise<FileChange[]> {
  const { files } = await findDifferences(tree, before, after);
  if (files.length === 0) return [];
  const counts = new Map<string, { added: number; removed: number }>();
  for (const line of linesOf(await runStoreGit(tree, [...DIFF_TREE, '--numstat', before, after, '--', 'files']))) {
    const [added, removed, stored = ''] = line.split('\t');
    counts.set(fromStoredPath(stored), { added: Number(added) || 0, removed: Number(removed) || 0 });
  }
  return files.map((file) => ({ path: file.path, kind: kindOf(file), added: 0, removed: 0, ...counts.get(file.path) }));
}

function kindOf({ before, after }: Difference): FileChange['kind'] {
  if (before === undefined) return 'added';
  return after === undefined ? 'deleted' : 'modified';
}

/** A file that either checkpoint skipped is never among them: nothing is known about it there. */
export async function findDifferences(tree: Tree, beforeId: string, afterId: string): Promise<Comparison> {
  const [before, after] = await Promise.all([readNotes(tree, beforeId), readNotes(tree, afterId)]);
  const files = new Map<string, Difference>();
  const versionIn = (notes: Notes, path: string, blob = '') =>
    /^0*$/.test(blob) ? undefined : { blob, mode: modeOf(notes, path) };
  const note = (path: string, blobBefore?: string, blobAfter?: string) =>
    files.set(path, { path, before: versionIn(before, path, blobBefore), after: versionIn(after, path, blobAfter) });

  for (const line of linesOf(await runStoreGit(tree, [...DIFF_TREE, '--raw', beforeId, afterId, '--', 'files']))) {
    const [, , blobBefore, blobAfter, , stored = ''] = line.split(/[ \t]/);
    note(fromStoredPath(stored), blobBefore, blobAfter);
  }
  const onlyModeDiffers = (path: string) => !files.has(path) && modeOf(before, path) !== modeOf(after, path);
  if (before.usualMode !== after.usualMode || [...before.modes.keys(), ...after.modes.keys()].some(onlyModeDiffers)) {
    for (const [path, blob] of await listFiles(tree, afterId)) if (onlyModeDiffers(path)) note(path, blob, blob);
  }

  const known = [...files.values()].filter(({ path }) => !isSkipped(before, path) && !isSkipped(after, path));
  return { before, after, files: known.sort((a, b) => (a.path < b.path ? -1 : 1)) };
}
