export { type EditWatch, watchEdits } from '@dsh-gangway/checkpoint';
export { overlaps, relativePath, shownPath } from './changes/paths.ts';
export { closeSegments, openSegmentsIn } from './changes/segments.ts';
export { findTrees } from './changes/trees.ts';
export { warnOf } from './changes/warnings.ts';
export { type CheckRequest, checkWarnings, isRepairable, repairPrompt, runCheck } from './check.ts';
export { holding, runKey } from './claims.ts';
export { type Diff, type DiffRequest, diffRun } from './diff.ts';
export { cancelRun, currentResult, runningResult, type WaitOptions, waitForRun } from './follow.ts';
export { copyTree, treeAt } from './layout.ts';
export { beginRun, type LiveRun, newRunId, resumeRun } from './live-run.ts';
export { type ApplyRequest, applyRun, dropRun } from './merging/apply.ts';
export { checkInTree, filesIn, heldPieces, mergeWork, warnOfStayed } from './merging/merge-work.ts';
export { undoRun } from './merging/undo.ts';
export type { UndoRequest } from './merging/undo-choice.ts';
export { claimTrees, finishLeftovers, waitingStep } from './queue.ts';
export { openEntries } from './records/files.ts';
export { findRun, listSummaries, requireRun } from './records/find.ts';
export { addToPrompt } from './records/texts.ts';
export { catchUp, isUnderWay } from './recovery.ts';
export { openRun, type Requester, resolveRunId } from './requester.ts';
export * from './result.ts';
export { isRetentionDue } from './retention/due.ts';
export { applyRetention, MAX_AGE_MS } from './retention/retention.ts';
export { clean, readStorage, type Storage } from './retention/storage.ts';
export { detailsOf, exchangesOf, listRuns, type RunDetails, type RunFilter, type RunRow, showRun } from './review.ts';
export { dirsOf, hasEnded, heldChanges, idOf, type Run, type TreePlace, withWarnings } from './run.ts';
export {
  borrowersOf,
  findTaskClaim,
  holdsAny,
  listTaskClaims,
  markFollowed,
  queueInsideTask,
  releaseTaskClaim,
  type TaskClaim,
  type TaskFacts,
  type TaskState,
  updateTaskClaim,
} from './task-claims.ts';
export { beginWork, captureWork, ignoredIn, isMarked, unresolvedPaths } from './work.ts';
