import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { refusal } from '../contract/refusals.ts';

/** The real path of a directory that a caller named. */
export function realDirectory(path: string, base: string, parameter: string): string {
  const dir = resolve(base, path);
  try {
    if (statSync(dir).isDirectory()) return realpathSync.native(dir);
  } catch {
    // Worded below.
  }
  throw refusal('no-directory', { dir, parameter });
}
