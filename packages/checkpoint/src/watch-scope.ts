// Which directories are worth watching. It is decided before the first checkpoint, so mostly by their names.
import { dirname, join } from 'node:path';
import { excludedDirs } from './coverage.ts';
import { runGit } from './git.ts';
import { isDependencyDir } from './kinds.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { isGitName, nameOf, parentOf } from './paths.ts';
import { dirOf, type Tree } from './repository.ts';

export interface WatchScope {
  /** `names` are those in the directory, if known. */
  isLeftOut(dir: string, names?: readonly string[]): boolean;
  /** Whether it is left out only if `isIgnored` says so. */
  needsAsking(dir: string): boolean;
  isIgnored(dir: string): Promise<boolean>;
}

/** Dependency directories that projects often commit, and that are then covered like any other. */
const OFTEN_COMMITTED = new Set(['vendor', 'Pods', 'Carthage', '.yarn']);

export function watchScope(tree: Tree): WatchScope {
  const excluded = excludedDirs(tree);
  const needsAsking = (dir: string) => OFTEN_COMMITTED.has(nameOf(dir));
  return {
    needsAsking,
    isLeftOut: (dir, names) =>
      dir !== '' &&
      (isGitName(nameOf(dir)) || excluded.has(`${dir}/`) || (isDependencyDir(dir, names) && !needsAsking(dir))),
    isIgnored(dir) {
      const args = ['-C', join(dirOf(tree), parentOf(dir)), 'check-ignore', '--quiet', nameOf(dir)];
      const signal = AbortSignal.timeout(DEFAULT_LIMITS.listingSec * 1000);
      return runGit(args, { cwd: dirname(process.execPath), userConfig: true, signal }).then(
        () => true,
        () => false,
      );
    },
  };
}
