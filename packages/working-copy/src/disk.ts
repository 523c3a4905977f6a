/** Changes inside a copy. None of them writes through a link, or into a file that may have another name. */
import { chmodSync, lutimesSync, rmdirSync, type Stats, unlinkSync, writeFileSync } from 'node:fs';
import { unlink } from 'node:fs/promises';
import { hasCode, nativePath, type Pace, readDirectory, retryWhileBusy } from '@dsh-gangway/system';
import { look } from './entry.ts';
import { type Scope, within } from './scope.ts';

const OWNER_ACCESS = process.platform === 'win32' ? 0o600 : 0o700;
const QUICK_TO_REMOVE_BYTES = 2 ** 20;

/** Removes whatever is at `path`, as far as it is in scope. */
export async function remove(path: string, pace: Pace, scope: Scope = true): Promise<void> {
  if (pace.due()) await pace.rest();
  const stats = scope === false ? undefined : look(path);
  if (!stats) return;
  if (stats.isDirectory()) {
    makeWritable(path, stats);
    for (const name of readDirectory(path)) await remove(`${path}/${name}`, pace, within(scope, name));
    if (scope !== true && readDirectory(path).length > 0) return;
  }
  try {
    await retryWhileBusy(async () => {
      if (stats.isDirectory()) rmdirSync(nativePath(path));
      else if (stats.size > QUICK_TO_REMOVE_BYTES) await unlink(nativePath(path));
      else unlinkSync(nativePath(path));
    });
  } catch (error) {
    if (!hasCode(error, 'ENOENT')) throw error;
  }
}

/** Gives whether the directory's mode had to change. */
export function makeWritable(dir: string, { mode }: Stats): boolean {
  const isClosed = (mode & OWNER_ACCESS) !== OWNER_ACCESS;
  if (isClosed) chmodSync(nativePath(dir), 0o700);
  return isClosed;
}

export function createFile(path: string, content: Uint8Array, mode: number): void {
  writeFileSync(nativePath(path), content, { flag: 'wx', mode: 0o600 });
  chmodSync(nativePath(path), mode);
}

export function setModifiedTime(path: string, mtimeMs: number): void {
  // Node cuts a time down to whole microseconds, after a division that may leave it just below one.
  const seconds = Math.max(0, mtimeMs) / 1000 + 4e-7;
  lutimesSync(nativePath(path), seconds, seconds);
}
