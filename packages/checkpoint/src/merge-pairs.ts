// Stores the edits of a merge as two small checkpoints: what they replace, and what they put there.
import { type Draft, type Edit, isDirState, isFile, type State } from './draft.ts';
import type { Merging } from './merge-files.ts';
import type { Notes, Trace } from './notes.ts';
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

/** `sources` are the notes of the steps' checkpoints, in order. What they call ignored must stay out of a diff. */
export async function storePair(
  merging: Merging,
  entries: readonly Edit[],
  sources: readonly Notes[],
): Promise<CheckpointPair> {
  // In this order, since `after` may use content that only the disk had before.
  const before = await storeSide(merging, new Map(entries.map((entry) => [entry.path, entry.before])), sources);
  const after = await storeSide(
    merging,
    new Map(entries.map((entry) => [entry.path, entry.after])),
    sources.toReversed(),
  );
  const paths = entries.flatMap(({ path, before, after }) => [
    ...(isFile(before) || isFile(after) ? [path] : []),
    ...((isDirState(before) || isDirState(after)) && before?.mode !== after?.mode ? [dirKey(path)] : []),
  ]);
  return { before, after, paths: paths.sort() };
}

function storeSide(
  { tree, unstored, signal }: Merging,
  states: ReadonlyMap<string, State>,
  sources: readonly Notes[],
): Promise<string> {
  const modes = new Map<string, number>();
  const dirs = new Map<string, number>();
  const ignored = new Map<string, Trace>();
  for (const [path, state] of states) {
    if (state === undefined) continue;
    (isFile(state) ? modes : dirs).set(path, state.mode);
    const key = isFile(state) ? path : dirKey(path);
    const trace = sources.find((notes) => notes.ignored.has(key))?.ignored.get(key);
    if (trace) ignored.set(key, trace);
  }
  return storeSmallCheckpoint(
    tree,
    { modes, dirs, ignored },
    async (importer) => {
      for (const [path, state] of states) {
        if (!isFile(state)) continue;
        const source = unstored.get(state.blob);
        unstored.delete(state.blob);
        const area = ignored.has(path) ? 'ignored' : 'files';
        if (typeof source === 'string') await importer.add(path, state.mode, area);
        // Naming the blob makes the import fail if the file on disk is no longer the one that was merged.
        importer.put(path, Buffer.isBuffer(source) ? source : state.blob, area);
      }
    },
    signal,
  );
}
