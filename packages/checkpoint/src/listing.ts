import { constants, lstatSync, readdirSync, type Stats } from 'node:fs';
import { ifReadable } from './errors.ts';
import type { Pace } from './pace.ts';
import { childOf, decodePath, isGitName, onDisk, TEMPORARY_NAME } from './paths.ts';
import { identityOf, stampOf } from './stat-index.ts';

export interface Entry {
  readonly name: string;
  readonly mode: number;
  readonly size: number;
  readonly stamp: number;
  readonly identity: number;
  /** When a file with no other link to it was created; otherwise, or if unknown, Infinity. */
  readonly bornAt: number;
  readonly device: number;
}

export interface Listing {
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
  const names = readdirSync(onDisk(root, dir));
  if (!names.some((name) => name.includes('\ufffd'))) return names;
  return readdirSync(onDisk(root, dir), 'buffer').map(decodePath);
}

/** Undefined if the directory cannot be read. */
export async function listDirectory(root: string, dir: string, pace: Pace): Promise<Listing | undefined> {
  const names = ifReadable(() => readNames(root, dir));
  if (names === undefined) return undefined;
  const now = Date.now();
  const entries: Entry[] = [];
  const unknown: string[] = [];
  let hasGit = false;
  for (const name of names) {
    if (isGitName(name)) hasGit = true;
    else if (name !== TEMPORARY_NAME) {
      const stats = ifReadable(() => lstatSync(onDisk(root, childOf(dir, name))));
      if (stats === undefined) unknown.push(name);
      else if (!isSpecial(stats.mode)) entries.push(entryOf(name, stats, now));
    }
    if (entries.length % 64 === 1 && pace.due()) await pace.rest();
  }
  return { entries, unknown, hasGit };
}

function entryOf(name: string, stats: Stats, now: number): Entry {
  return {
    name,
    mode: recordedMode(stats),
    size: stats.size,
    stamp: stampOf(stats, now),
    identity: identityOf(stats),
    bornAt: (stats.nlink === 1 && !isDirectory(stats.mode) && stats.birthtimeMs) || Infinity,
    device: stats.dev,
  };
}
