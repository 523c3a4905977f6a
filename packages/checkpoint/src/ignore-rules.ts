import { existsSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { decodePath } from '@dsh-gangway/system';
import { CheckpointUnavailableError } from './errors.ts';
import { runGit } from './git.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { ancestorsOf, childOf, parentOf, pathOf } from './paths.ts';
import { dirOf, ensureRepository, repositoryOf, type Tree } from './repository.ts';
import { gitDirOf } from './work-tree.ts';

export interface Ignored {
  /** Keys of what the rules ignore and Git does not track. */
  readonly keys: string[];
  /** Keys of directories that are not ignored themselves, though everything in them is. */
  readonly whollyIgnored: string[];
}

const LIST_IGNORED = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
// On macOS, Git would otherwise respell accented names.
const NAMES_AS_ON_DISK = ['-c', 'core.precomposeUnicode=false'];

/**
 * What the repository or plain directory at `dir` ignores.
 * Nested repositories have rules of their own, and are not entered.
 */
export async function listIgnored(tree: Tree, dir: string, seconds: number, signal: AbortSignal): Promise<Ignored> {
  const workTree = join(dirOf(tree), dir);
  const cwd = repositoryOf(tree);
  const deadline = AbortSignal.timeout(seconds * 1000);
  // Whatever state the user's repository or configuration is in, the .gitignore files can still be read.
  const attempts = [
    { gitDir: gitDirOf(workTree), userConfig: true },
    { gitDir: cwd, userConfig: true },
    { gitDir: cwd, userConfig: false },
  ];
  for (const { gitDir, userConfig } of attempts) {
    if (gitDir === undefined) continue;
    try {
      const args = ['-C', workTree, `--git-dir=${gitDir}`, '--work-tree=.', ...NAMES_AS_ON_DISK, ...LIST_IGNORED];
      const output = await runGit(args, { cwd, userConfig, signal: AbortSignal.any([signal, deadline]) });
      return parseIgnored(output, dir);
    } catch (error) {
      if (signal.aborted || error instanceof CheckpointUnavailableError) throw error;
      if (deadline.aborted) break;
    }
  }
  const failure = deadline.aborted ? `took over ${seconds} s` : 'failed';
  throw new CheckpointUnavailableError(
    `Git ${failure} to list the files of ${workTree}, so it gets no checkpoint; see what "git status" says there.`,
  );
}

/** Whether a checkpoint would treat this directory as ignored. `dir` is absolute, or relative to the tree. */
export async function isIgnoredDirectory(
  tree: Tree,
  dir: string,
  signal: AbortSignal = new AbortController().signal,
): Promise<boolean> {
  const top = dirOf(tree);
  const path = relative(top, resolve(top, dir)).replaceAll(sep, '/');
  if (path === '') return false;
  await ensureRepository(tree);
  const way = new Set(ancestorsOf(`${path}/`).map((each) => `${each}/`));
  for (const repository of ancestorsOf(path).filter((each) => each === '' || existsSync(join(top, each, '.git')))) {
    const { keys } = await listIgnored(tree, repository, DEFAULT_LIMITS.listingSec, signal);
    if (keys.some((key) => way.has(key))) return true;
  }
  return false;
}

function parseIgnored(output: Buffer, dir: string): Ignored {
  const entries = output.toString('latin1').split('\0').slice(0, -1);
  const keys = entries.map((entry) => childOf(dir, decodePath(Buffer.from(entry, 'latin1'))));
  // Git also names a directory whose files merely happen to be all ignored. It then names those files too.
  const parents = new Set(keys.map((key) => `${parentOf(pathOf(key))}/`));
  return { keys: keys.filter((key) => !parents.has(key)), whollyIgnored: keys.filter((key) => parents.has(key)) };
}
