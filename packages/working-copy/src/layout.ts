/**
 * A copy's `tree` directory mirrors the directory around the project. It holds the project under its own name, and
 * any neighbours that the project depends on. Unless a comment says otherwise, a relative path starts there, with `/`.
 */
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, sep } from 'node:path';
import { isInside, realPathIfAny } from '@dsh-gangway/store';
import { ifPresent } from '@dsh-gangway/system';
import { copiesDir, nameInTree, treeOf } from './slots.ts';
import { type Translate, translator } from './translate.ts';

export interface Layout {
  readonly root: string;
  readonly aliases: readonly string[];
  /** The directory around the project. */
  readonly parent: string;
  readonly slotDir: string;
  readonly tree: string;
  /** The project's name in `tree`, and its whole path there. */
  readonly base: string;
  readonly path: string;
  /** Gangway's own directories, which are never copied. */
  readonly own: readonly string[];
}

export function layoutOf(home: string, slotDir: string, root: string, aliases: readonly string[]): Layout {
  const tree = treeOf(slotDir);
  const base = nameInTree(root);
  const own = [realPathIfAny(home), copiesDir(home)].filter((dir) => !isInside(dir, root));
  return { root, aliases, parent: dirname(root), slotDir, tree, base, path: join(tree, base), own };
}

export const relativePath = (from: string, to: string) => relative(from, to).replaceAll(sep, '/');

/** The relative path of something in the project or beside it. */
export function pathInTree({ root, parent, base }: Layout, path: string): string {
  if (!isInside(root, path)) return relativePath(parent, path);
  return path === root ? base : `${base}/${relativePath(root, path)}`;
}

export function towardsCopy(layout: Layout, neighbours: readonly string[] = []): Translate {
  const { root, aliases, parent, tree, path, own } = layout;
  const spellings = [root, ...aliases];
  const inHome = spellings.filter((each) => each !== homedir() && isInside(homedir(), each));
  // Text alone cannot tell that "shop copy" is a directory of its own beside "shop".
  const lookalikes = (ifPresent(() => readdirSync(parent)) ?? [])
    .filter((name) => name.startsWith(basename(root)))
    .map((name) => join(parent, name));
  return translator([
    ...[...spellings, ...inHome.map((each) => `~/${relativePath(homedir(), each)}`)].map(
      (each) => [each, path] as const,
    ),
    ...neighbours.map((each) => [join(parent, each), join(tree, each)] as const),
    ...[...own, ...lookalikes].map((each) => [each, each] as const),
  ]);
}

export function towardsProject({ root, parent, tree, path }: Layout, neighbours: readonly string[] = []): Translate {
  const beside = neighbours.map((each) => [join(tree, each), join(parent, each)] as const);
  return translator([[path, root], ...beside], { anywhere: true });
}
