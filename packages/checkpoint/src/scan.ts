import { lstatSync } from 'node:fs';
import { startPace } from '@dsh-gangway/system';
import { holdWithinBudget, leaveOutLargest } from './budget.ts';
import { coverageSince } from './coverage.ts';
import { CheckpointUnavailableError, ifReadable } from './errors.ts';
import { listIgnored } from './ignore-rules.ts';
import { isDependencyDir } from './kinds.ts';
import { type Limits, tooManyFiles } from './limits.ts';
import { createLister, type Entry, entryOf, isDirectory, type Lister } from './listing.ts';
import { childOf, pathOf } from './paths.ts';
import { dirOf, type Tree } from './repository.ts';
import { isHomeOrAbove } from './root.ts';
import { type FoundIgnored, walkIgnored } from './scan-ignored.ts';
import { addDir, keyOf, type Scan, skip } from './scan-result.ts';
import type { StatIndex } from './stat-index.ts';

export interface ScanOptions {
  readonly since: string | undefined;
  readonly limits: Limits;
  readonly signal: AbortSignal;
}

/** Walks what is not ignored, then what is, and chooses the files to hold. */
export async function scanTree(tree: Tree, index: StatIndex | undefined, options: ScanOptions): Promise<Scan> {
  const root = dirOf(tree);
  const { since, limits, signal } = options;
  const scan: Scan = { dirs: new Map(), ignored: new Map(), skipped: new Map() };
  const rootStats = ifReadable(() => lstatSync(root));
  if (!rootStats?.isDirectory()) {
    // The run removed everything, which can be undone like anything else.
    if (since !== undefined) return scan;
    throw new CheckpointUnavailableError(`${root} is not the real path of a directory, so it gets no checkpoint.`);
  }

  const pace = startPace(signal);
  const top = entryOf('', rootStats, Date.now());
  const lister = createLister(root, top.device, index, pace);
  const [ignored, whollyIgnored] = [new Set<string>(), new Set<string>()];
  async function readRules(dir: string): Promise<void> {
    const listed = await listIgnored(tree, dir, limits.listingSec, signal);
    for (const key of listed.keys) ignored.add(key);
    for (const key of listed.whollyIgnored) whollyIgnored.add(key);
  }
  const [coverage] = await Promise.all([
    coverageSince(tree, since),
    readRules(''),
    index && listKnownDirs(lister, index, '', top),
  ]);
  const foundIgnored: FoundIgnored[] = [];
  let count = 0;

  async function visit(dir: string, self: Entry, allIgnored: boolean): Promise<void> {
    const listing = await lister.list(dir, self);
    if (listing === undefined && dir === '') {
      throw new CheckpointUnavailableError(`${root} cannot be read, so it gets no checkpoint; check its permissions.`);
    }
    if (listing === undefined) return skip(scan, { key: `${dir}/`, entry: self }, 'unreadable');
    // A name that is not UTF-8 cannot be passed to a program, so such a repository is recorded whole.
    if (listing.hasGit && dir !== '' && !allIgnored && dir.isWellFormed()) await readRules(dir);
    const files = addDir(scan, dir, self, listing);
    const holdsDependencies = dir !== '' && isDependencyDir(dir, listing.names);
    for (const entry of listing.entries) {
      const key = keyOf(dir, entry);
      const isDir = isDirectory(entry.mode);
      // Tools ignore their own directories from within, and a rule such as `node_modules/*` does the same.
      const ignoresItself =
        isDir && whollyIgnored.has(key) && isDependencyDir(pathOf(key), lister.names(pathOf(key), entry));
      const byRule = allIgnored || ignored.has(key) || ignoresItself;
      const answer = coverage.treatmentOf(key, entry, byRule);
      const treatment = typeof answer === 'string' ? answer : await answer;
      if (treatment === 'ignored' && isDir && holdsDependencies) skip(scan, { key, entry }, 'dependencies');
      else if (treatment === 'ignored' || treatment === 'stillHeld') foundIgnored.push({ key, entry, treatment });
      else if (treatment !== 'ordinary') skip(scan, { key, entry }, treatment);
      else if (++count > limits.maxFiles) throw tooManyFiles(root, limits);
      else if (isDir) await visit(pathOf(key), entry, byRule || coverage.wasSetApart(entry));
      else if (entry.size > limits.maxFileBytes) skip(scan, { key, entry }, 'tooLarge');
      else files.push(entry);
    }
    if (pace.due()) await pace.rest();
  }

  await visit('', top, false);
  await leaveOutLargest(scan, coverage, limits);
  const ignoredFiles = await walkIgnored(scan, foundIgnored, { lister, coverage, limits, pace });
  // What a home ignores is its keys and the data of every program.
  holdWithinBudget(scan, ignoredFiles, isHomeOrAbove(tree.root) ? { ...limits, ignoredFiles: 0 } : limits);
  return scan;
}

/** Reads the directories of the last checkpoint while Git is still working out what is ignored. */
async function listKnownDirs(lister: Lister, index: StatIndex, dir: string, self: Entry): Promise<void> {
  for (const entry of (await lister.list(dir, self))?.entries ?? []) {
    const child = isDirectory(entry.mode) ? childOf(dir, entry.name) : undefined;
    if (child !== undefined && index.dirs.has(child)) await listKnownDirs(lister, index, child, entry);
  }
}
