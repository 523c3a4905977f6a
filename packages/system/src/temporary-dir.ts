/** Private temporary directories, which the watchdog removes if their host is killed. */
import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { guard, release } from './guarded-child.ts';

/** Give it to a tree as its `dir`, or call `removeTemporaryDir`. `prefix` is a whole path, as for `mkdtemp`. */
export function createTemporaryDir(prefix: string): string {
  const dir = prefix + randomBytes(6).toString('hex');
  // The watchdog hears of it before it exists, so that no kill can leave it. On Windows it guards only trees.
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
