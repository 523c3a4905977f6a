/** Applies held work on request, or gives it up. */
import { type Claim, renewHistoryMark } from '@dsh-gangway/store';
import { identify } from '@dsh-gangway/system';
import { type CheckEnvironment, checkWarnings } from '../check.ts';
import { holding, queueFor, runKey } from '../claims.ts';
import { inspectRun, openEntries, saveRun } from '../records/files.ts';
import { familyOf, requireRun } from '../records/find.ts';
import { refusal } from '../refusals.ts';
import { claimRuns, openEndedRun, openRun, type Requester, requireEnded } from '../requester.ts';
import { type ApplyResult, type Change, type CheckResult, withoutUndefined } from '../result.ts';
import { dirsOf, hasEnded, heldChanges, idOf, type Run } from '../run.ts';
import { changesIn, checkInTree, filesIn, heldPieces, mergeWork, warnOfStayed } from './merge-work.ts';

export interface ApplyRequest {
  readonly runId: string;
  /** Files or directories, from the run's directory. The rest stays held. */
  readonly paths?: readonly string[];
}

const MESSAGES: Record<ApplyResult['status'], string> = {
  APPLIED: 'These changes are now in the tree.',
  DROPPED: 'This work is given up. Its diff can be read for as long as the run is kept.',
  NOTHING_TO_DO: 'This run holds no work.',
  MERGE_CONFLICT: 'Nothing was touched, because other changes overlap the work in these files. It is still held.',
  CHECK_FAILED: 'These changes are now in the tree, but the check does not pass there.',
};

const readFamily = (home: string, run: Run) => familyOf(home, requireRun(home, idOf(run)));

/** The run's check follows once the last of its work is in. */
export async function applyRun(
  home: string,
  { runId, paths }: ApplyRequest,
  requester: Requester,
  environment: CheckEnvironment,
): Promise<ApplyResult> {
  const target = await openEndedRun(home, runId, requester, 'held');
  const requireEdit = (mayAsk: boolean) =>
    requester.requireEdit?.(dirsOf(target), filesIn(heldPieces(readFamily(home, target), paths)), mayAsk);
  if (heldPieces(readFamily(home, target)).length === 0) return describe(home, target, 'NOTHING_TO_DO', []);
  await requireEdit(true);

  async function apply(claim: Claim): Promise<ApplyResult> {
    await requireEdit(false);
    const family = readFamily(home, target);
    const { runs, files, conflicts, isResolvable } = await mergeWork(home, family, paths);
    if (conflicts.length > 0) {
      const holders = heldPieces(family).map(({ run }) => idOf(run));
      const remedy = !isResolvable ? 'by-hand' : holders.length > 1 ? 'one-by-one' : 'follow-up';
      return { ...describe(home, target, 'MERGE_CONFLICT', conflicts), conflict: { remedy, holders } };
    }
    const run = runs.at(-1) ?? target;
    if (!run.check || heldPieces(runs).length > 0) return describe(home, target, 'APPLIED', files);
    const { check } = await checkInTree(home, run, {
      ...environment,
      command: run.check.command,
      cwd: run.cwd,
      timeoutMs: run.check.timeoutSec * 1000,
      signal: requester.signal,
      onStep: requester.onStep,
      onStart: (pids) => claim.shareWith(pids.map((pid) => identify(pid))),
    });
    renewHistoryMark(home);
    return describe(home, target, check.passed || check.stopped ? 'APPLIED' : 'CHECK_FAILED', files, check);
  }

  const claim = await claimRuns(home, readFamily(home, target), requester);
  return holding(claim, () => apply(claim));
}

export async function dropRun(home: string, runId: string, requester: Requester): Promise<ApplyResult> {
  const target = requireEnded(await openRun(home, runId, requester, 'held'));
  await requester.requireEdit?.(dirsOf(target), [], false);
  const keys = familyOf(home, target).map((run) => runKey(idOf(run)));

  async function drop(): Promise<ApplyResult> {
    const holders = readFamily(home, target).filter((run) => run.copy || heldChanges(run).length > 0);
    for (const run of holders) refuseIfTakenUp(home, idOf(run));
    for (const run of holders)
      saveRun(home, { ...run, copy: undefined, work: run.work && { ...run.work, dropped: true } });
    renewHistoryMark(home);
    return describe(home, target, holders.length > 0 ? 'DROPPED' : 'NOTHING_TO_DO', changesIn(heldPieces(holders)));
  }
  return holding(queueFor(home, { keys, owner: idOf(target) }), drop, requester.signal);
}

/** A follow-up that has begun with this work would still apply it. */
function refuseIfTakenUp(home: string, runId: string): void {
  const later = openEntries(home)
    .flatMap((entry) => inspectRun(home, entry).value ?? [])
    .find((run) => !hasEnded(run) && run.copy?.replaces.includes(runId));
  if (later) throw refusal('work-taken-up', { runId, laterId: idOf(later) });
}

function describe(
  home: string,
  target: Run,
  status: ApplyResult['status'],
  files: readonly Change[],
  check?: CheckResult,
): ApplyResult {
  const family = readFamily(home, target);
  const successor = target.work?.replacedBy;
  return withoutUndefined({
    ok: status !== 'MERGE_CONFLICT' && status !== 'CHECK_FAILED',
    status,
    runId: idOf(target),
    cwd: target.cwd,
    files,
    check,
    held: changesIn(heldPieces(family)).length,
    message: successor ? `This run's work is now part of run ${successor}.` : MESSAGES[status],
    warnings: check && status === 'CHECK_FAILED' ? [...checkWarnings(check), ...warnOfStayed(family)] : [],
  });
}
