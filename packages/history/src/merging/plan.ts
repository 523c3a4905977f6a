/** Works out what an undo, a redo or an apply would write in each tree. */
import { join } from 'node:path';
import { type CheckpointPair, type MergeConflict, type MergeStep, planMerge } from '@dsh-gangway/checkpoint';
import { treeAt } from '../layout.ts';
import { refusal } from '../refusals.ts';

export interface Step extends MergeStep {
  readonly root: string;
  /** The two states of Git between which the index entries of `paths` follow. */
  readonly git?: { readonly from: string; readonly to: string };
}

export interface Conflict {
  readonly root: string;
  readonly path: string;
  /** Absent for a file that was saved after the plan had been made. */
  readonly reason?: MergeConflict['reason'];
}

export interface Plan {
  readonly steps: readonly Step[];
  /** With any of these, nothing else of the plan counts. */
  readonly conflicts: readonly Conflict[];
  /** For each step, the files that it will replace and what they become. */
  readonly pairs: readonly CheckpointPair[];
  /** The same for all steps of each tree together. */
  readonly trees: readonly (CheckpointPair & { readonly root: string })[];
}

export const forwards = ({ before, after, paths }: CheckpointPair): MergeStep => ({ from: before, to: after, paths });
export const backwards = ({ before, after, paths }: CheckpointPair): MergeStep => ({ from: after, to: before, paths });

/** Hold the claim on the trees. It touches nothing in them. */
export async function planSteps(home: string, steps: readonly Step[]): Promise<Plan> {
  const conflicts: Conflict[] = [];
  const pairs = new Map<Step, CheckpointPair | undefined>();
  const trees: Plan['trees'][number][] = [];
  for (const root of new Set(steps.map((step) => step.root))) {
    const here = steps.filter((step) => step.root === root);
    const merge = await planMerge(treeAt(home, { root }), here);
    // Nobody can resolve this as a conflict, and it may pass.
    const closed = merge.conflicts.find(({ reason }) => reason === 'unreadable');
    if (closed) throw refusal('unreadable-file', { path: join(root, closed.path) });
    for (const { path, reason } of merge.conflicts) conflicts.push({ root, path, reason });
    if (!merge.ok) continue;
    here.forEach((step, index) => pairs.set(step, merge.steps[index]));
    trees.push({ ...merge.whole, root });
  }
  return { steps, conflicts, pairs: steps.flatMap((step) => pairs.get(step) ?? []), trees };
}
