// Everything that is asked of the user's own repositories. None of it writes.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { CheckpointUnavailableError, ifReadable } from './errors.ts';
import { runGit } from './git.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { childOf, decodePath, parentOf } from './paths.ts';
import { repositoryOf, type Tree } from './repository.ts';

const LIST_IGNORED = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
// On macOS, Git would otherwise respell accented names.
const NAMES_AS_ON_DISK = ['-c', 'core.precomposeUnicode=false'];

/** The real path of the Git work tree around `dir`, or else of `dir`. */
export async function findRoot(dir: string): Promise<string> {
  const start = await realpath(dir);
  for (let at = start; ; at = dirname(at)) {
    if (gitDirOf(at) !== undefined) return at;
    if (at === dirname(at)) return start;
  }
}

/** The commit that the user has checked out, if any. Git waits for ever on a ref that is a pipe, hence the limit. */
export async function readHead(root: string, seconds = DEFAULT_LIMITS.listingSec): Promise<string | undefined> {
  const gitDir = gitDirOf(root);
  if (gitDir === undefined) return undefined;
  const args = [`--git-dir=${gitDir}`, 'rev-parse', '--quiet', '--verify', 'HEAD'];
  return runGit(args, { cwd: dirname(process.execPath), signal: AbortSignal.timeout(seconds * 1000) }).then(
    (output) => output.toString().trim(),
    () => undefined,
  );
}

/**
 * What the repository or plain directory at `dir` ignores and does not track; a directory ends in `/`.
 * Nested repositories have rules of their own, and are not entered.
 */
export async function listIgnored(tree: Tree, dir: string, seconds: number, signal: AbortSignal): Promise<string[]> {
  const workTree = join(tree.root, dir);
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
      return parseIgnored(output).map((path) => childOf(dir, path));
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

function parseIgnored(output: Buffer): string[] {
  const entries = output.toString('latin1').split('\0').slice(0, -1);
  const paths = entries.map((entry) => decodePath(Buffer.from(entry, 'latin1')));
  // Git also names a directory whose files merely happen to be all ignored. It then names those files too.
  const parents = new Set(paths.map((path) => `${parentOf(path.replace(/\/$/, ''))}/`));
  return paths.filter((path) => !parents.has(path));
}

/** In a linked worktree or a submodule, `.git` is a file that names the directory. */
function gitDirOf(dir: string): string | undefined {
  const dotGit = join(dir, '.git');
  const pointer = ifReadable(() => (statSync(dotGit).isFile() ? readFileSync(dotGit, 'utf8') : ''));
  const gitDir = resolve(dir, /^gitdir: (.+)/.exec(pointer ?? '')?.[1] ?? '.git');
  return existsSync(join(gitDir, 'HEAD')) ? gitDir : undefined;
}
