// What a Git tree cannot say about a checkpoint is kept beside its files, in notes.json.
import { existsSync } from 'node:fs';
import { CheckpointLostError } from './errors.ts';
import { linesOf } from './git.ts';
import { ancestorsOf, fromStoredPath } from './paths.ts';
import { isCheckpointId, repositoryOf, runStoreGit, type Tree } from './repository.ts';

export const NOTES_FILE = 'notes.json';

export interface Notes {
  /** The `st_mode`, type included, of every file that `modes` does not name. */
  readonly usualMode: number;
  readonly modes: ReadonlyMap<string, number>;
  /** Every directory, empty or not, with its permissions. */
  readonly dirs: ReadonlyMap<string, number>;
  /** What was there but ignored or unreadable, with its identity. A directory ends in `/`. */
  readonly skipped: ReadonlyMap<string, number>;
}

export const NO_NOTES: Notes = { usualMode: 0, modes: new Map(), dirs: new Map(), skipped: new Map() };

type StoredNotes = Pick<Notes, 'usualMode'> & Record<'modes' | 'dirs' | 'skipped', [string, number][]>;

export function serializeNotes({ usualMode, modes, dirs, skipped }: Notes): string {
  return JSON.stringify({ usualMode, modes: [...modes], dirs: [...dirs], skipped: [...skipped] } satisfies StoredNotes);
}

export async function readNotes(tree: Tree, checkpoint: string): Promise<Notes> {
  const output =
    isCheckpointId(checkpoint) && existsSync(repositoryOf(tree))
      ? await runStoreGit(tree, ['cat-file', '--batch=found'], `${checkpoint}:${NOTES_FILE}\n`)
      : undefined;
  const [status, json] = output ? linesOf(output) : [];
  if (status !== 'found' || json === undefined) throw new CheckpointLostError(tree.root);
  const { usualMode, modes, dirs, skipped } = JSON.parse(json) as StoredNotes;
  return { usualMode, modes: new Map(modes), dirs: new Map(dirs), skipped: new Map(skipped) };
}

/** Every file of a checkpoint, with the id of its content. */
export async function listFiles(tree: Tree, checkpoint: string): Promise<Map<string, string>> {
  const lines = linesOf(await runStoreGit(tree, ['ls-tree', '-r', checkpoint, 'files']));
  // 100644 blob <id>\t<path>
  return new Map(lines.map((line) => [fromStoredPath(line.slice(53)), line.slice(12, 52)]));
}

export function modeOf(notes: Notes, path: string): number {
  return notes.modes.get(path) ?? notes.usualMode;
}

/** Whether the checkpoint cannot tell what was at this file's path, or at this directory's if it ends in `/`. */
export function isSkipped({ skipped }: Notes, path: string): boolean {
  return skipped.size > 0 && (skipped.has(path) || ancestorsOf(path).some((dir) => skipped.has(`${dir}/`)));
}
