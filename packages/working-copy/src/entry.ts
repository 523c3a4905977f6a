import { lstatSync, type Stats, statSync } from 'node:fs';
import { ifPresent, nativePath, stampOf } from '@dsh-gangway/system';

/** Something that the copy should hold: a directory if it has `children`, a link if it has `link`, else a file. */
export interface Entry {
  readonly name: string;
  /** Its absolute path on the project's side. */
  readonly from: string;
  readonly mode: number;
  readonly mtimeMs: number;
  /** The room that it takes on disk, with all that is below it. */
  bytes: number;
  /** Changes whenever the original does. */
  version: number | string;
  children?: Entry[];
  /** What the original link says, and what the copy's should say. */
  link?: { readonly text: string; target: string };
  /** Takes the place of the original's content. */
  content?: () => Promise<string> | string;
  /** Whether the project's path in it is to become the copy's. */
  relocate?: boolean;
}

const BLOCK = 4096;

export function entryOf(name: string, from: string, stats: Stats): Entry {
  return {
    name,
    from,
    mode: stats.mode & 0o7777,
    mtimeMs: stats.mtimeMs,
    bytes: stats.isFile() ? Math.ceil((stats.size || 1) / BLOCK) * BLOCK : BLOCK,
    version: stampOf(stats, Date.now()),
    // Every entry has every field, which keeps the loops over them fast.
    children: stats.isDirectory() ? [] : undefined,
    link: undefined,
    content: undefined,
    relocate: false,
  };
}

export function addChild(dir: Entry, child: Entry | undefined): void {
  if (!child) return;
  dir.children?.push(child);
  dir.bytes += child.bytes;
}

const IF_THERE = { throwIfNoEntry: false } as const;

/** Undefined for what is gone or closed to us. */
export const look = (path: string) => ifPresent(() => lstatSync(nativePath(path), IF_THERE));
export const lookThroughLinks = (path: string) => ifPresent(() => statSync(nativePath(path), IF_THERE));
