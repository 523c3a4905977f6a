// A step is the change between two checkpoints, as far as it concerns some paths. Restoring and merging decide
// differently what each file should become. What that means for the directories is the same, and is decided here.
import { type Difference, findDifferences } from './compare.ts';
import { type Draft, type Edit, isFile } from './draft.ts';
import { isSkipped, type Notes } from './notes.ts';
import { ancestorsOf, parentOf, pathOf } from './paths.ts';
import type { Tree } from './repository.ts';

export interface Step {
  /** The checkpoint that the change starts from. */
  readonly from: string;
  /** The checkpoint that it leads to. */
  readonly to: string;
  /** A path names whatever is there. With a `/` at its end it names only a directory, not what is in it. */
  readonly paths: readonly string[];
}

export interface LoadedStep {
  readonly from: Notes;
  readonly to: Notes;
  /** The named files that differ. */
  readonly files: readonly Difference[];
  readonly namedDirs: ReadonlySet<string>;
  /** The named directories, and all that lie above a named path. Each comes before what is in it. */
  readonly involvedDirs: readonly string[];
}

export interface FileEdit extends Edit {
  /** For a rename, the removal of the old name, which is called off if the new one cannot be written. */
  readonly removal?: Edit;
}

const USUAL_DIR_MODE = 0o755;

export const dirKey = (dir: string) => `${dir || '.'}/`;
export const withoutSlash = (key: string) => (key === './' ? '' : pathOf(key));

export async function loadStep(tree: Tree, step: Step): Promise<LoadedStep> {
  const { before: from, after: to, files: differences } = await findDifferences(tree, step.from, step.to);
  const named = new Set(step.paths);
  const files = differences.filter(({ path }) => named.has(path));
  const isKnown = (dir: string) =>
    (from.dirs.has(dir) || to.dirs.has(dir)) && !isSkipped(from, `${dir}/`) && !isSkipped(to, `${dir}/`);
  const namedDirs = new Set(step.paths.map(withoutSlash).filter(isKnown));
  const lowest = new Set([...namedDirs, ...files.map(({ path }) => parentOf(path))]);
  const involved = new Set([...lowest].flatMap((dir) => [...ancestorsOf(dir), dir]));
  return { from, to, files, namedDirs, involvedDirs: [...involved].filter(isKnown).sort() };
}

/** Each permission bit that the step changes is as in `to`. The others stay as they are now. */
export function mergeModes(now: number, from: number, to: number): number {
  const changed = from ^ to;
  return (now & ~changed) | (to & changed);
}

/** Adds the step's file edits to the draft, with its directories. Returns the paths that have something in their way. */
export function draftStep(draft: Draft, step: LoadedStep, edits: readonly FileEdit[]): string[] {
  const { from, to, namedDirs } = step;
  for (const edit of edits) {
    if (edit.removal) draft.change(edit.removal);
    if (edit.after === undefined) draft.change(edit);
  }
  const writes = edits.filter(({ after }) => isFile(after));
  removeSpareDirs(draft, step, new Set(writes.map(({ path }) => path)));

  function ensureDir(dir: string): boolean {
    if (draft.dirAt(dir) !== undefined) return true;
    if ((dir !== '' && !ensureDir(parentOf(dir))) || !draft.isFree(dir)) return false;
    const mode = to.dirs.get(dir) ?? from.dirs.get(dir) ?? USUAL_DIR_MODE;
    draft.change({ path: dir, before: undefined, after: { mode } });
    return true;
  }

  function write({ path, before, after }: Edit): boolean {
    const isClear =
      before !== undefined || draft.isSpecialFile(path) || (ensureDir(parentOf(path)) && draft.isFree(path));
    if (isClear) draft.change({ path, before, after });
    return isClear;
  }

  const obstructed: string[] = [];
  for (const edit of writes) {
    if (write(edit)) continue;
    obstructed.push(edit.path);
    if (edit.removal) write({ path: edit.removal.path, before: undefined, after: edit.removal.before });
  }
  for (const dir of namedDirs) {
    const [now, was, wanted] = [draft.dirAt(dir), from.dirs.get(dir), to.dirs.get(dir)];
    if (wanted === undefined) continue;
    if (was === undefined) {
      if (!ensureDir(dir)) obstructed.push(dirKey(dir));
    } else if (now !== undefined) {
      draft.change({ path: dir, before: { mode: now }, after: { mode: mergeModes(now, was, wanted) } });
    }
  }
  return obstructed;
}

/** A directory that `to` lacks goes once it is empty, if it is involved or lies where a file is to be written. */
function removeSpareDirs(draft: Draft, { from, to, involvedDirs }: LoadedStep, written: ReadonlySet<string>): void {
  const involved = new Set(involvedDirs);
  const isSpare = (dir: string) =>
    !to.dirs.has(dir) && (involved.has(dir) || ancestorsOf(dir).some((above) => written.has(above)));
  for (const dir of [...from.dirs.keys()].filter(isSpare).sort().reverse()) {
    const mode = draft.dirAt(dir);
    if (mode !== undefined && draft.isEmptyDir(dir)) draft.change({ path: dir, before: { mode }, after: undefined });
  }
}
