/** Lets files and links of a copy name the project for a while, so that they can be recorded for it. */
import { chmodSync, lstatSync, type Stats, unlinkSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { isInside } from '@dsh-gangway/store';
import { createLink, nativePath, type Pace, retryWhileBusy } from '@dsh-gangway/system';
import { createFile, makeWritable, setModifiedTime } from './disk.ts';
import { look } from './entry.ts';
import type { Layout } from './layout.ts';
import { type FileRecord, type Records, relocatedIn, stampInCopy } from './records.ts';
import { relocate } from './relocate.ts';
import { readLink } from './scan.ts';
import type { Translate } from './translate.ts';

/** No checkpoint holds a larger file. */
const MAX_BYTES = 256 * 2 ** 20;

export interface PointBackJob {
  readonly layout: Layout;
  readonly records: Records;
  readonly toProject: Translate;
  readonly pace: Pace;
}

/** `paths` are relative to the copy's root. What was relocated is pointed back with them. */
export async function pointBack<T>(paths: readonly string[], work: () => Promise<T>, job: PointBackJob): Promise<T> {
  const { layout, records, pace } = job;
  const files = new Map<string, FileRecord | undefined>(paths.map((path) => [join(layout.path, path), undefined]));
  for (const [path, record] of relocatedIn(records)) files.set(join(layout.tree, path), record);
  const undos: (() => Promise<void>)[] = [];
  try {
    for (const [file, record] of files) {
      if (pace.due()) await pace.rest();
      const stats = isInside(layout.path, file) && isRealDirectory(dirname(file), layout.tree) ? look(file) : undefined;
      if (!stats) continue;
      const untouched = record?.stamp === stampInCopy(stats) ? record : undefined;
      const contents = await readContents(file, stats, record, job);
      if (!contents) continue;
      undos.push(async () => {
        await replace(file, contents.inCopy, stats);
        if (untouched) untouched.stamp = stampInCopy(lstatSync(nativePath(file)));
      });
      await replace(file, contents.inProject, stats);
    }
    return await work();
  } finally {
    for (const undo of undos) {
      if (pace.due()) await pace.rest();
      await undo();
    }
  }
}

/** A link's target is a string. Undefined if the file would be the same in both places. */
async function readContents(file: string, stats: Stats, record: FileRecord | undefined, job: PointBackJob) {
  if (stats.isSymbolicLink()) {
    const inCopy = readLink(file) ?? '';
    const inProject = record?.link?.target === inCopy ? record.link.text : job.toProject(inCopy);
    return inProject === inCopy ? undefined : { inCopy, inProject };
  }
  if (!stats.isFile() || stats.size > MAX_BYTES) return undefined;
  const inCopy = await readFile(nativePath(file)).catch(() => undefined);
  // Every spelling of the copy's path holds this name, and looking for it is quick.
  const inProject = inCopy?.includes(basename(job.layout.slotDir)) && relocate(inCopy, job.toProject);
  return inCopy && inProject ? { inCopy, inProject } : undefined;
}

async function replace(file: string, content: string | Buffer, { mode, mtimeMs }: Stats): Promise<void> {
  const dir = dirname(file);
  const dirStats = lstatSync(nativePath(dir));
  const wasClosed = makeWritable(dir, dirStats);
  if (look(file)) await retryWhileBusy(async () => unlinkSync(nativePath(file)));
  if (typeof content === 'string') createLink(file, content, resolve(dir, content));
  else createFile(file, content, mode & 0o7777);
  setModifiedTime(file, mtimeMs);
  if (wasClosed) chmodSync(nativePath(dir), dirStats.mode);
}

/** The run may have put a link to the project in a directory's place. */
function isRealDirectory(dir: string, top: string): boolean {
  return dir === top || (look(dir)?.isDirectory() === true && isRealDirectory(dirname(dir), top));
}
