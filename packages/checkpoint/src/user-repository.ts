// Reads one of the user's repositories. None of it writes, and none of it runs a command that the project configures.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stampOf, UNSETTLED } from '@dsh-gangway/system';
import { ifReadable } from './errors.ts';
import { linesOf, runGit } from './git.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { dirOf, repositoryOf, type Tree } from './repository.ts';
import { gitDirOf } from './work-tree.ts';

export interface UserRepository {
  readonly gitDir: string;
  /** What linked worktrees share. Otherwise the same as `gitDir`. */
  readonly commonDir: string;
  git(args: readonly string[], input?: string | Buffer): Promise<Buffer>;
}

export interface Head {
  /** Missing if HEAD is detached. */
  readonly branch?: string;
  /** Missing before the first commit. */
  readonly commit?: string;
}

export interface Refs {
  readonly head: Head;
  /** Branches and tags, by their full names. */
  readonly targets: Record<string, string>;
  /** The branches that are checked out in other worktrees. */
  readonly elsewhere: string[];
  readonly stashes: string[];
}

/** The repository whose work tree is at `dir` of the tree, if there is one. */
export function openRepository(tree: Tree, dir: string): UserRepository | undefined {
  const workTree = join(dirOf(tree), dir);
  const gitDir = gitDirOf(workTree);
  if (gitDir === undefined) return undefined;
  const place = ['-C', workTree, `--git-dir=${gitDir}`, '--work-tree=.'];
  return {
    gitDir,
    commonDir: resolve(gitDir, readText(join(gitDir, 'commondir')) ?? '.'),
    git(args, input) {
      // Git waits for ever on a ref that is a pipe.
      const signal = AbortSignal.timeout(DEFAULT_LIMITS.listingSec * 1000);
      return runGit([...place, ...args], { cwd: repositoryOf(tree), signal }, input);
    },
  };
}

export async function readRefs(repository: UserRepository): Promise<Refs> {
  const format = '--format=%(refname) %(objectname) %(if)%(worktreepath)%(then)out%(end)';
  const [head, output] = await Promise.all([
    readHeadTarget(repository),
    repository.git(['for-each-ref', format, 'refs/heads', 'refs/tags', 'refs/stash']),
  ]);
  const rows = linesOf(output).map((line) => line.split(' ') as [name: string, target: string, checkedOut: string]);
  const { 'refs/stash': stash, ...targets } = Object.fromEntries(rows);
  const branch = /^refs\/heads\/(.+)/.exec(head)?.[1];
  return {
    head: branch === undefined ? { commit: head } : { branch, commit: targets[head] },
    targets,
    elsewhere: rows.flatMap(([name, , checkedOut]) => (checkedOut && name !== head ? name : [])),
    stashes: stash ? linesOf(await repository.git(['rev-list', '--walk-reflogs', 'refs/stash', '--'])) : [],
  };
}

/** A branch's full name, or a commit. */
async function readHeadTarget(repository: UserRepository): Promise<string> {
  const target = /^(?:ref: )?(refs\/heads\/[^.].*|[0-9a-f]+)$/.exec(readText(join(repository.gitDir, 'HEAD')) ?? '');
  if (target?.[1]) return target[1];
  // With the reftable format, the file only holds a stand-in.
  const answer = await repository.git(['symbolic-ref', 'HEAD']).catch(() => repository.git(['rev-parse', 'HEAD']));
  return answer.toString().trim();
}

/** Changes whenever what `readRefs` gives may have. */
export function refsStamp({ gitDir, commonDir }: UserRepository): string | undefined {
  const loose = ['refs/heads', 'refs/tags'].flatMap((dir) => {
    const names = ifReadable(() => readdirSync(join(commonDir, dir), { encoding: 'utf8', recursive: true }));
    return names?.map((name) => join(dir, name)) ?? [];
  });
  return stampOfFiles([
    ...['HEAD', 'reftable/tables.list'].map((name) => join(gitDir, name)),
    ...['packed-refs', 'reftable/tables.list', 'logs/refs/stash', ...loose].map((name) => join(commonDir, name)),
  ]);
}

export function indexStamp({ gitDir }: UserRepository): string | undefined {
  return stampOfFiles([join(gitDir, 'index')]);
}

/** Undefined if one of the files is so fresh that its next change might not show. */
function stampOfFiles(paths: readonly string[]): string | undefined {
  const now = Date.now();
  const stamps = paths.map((path) => ifReadable(() => stampOf(statSync(path), now)));
  if (stamps.includes(UNSETTLED)) return undefined;
  return createHash('sha1')
    .update(JSON.stringify([paths, stamps]))
    .digest('hex');
}

function readText(path: string): string | undefined {
  return ifReadable(() => (statSync(path).isFile() ? readFileSync(path, 'utf8').trim() : undefined));
}
