/** Makes the tree on disk match a plan, by its differences. Looking is synchronous, and copying is in the thread pool. */
import { chmodSync, constants, lstatSync, mkdirSync } from 'node:fs';
import { copyFile, readFile } from 'node:fs/promises';
import { createLink, hasCode, nativePath, type Pace, readDirectory, UNSETTLED } from '@dsh-gangway/system';
import { createFile, makeWritable, remove, setModifiedTime } from './disk.ts';
import { type Entry, look } from './entry.ts';
import type { Warn } from './errors.ts';
import { type FileRecord, type Records, stampInCopy } from './records.ts';
import { relocate } from './relocate.ts';
import { type Scope, within } from './scope.ts';
import type { Translate } from './translate.ts';

export interface FillJob {
  readonly tree: string;
  /** Brought up to date as files are written. */
  readonly records: Records;
  readonly toCopy: Translate;
  /** Changes whenever `toCopy` would give other results. */
  readonly location: string;
  readonly pace: Pace;
  readonly warn: Warn;
}

const CLONE_IF_POSSIBLE = constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE;
/** The host shares the thread pool, and must never wait long behind a copy. */
const BATCH = { files: 128, bytes: 8 * 2 ** 20 };

/** Gives the number of files and links that it wrote. */
export async function fill(top: Entry, scope: Scope, job: FillJob): Promise<number> {
  const { pace } = job;
  const changedDirs: [string, Entry][] = [];
  const failures: unknown[] = [];
  let earlier: Promise<unknown>[] = [];
  let batch: Promise<unknown>[] = [];
  let batchBytes = 0;
  let written = 0;

  async function fillDir(dir: Entry, path: string, records: Records, scope: Scope): Promise<void> {
    const children = dir.children ?? [];
    const stats = look(path);
    const exists = stats?.isDirectory() ?? false;
    if (stats && !exists) await remove(path, pace);
    if (!exists) mkdirSync(nativePath(path), { recursive: true, mode: 0o700 });
    let changed =
      !stats?.isDirectory() ||
      makeWritable(path, stats) ||
      (stats.mode & 0o7777) !== dir.mode ||
      Math.abs(stats.mtimeMs - dir.mtimeMs) > 0.01;

    const wanted = new Set(children.map(({ name }) => name));
    for (const name of exists ? readDirectory(path) : []) {
      if (wanted.has(name)) continue;
      await remove(`${path}/${name}`, pace, within(scope, name));
      changed = true;
    }
    for (const name of records.keys()) if (!wanted.has(name) && within(scope, name) === true) records.delete(name);

    for (const child of children) {
      if (pace.due()) await pace.rest();
      const inner = within(scope, child.name);
      if (inner === false) continue;
      const childPath = `${path}/${child.name}`;
      const record = records.get(child.name);
      if (child.children) {
        const below: Records = record instanceof Map ? record : new Map();
        records.set(child.name, below);
        changed ||= !(record instanceof Map);
        await fillDir(child, childPath, below, inner);
      } else if (!exists || !isCurrent(child, childPath, record, job)) {
        changed = true;
        records.delete(child.name);
        if (exists) await remove(childPath, pace);
        const writing = write(child, childPath, job).then((made) => made && records.set(child.name, made));
        batch.push(writing.catch((error: unknown) => failures.push(error)));
        batchBytes += child.bytes;
        written++;
        if (batch.length >= BATCH.files || batchBytes >= BATCH.bytes) await nextBatch();
      }
    }
    if (changed) changedDirs.push([path, dir]);
  }

  /** One batch is copied while the next is prepared. */
  async function nextBatch(): Promise<void> {
    await Promise.all(earlier);
    [earlier, batch, batchBytes] = [batch, [], 0];
    if (failures.length > 0) throw failures[0];
  }

  try {
    await fillDir(top, job.tree, job.records, scope);
  } finally {
    await Promise.all([...earlier, ...batch]);
  }
  if (failures.length > 0) throw failures[0];
  for (const [path, { mode, mtimeMs }] of changedDirs) {
    if (pace.due()) await pace.rest();
    setModifiedTime(path, mtimeMs);
    chmodSync(nativePath(path), mode);
  }
  return written;
}

const relocatedLink = ({ link }: Entry) => (link?.text === link?.target ? undefined : link);

function isCurrent(entry: Entry, path: string, record: FileRecord | Records | undefined, job: FillJob): boolean {
  if (!record || record instanceof Map || record.version === UNSETTLED || record.version !== entry.version)
    return false;
  if (record.relocatedFor !== undefined && record.relocatedFor !== job.location) return false;
  if (record.link?.target !== relocatedLink(entry)?.target) return false;
  const stats = look(path);
  return stats !== undefined && stampInCopy(stats) === record.stamp;
}

/** Undefined if the original has gone or cannot be read. */
async function write(entry: Entry, path: string, job: FillJob, isRetry = false): Promise<FileRecord | undefined> {
  const { from, link, content, mode } = entry;
  let relocated: Buffer | undefined;
  try {
    if (link) createLink(path, link.target, from);
    else if (content || entry.relocate) {
      const original = content ? Buffer.from(await content()) : await readFile(nativePath(from));
      relocated = entry.relocate ? relocate(original, job.toCopy) : undefined;
      createFile(path, relocated ?? original, mode);
    } else await copyFile(nativePath(from), nativePath(path), CLONE_IF_POSSIBLE);
  } catch (error) {
    // The agent is starting meanwhile, and may have put something here.
    if (hasCode(error, 'EEXIST') && !isRetry) return remove(path, job.pace).then(() => write(entry, path, job, true));
    if (hasCode(error, 'EACCES', 'EPERM', 'EBUSY')) job.warn('UNREADABLE', from);
    else if (!hasCode(error, 'ENOENT', 'ENOTDIR', 'EISDIR') && (link || look(from)?.isFile())) throw error;
    return undefined;
  }
  setModifiedTime(path, entry.mtimeMs);
  return {
    version: entry.version,
    stamp: stampInCopy(lstatSync(nativePath(path))),
    relocatedFor: relocated && job.location,
    link: relocatedLink(entry),
  };
}
