/**
 * How each file of a copy looked when it was written, and which version of the original it holds. A file is reused
 * only if both still match, so records that are old, missing or cut short can only cause more copying.
 */
import type { Stats } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { digest, type Pace } from '@dsh-gangway/system';
import type { Entry } from './entry.ts';

export interface FileRecord {
  /** The original's. */
  readonly version: number | string;
  stamp: number;
  /** Stands for the paths that were written into the file, if any were. */
  readonly relocatedFor?: string | undefined;
  /** Only for a link that says something else than its original. */
  readonly link?: Entry['link'];
}

/** A directory. */
export type Records = Map<string, FileRecord | Records>;

/** No program can set a change time, so this also tells an edit that kept the size and put the other times back. */
export const stampInCopy = (stats: Stats) => digest(stats.ctimeMs, stats.mtimeMs, stats.size, stats.ino);

/** A line holds one directory's rows end to end, which is twice as quick to read as an object for each file. */
type Row = [name: string, version: FileRecord['version'], stamp: number, rest: typeof DIRECTORY | Relocation | null];
type Relocation = Pick<FileRecord, 'relocatedFor' | 'link'>;

const ROW_LENGTH = 4;
const DIRECTORY = 'dir';

function rowOf(name: string, record: FileRecord | Records): Row {
  if (record instanceof Map) return [name, 0, 0, DIRECTORY];
  const { version, stamp, relocatedFor, link } = record;
  return [name, version, stamp, (relocatedFor ?? link) ? { relocatedFor, link } : null];
}

/** The file has a line for each directory, parents first, so that no single step holds up the event loop. */
export async function saveRecords(file: string, records: Records, pace: Pace): Promise<void> {
  const lines: string[] = [];
  const dirs = [records];
  for (const dir of dirs) {
    if (pace.due()) await pace.rest();
    const rows = [];
    for (const [name, record] of dir) {
      if (record instanceof Map) dirs.push(record);
      rows.push(...rowOf(name, record));
    }
    lines.push(JSON.stringify(rows));
  }
  // Writing over a file makes ext4 flush it to disk.
  await rm(file, { force: true });
  await writeFile(file, lines.join('\n'), { mode: 0o600 });
}

export async function loadRecords(file: string, pace: Pace): Promise<Records> {
  const lines = (await readFile(file, 'utf8').catch(() => '')).split('\n');
  const records: Records = new Map();
  const dirs = [records];
  for (const [i, dir] of dirs.entries()) {
    if (pace.due()) await pace.rest();
    try {
      const rows = JSON.parse(lines[i] ?? '') as unknown[];
      for (let at = 0; at < rows.length; at += ROW_LENGTH) {
        const [name, version, stamp, rest] = rows.slice(at, at + ROW_LENGTH) as Row;
        const record = rest === DIRECTORY ? new Map() : { version, stamp, ...rest };
        if (record instanceof Map) dirs.push(record);
        dir.set(name, record);
      }
    } catch {
      break; // The file ends here, or is damaged from here on.
    }
  }
  return records;
}

/** The files and links that say something else than their originals, outside Git's own directories. */
export function relocatedIn(dir: Records, prefix = '', found = new Map<string, FileRecord>()): Map<string, FileRecord> {
  for (const [name, record] of dir) {
    if (!(record instanceof Map)) {
      if (record.relocatedFor ?? record.link) found.set(prefix + name, record);
    } else if (name !== '.git') relocatedIn(record, `${prefix}${name}/`, found);
  }
  return found;
}
