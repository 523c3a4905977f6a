/** Merges the chosen changes out of their trees, or back in, and notes in each run what stands undone. */
import type { CheckpointPair } from '@dsh-gangway/checkpoint';
import { nextOrder } from '../records/order.ts';
import { pathsOf, type Run, type Segment, type Undo, without } from '../run.ts';
import { planSteps, type Step } from './plan.ts';
import { carryOut } from './transaction.ts';
import type { Chosen, UndoRequest } from './undo-choice.ts';

export interface Merged {
  /** With this, nothing has been touched. */
  readonly hasConflicts: boolean;
  /** The changes that were touched, or those in conflict. */
  readonly chosen: readonly Chosen[];
  readonly warnings: readonly string[];
}

/** One for each segment, or in a redo for each earlier undo of it. */
interface SegmentStep extends Chosen {
  readonly step: Step;
  readonly undo?: Undo;
}

/** Hold the claim on the trees. */
export async function mergeChosen(home: string, chosen: readonly Chosen[], request: UndoRequest): Promise<Merged> {
  const steps = request.redo ? chosen.flatMap(redoSteps) : chosen.toReversed().map(undoStep);
  const plan = await planSteps(
    home,
    steps.map(({ step }) => step),
  );
  const { conflicts, warnings } =
    plan.conflicts.length > 0
      ? { ...plan, warnings: [] }
      : await carryOut(home, plan, runsAfter(home, steps, plan.pairs));
  if (conflicts.length === 0) {
    const touched = steps.map((step, index) => narrowed(step, plan.pairs[index]?.paths ?? []));
    return { hasConflicts: false, chosen: request.redo ? touched : touched.toReversed(), warnings };
  }

  const pathsIn = ({ root }: Segment) => conflicts.filter((each) => each.root === root).map(({ path }) => path);
  const conflicting = chosen.map((each) => narrowed(each, pathsIn(each.segment)));
  const blocked = conflicting.flatMap(({ changes }) => changes);
  if (request.paths || blocked.length === 0 || !blocked.every(({ generated }) => generated))
    return { hasConflicts: true, chosen: conflicting, warnings };
  // Output that has been built again since is nobody's work, and stays as it is.
  const rest = chosen.map((each) => ({ ...each, changes: without(each.changes, pathsOf(blocked)) }));
  return mergeChosen(
    home,
    rest.filter(({ changes }) => changes.length > 0),
    request,
  );
}

function undoStep(chosen: Chosen): SegmentStep {
  const { root, before, after, gitBefore, gitAfter } = chosen.segment;
  const git = gitBefore && gitAfter ? { from: gitAfter, to: gitBefore } : undefined;
  return { ...chosen, step: { root, git, from: after, to: before, paths: pathsOf(chosen.changes) } };
}

function redoSteps(chosen: Chosen): SegmentStep[] {
  const { root, gitBefore, gitAfter, undos = [] } = chosen.segment;
  const git = gitBefore && gitAfter ? { from: gitBefore, to: gitAfter } : undefined;
  return undos.toReversed().flatMap((undo) => {
    const undone = new Set(undo.paths);
    const changes = chosen.changes.filter(({ path }) => undone.has(path));
    const step = { root, git, from: undo.after, to: undo.before, paths: pathsOf(changes) };
    return changes.length > 0 ? [{ ...chosen, changes, undo, step }] : [];
  });
}

function narrowed({ run, segment, changes }: Chosen, paths: readonly string[]): Chosen {
  const bare = (path: string) => path.replace(/\/$/, '');
  const among = new Set(paths.map(bare));
  return { run, segment, changes: changes.filter((change) => pathsOf([change]).some((path) => among.has(bare(path)))) };
}

function runsAfter(home: string, steps: readonly SegmentStep[], pairs: readonly CheckpointPair[]): Run[] {
  const order = nextOrder(home);
  function undosOf(segment: Segment): Undo[] {
    const kept = (segment.undos ?? []).map((undo) => {
      const redone = new Set(steps.find((step) => step.undo === undo)?.changes.map(({ path }) => path));
      return { ...undo, paths: undo.paths.filter((path) => !redone.has(path)) };
    });
    const added = steps.flatMap((step, index) => {
      const pair = step.segment === segment && !step.undo && pairs[index];
      return pair
        ? [{ before: pair.before, after: pair.after, order, paths: step.changes.map(({ path }) => path) }]
        : [];
    });
    return [...kept, ...added].filter(({ paths }) => paths.length > 0);
  }
  return [...new Set(steps.map(({ run }) => run))].map((run) => ({
    ...run,
    segments: run.segments.map((segment) => ({ ...segment, undos: undosOf(segment) })),
  }));
}
