/** Where links and manifests lead, and which of those places beside the project are copied with it. */
import { readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { isInside, realPathIfAny } from '@dsh-gangway/store';
import { ifPresent, nativePath } from '@dsh-gangway/system';
import { look, lookThroughLinks } from './entry.ts';
import { type Layout, pathInTree } from './layout.ts';

const UPWARD_PATH = /(?<![\w./\\])(\.[\\/])?(\.\.[\\/]+)+[\p{L}\p{N}_@.-][\p{L}\p{N}_@./\\-]*/gu;
const MAX_MANIFEST_BYTES = 2 ** 20;

/** A quick test that settles nearly every link: it climbs no higher than the top of its own tree, and then descends. */
export function staysInside(linkPath: string, text: string): boolean {
  const [, up = '', down = ''] = /^((?:\.\.\/)*)(.*)$/s.exec(text) ?? [];
  return !isAbsolute(text) && !down.includes('..') && up.length / 3 <= linkPath.split('/').length - 2;
}

/** The absolute path that a link names. A way into the project by another spelling is given by the real one. */
export function destinationOf({ root, aliases }: Layout, linkFrom: string, text: string): string {
  const named = resolve(dirname(linkFrom), text);
  const spelling = [root, ...aliases].find((each) => isInside(each, named));
  if (spelling !== undefined) return join(root, relative(spelling, named));
  const real = realPathIfAny(named);
  return isInside(root, real) ? real : named;
}

/** The existing paths outside the project that a manifest names, such as `file:../shared`. */
export function pathsNamedIn({ root }: Layout, manifest: string): string[] {
  if ((look(manifest)?.size ?? 0) > MAX_MANIFEST_BYTES) return [];
  const named = ifPresent(() => readFileSync(nativePath(manifest), 'utf8'))?.match(UPWARD_PATH) ?? [];
  return named
    .map((path) => resolve(dirname(manifest), path.replaceAll('\\', '/')))
    .filter((path) => !isInside(root, path) && !isInside(path, root) && lookThroughLinks(path));
}

/**
 * What to copy so that `path` is in the tree, if it lies beside the project. A directory or a script comes with the
 * whole neighbour, which holds what it needs in turn. Any other file comes alone.
 */
export function neighbourFor(layout: Layout, path: string, namedAbsolutely: boolean): string | undefined {
  const { root, parent } = layout;
  // Beside a project such as /app lies the whole system.
  if (!isInside(parent, path) || path === parent || (namedAbsolutely && parent === dirname(parent))) return undefined;
  const inTree = pathInTree(layout, path);
  const [top = ''] = inTree.split('/');
  const stats = lookThroughLinks(path);
  if (!stats || isInside(realPathIfAny(join(parent, top)), root)) return undefined;
  if (!stats.isDirectory() && isWritableData(path)) return inTree;
  // A program that is named by its absolute path is installed there, such as a virtualenv's Python.
  if (!stats.isDirectory() && (namedAbsolutely || !stats.isFile())) return undefined;
  // Hidden directories beside a project in the home directory are the caches and settings of tools.
  return top.startsWith('.') ? undefined : top;
}

/** A directory, or a file that is no program and no device. */
export function isWritableData(path: string): boolean {
  const stats = lookThroughLinks(path);
  if (!stats?.isFile()) return stats?.isDirectory() ?? false;
  return (stats.mode & 0o111) === 0 && !path.endsWith('.exe');
}
