// Decides which entries a checkpoint covers. The run in between may have changed the ignore rules in any way.
import { realpathSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { ifReadable } from './errors.ts';
import { listFiles, readNotes } from './notes.ts';
import type { Tree } from './repository.ts';

/** Paths of directories end in `/` throughout. */
export interface Coverage {
  /** Whether this stays out whatever the ignore rules say now. */
  barred(path: string, identity: number): boolean;
  /** Whether the earlier checkpoint holds this, so that it stays in whatever else is true. */
  held(path: string): Promise<boolean>;
}

export async function coverageSince(tree: Tree, since: string | undefined): Promise<Coverage> {
  if (since === undefined) return { barred: () => false, held: async () => false };
  const { skipped, dirs } = await readNotes(tree, since);
  // An ignored file that was moved is no new file either, and an undo must not delete it.
  const identities = new Set(skipped.values());
  let files: Map<string, string> | undefined;
  return {
    barred: (path, identity) => skipped.has(path) || identities.has(identity),
    async held(path) {
      if (skipped.has(path)) return false;
      if (path.endsWith('/')) return dirs.has(path.slice(0, -1));
      files ??= await listFiles(tree, since);
      return files.has(path);
    },
  };
}

export function excludedDirs({ root, storeDir, exclude = [] }: Tree): Set<string> {
  const real = [storeDir, ...exclude].flatMap((dir) => ifReadable(() => realpathSync.native(dir)) ?? []);
  return new Set(real.map((dir) => `${relative(root, dir).replaceAll(sep, '/')}/`));
}
