/** Private directories in the system's temporary one, which a host that is killed does not leave behind. */
import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { guard, release } from './guarded-child.ts';

/** Give it to a tree as its `dir`, or call `removeTemporaryDir`. `prefix` is a whole path, as for `mkdtemp`. */
export function createTemporaryDir(prefix: string): string {
  const dir = prefix + randomBytes(6).toString('hex');
  // Before it exists, so that there is no moment at which a kill would leave it. Windows' relay knows only trees.
  if (process.platform !== 'win32') guard({ marker: dir, startedAt: Date.now(), dir });
  try {
    mkdirSync(dir, { mode: 0o700 });
    return dir;
  } catch (error) {
    release(dir);
    throw error;
  }
}

export function removeTemporaryDir(dir: string): void {
  rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  release(dir);
}
