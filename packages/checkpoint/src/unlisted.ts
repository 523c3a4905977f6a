// What happened during a run that no comparison of its checkpoints can show. Silence would pass for "no changes".
import { lookUp } from './disk.ts';
import { NO_IDENTITY, type Scan } from './scan.ts';

/** Sorted paths of files and directories. */
export interface Unlisted {
  /** Left out of the earlier checkpoint, such as ignored files or a `.git`, and no longer in their place. */
  readonly gone: string[];
  /** Newly left out though no rule ignores them: they were moved in from an uncovered place, or are unreadable. */
  readonly unrecorded: string[];
}

export function findUnlisted(root: string, { skipped, skippedBefore, ruledOut }: Scan): Unlisted {
  const pathsOf = (keys: string[]) => [...new Set(keys.map((key) => key.replace(/\/$/, '')))].sort();
  const isAbsent = (path: string) => lookUp(root, path) === 'absent';
  const dropped = [...skippedBefore.keys()].filter(
    (key) => !skipped.has(key) && skippedBefore.get(key) !== NO_IDENTITY,
  );
  const added = [...skipped.keys()].filter((key) => !skippedBefore.has(key) && !ruledOut.has(key));
  return { gone: pathsOf(dropped).filter(isAbsent), unrecorded: pathsOf(added).filter((path) => !isAbsent(path)) };
}
