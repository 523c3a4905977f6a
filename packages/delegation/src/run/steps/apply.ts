/** Merges a run's work from its copy into the user's tree, and checks it there. */
import {
  checkInTree,
  claimTrees,
  filesIn,
  heldPieces,
  holding,
  mergeWork,
  requireRun,
  runKey,
  warnOfStayed,
} from '@dsh-gangway/history';
import { bestEffort } from '@dsh-gangway/store';
import { identify } from '@dsh-gangway/system';
import { requireWritable } from '../../permission.ts';
import type { Attempt, Outcome } from '../attempt.ts';
import { interruptible, type RunContext, showQueued, tell } from '../context.ts';
import { conflictOutcome } from '../in-copy.ts';
import type { Resources } from '../resources.ts';
import { withCheck } from './check.ts';

export async function applyWork(
  context: RunContext,
  resources: Resources,
  attempts: readonly Attempt[],
): Promise<Outcome> {
  const {
    services: { home },
    task,
    live,
    caller,
  } = context;
  const unsaved = await resources.settle();
  if (unsaved) return unsaved;
  const partIds = task.parts ? (resources.isolation()?.runIds ?? []) : [];
  const family = () => [...partIds.map((runId) => requireRun(home, runId)), live.run];
  if (heldPieces(family()).length === 0 && task.check === undefined) return { status: 'SUCCESS' };

  // It goes ahead of whoever waits for this run's conversation, or each would wait for the other.
  const borrows = resources.claimId();
  const wanted = { keys: partIds.map(runKey), paths: [live.run.roots[0]], owner: task.runId, borrows };
  const claim = await interruptible(context, (signal) =>
    claimTrees(home, wanted, { signal, session: caller.session, onWait: (owners) => showQueued(context, owners) }),
  );
  return holding(claim, async () => {
    bestEffort(() => live.activity.save('running'));
    tell(context, 'applying');
    await context.authorize();
    await requireWritable(caller, filesIn(heldPieces(family())));
    context.signal.throwIfAborted();
    const { runs, conflicts, isResolvable = false } = await mergeWork(home, family());
    live.run = runs.at(-1) ?? live.run;
    if (conflicts.length > 0)
      return conflictOutcome(
        conflicts.map(({ path }) => path),
        isResolvable,
      );
    if (task.check === undefined) return { status: 'SUCCESS' };

    const outcome = await withCheck(context, attempts, async (request) => {
      const onStart = (pids: readonly number[]) => claim.shareWith(pids.map((pid) => identify(pid)));
      const { run, check } = await checkInTree(home, live.run, { ...request, onStart });
      live.run = run;
      return check;
    });
    return outcome.status === 'CHECK_FAILED' ? { ...outcome, warnings: warnOfStayed(runs) } : outcome;
  });
}
