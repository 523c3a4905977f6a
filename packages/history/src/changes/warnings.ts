/** The sentences for what a list of changes cannot show. */
import type { FileChange, GitChange } from '@dsh-gangway/checkpoint';

const NAMES_SHOWN = 10;
const FILES_NAMED_IN_DIRECTORY = 3;

/** No sentence if there are no names. */
export function warnOf(what: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return [`${what}: ${names.slice(0, NAMES_SHOWN).join(', ')}${more}.`.toWellFormed()];
}

/** Many files of one ignored directory go by its name. */
export function briefPaths(changes: readonly FileChange[]): string[] {
  const groups = new Map<string, string[]>();
  for (const { path, ignoredDir = path } of changes) {
    if (!groups.get(ignoredDir)?.push(path)) groups.set(ignoredDir, [path]);
  }
  return [...groups].flatMap(([dir, paths]) => (paths.length > FILES_NAMED_IN_DIRECTORY ? [dir] : paths));
}

/** Leaves out what a build, a logger or an install has made again. What was only removed stays in. */
export function withoutRebuilt<Of extends FileChange>(changes: readonly Of[]): Of[] {
  const rebuilt = new Set(changes.filter(({ kind }) => kind !== 'deleted').map(({ ignoredDir }) => ignoredDir));
  return changes.filter(
    ({ generated, kind, ignoredDir }) => !generated || (kind === 'deleted' && !(ignoredDir && rebuilt.has(ignoredDir))),
  );
}

const short = (commit: string | undefined) => commit?.slice(0, 12) ?? 'no commit';
const headText = ({ branch, commit }: { branch?: string; commit?: string }) =>
  branch ? `${branch} (${short(commit)})` : short(commit);

/** `where` is the repository's path. Each sentence holds the hash that recovers what was there. */
export function wordGitChange(change: GitChange, where: string): string {
  const ref = change.kind.startsWith('tag') ? 'tag' : 'branch';
  switch (change.kind) {
    case 'head-moved':
      return `HEAD of ${where} moved from ${short(change.from.commit)} to ${short(change.to.commit)} during the run. Undo restores files and leaves commits alone.`;
    case 'switched':
      return `HEAD of ${where} was switched from ${headText(change.from)} to ${headText(change.to)} during the run. Undo does not switch back.`;
    case 'branch-moved':
    case 'tag-moved':
      return `The ${ref} ${change.name} of ${where} moved from ${short(change.from)} to ${short(change.to)} during the run.`;
    case 'branch-deleted':
    case 'tag-deleted':
      return `The ${ref} ${change.name} of ${where} was deleted during the run; "git ${ref} ${change.name} ${short(change.from)}" brings it back.`;
    case 'stash-dropped':
      return `A stash of ${where} was dropped during the run; "git stash store ${short(change.commit)}" brings it back.`;
    case 'stash-added':
      return `The stash ${short(change.commit)} was made in ${where} during the run.`;
    case 'repository-removed':
      return `The repository ${where}, at ${headText(change.head)}, was removed during the run. Undo restores its files, not its history.`;
    case 'repository-added':
      return `A repository was made in ${where} during the run, and undo leaves it there.`;
  }
}
