import { readFile } from 'node:fs/promises';
import { startPace } from '@dsh-gangway/system';
import { examineDisk } from './disk.ts';
import type { FileConflict } from './merge-files.ts';
import { MAX_TEXT_BYTES, trimmedLines } from './merge-text.ts';
import { onDisk } from './paths.ts';
import { dirOf, type Tree } from './repository.ts';

/**
 * The files that still hold a marker of these conflicts, sorted. `otherPaths` are files that the marked text may have
 * been moved to. There only a labelled marker counts, since a row of `=` can be anyone's.
 */
export async function findMarkers(
  tree: Tree,
  conflicts: readonly FileConflict[],
  otherPaths: readonly string[] = [],
): Promise<string[]> {
  const labelled = new Set(conflicts.flatMap(({ markers = [] }) => markers.filter((line) => !line.startsWith('='))));
  if (labelled.size === 0) return [];
  const own = new Map<string, string[]>(otherPaths.map((path) => [path, []]));
  for (const { path, markers } of conflicts) if (markers) own.set(path, [...(own.get(path) ?? []), ...markers]);

  const disk = examineDisk(dirOf(tree), startPace());
  const marked: string[] = [];
  for (const [path, markers] of own) {
    const found = disk.find(path);
    // A file with markers holds both sides of its merge.
    if (typeof found === 'string' || !found.isFile() || found.size > 4 * MAX_TEXT_BYTES) continue;
    const lines = trimmedLines(await readFile(onDisk(disk.root, path)));
    if (lines.some((line) => labelled.has(line) || markers.includes(line))) marked.push(path);
  }
  return marked.sort();
}
