import { lstatSync } from 'node:fs';
import { type Coverage, coverageSince, excludedDirs } from './coverage.ts';
import { CheckpointUnavailableError, ifReadable } from './errors.ts';
import { assertWithin, type Limits } from './limits.ts';
import { createLister, type Entry, entryOf, isDirectory, type Lister, permissionsOf } from './listing.ts';
import { startPace } from './pace.ts';
import { childOf, isGitName } from './paths.ts';
import type { Tree } from './repository.ts';
import type { StatIndex } from './stat-index.ts';
import { listIgnored } from './ignore-rules.ts';

/** What is on disk now, short of the files' content. */
export interface Scan {
  readonly dirs: Map<string, ScannedDir>;
  /** As in the notes. */
  readonly skipped: Map<string, number>;
  /** Those of `skipped` that are left out by a rule. */
  readonly ruledOut: Set<string>;
  /** What the run's earlier checkpoint skipped. */
  readonly skippedBefore: ReadonlyMap<string, number>;
}

export interface ScannedDir {
  readonly mode: number;
  readonly stamp: number;
  /** All of them, covered or not. */
  readonly names: readonly string[];
  files: Entry[];
}

export interface ScanOptions {
  readonly since: string | undefined;
  readonly limits: Limits;
  readonly signal: AbortSignal;
}

export const NO_IDENTITY = -1;

export async function scanTree(tree: Tree, index: StatIndex | undefined, options: ScanOptions): Promise<Scan> {
  const { root } = tree;
  const { since, limits, signal } = options;
  const emptyScan = ({ skipped }: Coverage): Scan => ({
    dirs: new Map(),
    skipped: new Map(),
    ruledOut: new Set(),
    skippedBefore: skipped,
  });
  const rootStats = ifReadable(() => lstatSync(root));
  if (!rootStats?.isDirectory()) {
    // The run removed everything, which can be undone like anything else.
    if (since !== undefined) return emptyScan(await coverageSince(tree, since));
    throw new CheckpointUnavailableError(`${root} is not the real path of a directory, so it gets no checkpoint.`);
  }

  const pace = startPace(signal);
  const ignoredIn = (dir: string) => listIgnored(tree, dir, limits.listingSec, signal);
  const top = entryOf('', rootStats, Date.now());
  const list = createLister(root, top.device, index, pace);
  const [ignoredAtRoot, coverage] = await Promise.all([
    ignoredIn(''),
    coverageSince(tree, since),
    index && listKnownDirs(list, index, '', top),
  ]);
  const scan = emptyScan(coverage);
  const ignored = new Set(ignoredAtRoot);
  const excluded = excludedDirs(tree);
  const found = { files: 0, bytes: 0 };

  async function visit(dir: string, self: Entry, allIgnored: boolean): Promise<void> {
    const listing = await list(dir, self);
    if (listing === undefined && dir === '') {
      throw new CheckpointUnavailableError(`${root} cannot be read, so it gets no checkpoint; check its permissions.`);
    }
    if (listing === undefined) return void scan.skipped.set(`${dir}/`, self.identity);
    // A name that is not UTF-8 cannot be passed to a program, so such a repository is recorded whole.
    if (listing.hasGit && dir !== '' && !allIgnored && dir.isWellFormed()) {
      for (const path of await ignoredIn(dir)) ignored.add(path);
    }
    const files: Entry[] = [];
    scan.dirs.set(dir, { mode: permissionsOf(self.mode), stamp: self.stamp, names: listing.names, files });
    for (const name of listing.unknown) {
      scan.skipped.set(childOf(dir, name), NO_IDENTITY).set(`${childOf(dir, name)}/`, NO_IDENTITY);
    }
    for (const entry of listing.entries) {
      const path = childOf(dir, entry.name);
      const isDir = isDirectory(entry.mode);
      const key = isDir ? `${path}/` : path;
      // A `.git` is noted like anything ignored, so that it is known again under another name.
      const neverCovered = isGitName(entry.name) || (isDir && excluded.has(key));
      const isIgnored = allIgnored || ignored.has(key);
      const unwanted = isIgnored || coverage.barred(key, entry);
      if (neverCovered || (unwanted && !(await coverage.held(key)))) {
        scan.skipped.set(key, entry.identity);
        if (neverCovered || isIgnored) scan.ruledOut.add(key);
        continue;
      }
      found.files += 1;
      found.bytes += isDir ? 0 : entry.size;
      assertWithin(limits, root, found);
      if (isDir) await visit(path, entry, unwanted);
      else files.push(entry);
    }
    if (pace.due()) await pace.rest();
  }

  await visit('', top, false);
  return scan;
}

/** Reads the directories of the last checkpoint while Git is still working out what is ignored. */
async function listKnownDirs(list: Lister, index: StatIndex, dir: string, self: Entry): Promise<void> {
  for (const entry of (await list(dir, self))?.entries ?? []) {
    const child = isDirectory(entry.mode) ? childOf(dir, entry.name) : undefined;
    if (child !== undefined && index.dirs.has(child)) await listKnownDirs(list, index, child, entry);
  }
}
