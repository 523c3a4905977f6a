/** A run as the history keeps it. All of it is JSON. */
import type { FileChange, MergeConflict } from '@dsh-gangway/checkpoint';
import type { Change, RunResult } from './result.ts';

/** With its path from the root of its tree. */
export type TreeChange = FileChange & Pick<Change, 'by'>;

/** One of the user's trees. `exclude` names the trees inside it that are recorded by themselves. */
export interface TreePlace {
  readonly root: string;
  readonly exclude?: readonly string[];
}

/**
 * A stretch of time in which a run held one of the user's trees, between two checkpoints. A second try, an applied
 * piece of work and the check after it are each a segment, so that what others did in between belongs to none.
 */
export interface Segment extends TreePlace {
  readonly before: string;
  /** Absent while the segment is open. */
  readonly after?: string;
  readonly gitBefore?: string;
  readonly gitAfter?: string;
  /** Its place among all segments; a later one has a higher number. */
  readonly order: number;
  /** Only for a task. Other segments in its tree with an order between this and its own happened inside it. */
  readonly openedAt?: number;
  /** Without the ignored files that the agent's edit tools did not write. */
  readonly changes: readonly TreeChange[];
  /** Files beyond `changes` were overwritten or removed, other than by a rebuild. */
  readonly hasUnlisted?: boolean;
  /** Why the segment may hold other people's work. */
  readonly doubt?: 'listed-late' | 'head-moved';
  /** What the run did to Git, which an undo does not take back. */
  readonly gitWarnings?: readonly string[];
  readonly undos?: readonly Undo[];
}

/** The files as they were just before and after an undo, so that a redo gives back exactly what it overwrote. */
export interface Undo {
  readonly before: string;
  readonly after: string;
  /** Its place among all segments and undos. */
  readonly order?: number;
  /** Those of the segment's changes that still stand undone. */
  readonly paths: readonly string[];
}

/** A private copy in which the agent is at work. */
export interface OpenCopy {
  readonly root: string;
  readonly name: string;
  readonly dir: string;
  readonly key: string;
  readonly before: string;
  /** Where earlier work that was merged into the copy met newer edits. */
  readonly conflicts: readonly MergeConflict[];
  /** The runs whose held work is part of this one's. */
  readonly replaces: readonly string[];
}

/** What a run did in a copy. It outlives the copy. */
export interface Work {
  readonly root: string;
  readonly before: string;
  readonly after: string;
  readonly changes: readonly TreeChange[];
  /** The paths of the changes that have reached the user's tree. */
  readonly applied: readonly string[];
  /** Files that still hold conflict markers, and so cannot be applied. */
  readonly unresolved: readonly MergeConflict[];
  /** Ignored files and installed packages, which are never applied. */
  readonly stayed: readonly string[];
  readonly replacedBy?: string;
  readonly dropped?: true;
}

export interface Run {
  /** Its `changes` are left empty; they follow from `segments` and `work`. */
  readonly result: RunResult;
  readonly agent: string;
  /** The start of the prompt. */
  readonly title: string;
  readonly cwd: string;
  readonly addDirs: readonly string[];
  /** The trees that it may edit, that around `cwd` first. For a run that only reads, `cwd`. */
  readonly roots: readonly [string, ...string[]];
  readonly startedAt: string;
  /** Its place among all runs: when it last changed a tree, or else when it ended. */
  readonly order: number;
  /** The agent was let into a tree that could not have checkpoints. */
  readonly unrecorded?: true;
  readonly segments: readonly Segment[];
  readonly isolated?: true;
  /** In an ended run: its work could not be saved yet, and is only there. */
  readonly copy?: OpenCopy;
  readonly work?: Work;
  /** Proves isolated work once more in the user's tree, whenever it is applied. */
  readonly check?: { readonly command: string; readonly timeoutSec: number };
  /** A parallel call names its parts, and each part names the call. */
  readonly parts?: readonly string[];
  readonly partOf?: string;
}

export const idOf = (run: Run) => run.result.runId;
export const dirsOf = ({ cwd, addDirs }: Pick<Run, 'cwd' | 'addDirs'>) => [cwd, ...addDirs];
export const hasEnded = (run: Run) => run.result.status !== 'RUNNING';
/** Nothing of the run is left for a later process to finish. */
export const isClosed = (run: Run) => hasEnded(run) && !run.copy;
export const openSegments = (run: Run) => run.segments.filter(({ after }) => after === undefined);
export const undonePaths = ({ undos = [] }: Segment) => new Set(undos.flatMap(({ paths }) => paths));

/** An open segment counts, since nobody knows yet. */
export function hasChanged({ after, changes, hasUnlisted, gitWarnings }: Segment): boolean {
  return after === undefined || changes.length > 0 || Boolean(hasUnlisted) || gitWarnings !== undefined;
}

/** Both halves of a rename, as a merge or a diff wants them. */
export const pathsOf = (changes: readonly FileChange[]) =>
  changes.flatMap(({ path, from }) => (from === undefined ? [path] : [from, path]));

/** Those of `all` whose path is not among `others`. */
export function without<Of extends FileChange>(all: readonly Of[], others: Iterable<string>): Of[] {
  const paths = new Set(others);
  return all.filter(({ path }) => !paths.has(path));
}

export const unappliedChanges = ({ changes, applied }: Work) => without(changes, applied);

/** The changes that wait to be applied or dropped. */
export function heldChanges({ work }: Run): readonly TreeChange[] {
  return !work || work.dropped || work.replacedBy ? [] : unappliedChanges(work);
}

export function withWarnings(run: Run, warnings: readonly string[]): Run {
  return { ...run, result: { ...run.result, warnings: [...new Set([...run.result.warnings, ...warnings])] } };
}
