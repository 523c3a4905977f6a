/** Takes a run's changes back, or brings them back again, by merging with whatever has been edited since. */
import { join } from 'node:path';
import { foldChanges } from '../changes/fold.ts';
import { shownChanges } from '../changes/paths.ts';
import { holding } from '../claims.ts';
import { findLatest, requireRun } from '../records/find.ts';
import { claimRuns, completeRun, openEndedRun, type Requester } from '../requester.ts';
import { type UndoReason, type UndoResult, withoutUndefined } from '../result.ts';
import { dirsOf, heldChanges, idOf, pathsOf, type Run } from '../run.ts';
import {
  type Chosen,
  chooseChanges,
  runInTheWay,
  runsMeant,
  type UndoChoice,
  type UndoRequest,
} from './undo-choice.ts';
import { mergeChosen } from './undo-merge.ts';

const doubt = (why: string) => `Nothing was touched: ${why}, so these may include other work.`;

const ENDINGS: Record<UndoReason | 'undone' | 'redone', readonly [UndoResult['status'], string]> = {
  undone: ['UNDONE', 'The changes to these files are taken back. Redo brings them back.'],
  redone: ['REDONE', 'The changes to these files are back.'],
  'read-only': ['NOTHING_TO_DO', 'This run could not edit anything.'],
  'no-changes': ['NOTHING_TO_DO', 'This run changed no files that a plain undo covers.'],
  'not-applied': ['NOTHING_TO_DO', "This run's work is held, and has not touched the tree."],
  replaced: ['NOTHING_TO_DO', "This run's work became part of a later run's."],
  'already-undone': ['NOTHING_TO_DO', 'This is already undone.'],
  'nothing-undone': ['NOTHING_TO_DO', 'Nothing of this run stands undone.'],
  'already-so': ['NOTHING_TO_DO', 'These files are already as asked.'],
  'listed-late': ['NEEDS_CONFIRMATION', doubt("the run's changes could be listed only later")],
  'head-moved': ['NEEDS_CONFIRMATION', doubt('HEAD moved during the run')],
  'unknown-changes': ['NEEDS_CONFIRMATION', doubt("some changes were not made by the agent's edit tools")],
  overlap: [
    'CONFLICT',
    "Nothing was touched, because later changes overlap the run's in these files; choose other paths, or edit them by hand.",
  ],
};

interface Outcome {
  readonly ending: keyof typeof ENDINGS;
  readonly chosen?: readonly Chosen[];
  readonly warnings?: readonly string[];
  /** In place of the ending's usual one. */
  readonly message?: string;
}

export async function undoRun(home: string, request: UndoRequest, requester: Requester): Promise<UndoResult> {
  const target = await openEndedRun(home, request.runId, requester, request.redo ? 'undone' : 'changing');
  for (const run of runsMeant(home, target, request).runs) await completeRun(home, run, requester);

  async function decide(mayAsk: boolean): Promise<{ choice: UndoChoice; early: Outcome | undefined }> {
    const choice = await chooseChanges(home, requireRun(home, idOf(target)), request);
    const early = withoutTouching(target, choice, request);
    // A tree can reach beyond the directories of its run, and so can the run's changes.
    const files = choice.chosen.flatMap(({ segment, changes }) =>
      pathsOf(changes).map((path) => join(segment.root, path)),
    );
    await requester.requireEdit?.(choice.runs.flatMap(dirsOf), files, mayAsk && !early);
    return { choice, early };
  }

  const first = await decide(true);
  if (first.early) return describe(home, target, first.choice, first.early);
  return holding(await claimRuns(home, first.choice.runs, requester), async () => {
    const { choice, early } = await decide(false);
    return describe(home, target, choice, early ?? (await merge(home, choice, request)));
  });
}

function withoutTouching(target: Run, choice: UndoChoice, { paths, all, redo }: UndoRequest): Outcome | undefined {
  const { runs, chosen, isPartlyDone } = choice;
  if (chosen.length === 0) {
    if (target.result.mode === 'plan') return { ending: 'read-only' };
    if (redo) return { ending: 'nothing-undone' };
    if (isPartlyDone) return { ending: 'already-undone' };
    const successor = target.work?.replacedBy;
    if (successor) return { ending: 'replaced', message: `This run's work became part of run ${successor}.` };
    return { ending: runs.some((run) => heldChanges(run).length > 0) ? 'not-applied' : 'no-changes' };
  }
  if (redo || paths || all) return undefined;
  const isShared = chosen.some(({ changes }) => changes.some(({ by }) => by === 'unknown'));
  const ending = chosen.find(({ segment }) => segment.doubt)?.segment.doubt ?? (isShared && 'unknown-changes');
  return ending ? { ending, chosen } : undefined;
}

async function merge(home: string, choice: UndoChoice, request: UndoRequest): Promise<Outcome> {
  const { hasConflicts, chosen, warnings } = await mergeChosen(home, choice.chosen, request);
  if (hasConflicts) {
    const later = request.redo ? undefined : runInTheWay(home, choice, chosen);
    const message =
      later && `Nothing was touched, because run ${idOf(later)} changed these files later; undo that first.`;
    return { ending: 'overlap', chosen, message };
  }
  if (chosen.every(({ changes }) => changes.length === 0)) return { ending: 'already-so', warnings };
  return { ending: request.redo ? 'redone' : 'undone', chosen, warnings };
}

function describe(home: string, target: Run, { runs, left }: UndoChoice, outcome: Outcome): UndoResult {
  const { ending, chosen = [], warnings = [] } = outcome;
  const { cwd } = target;
  const [status, usual] = ENDINGS[ending];
  const { message = usual } = outcome;
  const previous = ending === 'already-undone' || ending === 'not-applied' ? runBefore(home, runs, cwd) : undefined;
  return withoutUndefined({
    ok: status !== 'CONFLICT' && status !== 'NEEDS_CONFIRMATION',
    status,
    reason: ending === 'undone' || ending === 'redone' ? undefined : ending,
    runId: idOf(target),
    cwd,
    files: foldChanges(chosen.flatMap(({ segment, changes }) => shownChanges(cwd, segment.root, changes))),
    left,
    previous,
    message: previous ? `${message} The run before it is ${previous}.` : message,
    warnings: [...runs.flatMap(({ segments }) => segments.flatMap(({ gitWarnings = [] }) => gitWarnings)), ...warnings],
  });
}

/** The newest earlier run that has something left to undo. */
function runBefore(home: string, runs: readonly Run[], cwd: string): string | undefined {
  const first = Math.min(...runs.map(({ order }) => order));
  const found = findLatest(
    home,
    cwd,
    ({ order, files, undoneFiles, heldFiles, fate }) => order < first && !fate && files > undoneFiles + heldFiles,
  );
  return found?.partOf ?? found?.runId;
}
