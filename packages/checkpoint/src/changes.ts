// The differences between two checkpoints as a person would list them.
import { type Change, kindOf } from './change.ts';
import { type Comparison, readDifferences } from './compare.ts';
import { isDependencyDir, isOutput, isOutputDir } from './kinds.ts';
import { isIgnored, isSkipped } from './notes.ts';
import { ancestorsOf, parentOf, pathOf } from './paths.ts';
import { countAndPair, pairRenames } from './renames.ts';
import { readStore } from './repair.ts';
import type { Tree } from './repository.ts';
import { unheldChanges } from './unheld.ts';

export interface FileChange {
  /** That of a directory ends in `/`; the root is `./`. */
  readonly path: string;
  readonly kind: 'added' | 'modified' | 'deleted' | 'renamed';
  /** The old path of what was renamed. */
  readonly from?: string;
  /** Lines; both are 0 for a binary or ignored file, and for a directory. */
  readonly added: number;
  readonly removed: number;
  /** It was ignored before the change, or is new and ignored. */
  readonly ignored?: true;
  /** The outermost ignored directory around it, by which thousands of changes can be told as one. */
  readonly ignoredDir?: string;
  /** Ignored, and by its name build output, a log, a cache or dependencies. */
  readonly generated?: true;
  /** A checkpoint knows it only by size and time, or only that it was there. A restore cannot take it. */
  readonly unrestorable?: true;
}

/** Sorted by path. A directory is listed only if it did not merely come or go with something in it. */
export async function compareCheckpoints(tree: Tree, before: string, after: string): Promise<FileChange[]> {
  const { changes } = await readStore(tree, [before, after], () =>
    readChanges(tree, before, after, { countLines: true }),
  );
  return changes.map(({ before: _before, after: _after, ...change }) => change);
}

type ListedChange = FileChange & Pick<Change, 'before' | 'after'>;

/** For use inside `readStore`. */
export async function readChanges(tree: Tree, before: string, after: string, { countLines }: { countLines: boolean }) {
  const comparison = await readDifferences(tree, before, after);
  const held = comparison.files.map((file): Change => ({ ...file, kind: kindOf(file.before, file.after) }));
  const [unheld, byGit] = await Promise.all([
    unheldChanges(tree, comparison),
    countAndPair(tree, { before, after, countLines }, comparison),
  ]);
  const files = [...held, ...unheld];
  const changes = [...pairRenames(files, comparison, byGit), ...directoryChanges(comparison, files)]
    .map((change): ListedChange => {
      const marks = marksOf(change, comparison);
      const { added = 0, removed = 0 } = (!marks.ignored && byGit.get(change.path)) || {};
      return { ...change, added, removed, ...marks };
    })
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  return { comparison, changes };
}

function directoryChanges({ before, after }: Comparison, files: readonly Change[]): Change[] {
  const explained = new Set(files.flatMap(({ path }) => ancestorsOf(path)));
  const differing = [...new Set([...before.dirs.keys(), ...after.dirs.keys()])]
    .filter((dir) => before.dirs.get(dir) !== after.dirs.get(dir))
    .filter((dir) => !isSkipped(before, `${dir}/`) && !isSkipped(after, `${dir}/`));
  const changes: Change[] = [];
  // Deepest first: of `mkdir -p a/b`, only `a/b/` is listed.
  for (const dir of differing.sort().reverse()) {
    const kind = kindOf(before.dirs.has(dir), after.dirs.has(dir));
    if (kind !== 'modified' && explained.has(dir)) continue;
    changes.push({ path: `${dir || '.'}/`, kind });
    for (const ancestor of ancestorsOf(dir)) explained.add(ancestor);
  }
  return changes;
}

function marksOf({ path, from = path, kind }: Change, { before, after }: Comparison): Partial<FileChange> {
  const notes = kind === 'added' ? after : before;
  const isIgnoredThere = (key: string) => isIgnored(notes, key);
  // A `.git` in an ignored directory is skipped for a reason of its own.
  if (!isIgnoredThere(from) && !isIgnoredThere(`${parentOf(pathOf(from))}/`)) return {};
  const dir = ancestorsOf(pathOf(from)).find((each) => isIgnoredThere(`${each}/`) || isOutputDir(each, false));
  // Format 1 does not say which directories hold dependencies.
  const isDependencies =
    notes.skipped.get(from)?.reason === 'dependencies' || (from.endsWith('/') && isDependencyDir(pathOf(from)));
  // What a run moves out of its output is no longer mere output.
  const generated = isDependencies || [from, path].every((key) => isOutput(key, isIgnoredThere));
  return { ignored: true, ...(dir && { ignoredDir: `${dir}/` }), ...(generated && { generated }) };
}
