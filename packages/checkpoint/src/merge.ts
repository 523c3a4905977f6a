// The one merge behind undo, redo, and applying work that was done in a copy.
import { startPace } from '@dsh-gangway/system';
import { compareCheckpoints } from './changes.ts';
import { describeFound, examineDisk, lookUp } from './disk.ts';
import { type Edit, netEdits, startDraft } from './draft.ts';
import { type FileConflict, type Merging, mergeFiles } from './merge-files.ts';
import { type CheckpointPair, storePair, withParents } from './merge-pairs.ts';
import type { MarkerLabels } from './merge-text.ts';
import type { Notes } from './notes.ts';
import { dirOf, type Tree } from './repository.ts';
import { draftStep, loadStep, type Step } from './step.ts';

export interface MergeOptions {
  /**
   * For a private copy. Overlapping text then gets conflict markers with these labels, every other conflicting path
   * stays as it is, and the rest is merged.
   */
  readonly markers?: MarkerLabels | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface MergeConflict extends FileConflict {
  /** The index of the first step that meets it. */
  readonly step: number;
}

export type MergePlan =
  | { readonly ok: false; readonly conflicts: MergeConflict[] }
  | {
      readonly ok: true;
      /** Empty, unless `markers` was given. */
      readonly conflicts: MergeConflict[];
      /** What each step replaces, and with what. */
      readonly steps: CheckpointPair[];
      /** The same for all steps at once. Pass it to `restoreFiles` to carry out the plan. */
      readonly whole: CheckpointPair;
    };

const MAX_TRIES = 5;

/** Works out how these changes apply, in order, to what is on disk now. It writes only to the store. */
export async function planMerge(tree: Tree, steps: readonly Step[], options: MergeOptions = {}): Promise<MergePlan> {
  const { markers: labels, signal } = options;
  for (let tries = 1; ; tries++) {
    const disk = examineDisk(dirOf(tree), startPace(signal));
    const merging: Merging = { tree, disk, draft: startDraft(disk), labels, signal, unstored: new Map() };
    try {
      return await plan(merging, steps);
    } catch (error) {
      const isSavedSince = (path: string) => describeFound(lookUp(disk.root, path)) !== describeFound(disk.find(path));
      if (signal?.aborted || tries === MAX_TRIES || !steps.some(({ paths }) => paths.some(isSavedSince))) throw error;
    }
  }
}

async function plan(merging: Merging, steps: readonly Step[]): Promise<MergePlan> {
  const { tree, draft, labels } = merging;
  const conflicts: MergeConflict[] = [];
  const planned: { entries: Edit[]; sources: Notes[] }[] = [];
  for (const [index, request] of steps.entries()) {
    const step = await loadStep(tree, request);
    // What a later step makes of a path depends on how its conflict is resolved.
    const undecided = new Set(labels ? [] : conflicts.map(({ path }) => path));
    const files = step.files.filter(({ path }) => !undecided.has(path));
    const merged = await mergeFiles(merging, files, () => renamesIn(tree, request));
    const start = draft.log.length;
    const obstructed = draftStep(draft, step, merged.edits).map((path) => ({ path, reason: 'obstructed' as const }));
    const byPath = new Map([...merged.conflicts, ...obstructed].map((conflict) => [conflict.path, conflict]));
    for (const conflict of [...byPath.values()].sort((a, b) => (a.path < b.path ? -1 : 1))) {
      conflicts.push({ step: index, ...conflict });
    }
    planned.push({ entries: withParents(draft, netEdits(draft.log.slice(start))), sources: [step.from, step.to] });
  }
  if (conflicts.length > 0 && !labels) return { ok: false, conflicts };

  const pairs: CheckpointPair[] = [];
  for (const { entries, sources } of planned) pairs.push(await storePair(merging, entries, sources));
  const allSources = planned.flatMap(({ sources }) => sources);
  const onlyPair = pairs.length === 1 ? pairs[0] : undefined;
  const whole = onlyPair ?? (await storePair(merging, withParents(draft, netEdits(draft.log)), allSources));
  return { ok: true, conflicts, steps: pairs, whole };
}

async function renamesIn(tree: Tree, { from, to }: Step): Promise<[from: string, to: string][]> {
  const changes = await compareCheckpoints(tree, from, to);
  return changes.flatMap((change) => (change.from === undefined ? [] : [[change.from, change.path]]));
}
