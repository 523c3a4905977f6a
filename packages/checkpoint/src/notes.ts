// What a Git tree cannot say about a checkpoint is kept beside its files, in notes.json.
// A key is a path that ends in `/` if it names a directory.
import { existsSync } from 'node:fs';
import { CheckpointLostError } from './errors.ts';
import { linesOf } from './git.ts';
import { AREAS, type Area, ancestorsOf, fromStoredPath, isGitName, nameOf, pathOf } from './paths.ts';
import { isCheckpointId, repositoryOf, runStoreGit, type Tree } from './repository.ts';

export const NOTES_FILE = 'notes.json';

/** The identity of a name that vanished, or could not be examined, while its directory was read. */
export const NO_IDENTITY = -1;

/** What is known of a file or directory apart from its content. */
export interface Trace {
  /** Follows it through a rename. */
  readonly identity: number;
  readonly mtimeMs?: number | undefined;
  readonly size?: number | undefined;
}

export type SkipReason =
  /** Ignored, and past the budget or unreadable. */
  | 'overBudget'
  /** An ignored directory of dependencies or caches. */
  | 'dependencies'
  | 'tooLarge'
  | 'unreadable'
  /** It came from a place that the run's first checkpoint did not know. */
  | 'movedIn'
  | 'git'
  | 'excluded';

export interface Skipped extends Trace {
  readonly reason: SkipReason;
}

export interface Notes {
  /** The `st_mode`, type included, of every file that `modes` does not name. */
  readonly usualMode: number;
  readonly modes: ReadonlyMap<string, number>;
  /** Every directory that was walked, empty or not, with its permissions. */
  readonly dirs: ReadonlyMap<string, number>;
  /** By key, the ignored files that are held and the ignored directories that were walked. */
  readonly ignored: ReadonlyMap<string, Trace>;
  /** By key, what was there but is not held. */
  readonly skipped: ReadonlyMap<string, Skipped>;
}

export const NO_NOTES: Notes = {
  usualMode: 0,
  modes: new Map(),
  dirs: new Map(),
  ignored: new Map(),
  skipped: new Map(),
};

/** Format 1 has no `ignored`, and only a key and an identity in each row of `skipped`. */
interface StoredNotes {
  readonly usualMode: number;
  readonly modes: [string, number][];
  readonly dirs: [string, number][];
  readonly ignored?: [key: string, identity: number, mtimeMs?: number | null, size?: number | null][];
  readonly skipped: [
    key: string,
    identity: number,
    reason?: SkipReason,
    mtimeMs?: number | null,
    size?: number | null,
  ][];
}

export function serializeNotes({ usualMode, modes, dirs, ignored, skipped }: Notes): string {
  return JSON.stringify({
    usualMode,
    modes: [...modes],
    dirs: [...dirs],
    ignored: Array.from(ignored, ([key, { identity, mtimeMs, size }]) => [key, identity, mtimeMs, size]),
    skipped: Array.from(skipped, ([key, { identity, reason, mtimeMs, size }]) => [
      key,
      identity,
      reason,
      mtimeMs,
      size,
    ]),
  } satisfies StoredNotes);
}

export async function readNotes(tree: Tree, checkpoint: string): Promise<Notes> {
  const [json] = await readJson(tree, [checkpoint]);
  return parseNotes(json);
}

/** Starts Git once for both. */
export async function readBothNotes(tree: Tree, before: string, after: string): Promise<[Notes, Notes]> {
  const [first, second] = await readJson(tree, [before, after]);
  return [parseNotes(first), parseNotes(second)];
}

async function readJson(tree: Tree, checkpoints: readonly string[]): Promise<string[]> {
  if (!checkpoints.every(isCheckpointId) || !existsSync(repositoryOf(tree))) throw new CheckpointLostError(tree.root);
  const request = checkpoints.map((checkpoint) => `${checkpoint}:${NOTES_FILE}\n`).join('');
  const lines = linesOf(await runStoreGit(tree, ['cat-file', '--batch=found'], request));
  if (checkpoints.some((_, i) => lines[2 * i] !== 'found')) throw new CheckpointLostError(tree.root);
  return lines.filter((_, i) => i % 2 === 1);
}

function parseNotes(json = ''): Notes {
  const stored = JSON.parse(json) as StoredNotes;
  const [ignored, skipped] = [new Map<string, Trace>(), new Map<string, Skipped>()];
  for (const [key, identity, mtimeMs, size] of stored.ignored ?? []) {
    ignored.set(key, { identity, mtimeMs: mtimeMs ?? undefined, size: size ?? undefined });
  }
  for (const [key, identity, reason = likelyReason(key), mtimeMs, size] of stored.skipped) {
    skipped.set(key, { identity, reason, mtimeMs: mtimeMs ?? undefined, size: size ?? undefined });
  }
  return { usualMode: stored.usualMode, modes: new Map(stored.modes), dirs: new Map(stored.dirs), ignored, skipped };
}

/** Format 1 gives no reason, and skipped all that is ignored. */
function likelyReason(key: string): SkipReason {
  return isGitName(nameOf(pathOf(key))) ? 'git' : 'overBudget';
}

/** Every file that a checkpoint holds, with the id of its content. */
export async function listFiles(
  tree: Tree,
  checkpoint: string,
  areas: readonly Area[] = AREAS,
): Promise<Map<string, string>> {
  const lines = linesOf(await runStoreGit(tree, ['ls-tree', '-r', checkpoint, ...areas]));
  // 100644 blob <id>\t<path>
  return new Map(lines.map((line) => [fromStoredPath(line.slice(53)), line.slice(12, 52)]));
}

export function modeOf(notes: Notes, path: string): number {
  return notes.modes.get(path) ?? notes.usualMode;
}

/** Whether the checkpoint cannot tell what content was at this key. */
export function isSkipped({ skipped }: Notes, key: string): boolean {
  return skipped.size > 0 && (skipped.has(key) || ancestorsOf(key).some((dir) => skipped.has(`${dir}/`)));
}

/** Whether something ignored was at this key, held or not. */
export function isIgnored({ ignored, skipped }: Pick<Notes, 'ignored' | 'skipped'>, key: string): boolean {
  const reason = skipped.get(key)?.reason;
  return ignored.has(key) || reason === 'overBudget' || reason === 'dependencies';
}

export function traceAt({ ignored, skipped }: Notes, key: string): Trace | undefined {
  return ignored.get(key) ?? skipped.get(key);
}
