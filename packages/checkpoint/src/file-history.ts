// Decides from the writes that were seen on a file, and the edits that the agent reported, whether anyone else wrote it.
// A report may come long after its edit, and several quick writes may be seen as one, so counting is not enough.
import type { Stats } from 'node:fs';
import type { Found } from './disk.ts';

/** Two writes that are closer together than this cannot always be told apart. */
export const RESOLUTION_MS = 450;
/** A file's time comes from a coarser clock than `Date.now()`. */
export const CLOCK_SLACK_MS = 20;
const PAGE_BYTES = 4096;
const MEMORY_ALIGNMENT = 16;
/** Beyond this it is a log or the like, and no longer looked at. */
const MAX_WRITES = 2000;

/** How a write left the file. A missing file has no inode. */
interface Write {
  readonly atMs: number;
  /** When it was first seen, perhaps half done. Emptying a large file can take long, and its time moves only then. */
  readonly seenAtMs: number;
  readonly isDuringEdit: boolean;
  readonly inode?: number;
  readonly size?: number;
  readonly mtimeMs?: number;
  readonly mode?: number;
}

interface ToolEdit {
  /** The index of the last write that had happened when the tool ended. */
  readonly lastWrite: number;
  readonly notBeforeMs: number;
}

export interface FileHistory {
  readonly writes: Write[];
  readonly edits: ToolEdit[];
  /** When each edit that has not ended began; -Infinity if the report did not say. */
  readonly running: number[];
  /** Whether the system reports on this file at all. */
  isHeard: boolean;
}

export const newHistory = (): FileHistory => ({ writes: [], edits: [], running: [], isHeard: false });

export function noteState(history: FileHistory, found: Found): void {
  const { writes } = history;
  if (writes.length > MAX_WRITES) return;
  const isDuringEdit = history.running.length > 0;
  const { ctimeMs = Date.now(), ino, size, mtimeMs, mode }: Partial<Stats> = typeof found === 'string' ? {} : found;
  const write: Write = { atMs: ctimeMs, seenAtMs: Date.now(), isDuringEdit, inode: ino, size, mtimeMs, mode };
  const last = writes.at(-1);
  if (last && (['inode', 'size', 'mtimeMs', 'mode'] as const).every((key) => last[key] === write[key])) return;
  if (last && wasHalfDone(history, last, write)) writes[writes.length - 1] = { ...write, seenAtMs: last.seenAtMs };
  else writes.push(write);
}

/** A program that saves a file removes or empties it, fills it page by page, and may then set its mode. */
function wasHalfDone({ writes, edits }: FileHistory, last: Write, next: Write): boolean {
  const isSoon = next.atMs - Math.max(last.atMs, last.seenAtMs) < RESOLUTION_MS;
  if (last.size === undefined) return isSoon;
  if (next.inode !== last.inode) return false;
  if (last.size === 0) return isSoon || last.isDuringEdit;
  // One long write keeps its time, and can also pause where a page of the writer's own memory ends.
  const step = next.mtimeMs === last.mtimeMs ? MEMORY_ALIGNMENT : PAGE_BYTES;
  const isGrowing = last.size % step === 0 && (next.size ?? 0) > last.size;
  const isReported = edits.at(-1)?.lastWrite === writes.length - 1;
  // The size counts too: the next writer empties the file before its time moves.
  const isNewMode = !isReported && next.mtimeMs === last.mtimeMs && next.size === last.size;
  return isSoon && (isGrowing || isNewMode);
}

export function noteEdit({ writes, edits, running }: FileHistory, endedAtMs = Infinity): void {
  const lastWrite = writes.findLastIndex(({ atMs }) => atMs <= endedAtMs + CLOCK_SLACK_MS);
  edits.push({ lastWrite, notBeforeMs: (running.shift() ?? -Infinity) - CLOCK_SLACK_MS });
}

/** Every write needs an edit of its own, which ended with that write or with a quick run of writes after it. */
export function isExplainedByEdits({ writes, edits, isHeard }: FileHistory): boolean {
  if (!isHeard || writes.length === 0 || writes.length > MAX_WRITES) return false;
  let next = 0;
  let endOfRun = -1;
  for (const [index, { atMs }] of writes.entries()) {
    endOfRun = Math.max(endOfRun, index);
    while (followsQuickly(writes[endOfRun], writes[endOfRun + 1])) endOfRun += 1;
    while ((edits[next]?.lastWrite ?? Infinity) < index) next += 1;
    const edit = edits[next++];
    if (edit === undefined || edit.lastWrite > endOfRun || atMs < edit.notBeforeMs) return false;
  }
  return true;
}

function followsQuickly(first: Write | undefined, second: Write | undefined): boolean {
  return (
    first !== undefined && second !== undefined && Math.min(second.atMs, second.seenAtMs) - first.atMs < RESOLUTION_MS
  );
}
