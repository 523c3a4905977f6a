import { findRoot, isIgnoredDirectory } from '@dsh-gangway/checkpoint';
import { isInside } from '@dsh-gangway/store';
import { treeAt } from '../layout.ts';
import type { TreePlace } from '../run.ts';

const isBelow = (parent: string, path: string) => path !== parent && isInside(parent, path);
const outermost = (dirs: readonly string[]) =>
  [...new Set(dirs)].filter((dir) => !dirs.some((other) => isBelow(other, dir)));

/**
 * The work trees around these directories, beginning with those around the first, from the outside in. A directory
 * that the tree around it ignores is a tree of its own, since the agent was sent to work there.
 */
export async function findTrees(home: string, dirs: readonly string[]): Promise<TreePlace[]> {
  const roots = await Promise.all(dirs.map((dir) => findRoot(dir)));
  const candidates = [...new Set([...roots, ...dirs])];
  const pending = outermost(roots);
  const trees: TreePlace[] = [];
  for (const root of pending) {
    const below = candidates.filter((dir) => isBelow(root, dir) && !isInside(home, dir));
    const ignored = await Promise.all(below.map((dir) => isIgnoredDirectory(treeAt(home, { root }), dir)));
    const exclude = outermost(below.filter((_, index) => ignored[index]));
    trees.push(exclude.length > 0 ? { root, exclude } : { root });
    pending.push(...exclude);
  }
  const isAroundFirst = ({ root }: TreePlace) => Number(isInside(root, dirs[0] ?? ''));
  return trees.sort((a, b) => isAroundFirst(b) - isAroundFirst(a));
}
