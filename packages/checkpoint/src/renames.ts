// Makes one change of a deletion and an addition that are the same file.
import type { Change } from './change.ts';
import type { Comparison } from './compare.ts';
import { batchesOf } from './git.ts';
import { isOutput } from './kinds.ts';
import { isSymlink } from './listing.ts';
import { isIgnored, type Notes, traceAt } from './notes.ts';
import { fromStoredPath, nameOf, toStoredPath } from './paths.ts';
import { runStoreGit, type Tree } from './repository.ts';

export const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';
const COUNT_AND_PAIR = ['diff-tree', '-r', '-z', '--numstat', '--find-renames', '-l1000'];

/** What Git says of one changed file. */
export interface Counted {
  readonly added: number;
  readonly removed: number;
  /** The deleted file of which it has at least half the content. */
  readonly resembles?: string | undefined;
}

/** An ignored file may turn up as an ordinary one. Build output must not, since it resembles its sources. */
function mayBecomeOrdinary(notes: Notes, path: string, blob: string | undefined): boolean {
  return blob !== EMPTY_BLOB && !isOutput(path, (key) => isIgnored(notes, key));
}

/** By path, for the files that are not ignored. Without `countLines`, Git is asked only if a rename is possible. */
export async function countAndPair(
  tree: Tree,
  { before, after, countLines }: { before: string; after: string; countLines: boolean },
  comparison: Comparison,
): Promise<Map<string, Counted>> {
  const counted = new Map<string, Counted>();
  const ordinary = comparison.files.filter(
    ({ path }) => !isIgnored(comparison.before, path) && !isIgnored(comparison.after, path),
  );
  const hasAdded = ordinary.some((file) => !file.before);
  const deleted = comparison.files.filter((file) => !file.after);
  if (ordinary.length === 0 || (!countLines && (!hasAdded || deleted.length === 0))) return counted;

  const ignoredSources = deleted
    .filter(
      (file) =>
        hasAdded &&
        isIgnored(comparison.before, file.path) &&
        mayBecomeOrdinary(comparison.before, file.path, file.before?.blob),
    )
    .sort((a, b) => a.path.length - b.path.length)
    .map((file) => toStoredPath(file.path, 'ignored'));
  const [sources = []] = batchesOf(ignoredSources, String);
  const args = [...COUNT_AND_PAIR, before, after, '--', 'files', ...sources];
  // <added> TAB <removed> TAB, and then <path> NUL, or NUL <old path> NUL <path> NUL
  const rows = (await runStoreGit(tree, args)).toString().matchAll(/(\S+)\t(\S+)\t(?:\0([^\0]+)\0)?([^\0]+)\0/g);
  for (const [, added, removed, from, stored = ''] of rows) {
    const counts = { added: Number(added) || 0, removed: Number(removed) || 0 };
    counted.set(fromStoredPath(stored), { ...counts, resembles: from && fromStoredPath(from) });
  }
  return counted;
}

/** An ordinary file that moves to an ignored place stays a deletion, so that its undo does not depend on a build. */
export function pairRenames(
  changes: readonly Change[],
  { before, after }: Comparison,
  counted: ReadonlyMap<string, Counted>,
): Change[] {
  const sources = new Map(changes.filter(({ kind }) => kind === 'deleted').map((change) => [change.path, change]));
  const targets = new Set(changes.filter(({ kind }) => kind === 'added'));
  const renames: Change[] = [];
  const blobs = new Map([...sources].map(([path, source]) => [path, source.before?.blob]));

  /** Pairs each target with a source that has the same mark. */
  function pairBy(markOfSource: (source: Change) => unknown, markOfTarget: (target: Change) => unknown): void {
    const waiting = new Map<unknown, Change[]>();
    for (const source of [...sources.values()].reverse()) {
      const mark = markOfSource(source);
      if (mark !== undefined) (waiting.get(mark) ?? waiting.set(mark, []).get(mark))?.push(source);
    }
    for (const target of targets) {
      const source = waiting.get(markOfTarget(target))?.pop();
      if (source === undefined) continue;
      sources.delete(source.path);
      targets.delete(target);
      const unrestorable = source.unrestorable ?? target.unrestorable;
      renames.push({
        ...target,
        kind: 'renamed',
        from: source.path,
        before: source.before,
        ...(unrestorable && { unrestorable }),
      });
    }
  }

  // Content matches only between two ignored or two ordinary files, and between two symlinks or two files.
  const oldContent = ({ before: version }: Change, ignored: boolean) =>
    version && `${ignored} ${isSymlink(version.mode)} ${version.blob}`;
  const newContent = ({ path, after: version }: Change) =>
    version &&
    `${isIgnored(after, path)} ${isSymlink(version.mode)} ${blobs.get(counted.get(path)?.resembles ?? '') ?? version.blob}`;
  const ownContent = (source: Change) => oldContent(source, isIgnored(before, source.path));
  const named = (content: string | undefined, { path }: Change) => content && `${content} ${nameOf(path)}`;

  pairBy(
    ({ path }) => traceAt(before, path)?.identity,
    ({ path }) => traceAt(after, path)?.identity,
  );
  // Among files with the same content, those that kept their name go first.
  pairBy(
    (source) => named(ownContent(source), source),
    (target) => named(newContent(target), target),
  );
  pairBy(ownContent, newContent);
  // Last, an ignored file may stand in for an ordinary one.
  pairBy(
    (source) => (mayBecomeOrdinary(before, source.path, source.before?.blob) ? oldContent(source, false) : undefined),
    newContent,
  );
  return [...changes.filter(({ kind }) => kind === 'modified'), ...sources.values(), ...targets, ...renames];
}
