/**
 * Gives each repository a `.git` directory of its own, whether the original's is a directory, a link, or the file of
 * a linked worktree or a submodule. Objects are copied, not borrowed: Git touches the objects that it borrows.
 */
import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isInside, realPathIfAny } from '@dsh-gangway/store';
import { ifPresent, type Pace, readDirectory, UNSETTLED } from '@dsh-gangway/system';
import { addChild, type Entry, entryOf, lookThroughLinks } from './entry.ts';
import { configForCopy } from './git.ts';
import { relativePath } from './layout.ts';
import { type Scope, within } from './scope.ts';

/** At the top of a Git directory: what belongs to other work trees, runs the user's scripts, or is written anew. */
const LEFT_OUT = /^(worktrees|modules|hooks|gitdir|commondir|locked|config|config\.worktree|gc\.(pid|log))$/;
/** What a Git at work leaves for a moment, and a list that is written anew. */
const PASSING = /\.lock$|^tmp_(obj|pack|idx)_|^alternates$/;
/** Where a linked worktree's copy keeps what the original shares with its main work tree. */
const COMMON = 'common';
/** Git follows no longer chain of repositories that borrow from each other. */
const MAX_BORROWING_DEPTH = 5;

const readText = (path: string) =>
  (lookThroughLinks(path)?.isFile() && ifPresent(() => readFileSync(path, 'utf8'))) || '';

/** Where a copied repository may keep its objects. */
export const objectDirsOf = (dotGit: string) => [`${dotGit}/objects`, `${dotGit}/${COMMON}/objects`];

/** Undefined if `dotGit` leads to no repository. */
export async function scanRepository(
  dotGit: string,
  root: string,
  scope: Scope,
  pace: Pace,
): Promise<Entry | undefined> {
  const gitDir = realPathIfAny(resolve(dirname(dotGit), /^gitdir: (.+)/.exec(readText(dotGit))?.[1] ?? dotGit));
  const head = lookThroughLinks(join(gitDir, 'HEAD')) && (await scanPart('.git', gitDir, scope, pace, LEFT_OUT));
  if (!head) return undefined;
  const commonDir = realPathIfAny(resolve(gitDir, readText(join(gitDir, 'commondir')).trim()));

  if (commonDir === gitDir) {
    await completeRepository(head, gitDir, pace);
  } else if (basename(commonDir) === '.git' && isInside(root, commonDir)) {
    // The main work tree is part of the copy, so the two share a repository there as well.
    addChild(head, textFile('commondir', head, relativePath(dotGit, commonDir)));
  } else {
    const common = await scanPart(COMMON, commonDir, within(scope, COMMON), pace, LEFT_OUT);
    if (common) await completeRepository(common, gitDir, pace);
    addChild(head, common);
    addChild(head, textFile('commondir', head, COMMON));
  }
  return head;
}

async function completeRepository(repository: Entry, gitDir: string, pace: Pace): Promise<void> {
  const versions = [join(repository.from, 'config'), join(gitDir, 'config.worktree')].map((path) => {
    const stats = lookThroughLinks(path);
    return stats ? entryOf('', path, stats).version : 0;
  });
  addChild(repository, {
    ...textFile('config', repository, ''),
    version: versions.includes(UNSETTLED) ? UNSETTLED : versions.join(),
    content: () => configForCopy(gitDir),
    relocate: true,
  });
  const objects = repository.children?.find(({ name }) => name === 'objects');
  if (objects) repository.bytes += await addBorrowedObjects(objects, pace);
}

/** Copies what the original borrows through `objects/info/alternates`, and gives its size. */
async function addBorrowedObjects(objects: Entry, pace: Pace, depth = 0): Promise<number> {
  const info = objects.children?.find(({ name }) => name === 'info');
  const lenders = readText(join(objects.from, 'info/alternates')).match(/^[^#\r\n].*/gm);
  if (!info || !lenders || depth > MAX_BORROWING_DEPTH) return 0;
  const before = info.bytes;
  for (const [i, lender] of lenders.entries()) {
    const borrowed = await scanPart(`borrowed-${i}`, resolve(objects.from, lender), true, pace);
    if (borrowed) borrowed.bytes += await addBorrowedObjects(borrowed, pace, depth + 1);
    addChild(info, borrowed);
  }
  addChild(info, textFile('alternates', info, lenders.map((_, i) => `info/borrowed-${i}`).join('\n')));
  return info.bytes - before;
}

/** Links are followed, since some tools build a Git directory out of links to another. */
async function scanPart(
  name: string,
  from: string,
  scope: Scope,
  pace: Pace,
  leftOut?: RegExp,
): Promise<Entry | undefined> {
  const stats = scope === false ? undefined : lookThroughLinks(from);
  if (!stats?.isDirectory()) return stats?.isFile() ? entryOf(name, from, stats) : undefined;
  const dir = entryOf(name, from, stats);
  for (const child of ifPresent(() => readDirectory(from)) ?? []) {
    if (pace.due()) await pace.rest();
    if (PASSING.test(child) || leftOut?.test(child)) continue;
    addChild(dir, await scanPart(child, `${from}/${child}`, within(scope, child), pace));
  }
  return dir;
}

function textFile(name: string, dir: Entry, line: string): Entry {
  const { from, mtimeMs } = dir;
  return { name, from: join(from, name), mode: 0o644, mtimeMs, bytes: 0, version: line, content: () => `${line}\n` };
}
