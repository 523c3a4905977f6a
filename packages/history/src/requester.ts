/** Who asks to see or change a run, and the run that they mean. */
import { type Claim, realPathIfAny } from '@dsh-gangway/store';
import { closeSegments } from './changes/segments.ts';
import { holding, runKey } from './claims.ts';
import { claimTrees, waitingStep } from './queue.ts';
import { saveRun } from './records/files.ts';
import { findLastUndone, findLatest, findRun, requireRun } from './records/find.ts';
import { unreadableOldRun } from './records/migration.ts';
import type { RunSummary } from './records/summary.ts';
import { catchUp, isUnderWay } from './recovery.ts';
import { refusal } from './refusals.ts';
import { LATEST_RUN } from './result.ts';
import { dirsOf, hasEnded, idOf, openSegments, type Run } from './run.ts';
import { holdsAny, listTaskClaims } from './task-claims.ts';

/** Each function throws a refusal. Where one is left out, everything is permitted. */
export interface Requester {
  /** Where `latest` is looked for. */
  readonly cwd: string;
  /** The DSH session that asks, if any. */
  readonly session?: string;
  readonly requireRead?: (dirs: readonly string[]) => Promise<unknown>;
  /** For `files` of a run in `dirs`. It is called again after every wait, and may ask a person only with `mayAsk`. */
  readonly requireEdit?: (dirs: readonly string[], files: readonly string[], mayAsk: boolean) => Promise<unknown>;
  readonly onStep?: (step: string, isWaiting?: boolean) => void;
  readonly signal?: AbortSignal;
}

const MEANINGS = {
  any: { isMeant: () => true, otherwise: 'no-latest-run' },
  changing: { isMeant: ({ changed }: RunSummary) => changed, otherwise: 'no-changing-run' },
  undone: { isMeant: ({ changed }: RunSummary) => changed, otherwise: 'no-changing-run' },
  held: {
    isMeant: ({ heldFiles, isInCopy, status }: RunSummary) =>
      status !== 'RUNNING' && (heldFiles > 0 || Boolean(isInCopy)),
    otherwise: 'no-held-work',
  },
} as const;

/** What `latest` stands for. `undone` is the run that was undone last, unless another has changed something since. */
export type Latest = keyof typeof MEANINGS;

/** A run's id as it is, or that of the latest run. For a part of a parallel call, that is the call's. */
export async function resolveRunId(home: string, runId: string, cwd: string, latest: Latest): Promise<string> {
  if (runId !== LATEST_RUN) return runId;
  const dir = realPathIfAny(cwd);
  await catchUp(home, [dir]);
  const { isMeant, otherwise } = MEANINGS[latest];
  const found = findLatest(home, dir, isMeant);
  const torn = found?.status === 'RUNNING' ? undefined : unreadableOldRun(home, found?.order ?? 0);
  if (torn) throw refusal('damaged-record', torn);
  if (!found) throw refusal(otherwise, { dir });
  const meant = (latest === 'undone' && found.status !== 'RUNNING' && findLastUndone(home, dir, found.order)) || found;
  return meant.partOf && findRun(home, meant.partOf) ? meant.partOf : meant.runId;
}

/** A run that the requester may see, ended or not. */
export async function openRun(home: string, given: string, requester: Requester, latest: Latest): Promise<Run> {
  const runId = await resolveRunId(home, given, requester.cwd, latest);
  if (given !== LATEST_RUN) await catchUp(home, findRun(home, runId)?.roots);
  if (isUnderWay(home, runId) && !findRun(home, runId)) throw refusal('unfinished-run', { runId });
  const run = requireRun(home, runId);
  await requester.requireRead?.(dirsOf(run));
  return run;
}

/** The same for a run whose changes are needed whole. */
export async function openEndedRun(home: string, given: string, requester: Requester, latest: Latest): Promise<Run> {
  return completeRun(home, requireEnded(await openRun(home, given, requester, latest)), requester);
}

export function requireEnded(run: Run): Run {
  if (hasEnded(run)) return run;
  throw refusal('unfinished-run', { runId: idOf(run) });
}

/** A run can fill the disk. Once that is mended, its first checkpoint and its copy still serve. */
export async function completeRun(home: string, run: Run, requester: Requester): Promise<Run> {
  if (!hasEnded(run) || (openSegments(run).length === 0 && !run.copy)) return run;
  return holding(await claimRuns(home, [run], requester), async () => {
    const completed = await closeSegments(home, requireRun(home, idOf(run)), { isLate: true });
    if (openSegments(completed).length > 0) throw new Error(completed.result.warnings.at(-1));
    saveRun(home, completed);
    return completed;
  });
}

/** "Nothing changed" would be untrue of a run that had none. */
export function requireCheckpoints(run: Run): void {
  if (run.unrecorded && run.segments.length === 0) throw refusal('no-checkpoints', { runId: idOf(run) });
}

/** Waits for the trees of these runs, and for whoever else changes their records. */
export function claimRuns(home: string, runs: readonly Run[], { signal, session, onStep }: Requester): Promise<Claim> {
  const ids = runs.map(idOf);
  const paths = [...new Set(runs.flatMap(({ roots }) => roots))];
  // A task that keeps its tree only for a background job, such as a server, can still be undone.
  const idle = listTaskClaims(home).find((claim) => claim.state === 'settled' && holdsAny(claim, paths));
  return claimTrees(
    home,
    { keys: ids.map(runKey), paths, owner: ids.at(-1), borrows: idle?.id },
    { signal, session, onWait: (owners) => onStep?.(waitingStep(owners), true) },
  );
}
