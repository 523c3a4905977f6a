import { lstatSync } from 'node:fs';
import { coverageSince, excludedDirs } from './coverage.ts';
import { CheckpointUnavailableError, ifReadable } from './errors.ts';
import { assertWithin, type Limits } from './limits.ts';
import { type Entry, isDirectory, type Listing, listDirectory, permissionsOf } from './listing.ts';
import { type Pace, startPace } from './pace.ts';
import { childOf } from './paths.ts';
import type { Tree } from './repository.ts';
import type { StatIndex } from './stat-index.ts';
import { listIgnored } from './work-tree.ts';

/** What is on disk now, short of the files' content. */
export interface Scan {
  readonly dirs: Map<string, { readonly mode: number; files: Entry[] }>;
  /** As in the notes. */
  readonly skipped: Map<string, number>;
}

export interface ScanOptions {
  readonly since: string | undefined;
  readonly limits: Limits;
  readonly signal: AbortSignal;
}

const NO_IDENTITY = -1;

export async function scanTree(tree: Tree, index: StatIndex | undefined, options: ScanOptions): Promise<Scan> {
  const { root } = tree;
  const { since, limits, signal } = options;
  const scan: Scan = { dirs: new Map(), skipped: new Map() };
  const rootStats = ifReadable(() => lstatSync(root));
  if (!rootStats?.isDirectory()) {
    if (since !== undefined) return scan; // The run removed everything, which can be undone like anything else.
    throw new CheckpointUnavailableError(`${root} is not the real path of a directory, so it gets no checkpoint.`);
  }

  const pace = startPace(signal);
  const ignoredIn = (dir: string) => listIgnored(tree, dir, limits.listingSec, signal);
  const [ignoredAtRoot, coverage, listings] = await Promise.all([
    ignoredIn(''),
    coverageSince(tree, since),
    listKnownDirs(root, index, pace),
  ]);
  const ignored = new Set(ignoredAtRoot);
  const excluded = excludedDirs(tree);
  const found = { files: 0, bytes: 0 };

  async function visit(dir: string, self: Pick<Entry, 'mode' | 'identity'>, allIgnored: boolean): Promise<void> {
    const listing = listings.get(dir) ?? (await listDirectory(root, dir, pace));
    if (listing === undefined) return void scan.skipped.set(`${dir}/`, self.identity);
    // A name that is not UTF-8 cannot be passed to a program, so such a repository is recorded whole.
    if (listing.hasGit && dir !== '' && !allIgnored && dir.isWellFormed()) {
      for (const path of await ignoredIn(dir)) ignored.add(path);
    }
    const files: Entry[] = [];
    scan.dirs.set(dir, { mode: permissionsOf(self.mode), files });
    for (const name of listing.unknown) {
      scan.skipped.set(childOf(dir, name), NO_IDENTITY).set(`${childOf(dir, name)}/`, NO_IDENTITY);
    }
    for (const entry of listing.entries) {
      const path = childOf(dir, entry.name);
      const isDir = isDirectory(entry.mode);
      const key = isDir ? `${path}/` : path;
      const unwanted = allIgnored || ignored.has(key) || coverage.barred(key, entry);
      if ((isDir && excluded.has(key)) || (unwanted && !(await coverage.held(key)))) {
        scan.skipped.set(key, entry.identity);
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

  await visit('', { mode: rootStats.mode, identity: NO_IDENTITY }, false);
  return scan;
}

/** Reads the directories of the last checkpoint while Git is still working out what is ignored. */
async function listKnownDirs(root: string, index: StatIndex | undefined, pace: Pace): Promise<Map<string, Listing>> {
  const listings = new Map<string, Listing>();
  const queue = index ? [''] : [];
  for (const dir of queue) {
    const listing = await listDirectory(root, dir, pace);
    if (listing === undefined) continue;
    listings.set(dir, listing);
    for (const { name, mode } of listing.entries) {
      if (isDirectory(mode) && index?.dirs.has(childOf(dir, name))) queue.push(childOf(dir, name));
    }
  }
  return listings;
}
