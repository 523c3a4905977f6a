/** Finding a repository, and the commits that a text names in it. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findRoot } from '@dsh-gangway/checkpoint';
import { oneLine } from '@dsh-gangway/text';
import { ReaderError } from '../errors.ts';
import { gitRecords, type Place, runGit } from './run.ts';

/** Good for listing files. Anything that reads them needs `openRepository`. */
export async function findRepository(dir: string, signal?: AbortSignal): Promise<Place | undefined> {
  const workTree = await findRoot(dir);
  const gitDir = join(workTree, '.git');
  return existsSync(gitDir) ? { dir, gitDir, workTree, signal } : undefined;
}

/** With its filters switched off, since Git runs them on each working file that it reads. */
export async function openRepository(dir: string, signal?: AbortSignal): Promise<Place> {
  const place = await findRepository(dir, signal);
  if (!place)
    throw new ReaderError(
      'NO_REPOSITORY',
      `${dir} is not in a Git repository; name files instead of a diff or a commit.`,
    );
  const keys = await gitRecords(place, ['config', '-z', '--name-only', '--list']);
  const filters = new Set(keys.flatMap((key) => /^(filter\..*)\.\w+$/s.exec(key)?.[1] ?? []));
  // Git's `-c` cannot express such a name.
  if ([...filters].some((name) => /[=\uFFFD]/.test(name)))
    throw new ReaderError('GIT_FAILED', `A filter in ${place.gitDir} cannot be switched off; give it a plain name.`);
  const settings = [...filters].flatMap((name) => [
    `${name}.clean=`,
    `${name}.smudge=`,
    `${name}.process=`,
    `${name}.required=false`,
  ]);
  return { ...place, settings };
}

/** Only its hash goes on to other commands, so that a text cannot be an option, or name a file in another directory. */
async function findCommit(place: Place, revision: string): Promise<string | undefined> {
  if (!/^[^\s\0:^-][^\0:]*$/.test(revision) || revision.includes('..')) return undefined;
  const found = await runGit(place, ['rev-parse', '--verify', '--quiet', `${revision}^{commit}`]).catch(
    (error: unknown) => {
      // Such as `@{upstream}` without one.
      if (error instanceof ReaderError && error.code === 'GIT_FAILED') return undefined;
      throw error;
    },
  );
  return found?.trim();
}

export async function requireCommit(place: Place, revision: string): Promise<string> {
  const commit = await findCommit(place, revision);
  if (commit) return commit;
  throw new ReaderError(
    'BAD_REVISION',
    `There is no commit "${oneLine(revision, 80)}" here; name a branch, a tag or a hash.`,
  );
}

/** What a commit is compared with, or the working tree before the first commit. */
export async function commitOrEmptyTree(place: Place, revision: string): Promise<string> {
  return (
    (await findCommit(place, revision)) ?? (await runGit(place, ['hash-object', '-t', 'tree', '--stdin']))?.trim() ?? ''
  );
}

/** The hashes of both ends of `A..B` or `A...B`, where an end that is left out is HEAD. Undefined for one revision. */
export async function findRange(
  place: Place,
  text: string,
): Promise<{ from: string; dots: string; to: string } | undefined> {
  const [, first, dots, last] = /^(.*?)(\.{2,3})(.*)$/s.exec(text) ?? [];
  if (!dots) return undefined;
  return { from: await requireCommit(place, first || 'HEAD'), dots, to: await requireCommit(place, last || 'HEAD') };
}

/** The files of these commits that Git ignores today. A secret that was once committed by mistake is among them. */
export async function ignoredIn(place: Place, commits: readonly string[]): Promise<Set<string>> {
  const list = (...more: string[]) =>
    gitRecords(place, ['ls-files', '-z', '--cached', '--ignored', '--exclude-standard', ...more]);
  const [tracked, ...inCommits] = await Promise.all([
    list(),
    ...commits.map((commit) => list(`--with-tree=${commit}`)),
  ]);
  const stillTracked = new Set(tracked);
  return new Set(inCommits.flat().filter((path) => !stillTracked.has(path)));
}
