// Decides what each file of a step becomes, given what is there now.
import { readFile } from 'node:fs/promises';
import { openBlobs } from './blobs.ts';
import type { Difference, Version } from './compare.ts';
import { type Disk, lookUp } from './disk.ts';
import { type Draft, isSame } from './draft.ts';
import { isSymlink } from './listing.ts';
import { MAX_TEXT_BYTES, type MarkerLabels, mergeText } from './merge-text.ts';
import { onDisk } from './paths.ts';
import type { Tree } from './repository.ts';
import { blobIdOf } from './small-checkpoint.ts';
import { type FileEdit, mergeModes } from './step.ts';

/** "Here" is the tree on disk. The other side is the step. */
export type ConflictReason = 'overlap' | 'not-text' | 'deleted-here' | 'edited-here' | 'obstructed' | 'unreadable';

export interface FileConflict {
  readonly path: string;
  readonly reason: ConflictReason;
  /** If markers are written into this file: their three lines. */
  readonly markers?: string[];
}

export interface Merging {
  readonly tree: Tree;
  readonly disk: Disk;
  readonly draft: Draft;
  readonly labels: MarkerLabels | undefined;
  readonly signal: AbortSignal | undefined;
  /** Content that the store may lack, by its id: merged bytes, or the path of the file on disk that has it. */
  readonly unstored: Map<string, Buffer | string>;
}

/** A file that is there now, and that the step wants to be there too. */
interface Contest {
  readonly path: string;
  readonly base: Version | undefined;
  readonly current: Version;
  readonly incoming: Version;
  /** The name that it has now, if the step renames it. */
  readonly oldPath?: string;
}

export async function mergeFiles(
  merging: Merging,
  files: readonly Difference[],
  findRenames: () => Promise<[from: string, to: string][]>,
): Promise<{ edits: FileEdit[]; conflicts: FileConflict[] }> {
  const edits: FileEdit[] = [];
  const conflicts: FileConflict[] = [];
  const contests: Contest[] = [];
  const open = new Map<string, Difference & { now: Version | undefined }>();
  for (const file of files) {
    const now = await versionNow(merging, file);
    if (now === 'unreadable') conflicts.push({ path: file.path, reason: 'unreadable' });
    else open.set(file.path, { ...file, now });
  }

  const isUndisturbed = [...open.values()].every(({ now, before }) => isSame(now, before));
  for (const [from, to] of isUndisturbed && !merging.labels ? [] : await findRenames()) {
    const [source, target] = [open.get(from), open.get(to)];
    if (!source?.before || !target?.after) continue;
    const rename = { path: to, base: source.before, incoming: target.after };
    if (source.now && target.now) {
      if (isSame(target.now, target.after)) continue;
      conflicts.push({ path: to, reason: 'obstructed' });
    } else if (source.now) contests.push({ ...rename, current: source.now, oldPath: from });
    else if (target.now) contests.push({ ...rename, current: target.now });
    else if (isSame(source.before, target.after)) continue;
    else conflicts.push({ path: to, reason: 'deleted-here' });
    for (const path of [from, to]) open.delete(path);
  }

  for (const { path, before, after, now } of open.values()) {
    if (isSame(now, after)) continue;
    if (isSame(now, before)) edits.push({ path, before, after });
    else if (now === undefined) conflicts.push({ path, reason: 'deleted-here' });
    else if (after === undefined) conflicts.push({ path, reason: 'edited-here' });
    else contests.push({ path, base: before, current: now, incoming: after });
  }

  for await (const { contest, version, conflict } of settle(merging, contests)) {
    const { path, current, oldPath } = contest;
    if (conflict) conflicts.push(conflict);
    if (version === undefined) continue;
    if (oldPath === undefined) edits.push({ path, before: current, after: version });
    else
      edits.push({
        path,
        before: undefined,
        after: version,
        removal: { path: oldPath, before: current, after: undefined },
      });
  }
  return { edits, conflicts };
}

async function versionNow({ disk, draft, unstored }: Merging, { path, before, after }: Difference) {
  const now = await draft.fileAt(path);
  const isNew = typeof now === 'object' && now.blob !== before?.blob && now.blob !== after?.blob;
  if (isNew && now === (await disk.versionAt(path))) unstored.set(now.blob, path);
  return now;
}

async function* settle(
  merging: Merging,
  contests: readonly Contest[],
): AsyncGenerator<{ contest: Contest; version?: Version; conflict?: FileConflict }> {
  const texts: Contest[] = [];
  for (const contest of contests) {
    const { path, base, current, incoming } = contest;
    const sides = [current, incoming, base ?? current];
    const agree = (a: Version, b: Version | undefined) => a.blob === b?.blob;
    if (isSame(current, base) || isSame(current, incoming)) yield { contest, version: incoming };
    else if (isSame(incoming, base)) yield { contest, version: current };
    else if (sides.some(({ mode }) => isSymlink(mode))) yield { contest, conflict: { path, reason: 'not-text' } };
    else if (agree(incoming, current) || agree(incoming, base))
      yield { contest, version: withMode(current.blob, contest) };
    else if (agree(current, base)) yield { contest, version: withMode(incoming.blob, contest) };
    else texts.push(contest);
  }
  if (texts.length === 0) return;

  const { tree, labels, unstored, signal } = merging;
  const contents = await openContents(
    merging,
    texts.flatMap(({ current, base, incoming }) => [current, base, incoming]),
  );
  try {
    for (const contest of texts) {
      signal?.throwIfAborted();
      const { path } = contest;
      const [current, base, incoming] = [await contents.next(), await contents.next(), await contents.next()];
      const merged = current && base && incoming && (await mergeText(tree, { current, base, incoming }, labels));
      if (!merged) {
        yield { contest, conflict: { path, reason: 'not-text' } };
      } else if (merged.markers && !labels) {
        yield { contest, conflict: { path, reason: 'overlap' } };
      } else {
        const { content, markers } = merged;
        const blob = blobIdOf(content);
        unstored.set(blob, content);
        yield { contest, version: withMode(blob, contest), conflict: markers && { path, reason: 'overlap', markers } };
      }
    }
  } finally {
    await contents.stop();
  }
}

function withMode(blob: string, { base, current, incoming }: Contest): Version {
  return { blob, mode: base ? mergeModes(current.mode, base.mode, incoming.mode) : current.mode };
}

/** Gives each version's bytes in turn: none for a missing version, and undefined for one too large to be text. */
async function openContents({ tree, disk, unstored }: Merging, versions: readonly (Version | undefined)[]) {
  const sources = versions.map((version) => (version ? unstored.get(version.blob) : Buffer.of()));
  const blobs = await openBlobs(
    tree,
    versions.flatMap((version, i) => (version && !sources[i] ? version.blob : [])),
  );
  let [position, blobIndex] = [0, -1];
  return {
    async next(): Promise<Buffer | undefined> {
      const source = sources[position++];
      if (source === undefined)
        return (blobs.sizes[++blobIndex] ?? 0) > MAX_TEXT_BYTES ? undefined : blobs.read(blobIndex);
      if (typeof source !== 'string') return source;
      const found = lookUp(disk.root, source);
      return typeof found !== 'string' && found.size > MAX_TEXT_BYTES ? undefined : readFile(onDisk(disk.root, source));
    },
    stop: () => blobs.stop(),
  };
}
