/** Records the runs of hosts that have died, so that they can be inspected, undone and continued. */
import {
  type Activity,
  type Claim,
  endActivity,
  isCancelRequested,
  isInside,
  isRunning,
  listActivities,
  readActivity,
  type Wanted,
} from '@dsh-gangway/store';
import { checkpointAfter } from './changes.ts';
import { queueFor } from './claims.ts';
import { addRecord, findRecord, type RunRecord } from './records.ts';

const CANCELLED = { status: 'CANCELLED' } as const;
const CRASH = { kind: 'crash', message: 'The process that ran agy died before the run ended.' } as const;

/** With `roots`, only those runs that were editing there. */
function abandonedRuns(home: string, roots?: readonly string[]): Activity<RunRecord>[] {
  if (roots?.length === 0) return [];
  const overlaps = ({ root }: { root: string }) =>
    roots?.some((other) => isInside(root, other) || isInside(other, root));
  return listActivities<RunRecord>(home).filter(
    ({ holder, draft }) => (!roots || draft?.trees.some(overlaps)) && !isRunning(holder),
  );
}

export async function recoverRuns(home: string, roots?: readonly string[], signal?: AbortSignal): Promise<void> {
  for (const { id, draft } of abandonedRuns(home, roots)) {
    // The dead host's claim stands until its agy has gone, so the trees are at rest when ours is granted.
    const claim = queueFor(home, { keys: [`run:${id}`], paths: draft && openRoots(draft), owner: id });
    try {
      await claim.granted(signal);
      const activity = readActivity<RunRecord>(home, id);
      if (activity) await recover(home, activity);
    } finally {
      claim.release();
    }
  }
}

/** The trees that still lack their second checkpoint. */
export function openRoots({ trees }: RunRecord): string[] {
  return trees.filter((tree) => !tree.after).map((tree) => tree.root);
}

/** Takes the missing second checkpoints now. Hold the claim on `openRoots`. */
export async function completeRecord(home: string, record: RunRecord): Promise<RunRecord> {
  const open = record.trees.filter((tree) => !tree.after);
  if (open.length === 0) return record;
  const { trees, changes, warnings } = await checkpointAfter(home, record.cwd, open, new Map());
  const { result } = record;
  return {
    ...record,
    recovered: true,
    trees: [...record.trees.filter((tree) => tree.after), ...trees],
    result: {
      ...result,
      changes: [...result.changes, ...changes],
      warnings: [...new Set([...result.warnings, ...warnings])],
    },
  };
}

/**
 * Waits for a claim. A dead host's run in those trees is recorded first, or what the new holder does
 * would count as that run's changes.
 */
export async function claimAtRest(
  home: string,
  wanted: Wanted,
  signal?: AbortSignal,
  onWait?: () => void,
): Promise<Claim> {
  for (;;) {
    const claim = queueFor(home, wanted);
    try {
      if (claim.blockers().length > 0) {
        onWait?.();
        await claim.granted(signal);
      }
      if (abandonedRuns(home, wanted.paths ?? []).length === 0) return claim;
    } catch (error) {
      claim.release();
      throw error;
    }
    claim.release();
    await recoverRuns(home, wanted.paths, signal);
  }
}

async function recover(home: string, activity: Activity<RunRecord>): Promise<void> {
  const { draft } = activity;
  let record = findRecord(home, activity.id)?.record;
  if (draft && !record) {
    const ending = isCancelRequested(home, activity.id) ? CANCELLED : { status: 'ERROR' as const, failure: CRASH };
    const result = { ...draft.result, ...ending };
    record = await completeRecord(home, { ...draft, result, recovered: true });
    addRecord(home, record);
  }
  endActivity(home, activity, {
    status: record?.result.status ?? 'ERROR',
    conversationId: record?.result.conversationId ?? undefined,
  });
}
