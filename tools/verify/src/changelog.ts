import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Entry {
  readonly version: string;
  readonly text: string;
}

/** The entries of a package's changelog, newest first. */
export function readChangelog(sourceDir: string): Entry[] {
  const path = join(sourceDir, 'CHANGELOG.md');
  if (!existsSync(path)) return [];
  const [, ...entries] = readFileSync(path, 'utf8').split(/^## /m);
  return entries.map((text) => ({ version: text.split(/\s/, 1)[0] ?? '', text }));
}
