/** The changes that a review is about. */
import { oneLine } from '@dsh-gangway/text';
import { ReaderError } from './errors.ts';
import { DEPENDENCY_EXCLUDES } from './git/files.ts';
import { type FilePatch, joinPatches, type Patch, readPatches, untrackedPatch } from './git/patch.ts';
import { commitOrEmptyTree, findRange, ignoredIn, openRepository, requireCommit } from './git/repository.ts';
import { gitRecords, type Place, runGit } from './git/run.ts';

export interface Diff extends Patch {
  /** As it was asked for. */
  readonly what: string;
  /** Its newer side is the files on disk, and not a commit. */
  readonly isWorkingTree: boolean;
}

/** With a prompt and the list of files, this still fits into one message. */
const MAX_PATCH_BYTES = 120_000;
const MAX_UNTRACKED_READ = 2000;

/**
 * The changes in `cwd` and below. `what` is `uncommitted`, `A..B`, `A...B` (since B left A), `A^!` (that commit), or
 * one revision, which is compared with the files on disk. Throws a ReaderError.
 */
export async function readDiff(cwd: string, what: string, signal?: AbortSignal): Promise<Diff> {
  const place = await openRepository(cwd, signal);
  const { from, to } = await findEnds(place, what.trim());
  const [patches, ignored] = await Promise.all([
    to ? readPatches(place, 'diff-tree', [from, to]) : workingPatches(place, from),
    ignoredIn(place, to ? [from, to] : [from]),
  ]);
  return { what, isWorkingTree: !to, ...joinPatches(patches, (path) => ignored.has(path), MAX_PATCH_BYTES) };
}

async function findEnds(place: Place, what: string): Promise<{ from: string; to?: string }> {
  if (what.toLowerCase() === 'uncommitted') return { from: await commitOrEmptyTree(place, 'HEAD') };
  if (what.endsWith('^!')) {
    const to = await requireCommit(place, what.slice(0, -2));
    return { from: await commitOrEmptyTree(place, `${to}^`), to };
  }
  const range = await findRange(place, what);
  if (!range) return { from: await requireCommit(place, what) };
  if (range.dots === '..') return range;
  const base = await runGit(place, ['merge-base', range.from, range.to]);
  if (base) return { from: base.trim(), to: range.to };
  throw new ReaderError(
    'BAD_REVISION',
    `The ends of "${oneLine(what, 80)}" share no commit here; fetch more history, or use two dots.`,
  );
}

async function workingPatches(place: Place, from: string): Promise<FilePatch[]> {
  const [onDisk, staged, untracked] = await Promise.all([
    readPatches(place, 'diff-index', [from]),
    readPatches(place, 'diff-index', ['--cached', '--diff-filter=AM', from]),
    gitRecords(place, ['ls-files', '-z', '--others', '--exclude-standard', ...DEPENDENCY_EXCLUDES]),
  ]);
  const shown = new Set(onDisk.map(({ path }) => path));
  return [
    ...onDisk,
    // A change that was staged and then taken back on disk would still be committed.
    ...staged.filter(({ path }) => !shown.has(path)),
    ...untracked.map((path, index) =>
      index < MAX_UNTRACKED_READ ? untrackedPatch(place.dir, path, MAX_PATCH_BYTES) : { path },
    ),
  ];
}
