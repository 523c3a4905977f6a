// Everything that is asked of the user's own repositories. None of it writes.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ifReadable } from './errors.ts';
import { runGit } from './git.ts';
import { DEFAULT_LIMITS } from './limits.ts';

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

/** In a linked worktree or a submodule, `.git` is a file that names the directory. */
export function gitDirOf(dir: string): string | undefined {
  const dotGit = join(dir, '.git');
  const pointer = ifReadable(() => (statSync(dotGit).isFile() ? readFileSync(dotGit, 'utf8') : ''));
  const gitDir = resolve(dir, /^gitdir: (.+)/.exec(pointer ?? '')?.[1] ?? '.git');
  return existsSync(join(gitDir, 'HEAD')) ? gitDir : undefined;
}
