import { saveIdentities } from './arrivals.ts';
import { ExplainedError, messageOf } from './errors.ts';
import { type Importer, startImport } from './importer.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import type { Entry } from './listing.ts';
import { type Notes, serializeNotes } from './notes.ts';
import { type Pace, startPace } from './pace.ts';
import { childOf } from './paths.ts';
import { ensureRepository, type Tree } from './repository.ts';
import { type Scan, scanTree } from './scan.ts';
import { type IndexedDir, readIndex, type StatIndex, UNSETTLED, writeIndex } from './stat-index.ts';
import { findUnlisted, type Unlisted } from './unlisted.ts';

export interface CheckpointOptions {
  /** The same run's earlier checkpoint. What it holds stays covered and what it left out stays out. */
  readonly since?: string | undefined;
  /** With `since`, is told what has happened that a comparison of the two cannot show. */
  readonly onUnlisted?: ((unlisted: Unlisted) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly limits?: Partial<Limits> | undefined;
}

/** Records the tree and returns the checkpoint's id. Only one writer may work on a root at a time. */
export async function takeCheckpoint(tree: Tree, options: CheckpointOptions = {}): Promise<string> {
  const ended = new AbortController();
  const signal = AbortSignal.any(options.signal ? [options.signal, ended.signal] : [ended.signal]);
  try {
    signal.throwIfAborted();
    await ensureRepository(tree);
    const index = await readIndex(tree);
    const limits = { ...DEFAULT_LIMITS, ...options.limits };
    const scan = await scanTree(tree, index, { since: options.since, limits, signal });
    const checkpoint = await store(tree, scan, index, signal).catch((error: unknown) => {
      if (signal.aborted) throw error;
      // The index may describe objects that someone deleted, or a killed Git's leftovers were in the way.
      return store(tree, scan, undefined, signal);
    });
    if (options.since === undefined) await saveIdentities(tree, checkpoint, identitiesOf(scan));
    else options.onUnlisted?.(findUnlisted(tree.root, scan));
    return checkpoint;
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof ExplainedError) throw error;
    throw new Error(
      `Cannot save a checkpoint of ${tree.root} (${messageOf(error)}); check that ${tree.storeDir} is writable and its disk has room.`,
      { cause: error },
    );
  } finally {
    ended.abort();
  }
}

async function store(tree: Tree, scan: Scan, index: StatIndex | undefined, signal: AbortSignal): Promise<string> {
  const pace = startPace(signal);
  const importer = startImport(tree, index?.checkpoint, pace, signal);
  try {
    const edited = await editedDirs(scan, index, pace);
    for (const [dir, { names }] of index?.dirs ?? []) {
      if (scan.dirs.has(dir) && !edited.has(dir)) continue;
      const present = new Set(scan.dirs.get(dir)?.files.map((file) => file.name));
      for (const name of names) if (!present.has(name)) importer.remove(childOf(dir, name));
    }
    for (const dir of edited) await addChangedFiles(importer, scan, dir, index?.dirs.get(dir));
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

function isUnchanged(file: Entry, knownStamp: number | undefined): boolean {
  return file.stamp === knownStamp && file.stamp !== UNSETTLED;
}

/** Files that turn out to be unreadable move to the scan's `skipped`. */
async function addChangedFiles(importer: Importer, scan: Scan, dir: string, known?: IndexedDir): Promise<void> {
  const scanned = scan.dirs.get(dir);
  if (scanned === undefined) return;
  const stamps = new Map(known?.names.map((name, i) => [name, known.stamps[i]]));
  const recorded: Entry[] = [];
  for (const file of scanned.files) {
    const path = childOf(dir, file.name);
    if (isUnchanged(file, stamps.get(file.name)) || (await importer.add(path, file.mode))) recorded.push(file);
    else scan.skipped.set(path, file.identity);
  }
  scanned.files = recorded;
}

function notesOf({ dirs, skipped }: Scan): Notes {
  const counts = new Map<number, number>();
  for (const { files } of dirs.values()) for (const { mode } of files) counts.set(mode, (counts.get(mode) ?? 0) + 1);
  const usualMode = [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
  const modes = new Map<string, number>();
  for (const [dir, { files }] of dirs) {
    for (const { name, mode } of files) if (mode !== usualMode) modes.set(childOf(dir, name), mode);
  }
  return { usualMode, modes, dirs: new Map([...dirs].map(([dir, { mode }]) => [dir, mode])), skipped };
}

function indexOf(scan: Scan, checkpoint: string): StatIndex {
  const dirs = new Map<string, IndexedDir>();
  for (const [dir, { stamp, files, names: all }] of scan.dirs) {
    const names = files.map((file) => file.name);
    const recorded = names.length === all.length ? undefined : new Set(names);
    const others = recorded ? all.filter((name) => !recorded.has(name)) : [];
    dirs.set(dir, { stamp, names, stamps: files.map((file) => file.stamp), others });
  }
  return { checkpoint, dirs };
}

function identitiesOf({ dirs }: Scan): number[] {
  const identities: number[] = [];
  for (const { files } of dirs.values()) for (const { identity } of files) identities.push(identity);
  return identities;
}
