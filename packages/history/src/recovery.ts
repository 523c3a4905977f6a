/** Finishes what dead processes have left, so that their runs can be inspected, undone and continued. */
import {
  type Activity,
  endActivity,
  endOrphans,
  listActivities,
  readActivity,
  readCancelRequest,
  type Wanted,
} from '@dsh-gangway/store';
import { isRunning } from '@dsh-gangway/system';
import { messageOf } from '@dsh-gangway/text';
import { resumeCopy } from '@dsh-gangway/working-copy';
import { overlaps } from './changes/paths.ts';
import { closeSegments } from './changes/segments.ts';
import { holding, runKey } from './claims.ts';
import { abandonedJournals, finishJournal } from './merging/transaction.ts';
import { inspectRun, openEntries, saveRun } from './records/files.ts';
import { findRun } from './records/find.ts';
import { importOldDraft, importOldRuns } from './records/migration.ts';
import { nextOrder } from './records/order.ts';
import { refusal } from './refusals.ts';
import { type RunResult, type Stopper, secondsOf } from './result.ts';
import { hasEnded, idOf, isClosed, openSegments, type Run, withWarnings } from './run.ts';
import { listTaskClaims, queueInsideTask } from './task-claims.ts';
import { captureWork } from './work.ts';

const CRASH = { kind: 'crash', message: 'The process of this run died before the run was recorded.' } as const;
/** A dead host's agent is given a few seconds to end. Whoever only looks does not wait for a live writer. */
const LOOKING_WAIT_MS = 15_000;

export interface Leftover {
  /** The trees that it concerns. */
  readonly roots: readonly string[];
  /** A dead host's claim stands until its agent has gone, so all is at rest when this one is granted. */
  readonly wanted: Wanted;
  readonly finish: () => Promise<void>;
}

export function isUnderWay(home: string, runId: string): boolean {
  const activity = readActivity(home, runId);
  return activity !== undefined && isRunning(activity.holder);
}

/** Journals come first, since one may complete the record of a run. */
export async function findLeftovers(home: string): Promise<Leftover[]> {
  const dead = listActivities(home).filter(({ holder }) => !isRunning(holder));
  if (dead.length > 0) await endOrphans(home);
  for (const activity of dead) await importOldDraft(home, activity);
  const open = openEntries(home);
  for (const activity of dead.filter(({ id }) => !open.some(({ runId }) => runId === id))) {
    endActivity(home, activity, { status: findRun(home, activity.id)?.result.status ?? 'ERROR' });
  }
  const journals = abandonedJournals(home).map(({ id, trees }): Leftover => {
    const roots = trees.map(({ root }) => root);
    return { roots, wanted: { paths: roots }, finish: () => finishJournal(home, id) };
  });
  const runs = open.flatMap((entry): Leftover[] => {
    const { runId } = entry;
    const run = isUnderWay(home, runId) ? undefined : inspectRun(home, entry).value;
    // A task goes on without the process that followed it, so its run stays open for the next one.
    if (!run || isClosed(run) || (run.result.task && listTaskClaims(home).some((claim) => claim.runId === runId)))
      return [];
    const wanted = { keys: [runKey(runId)], paths: openSegments(run).map(({ root }) => root), owner: runId };
    return [{ roots: run.roots, wanted, finish: () => closeRun(home, runId) }];
  });
  return [...journals, ...runs];
}

export const concerns = (dirs: readonly string[], { roots }: Leftover) =>
  roots.some((root) => dirs.some((dir) => overlaps(root, dir)));

/** Brings the history up to date for someone who looks at these directories. Other projects are never waited for. */
export async function catchUp(home: string, dirs: readonly string[] = []): Promise<void> {
  await Promise.all([importOldRuns(home), endOrphans(home)]);
  for (const leftover of await findLeftovers(home)) {
    // What cannot be finished now, as on a full disk, is reported to the next writer of that tree.
    await finishIfFree(home, leftover, concerns(dirs, leftover)).catch(() => {});
  }
}

async function finishIfFree(home: string, { wanted, finish }: Leftover, mayWait: boolean): Promise<void> {
  const claim = queueInsideTask(home, wanted);
  if (!mayWait && claim.blockers().length > 0) return claim.release();
  await holding(claim, finish, AbortSignal.timeout(LOOKING_WAIT_MS));
}

/** Ends the run if its process has not, and saves the work that is still in its copy. */
async function closeRun(home: string, runId: string): Promise<void> {
  const found = findRun(home, runId);
  if (!found) return;
  const activity = readActivity(home, runId);
  const end = (run: Run) => {
    const ended = hasEnded(run) ? run : withDeath(home, run, activity);
    saveRun(home, ended);
    const { status, conversationId } = ended.result;
    if (activity) endActivity(home, activity, { status, conversationId: conversationId ?? undefined });
  };
  const listed = hasEnded(found) ? found : await closeSegments(home, found, { isLate: true });
  const saved = await saveWorkOfCopy(home, listed).catch((error: unknown) => {
    end(listed);
    throw refusal('unsaved-work', { runId, cause: messageOf(error) });
  });
  end(saved);
}

function withDeath(home: string, run: Run, activity: Activity | undefined): Run {
  // A host that quits gives its servers less time than it takes to end a run.
  const stoppedBy = readCancelRequest(home, idOf(run)) as Stopper | undefined;
  const result: RunResult = {
    ...run.result,
    ...(stoppedBy ? { status: 'CANCELLED', stoppedBy } : { status: 'ERROR', failure: CRASH }),
    response: activity?.said ?? run.result.response,
    durationSeconds: secondsOf(Date.parse(activity?.updatedAt ?? run.startedAt) - Date.parse(run.startedAt)),
  };
  return { ...run, result, order: run.order || nextOrder(home) };
}

async function saveWorkOfCopy(home: string, run: Run): Promise<Run> {
  if (!run.copy) return run;
  const copy = await resumeCopy({ home, root: run.copy.root, name: run.copy.name });
  if (!copy)
    return withWarnings({ ...run, copy: undefined }, ["This run's last work is lost, since its copy is gone."]);
  return captureWork(home, run, copy).finally(() => copy.release());
}
