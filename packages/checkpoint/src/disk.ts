import { createHash } from 'node:crypto';
import { lstatSync, type Stats } from 'node:fs';
import { hasCode, type Pace, shareRetries } from '@dsh-gangway/system';
import type { Version } from './compare.ts';
import { ifReadable } from './errors.ts';
import { type ContentSink, sendContent } from './file-content.ts';
import { isSpecial, readNames, recordedMode } from './listing.ts';
import { nameOf, onDisk, parentOf } from './paths.ts';

export type Found = Stats | 'absent' | 'unreadable';

/** The tree as a restore finds it. It remembers what it has seen, and so does not notice later writes. */
export interface Disk {
  readonly root: string;
  /** Follows no symlink at any level, and takes a name literally even where the file system ignores case. */
  find(path: string): Found;
  namesIn(dir: string): ReadonlySet<string> | undefined;
  /** Undefined where there is no file or symlink. */
  versionAt(path: string): Promise<Version | 'unreadable' | undefined>;
}

export function examineDisk(root: string, pace: Pace): Disk {
  const namesIn = remembered((dir) => ifReadable(() => new Set(readNames(root, dir))));
  const find: Disk['find'] = remembered((path) => {
    if (path !== '') {
      const parent = find(parentOf(path));
      if (!isDir(parent)) return parent === 'unreadable' ? parent : 'absent';
      if (namesIn(parentOf(path))?.has(nameOf(path)) === false) return 'absent';
    }
    return lookUp(root, path);
  });
  const retry = shareRetries();

  async function versionAt(path: string): ReturnType<Disk['versionAt']> {
    if (pace.due()) await pace.rest();
    const found = find(path);
    if (found === 'unreadable') return found;
    if (found === 'absent' || found.isDirectory() || isSpecial(found.mode)) return undefined;
    const hash = createHash('sha1');
    const sink: ContentSink = {
      begin: (size) => void hash.update(`blob ${size}\0`),
      async write(bytes) {
        hash.update(bytes);
        if (pace.due()) await pace.rest();
      },
    };
    const whole = await sendContent(onDisk(root, path), found.mode, sink, retry);
    return whole ? { blob: hash.digest('hex'), mode: recordedMode(found) } : 'unreadable';
  }

  return { root, find, namesIn, versionAt: remembered(versionAt) };
}

export function lookUp(root: string, path: string): Found {
  try {
    return lstatSync(onDisk(root, path));
  } catch (error) {
    return hasCode(error, 'ENOENT', 'ENOTDIR') ? 'absent' : 'unreadable';
  }
}

export function isDir(found: Found): found is Stats & { isDirectory(): true } {
  return typeof found !== 'string' && found.isDirectory();
}

/** Text that changes when the file is written or replaced. */
export function describeFound(found: Found): string {
  return typeof found === 'string' ? found : `${found.ino} ${found.size} ${found.mtimeMs}`;
}

function remembered<T>(compute: (path: string) => T): (path: string) => T {
  const known = new Map<string, T>();
  return (path) => {
    if (!known.has(path)) known.set(path, compute(path));
    return known.get(path) as T;
  };
}
