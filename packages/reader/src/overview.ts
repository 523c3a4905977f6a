import { quoteIfOdd } from './git/patch.ts';

const MAX_FOLDERS = 40;

/** As many paths as fit, shallow ones first, and then how many more each top folder holds. */
export function describeFiles(files: readonly string[], maxBytes: number): string {
  const byDepth: string[][] = [];
  for (const path of files) (byDepth[path.split('/').length] ??= []).push(path);
  const shown: string[] = [];
  const others = new Map<string, number>();
  let room = maxBytes;
  for (const path of byDepth.flat()) {
    if (room >= 0) room -= Buffer.byteLength(path) + 1;
    const folder = path.slice(0, path.indexOf('/') + 1) || './';
    if (room >= 0) shown.push(path);
    else others.set(folder, (others.get(folder) ?? 0) + 1);
  }
  const lines = shown.sort().map(quoteIfOdd);
  if (others.size === 0) return lines.join('\n') || '(no files)';
  const largest = [...others].sort(([, a], [, b]) => b - a).slice(0, MAX_FOLDERS);
  const counts = largest.map(([folder, count]) => `${count} in ${quoteIfOdd(folder)}`).join(', ');
  return [...lines, `[${files.length - shown.length} more files: ${counts}]`].join('\n');
}
