// A draft is the tree as it would be after some edits that so far exist only in memory.
import type { Version } from './compare.ts';
import { type Disk, isDir, lookUp } from './disk.ts';
import { isSpecial, permissionsOf } from './listing.ts';
import { childOf, nameOf, parentOf, TEMPORARY_NAME } from './paths.ts';

/** What is at a path: a file or symlink, a directory, or nothing. */
export type State = Version | { readonly blob?: undefined; readonly mode: number } | undefined;

export interface Edit {
  readonly path: string;
  readonly before: State;
  readonly after: State;
}

export interface Draft {
  /** Undefined where there is no file or symlink. */
  fileAt(path: string): Promise<Version | 'unreadable' | undefined>;
  /** The permissions of the directory at this path, if there is one. */
  dirAt(path: string): number | undefined;
  isFree(path: string): boolean;
  /** A pipe, socket or device, which holds nothing that a file could overwrite. */
  isSpecialFile(path: string): boolean;
  isEmptyDir(path: string): boolean;
  change(edit: Edit): void;
  /** Every edit so far, in order. */
  readonly log: readonly Edit[];
}

export const isFile = (state: State): state is Version => state?.blob !== undefined;
export const isDirState = (state: State) => state !== undefined && !isFile(state);
export const isSame = (a: State, b: State) => a?.blob === b?.blob && a?.mode === b?.mode;

export function startDraft(disk: Disk): Draft {
  const log: Edit[] = [];
  const states = new Map<string, State>();
  const namesAdded = new Map<string, Set<string>>();
  const isRemoved = (path: string) => states.has(path) && states.get(path) === undefined;
  const namesOnDisk = (dir: string) => (isDir(disk.find(dir)) ? disk.namesIn(dir) : []);

  /** Where case is ignored, a name may belong to another spelling, which must not be overwritten or followed. */
  function isTakenByOtherSpelling(path: string): boolean {
    const dir = parentOf(path);
    if (!isDir(disk.find(dir)) || lookUp(disk.root, path) === 'absent') return false;
    const fold = (name: string) => name.normalize().toLowerCase();
    const spelling = [...(namesOnDisk(dir) ?? [])].find((name) => fold(name) === fold(nameOf(path)));
    return spelling === undefined || !isRemoved(childOf(dir, spelling));
  }

  return {
    log,
    async fileAt(path) {
      if (!states.has(path)) return disk.versionAt(path);
      const state = states.get(path);
      return isFile(state) ? state : undefined;
    },
    dirAt(path) {
      if (states.has(path)) return isDirState(states.get(path)) ? states.get(path)?.mode : undefined;
      const found = disk.find(path);
      return isDir(found) ? permissionsOf(found.mode) : undefined;
    },
    isFree: (path) =>
      states.has(path) ? isRemoved(path) : disk.find(path) === 'absent' && !isTakenByOtherSpelling(path),
    isSpecialFile(path) {
      const found = disk.find(path);
      return !states.has(path) && typeof found !== 'string' && isSpecial(found.mode);
    },
    isEmptyDir(dir) {
      const names = namesOnDisk(dir);
      const isGone = (name: string) => name === TEMPORARY_NAME || isRemoved(childOf(dir, name));
      return names !== undefined && [...names, ...(namesAdded.get(dir) ?? [])].every(isGone);
    },
    change(edit) {
      const { path, before, after } = edit;
      if (isSame(before, after)) return;
      log.push(edit);
      states.set(path, after);
      if (path === '' || before !== undefined) return;
      namesAdded.set(parentOf(path), (namesAdded.get(parentOf(path)) ?? new Set<string>()).add(nameOf(path)));
    },
  };
}

/** One edit for each path that ends up different, sorted so that a directory comes before what is in it. */
export function netEdits(log: readonly Edit[]): Edit[] {
  const edits = new Map<string, Edit>();
  for (const edit of log) edits.set(edit.path, { ...edit, before: (edits.get(edit.path) ?? edit).before });
  return [...edits.values()]
    .filter((edit) => !isSame(edit.before, edit.after))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}
