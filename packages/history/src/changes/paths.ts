/** Changes are stored by their path in a tree, and shown by their path from the run's directory. */
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { isInside, realPathOf } from '@dsh-gangway/store';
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

const comparable = (path: string) => (process.platform === 'win32' ? path.toLowerCase() : path);

/** A caller may reach the project through a link or a short name. A link that is named itself is not followed. */
function spellingsOf(path: string): string[] {
  return [path, join(realPathOf(dirname(path)), basename(path))].map(comparable);
}

/** Tells which changes lie at or below the paths that a caller named, and which paths have matched nothing. */
export function choosePaths(cwd: string, paths: readonly string[] | undefined) {
  const named = new Map(paths?.map((path) => [path, spellingsOf(resolve(cwd, path))]));
  const wanted = new Set([...named.values()].flat());
  const matched = new Set<string>();

  /** Either name of a renamed file chooses the whole change. */
  function isChosen(root: string, change: TreeChange): boolean {
    const hits = pathsOf([change])
      .flatMap((path) => pathAndParents(comparable(resolve(root, path))))
      .filter((path) => wanted.has(path));
    for (const path of hits) matched.add(path);
    return hits.length > 0;
  }

  return {
    filter: (root: string, changes: readonly TreeChange[]) =>
      paths ? changes.filter((change) => isChosen(root, change)) : changes,
    firstUnmatched: () => [...named].find(([, spellings]) => !spellings.some((path) => matched.has(path)))?.[0],
  };
}
