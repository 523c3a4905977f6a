import { type Entry, isDirectory, type Listing, permissionsOf } from './listing.ts';
import { NO_IDENTITY, type Skipped, type SkipReason, type Trace } from './notes.ts';
import { childOf } from './paths.ts';

/** What is on disk now, short of the files' content. */
export interface Scan {
  readonly dirs: Map<string, ScannedDir>;
  /** As in the notes. */
  readonly ignored: Map<string, Trace>;
  readonly skipped: Map<string, Skipped>;
}

export interface ScannedDir {
  readonly mode: number;
  readonly stamp: number;
  /** All of them, covered or not. */
  readonly names: readonly string[];
  /** Those whose content is to be held. */
  files: HeldFile[];
}

export interface HeldFile extends Entry {
  readonly ignored?: true;
}

/** An entry with its path, which ends in `/` for a directory. */
export interface Found {
  readonly key: string;
  readonly entry: Entry;
}

export function keyOf(dir: string, { name, mode }: Entry): string {
  return isDirectory(mode) ? `${childOf(dir, name)}/` : childOf(dir, name);
}

export function traceOf({ identity, mtimeMs, size, mode }: Entry): Trace {
  return isDirectory(mode) ? { identity } : { identity, mtimeMs: Math.floor(mtimeMs), size };
}

/** Gives the directory's list of files, to be filled. */
export function addDir(scan: Scan, dir: string, self: Entry, { names, unknown }: Listing): Entry[] {
  const files: Entry[] = [];
  scan.dirs.set(dir, { mode: permissionsOf(self.mode), stamp: self.stamp, names, files });
  for (const key of unknown.flatMap((name) => [childOf(dir, name), `${childOf(dir, name)}/`])) {
    scan.skipped.set(key, { identity: NO_IDENTITY, reason: 'unreadable' });
  }
  return files;
}

export function skip(scan: Scan, { key, entry }: Found, reason: SkipReason): void {
  const { identity, mtimeMs, size } = traceOf(entry);
  // Of a directory with too many files, the time at least tells when one has come or gone.
  scan.skipped.set(key, {
    identity,
    reason,
    mtimeMs: reason === 'overBudget' ? Math.floor(entry.mtimeMs) : mtimeMs,
    size,
  });
}
