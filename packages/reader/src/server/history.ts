/** The tools `log`, `show` and `blame`. */
import { join, relative } from 'node:path';
import { isInside } from '@dsh-gangway/store';
import { clipBytes } from '@dsh-gangway/text';
import { ReaderError } from '../errors.ts';
import { describeLeftOut, joinPatches, readPatches } from '../git/patch.ts';
import {
  commitOrEmptyTree,
  findRange,
  findRepository,
  ignoredIn,
  openRepository,
  requireCommit,
} from '../git/repository.ts';
import { type Place, runGit } from '../git/run.ts';
import { MAX_RESULT_BYTES } from './find.ts';
import { denialsOf, locate, nearestDirectory, type Scope, withSlashes } from './scope.ts';

const MAX_COMMITS = 60;
const MAX_MESSAGE_BYTES = 2000;
/** A commit cannot be asked for in pages, so it gets more room than other results. */
const MAX_COMMIT_BYTES = 40_000;
const BLAME_LINES = 80;
const LOG = ['log', '--no-color', '--no-patch', '--no-notes', '--date=short', '--encoding=UTF-8'];

interface Query {
  readonly path?: string;
  readonly revision?: string;
}

interface Subject {
  readonly place: Place;
  /** From `place.dir`. */
  readonly path: string;
  readonly isDenied: (path: string) => boolean;
}

export async function log(
  scope: Scope,
  { path: given, revision = 'HEAD' }: Query,
  signal?: AbortSignal,
): Promise<string> {
  const { place, path } = await openSubject(scope, given, signal);
  const range = await findRange(place, revision);
  const commits = range ? `${range.from}${range.dots}${range.to}` : await requireCommit(place, revision);
  const output = await runGit(place, [
    ...LOG,
    `--max-count=${MAX_COMMITS}`,
    '--format=%h %ad %an: %s',
    commits,
    '--',
    path,
  ]);
  return bounded(output || 'No commits.');
}

export async function show(
  scope: Scope,
  { path: given, revision = 'HEAD' }: Query,
  signal?: AbortSignal,
): Promise<string> {
  const { place, path, isDenied } = await openSubject(scope, given, signal);
  const commit = await requireCommit(place, revision);
  const parent = await commitOrEmptyTree(place, `${commit}^`);
  const [message = '', patches, ignored] = await Promise.all([
    runGit(place, [...LOG, '--max-count=1', '--format=%H %ad %an%n%n%B', commit, '--']),
    readPatches(place, 'diff-tree', [parent, commit, '--', path]),
    ignoredIn(place, [parent, commit]),
  ]);
  const { patch, leftOut } = joinPatches(patches, (file) => ignored.has(file) || isDenied(file), MAX_COMMIT_BYTES);
  return [clipBytes(message, MAX_MESSAGE_BYTES).trim(), patch, describeLeftOut(leftOut, 30)]
    .filter(Boolean)
    .join('\n\n');
}

export async function blame(scope: Scope, query: Query & { line?: number }, signal?: AbortSignal): Promise<string> {
  const { place, path, isDenied } = await openSubject(scope, query.path, signal);
  // Always of a commit: the file on disk may be a link, or need a filter.
  const commit = await requireCommit(place, query.revision ?? 'HEAD');
  if (isDenied(path) || (await ignoredIn(place, [commit])).has(path))
    throw new ReaderError('BAD_PATH', 'That file is ignored or private; go on without it.');
  const options = ['--no-textconv', '--no-ignore-revs-file', '--date=short', `-L${query.line ?? 1},+${BLAME_LINES}`];
  return bounded((await runGit(place, ['blame', ...options, commit, '--', path])) ?? '');
}

/** Git runs in the run's directory, or in a repository nested there, and its output covers nothing above that. */
async function openSubject(scope: Scope, given: string | undefined, signal?: AbortSignal): Promise<Subject> {
  const target = locate(scope, given);
  const absolute = join(target.dir, target.path);
  const nearest = await findRepository(nearestDirectory(absolute));
  const dir = nearest && isInside(target.dir, nearest.workTree) ? nearest.workTree : target.dir;
  const isDenied = denialsOf(scope);
  return {
    place: await openRepository(dir, signal),
    path: withSlashes(relative(dir, absolute)) || '.',
    isDenied: (path) => isDenied(join(dir, path)),
  };
}

function bounded(text: string): string {
  const start = clipBytes(text, MAX_RESULT_BYTES);
  return start.length < text.length ? `${start}\n[Cut here.]` : text;
}
