// Turns a scan into a checkpoint. Only the files that the stat index does not vouch for are read.
import { type Pace, type Retry, shareRetries, startPace, UNSETTLED } from '@dsh-gangway/system';
import { type Importer, startImport } from './importer.ts';
import type { Entry } from './listing.ts';
import { type Notes, serializeNotes } from './notes.ts';
import { childOf } from './paths.ts';
import type { Tree } from './repository.ts';
import { type HeldFile, type Scan, skip } from './scan-result.ts';
import { type IndexedDir, type StatIndex, writeIndex } from './stat-index.ts';

export async function storeScan(
  tree: Tree,
  scan: Scan,
  index: StatIndex | undefined,
  signal: AbortSignal,
): Promise<string> {
  const pace = startPace(signal);
  const importer = startImport(tree, index?.checkpoint, pace, signal);
  try {
    const edited = await editedDirs(scan, index, pace);
    for (const [dir, { names }] of index?.dirs ?? []) {
      if (scan.dirs.has(dir) && !edited.has(dir)) continue;
      const present = new Set(scan.dirs.get(dir)?.files.map((file) => file.name));
      for (const name of names) if (!present.has(name)) importer.remove(childOf(dir, name));
    }
    const retry = shareRetries();
    for (const dir of edited) await addChangedFiles(importer, scan, dir, index?.dirs.get(dir), retry);
    const checkpoint = await importer.finish(serializeNotes(notesOf(scan)));
    if (edited.size > 0 || checkpoint !== index?.checkpoint) await writeIndex(tree, indexOf(scan, checkpoint));
    return checkpoint;
  } catch (error) {
    await importer.abandon();
    throw error;
  }
}

async function editedDirs(scan: Scan, index: StatIndex | undefined, pace: Pace): Promise<Set<string>> {
  const edited = new Set<string>();
  for (const [dir, { files, stamp }] of scan.dirs) {
    const known = index?.dirs.get(dir);
    const same = (file: Entry, i: number) => file.name === known?.names[i] && isUnchanged(file, known.stamps[i]);
    if (stamp !== known?.stamp || files.length !== known.names.length || !files.every(same)) edited.add(dir);
    if (pace.due()) await pace.rest();
  }
  return edited;
}

/** A file that becomes ignored must be stored again, in the other area. So the stamp of an ignored file is another. */
function indexStamp({ stamp, ignored }: HeldFile): number {
  return ignored && stamp !== UNSETTLED ? stamp + 2 ** 52 : stamp;
}

function isUnchanged(file: HeldFile, knownStamp: number | undefined): boolean {
  return indexStamp(file) === knownStamp && file.stamp !== UNSETTLED;
}

/** Files that turn out to be unreadable move to the scan's `skipped`. */
async function addChangedFiles(
  importer: Importer,
  scan: Scan,
  dir: string,
  known: IndexedDir | undefined,
  retry: Retry,
): Promise<void> {
  const scanned = scan.dirs.get(dir);
  if (scanned === undefined) return;
  const stamps = new Map(known?.names.map((name, i) => [name, known.stamps[i]]));
  const leftOutBefore = new Set(known?.others);
  const unreadable = new Set<Entry>();
  for (const file of scanned.files.filter((each) => !isUnchanged(each, stamps.get(each.name)))) {
    const key = childOf(dir, file.name);
    if (stamps.has(file.name)) importer.remove(key);
    // An editor or a database keeps its own files locked for hours, and must not delay every checkpoint.
    const isWorthWaiting = !file.ignored && !leftOutBefore.has(file.name);
    if (await importer.add(key, file.mode, file.ignored ? 'ignored' : 'files', isWorthWaiting ? retry : undefined))
      continue;
    unreadable.add(file);
    scan.ignored.delete(key);
    skip(scan, { key, entry: file }, file.ignored ? 'overBudget' : 'unreadable');
  }
  scanned.files = scanned.files.filter((file) => !unreadable.has(file));
}

function notesOf({ dirs, ignored, skipped }: Scan): Notes {
  const counts = new Map<number, number>();
  for (const { files } of dirs.values()) for (const { mode } of files) counts.set(mode, (counts.get(mode) ?? 0) + 1);
  const usualMode = [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
  const modes = new Map<string, number>();
  for (const [dir, { files }] of dirs) {
    for (const { name, mode } of files) if (mode !== usualMode) modes.set(childOf(dir, name), mode);
  }
  return { usualMode, modes, dirs: new Map([...dirs].map(([dir, { mode }]) => [dir, mode])), ignored, skipped };
}

function indexOf(scan: Scan, checkpoint: string): StatIndex {
  const dirs = new Map<string, IndexedDir>();
  for (const [dir, { stamp, files, names: all }] of scan.dirs) {
    const names = files.map((file) => file.name);
    const recorded = names.length === all.length ? undefined : new Set(names);
    const others = recorded ? all.filter((name) => !recorded.has(name)) : [];
    dirs.set(dir, { stamp, names, stamps: files.map(indexStamp), others });
  }
  return { checkpoint, dirs };
}
