/** The settings of a copy's repository, and the little that is asked of Git itself. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { endInput, findProgram } from '@dsh-gangway/system';

const NOWHERE = 'this-copy-has-nowhere-to-push';
const DROPPED =
  /^(core\.worktree|extensions\.worktreeconfig|(include|includeif|hook)\..*|remote\..*\.pushurl|.*\.pushinsteadof)$/;
/** The user's own files may set these for the project's path alone, through `includeIf`. */
const IDENTITY = /^(user|author|committer)\./;

const OVERRIDES = [
  ['core.bare', 'false'],
  ['core.hookspath', '/dev/null'],
  // Neither a watcher nor a background collection may outlive the run.
  ['core.fsmonitor', 'false'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
  // The index was made for other inodes. Sizes and times are the same, so Git need not read every file again.
  ['core.checkstat', 'minimal'],
  ['core.trustctime', 'false'],
  // A path is longer here than in the project, and Git for Windows stops at 260 characters.
  ['core.longpaths', 'true'],
  [`url.${NOWHERE}/.pushinsteadof`, ''],
] as const;

/** The repository's settings as one file, without whatever leads back to it or lets the copy push. */
export async function configForCopy(gitDir: string): Promise<string> {
  // A configuration that Git cannot read is broken in the project too, and the overrides alone are safe.
  const listing = await git([`--git-dir=${gitDir}`, 'config', '--list', '--show-scope', '-z']).catch(() => '');
  const kept = [...listing.matchAll(/(\w+)\0([^\0\n]+)(?:\n([^\0]*))?\0/g)]
    .filter(([, scope, key = '']) => scope === 'local' || scope === 'worktree' || IDENTITY.test(key))
    .map(([, , key = '', value = 'true']) => [key, value] as const)
    .filter(([key]) => !DROPPED.test(key));
  const remotes = new Set(kept.flatMap(([key]) => /^remote\..+(?=\.url$)/.exec(key) ?? []));
  const pushUrls = [...remotes].map((remote) => [`${remote}.pushurl`, NOWHERE] as const);
  const own = new Map<string, string>([...pushUrls, ...OVERRIDES]);
  return [...kept.filter(([key]) => !own.has(key)), ...own].map(formatSetting).join('');
}

/** Keeps `git status` from showing relocated files as changed, and `git stash` from pointing them back. */
export async function hideFromGit(workTree: string, paths: ReadonlySet<string>): Promise<void> {
  const inCopy = ['-C', workTree, '--git-dir=.git', '--work-tree=.'];
  try {
    const tracked = (await git([...inCopy, 'ls-files', '-z'])).split('\0').filter((path) => paths.has(path));
    if (tracked.length > 0) await git([...inCopy, 'update-index', '--skip-worktree', '-z', '--stdin'], tracked);
  } catch {
    // Git cannot read this repository, so it shows nothing either.
  }
}

function formatSetting([key, value]: readonly [string, string]): string {
  const quote = (text: string) => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
  const [, section, subsection, name] = /^([^.]+)\.(?:(.*)\.)?([^.]+)$/.exec(key) ?? [];
  return `[${section}${subsection === undefined ? '' : ` ${quote(subsection)}`}]\n\t${name} = ${quote(value)}\n`;
}

async function git(args: readonly string[], input: readonly string[] = []): Promise<string> {
  const program = findProgram('git');
  if (program === undefined) throw new Error('Git is not installed.');
  const kept = Object.entries(process.env).filter(([name]) => !/^GIT_(?!CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$)/i.test(name));
  const options = { env: Object.fromEntries(kept), maxBuffer: Infinity, timeout: 30_000, windowsHide: true };
  const running = promisify(execFile)(program, args, options);
  endInput(running.child.stdin, input.map((line) => `${line}\0`).join(''));
  return (await running).stdout;
}
