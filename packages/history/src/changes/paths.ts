/** Changes are stored by their path in a tree, and shown by their path from the run's directory. */
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { isInside } from '@dsh-gangway/store';
import { type Change, withoutUndefined } from '../result.ts';
import { pathsOf, type TreeChange } from '../run.ts';

export function relativePath(from: string, path: string): string {
  const route = relative(from, path);
  return isAbsolute(route) ? path : route.replaceAll(sep, '/');
}

export const overlaps = (a: string, b: string) => isInside(a, b) || isInside(b, a);

/** The path itself, and every directory above it. */
export function pathAndParents(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...pathAndParents(dirname(path))];
}

export function shownPath(cwd: string, root: string, path: string): string {
  if (cwd === root) return path;
  return (relativePath(cwd, join(root, path)) || '.') + (path.endsWith('/') ? '/' : '');
}

export function shownChanges(cwd: string, root: string, changes: readonly TreeChange[]): Change[] {
  return changes.map(({ path, kind, from, added, removed, by, ignored }) =>
    withoutUndefined({
      path: shownPath(cwd, root, path),
      kind,
      from: from && shownPath(cwd, root, from),
      added,
      removed,
      by,
      ignored,
    }),
  );
}

/** Tells which changes lie at or below the paths that a caller named, and which paths have matched nothing. */
export function choosePaths(cwd: string, paths: readonly string[] | undefined) {
  const named = new Map(paths?.map((path) => [resolve(cwd, path), path]));
  const matched = new Set<string>();

  /** Either name of a renamed file chooses the whole change. */
  function isChosen(root: string, change: TreeChange): boolean {
    const hits = pathsOf([change])
      .flatMap((path) => pathAndParents(resolve(root, path)))
      .filter((path) => named.has(path));
    for (const path of hits) matched.add(path);
    return hits.length > 0;
  }

  return {
    filter: (root: string, changes: readonly TreeChange[]) =>
      paths ? changes.filter((change) => isChosen(root, change)) : changes,
    firstUnmatched: () => [...named].find(([full]) => !matched.has(full))?.[1],
  };
}
