import { constants, lstatSync, opendirSync, type Stats, statfsSync } from 'node:fs';
import { type Pace, readDirectory, stampOf, UNSETTLED } from '@dsh-gangway/system';
import { ifReadable } from './errors.ts';
import { childOf, isGitName, onDisk, TEMPORARY_NAME } from './paths.ts';
import { identityOf, type StatIndex } from './stat-index.ts';

export interface Entry {
  readonly name: string;
  readonly mode: number;
  readonly size: number;
  readonly mtimeMs: number;
  readonly stamp: number;
  readonly identity: number;
  /** When a file with no other link to it was created; otherwise, or if unknown, Infinity. */
  readonly bornAt: number;
  readonly device: number;
  readonly links: number;
}

export interface Listing {
  readonly names: string[];
  /** Files, symlinks and directories. Sockets, pipes and devices hold nothing to record. */
  readonly entries: Entry[];
  /** Names that vanished or could not be examined. */
  readonly unknown: string[];
  readonly hasGit: boolean;
}

export const isDirectory = (mode: number) => (mode & constants.S_IFMT) === constants.S_IFDIR;
export const isSymlink = (mode: number) => (mode & constants.S_IFMT) === constants.S_IFLNK;
export const isSpecial = (mode: number) =>
  (mode & constants.S_IFMT) !== constants.S_IFREG && !isDirectory(mode) && !isSymlink(mode);
export const permissionsOf = (mode: number) => mode & 0o7777;

/** A symlink's permissions mean nothing, and on macOS they vary with the umask. */
export function recordedMode({ mode }: Stats): number {
  return isSymlink(mode) ? constants.S_IFLNK : mode;
}

export function readNames(root: string, dir: string): string[] {
  return readDirectory(dir === '' ? root : `${root}/${dir}`);
}

/** Both give undefined for a directory that cannot be read. `self` is its entry in its parent. */
export interface Lister {
  /** Looks at none of the files. Undefined also if there are more than `limit`. */
  names(dir: string, self: Entry, limit?: number): string[] | undefined;
  list(dir: string, self: Entry): Promise<Listing | undefined>;
}

// Linux file systems on which a directory's times surely change with its names. FAT and network ones may not.
export const EXACT_FILE_SYSTEMS = {
  ext4: 0xef53,
  xfs: 0x58465342,
  btrfs: 0x9123683e,
  tmpfs: 0x1021994,
  zfs: 0x2fc12fc1,
};

export function isOnFileSystem(path: string, types: Record<string, number>): boolean {
  const type = process.platform === 'linux' ? ifReadable(() => statfsSync(path).type) : undefined;
  return Object.values(types).some((magic) => magic === type);
}

/** Reads each directory once, and takes the names of one that has not changed from the index. */
export function createLister(root: string, device: number, index: StatIndex | undefined, pace: Pace): Lister {
  const exact = isOnFileSystem(root, EXACT_FILE_SYSTEMS);
  const namesByDir = new Map<string, string[] | undefined>();
  const listings = new Map<string, Listing>();

  function names(dir: string, self: Entry, limit = Infinity): string[] | undefined {
    if (!namesByDir.has(dir)) {
      const known = exact && self.device === device && self.stamp !== UNSETTLED ? index?.dirs.get(dir) : undefined;
      const read = () => (limit < Infinity && holdsMore(root, dir, limit) ? undefined : readNames(root, dir));
      namesByDir.set(dir, known?.stamp === self.stamp ? known.names.concat(known.others) : ifReadable(read));
    }
    const found = namesByDir.get(dir);
    return found && found.length <= limit ? found : undefined;
  }

  async function list(dir: string, self: Entry): Promise<Listing | undefined> {
    const found = listings.has(dir) ? undefined : names(dir, self);
    if (found !== undefined) listings.set(dir, await examine(root, dir, found, pace));
    return listings.get(dir);
  }

  return { names, list };
}

/** Stops counting at the limit, since the directory may hold millions. */
function holdsMore(root: string, dir: string, limit: number): boolean {
  const handle = opendirSync(onDisk(root, dir), { bufferSize: 256 });
  try {
    let count = 0;
    while (count <= limit && handle.readSync()) count += 1;
    return count > limit;
  } finally {
    handle.closeSync();
  }
}

async function examine(root: string, dir: string, names: string[], pace: Pace): Promise<Listing> {
  const now = Date.now();
  const entries: Entry[] = [];
  const unknown: string[] = [];
  for (const name of names) {
    if (name !== TEMPORARY_NAME) {
      const stats = ifReadable(() => lstatSync(onDisk(root, childOf(dir, name))));
      if (stats === undefined) unknown.push(name);
      else if (!isSpecial(stats.mode)) entries.push(entryOf(name, stats, now));
    }
    if (entries.length % 64 === 1 && pace.due()) await pace.rest();
  }
  return { names, entries, unknown, hasGit: names.some((name) => isGitName(name)) };
}

export function entryOf(name: string, stats: Stats, now: number): Entry {
  return {
    name,
    mode: recordedMode(stats),
    size: stats.size,
    mtimeMs: stats.mtimeMs,
    stamp: stampOf(stats, now),
    identity: identityOf(stats),
    bornAt: (stats.nlink === 1 && !isDirectory(stats.mode) && stats.birthtimeMs) || Infinity,
    device: stats.dev,
    links: stats.nlink,
  };
}
