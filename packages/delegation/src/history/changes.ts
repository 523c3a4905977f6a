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
import { type TreeRecord, treeAt } from './records.ts';

/** The real paths that agy's edit tools named, and whether each is still as that edit left it. */
export type NamedFiles = ReadonlyMap<string, boolean>;

export interface Comparison {
  readonly trees: TreeRecord[];
  readonly changes: Change[];
  readonly warnings: string[];
}

const NAMES_IN_WARNING = 10;

export function relativePath(from: string, path: string): string {
  const route = relative(from, path);
  return isAbsolute(route) ? path : route.replaceAll(sep, '/');
}

/** The work trees around these directories, none inside another. */
export async function rootsOf(dirs: readonly string[]): Promise<string[]> {
  const roots = [...new Set(await Promise.all(dirs.map((dir) => findRoot(dir))))];
  return roots.filter((root) => !roots.some((other) => other !== root && isInside(other, root)));
}

/** A tree that cannot have checkpoints is left out with a warning. Any other failure stops the run. */
export async function checkpointBefore(
  home: string,
  roots: readonly string[],
  signal: AbortSignal,
): Promise<Omit<Comparison, 'changes'>> {
  const trees: TreeRecord[] = [];
  const warnings: string[] = [];
  for (const root of roots) {
    try {
      trees.push({
        root,
        before: await takeCheckpoint(treeAt(home, root), { signal }),
        headBefore: await readHead(root),
      });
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
  for (const record of before) {
    const { root, before: since, headBefore } = record;
    const tree = treeAt(home, root);
    try {
      const after = await takeCheckpoint(tree, { since });
      const headAfter = await readHead(root);
      for (const change of await compareCheckpoints(tree, since, after)) {
        const path = join(root, change.path);
        changes.push({ ...change, path: relativePath(cwd, path), by: named.get(path) ? 'agy' : 'unknown' });
      }
      const inside = [...uncovered].filter((path) => isInside(root, path)).map((path) => relativePath(root, path));
      const ignored = new Set(await uncoveredPaths(tree, after, inside));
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
  if (uncovered.size > 0) warnings.push(uncoveredEdits([...uncovered].map((path) => relativePath(cwd, path))));
  return { trees, changes, warnings };
}

/** The changes that lie in a tree, by their paths from its root. */
export function pathsInTree({ root }: TreeRecord, cwd: string, changes: readonly Change[]): Map<string, Change> {
  const placed = changes.map((change) => [resolve(cwd, change.path), change] as const);
  return new Map(
    placed.filter(([path]) => isInside(root, path)).map(([path, change]) => [relativePath(root, path), change]),
  );
}

export function headMoved({ root, headBefore, headAfter }: TreeRecord): string {
  const short = (commit?: string) => commit?.slice(0, 8) ?? 'no commit';
  return `HEAD of ${root} moved from ${short(headBefore)} to ${short(headAfter)} during the run. Undo restores files and leaves commits alone.`;
}

function uncoveredEdits(paths: readonly string[]): string {
  const more = paths.length > NAMES_IN_WARNING ? ` and ${paths.length - NAMES_IN_WARNING} more` : '';
  return `agy edited files that are ignored or outside the checkpoints, which undo does not cover: ${paths.slice(0, NAMES_IN_WARNING).join(', ')}${more}.`;
}
