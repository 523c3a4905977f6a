// Puts entries of the user's Git index back. This is the only write to the user's `.git`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { encodePath } from '@dsh-gangway/system';
import { linesOf } from './git.ts';
import { listRepositories, readParts } from './git-state.ts';
import {
  ASSUME_UNCHANGED,
  INTENT_TO_ADD,
  type IndexEntry,
  listIndex,
  parseIndex,
  SKIP_WORKTREE,
} from './index-entries.ts';
import { ancestorsOf, childOf } from './paths.ts';
import type { Tree } from './repository.ts';
import type { Step } from './step.ts';
import { openRepository, type Refs, readRefs, type UserRepository } from './user-repository.ts';

export type IndexLeftReason = 'head-moved' | 'operation-under-way' | 'changed-since' | 'content-gone' | 'failed';

/** Both lists hold only named paths whose entries differ between the two states and are not yet as in `to`. */
export interface IndexResult {
  readonly restored: string[];
  readonly left: { readonly path: string; readonly reason: IndexLeftReason }[];
}

type Index = ReadonlyMap<string, readonly IndexEntry[]>;

const OPERATION_FILES = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply', 'sequencer'];
const SUBMODULE_MODE = '160000';

/** Makes the index entries of these paths as in the Git state `to`, where they are still as in `from`. */
export async function restoreIndex(tree: Tree, { from, to, paths }: Step): Promise<IndexResult> {
  const result: IndexResult = { restored: [], left: [] };
  if (from === to) return result;
  // On macOS, Git may spell an accent differently from the disk.
  const named = new Map(paths.map((path) => [path.normalize(), path]));
  const [earlier, later] = await Promise.all([listRepositories(tree, from), listRepositories(tree, to)]);
  for (const [dir, source] of earlier) {
    const [target, repository] = [later.get(dir), openRepository(tree, dir)];
    if (!target || !repository || source.index === target.index) continue;
    const [fromIndex, toIndex, ...refs] = await readParts(tree, [source.index, target.index, source.refs, target.refs]);
    if (!fromIndex || !toIndex) continue;
    const [was, wanted] = [parseIndex(fromIndex), parseIndex(toIndex)];
    const nameInTree = (path: string) => named.get(childOf(dir, path).normalize());
    const changed = [...new Set([...was.keys(), ...wanted.keys()])]
      .filter((path) => nameInTree(path) !== undefined && !isDeepStrictEqual(was.get(path), wanted.get(path)))
      .sort();
    if (changed.length === 0) continue;

    const heads = refs.map((part) => part && (JSON.parse(part.toString()) as Refs).head.commit);
    const outcomes = await putBack(repository, changed, { was, wanted, heads }).catch(
      () => new Map(changed.map((path) => [path, 'failed' as const])),
    );
    for (const [pathInRepository, outcome] of outcomes) {
      const path = nameInTree(pathInRepository) ?? pathInRepository;
      if (outcome === 'restored') result.restored.push(path);
      else result.left.push({ path, reason: outcome });
    }
  }
  return result;
}

async function putBack(
  repository: UserRepository,
  paths: readonly string[],
  { was, wanted, heads }: { was: Index; wanted: Index; heads: readonly (string | undefined)[] },
): Promise<Map<string, IndexLeftReason | 'restored'>> {
  const [{ head }, gone] = await Promise.all([
    readRefs(repository),
    missingObjects(
      repository,
      paths.flatMap((path) => wanted.get(path) ?? []),
    ),
  ]);
  const now = parseIndex(await listIndex(repository));
  const isBusy = OPERATION_FILES.some((name) => existsSync(join(repository.gitDir, name)));
  const outcomes = new Map<string, IndexLeftReason | 'restored'>();
  for (const path of paths) {
    if (isDeepStrictEqual(now.get(path), wanted.get(path))) continue;
    if (heads.some((commit) => commit !== head.commit)) outcomes.set(path, 'head-moved');
    else if (isBusy) outcomes.set(path, 'operation-under-way');
    else if (!isDeepStrictEqual(now.get(path), was.get(path))) outcomes.set(path, 'changed-since');
    else if (wanted.get(path)?.some(({ object }) => gone.has(object))) outcomes.set(path, 'content-gone');
    else outcomes.set(path, 'restored');
  }

  // Git would silently drop an entry `a/b` to make room for `a`, and the reverse.
  const staying = new Set([...now.keys()].filter((path) => outcomes.get(path) !== 'restored'));
  const stayingDirs = new Set([...staying].flatMap(ancestorsOf));
  const chosen = [...outcomes.keys()].filter((path) => outcomes.get(path) === 'restored');
  for (const path of chosen.filter((each) => wanted.has(each))) {
    if (stayingDirs.has(path) || ancestorsOf(path).some((dir) => staying.has(dir))) outcomes.set(path, 'changed-since');
  }
  const restored = chosen.filter((path) => outcomes.get(path) === 'restored');
  if (restored.length > 0) await writeEntries(repository, restored, now, wanted);
  return outcomes;
}

/** `git gc` removes content that was staged but never committed, and an entry without content breaks the next commit. */
async function missingObjects(repository: UserRepository, entries: readonly IndexEntry[]): Promise<Set<string>> {
  const needed = entries.filter(({ mode, flags }) => mode !== SUBMODULE_MODE && !(flags & INTENT_TO_ADD));
  const request = needed.map(({ object }) => `${object}\n`).join('');
  const answers = linesOf(await repository.git(['cat-file', '--batch-check=found'], request));
  return new Set(needed.flatMap(({ object }, i) => (answers[i] === 'found' ? [] : object)));
}

async function writeEntries(repository: UserRepository, paths: string[], now: Index, wanted: Index): Promise<void> {
  const settings = await withoutFilters(repository);
  const git = async (args: string[], lines: string[]) => {
    if (lines.length > 0) await repository.git([...settings, ...args], encodePath(`${lines.join('\0')}\0`));
  };
  const withFlag = (flag: number) => paths.filter((path) => wanted.get(path)?.some(({ flags }) => flags & flag));
  // Mode 0 removes every stage of a path.
  const removals = paths.flatMap(
    (path) =>
      now
        .get(path)
        ?.slice(0, 1)
        .map(({ object }) => `0 ${object}\t${path}`) ?? [],
  );
  const additions = paths.flatMap((path) =>
    (wanted.get(path) ?? [])
      .filter(({ flags }) => !(flags & INTENT_TO_ADD))
      .map(({ mode, object, stage }) => `${mode} ${object} ${stage}\t${path}`),
  );
  await git(['update-index', '-z', '--index-info'], [...removals, ...additions]);
  const add = [
    '--literal-pathspecs',
    'add',
    '--intent-to-add',
    '--force',
    '--pathspec-file-nul',
    '--pathspec-from-file=-',
  ];
  await git(add, withFlag(INTENT_TO_ADD));
  await git(['update-index', '--assume-unchanged', '-z', '--stdin'], withFlag(ASSUME_UNCHANGED));
  await git(['update-index', '--skip-worktree', '-z', '--stdin'], withFlag(SKIP_WORKTREE));
}

/** When Git writes an index, it reads files that changed in the same second again, through the project's filters. */
async function withoutFilters(repository: UserRepository): Promise<string[]> {
  const keys = (await repository.git(['config', '--list', '--name-only', '-z'])).toString().split('\0');
  const filters = new Set(keys.flatMap((key) => /^filter\..*\./.exec(key) ?? []));
  if ([...filters].some((filter) => /[=\ufffd]/.test(filter))) throw new Error('a filter cannot be switched off');
  return [...filters].flatMap((filter) =>
    ['clean=', 'process=', 'required=false'].flatMap((off) => ['-c', filter + off]),
  );
}
