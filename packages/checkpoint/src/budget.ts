// Chooses the files whose content a checkpoint holds when not all of them fit.
import { extname } from 'node:path';
import type { Coverage } from './coverage.ts';
import { isOutputFile } from './kinds.ts';
import type { Limits } from './limits.ts';
import { childOf, parentOf } from './paths.ts';
import type { FoundIgnored } from './scan-ignored.ts';
import { type Found, type Scan, skip, traceOf } from './scan-result.ts';

/** A log that grows would otherwise be read again for every checkpoint. */
const MAX_OUTPUT_FILE_BYTES = 2 ** 20;

/** What the run's first checkpoint held stays, and does not count. */
export async function leaveOutLargest(scan: Scan, coverage: Coverage, { maxBytes }: Limits): Promise<void> {
  let total = 0;
  for (const { files } of scan.dirs.values()) for (const { size } of files) total += size;
  if (total <= maxBytes) return;

  const candidates: Found[] = [];
  for (const [dir, { files }] of scan.dirs) {
    for (const entry of files) {
      const key = childOf(dir, entry.name);
      if (await coverage.wasOrdinary(key)) total -= entry.size;
      else candidates.push({ key, entry });
    }
  }
  for (const found of candidates.sort((a, b) => b.entry.size - a.entry.size)) {
    if (total <= maxBytes) break;
    skip(scan, found, 'tooLarge');
    total -= found.entry.size;
  }
  for (const [dir, scanned] of scan.dirs) {
    scanned.files = scanned.files.filter(({ name }) => !scan.skipped.has(childOf(dir, name)));
  }
}

/** What the run's first checkpoint held stays, and does not count. */
export function holdWithinBudget(scan: Scan, files: readonly FoundIgnored[], limits: Limits): void {
  const left = { files: limits.ignoredFiles, bytes: limits.ignoredBytes };
  function fits({ size }: Found['entry'], isOutput: boolean): boolean {
    const most = Math.min(left.bytes, limits.ignoredBytes / 4, isOutput ? MAX_OUTPUT_FILE_BYTES : Infinity);
    if (left.files === 0 || size > most) return false;
    left.files -= 1;
    left.bytes -= size;
    return true;
  }

  const staying = files.filter(
    ({ treatment, entry }) => treatment === 'stillHeld' && entry.size <= limits.maxFileBytes,
  );
  const competing = byPriority(
    files.filter(({ treatment }) => treatment === 'ignored'),
    limits,
  );
  const held = new Set([...staying, ...competing.filter((file) => fits(file.entry, isOutput(file)))]);
  for (const file of files) {
    if (!held.has(file)) skip(scan, file, 'overBudget');
    else {
      scan.dirs.get(parentOf(file.key))?.files.push({ ...file.entry, ignored: true });
      scan.ignored.set(file.key, traceOf(file.entry));
    }
  }
}

const isOutput = ({ key, inOutput }: FoundIgnored) => inOutput || isOutputFile(key);

/**
 * Build output comes last. The rest takes turns, one file from each ignored directory and from each kind of loose file,
 * the shallow and small ones first. So neither many files nor large ones can crowd out a `.env`.
 */
function byPriority(files: readonly FoundIgnored[], limits: Limits): FoundIgnored[] {
  const turns = new Map<string, number>();
  return files
    .map((file) => ({ file, depth: file.key.split('/').length, last: Number(isOutput(file)) }))
    .sort((a, b) => a.last - b.last || a.depth - b.depth || a.file.entry.size - b.file.entry.size)
    .map(({ file, last }) => {
      const group = file.within ?? (extname(file.entry.name) || file.entry.name.slice(0, 4));
      const turn = turns.get(group) ?? 0;
      turns.set(group, turn + 1);
      return { file, last, share: turn / limits.ignoredFiles + file.entry.size / limits.ignoredBytes };
    })
    .sort((a, b) => a.last - b.last || a.share - b.share)
    .map(({ file }) => file);
}
