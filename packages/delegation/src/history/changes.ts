/** What a run changed: the difference between two checkpoints, whatever agy claims. */
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import {
  CheckpointUnavailableError,
  compareCheckpoints,
  findRoot,
  readHead,
  takeCheckpoint,
  uncoveredPaths,
} from '@dsh-gangway/checkpoint';
import { isInside } from '@dsh-gangway/store';
import type { Change } from '../contract/results.ts';
import { explain } from '../refusal.ts';
import { type RunRecord, type TreeRecord, treeAt } from './records.ts';

/** The real paths that agy's edit tools named, each with a test of whether it is still as that edit left it. */
export type NamedFiles = ReadonlyMap<string, () => boolean>;

export interface Comparison {
  readonly trees: TreeRecord[];
  readonly changes: Change[];
  readonly warnings: string[];
}

const NAMES_IN_WARNING = 10;
const UNCOVERED = 'agy edited files that are ignored or outside the checkpoints, which undo does not cover';
const GONE = 'Ignored or uncovered files were removed or moved during the run, and undo cannot bring them back';
const UNRECORDED =
  'These were moved in, or are too large or unreadable, so changes omits them and undo leaves them alone';

function relativePath(from: string, path: string): string {
  const route = relative(from, path);
  return isAbsolute(route) ? path : route.replaceAll(sep, '/');
}

/** The work trees around these directories, none inside another. */
export async function rootsOf(dirs: readonly string[]): Promise<string[]> {
  return outermost(await Promise.all(dirs.map((dir) => findRoot(dir))));
}

function outermost(dirs: readonly string[]): string[] {
  return [...new Set(dirs)].filter((dir) => !dirs.some((other) => isBelow(other, dir)));
}

function isBelow(parent: string, path: string): boolean {
  return path !== parent && isInside(parent, path);
}

/**
 * One of `dirs` that the tree around it ignores becomes a tree of its own. A tree that cannot have checkpoints is
 * left out with a warning. Any other failure stops the run.
 */
export async function checkpointBefore(
  home: string,
  roots: readonly string[],
  dirs: readonly string[],
  signal: AbortSignal,
): Promise<Omit<Comparison, 'changes'>> {
  const trees: TreeRecord[] = [];
  const warnings: string[] = [];
  const pending = [...roots];
  const places = [...dirs, ...(await Promise.all(dirs.map((dir) => findRoot(dir))))];
  for (const root of pending) {
    const tree = treeAt(home, root);
    const below = places
      .filter((dir) => isBelow(root, dir) && !isInside(home, dir))
      .map((dir) => relativePath(root, dir));
    try {
      const before = await takeCheckpoint(tree, { signal });
      const [headBefore, ignored] = await Promise.all([readHead(root), uncoveredPaths(tree, before, below)]);
      trees.push({ root, before, headBefore });
      pending.push(...outermost(ignored.map((path) => join(root, path))));
    } catch (error) {
      if (!(error instanceof CheckpointUnavailableError)) throw error;
      warnings.push(`Changes in ${root} are not listed and cannot be undone: ${error.message}`);
    }
  }
  return { trees, warnings };
}

/** Never throws: the work has been done, and its result must get out. */
export async function checkpointAfter(
  home: string,
  cwd: string,
  before: readonly TreeRecord[],
  named: NamedFiles,
): Promise<Comparison> {
  const { trees, changes, warnings }: Comparison = { trees: [], changes: [], warnings: [] };
  const uncovered = new Set(named.keys());

  function warnOf(what: string, from: string, paths: readonly string[]): void {
    const names = paths.slice(0, NAMES_IN_WARNING).map((path) => relativePath(cwd, resolve(from, path)));
    const more = paths.length > names.length ? ` and ${paths.length - names.length} more` : '';
    if (paths.length > 0) warnings.push(`${what}: ${names.join(', ')}${more}.`.toWellFormed());
  }

  for (const record of before) {
    const { root, before: since, headBefore } = record;
    const tree = treeAt(home, root);
    try {
      const after = await takeCheckpoint(tree, { since });
      const [headAfter, all] = await Promise.all([readHead(root), compareCheckpoints(tree, since, after)]);
      const isOwn = (path: string) =>
        !before.some((other) => isBelow(root, other.root) && isInside(other.root, resolve(root, path)));
      const apart = all.filter(
        (change) => (change.ignored || change.unrestorable) && isOwn(change.from ?? change.path),
      );
      const gone = apart.flatMap(({ kind, from, path }) => from ?? (kind === 'deleted' ? path : []));
      const unrecorded = apart.filter(({ kind, ignored }) => kind !== 'deleted' && !ignored).map(({ path }) => path);
      warnOf(GONE, root, gone);
      warnOf(UNRECORDED, root, unrecorded);
      const differences = all
        .filter(({ ignored, unrestorable, path }) => !ignored && !unrestorable && !path.endsWith('/'))
        .flatMap(({ kind, from = '', path, added, removed }): Omit<Change, 'by'>[] =>
          kind === 'renamed'
            ? [
                { path, kind: 'added', added, removed },
                { path: from, kind: 'deleted', added: 0, removed: 0 },
              ]
            : [{ path, kind, added, removed }],
        );
      for (const change of differences) {
        const path = join(root, change.path);
        // Asked only now, since the user may have saved the file while the checkpoint was being taken.
        changes.push({ ...change, path: relativePath(cwd, path), by: named.get(path)?.() ? 'agy' : 'unknown' });
      }
      const inside = [...uncovered].filter((path) => isInside(root, path)).map((path) => relativePath(root, path));
      const ignored = new Set(await uncoveredPaths(tree, after, inside, { ignored: true }));
      for (const path of inside) if (!ignored.has(path)) uncovered.delete(join(root, path));
      trees.push({ ...record, after, headAfter });
      if (headAfter !== headBefore) warnings.push(headMoved({ ...record, headAfter }));
    } catch (error) {
      trees.push({ ...record, after: undefined });
      warnings.push(
        `Changes in ${root} cannot be listed or undone until this is mended: ${explain(error).failure.message}`,
      );
    }
  }
  warnOf(UNCOVERED, cwd, [...uncovered]);
  return { trees, changes, warnings };
}

/** The changes that lie in a tree, and in no tree inside it, by their paths from its root. */
export function pathsInTree(
  { root }: TreeRecord,
  { cwd, trees }: RunRecord,
  changes: readonly Change[],
): Map<string, Change> {
  const inner = trees.filter((tree) => isBelow(root, tree.root));
  const isOwn = (path: string) => isBelow(root, path) && !inner.some((tree) => isBelow(tree.root, path));
  const placed = changes.map((change) => [resolve(cwd, change.path), change] as const);
  return new Map(placed.filter(([path]) => isOwn(path)).map(([path, change]) => [relativePath(root, path), change]));
}

export function headMoved({ root, headBefore, headAfter }: TreeRecord): string {
  const short = (commit?: string) => commit?.slice(0, 8) ?? 'no commit';
  return `HEAD of ${root} moved from ${short(headBefore)} to ${short(headAfter)} during the run. Undo restores files and leaves commits alone.`;
}
