// Stores the edits of a merge as two small checkpoints: what they replace, and what they put there.
import { type Draft, type Edit, isDirState, isFile, type State } from './draft.ts';
import type { Merging } from './merge-files.ts';
import { ancestorsOf } from './paths.ts';
import { storeSmallCheckpoint } from './small-checkpoint.ts';
import { dirKey } from './step.ts';

export interface CheckpointPair {
  readonly before: string;
  readonly after: string;
  /** Everything in which the two differ, sorted. A directory ends in `/`. */
  readonly paths: string[];
}

/** The edits, and the directories above them as unchanged entries, so that a later redo could make those again. */
export function withParents(draft: Draft, edits: readonly Edit[]): Edit[] {
  const edited = new Set(edits.map(({ path }) => path));
  const parents = [...new Set(edits.flatMap(({ path }) => ancestorsOf(path)))].flatMap((path) => {
    const mode = edited.has(path) ? undefined : draft.dirAt(path);
    return mode === undefined ? [] : [{ path, before: { mode }, after: { mode } }];
  });
  return [...parents, ...edits];
}

export async function storePair(merging: Merging, entries: readonly Edit[]): Promise<CheckpointPair> {
  // In this order, since `after` may use content that only the disk had before.
  const before = await storeSide(merging, new Map(entries.map((entry) => [entry.path, entry.before])));
  const after = await storeSide(merging, new Map(entries.map((entry) => [entry.path, entry.after])));
  const paths = entries.flatMap(({ path, before, after }) => [
    ...(isFile(before) || isFile(after) ? [path] : []),
    ...((isDirState(before) || isDirState(after)) && before?.mode !== after?.mode ? [dirKey(path)] : []),
  ]);
  return { before, after, paths: paths.sort() };
}

function storeSide({ tree, unstored, signal }: Merging, states: ReadonlyMap<string, State>): Promise<string> {
  const modes = new Map<string, number>();
  const dirs = new Map<string, number>();
  for (const [path, state] of states) if (state) (isFile(state) ? modes : dirs).set(path, state.mode);
  return storeSmallCheckpoint(
    tree,
    { modes, dirs },
    async (importer) => {
      for (const [path, state] of states) {
        if (!isFile(state)) continue;
        const source = unstored.get(state.blob);
        unstored.delete(state.blob);
        if (typeof source === 'string') await importer.add(path, state.mode);
        // Naming the blob makes the import fail if the file on disk is no longer the one that was merged.
        importer.put(path, Buffer.isBuffer(source) ? source : state.blob);
      }
    },
    signal,
  );
}
