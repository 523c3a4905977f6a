/** Which files are agy's alone. The user or DSH may be editing at the same time, even the same file. */
import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { realPathIfAny } from '@dsh-gangway/store';
import { editedPath, type StepEvent } from '@dsh-gangway/stream-json';
import type { NamedFiles } from '../history/changes.ts';

/** All by real path. A stamp says how a file looked. */
export interface Edits {
  /** When the first checkpoint began; nothing is noted before that. */
  sinceMs?: number;
  /** The stamp just after agy's last edit. */
  readonly written: Map<string, string>;
  /** A change that agy has not reported, and that may yet prove to be its own edit. */
  readonly sighted: Map<string, string>;
  /** Files that someone else changed before agy edited them. */
  readonly shared: Set<string>;
  /** The files that agy last read or edited, oldest first. */
  readonly recent: string[];
}

const WATCHED_FILES = 200;
const WATCH_MS = 100;

export function createEdits(): Edits {
  return { written: new Map(), sighted: new Map(), shared: new Set(), recent: [] };
}

/** agy's events can come after its edit, too late to see what the user had saved. Returns the function that stops. */
export function watchEdits(edits: Edits): () => void {
  const timer = setInterval(() => {
    for (const path of edits.recent) noteChange(edits, path);
  }, WATCH_MS);
  return () => clearInterval(timer);
}

export function noteTool(edits: Edits, cwd: string, step: StepEvent): void {
  const { sinceMs, written, sighted, shared, recent } = edits;
  if (sinceMs === undefined) return;
  const edited = editedPath(step);
  const named = edited ?? (step.state === 'ACTIVE' ? readPath(step) : undefined);
  if (named === undefined) return;
  const path = realPathIfAny(resolve(cwd, named));
  if (!recent.includes(path) && recent.push(path) > WATCHED_FILES) recent.shift();

  if (step.state === 'ACTIVE') {
    noteChange(edits, path);
  } else if (step.state === 'DONE' && !step.tool?.error) {
    const { stamp } = look(path);
    if (sighted.has(path) && sighted.get(path) !== stamp) shared.add(path);
    sighted.delete(path);
    written.set(path, stamp);
  }
}

function noteChange({ sinceMs = Infinity, written, sighted }: Edits, path: string): void {
  const { stamp, changedMs, size } = look(path);
  // An empty file may be agy's own write, half done.
  if (changedMs >= sinceMs && size > 0 && stamp !== written.get(path) && !sighted.has(path)) sighted.set(path, stamp);
}

export function namedFiles({ written, shared }: Edits): NamedFiles {
  return new Map([...written].map(([path, stamp]) => [path, () => !shared.has(path) && look(path).stamp === stamp]));
}

function readPath({ tool }: StepEvent): string | undefined {
  const path =
    tool?.name === 'read_file' ? tool.parameters.Path : tool?.name === 'view_file' && tool.parameters.AbsolutePath;
  return typeof path === 'string' ? path : undefined;
}

function look(path: string): { stamp: string; changedMs: number; size: number } {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats)
      return {
        stamp: `${stats.ino}:${stats.size}:${stats.mode}:${stats.mtimeMs}`,
        changedMs: stats.ctimeMs,
        size: stats.size,
      };
  } catch {
    // As good as missing.
  }
  return { stamp: 'missing', changedMs: 0, size: 0 };
}
