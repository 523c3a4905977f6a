/** A task as its caller sees it: DSH's session together with the run that records it. */
import { setTimeout as sleep } from 'node:timers/promises';
import {
  currentResult,
  findRun,
  findTaskClaim,
  hasEnded,
  markFollowed,
  type RunResult,
  releaseTaskClaim,
  type TaskClaim,
  updateTaskClaim,
} from '@dsh-gangway/history';
import type { Link } from '../host/link.ts';
import { asRefusal } from '../refusal.ts';
import { betweenPrompts, isBeingWritten } from '../task/locks.ts';
import { type LiveView, type View, type ViewOptions, viewSession } from '../task/view.ts';
import { startFollower } from './start-follower.ts';

/** The closing checkpoint follows DSH's last word at once, so a look waits this long for it. */
const CLOSING_MS = 5000;
const POLL_MS = 5;

/** A task whose follower has gone gets a new one. */
export async function viewTask(link: Link, taskId: string, options?: ViewOptions): Promise<View> {
  const { home } = link;
  const deadline = performance.now() + CLOSING_MS;
  for (;;) {
    // The claim first: once it says that the run has ended, the session shows that ending or a later state.
    const claim = findTaskClaim(home, taskId);
    const session = await viewSession(link, taskId, options);
    if (session.availability !== 'connected') return session;
    const view = withRun(home, session, claim);
    if (!claim || performance.now() > deadline) return view;
    if (!claim.isFollowed && !isBeingWritten(home, taskId))
      await betweenPrompts(home, taskId, () => resume(link, session));
    else if (!view.isFinishing || claim.state === 'checking' || claim.state === 'lending') return view;
    const isUnchanged = (now?: TaskClaim) => now?.isFollowed && now.state === claim.state && claim.isFollowed;
    do await sleep(POLL_MS);
    while (isUnchanged(findTaskClaim(home, taskId)) && performance.now() < deadline);
  }
}

/** For writes, which need the Host and the session. It waits for nothing, so the task's only writer may call it. */
export async function liveTask(link: Link, taskId: string): Promise<LiveView> {
  const claim = findTaskClaim(link.home, taskId);
  const view = await viewSession(link, taskId);
  if (view.availability === 'connected') return withRun(link.home, view, claim);
  throw asRefusal(view.cause, { task: taskId });
}

function withRun(home: string, view: LiveView, claim: TaskClaim | undefined): LiveView {
  const run = readResult(home, view.record.run?.id);
  // A turn that was begun in DSH Web, and has ended unseen, belongs to no run.
  const isCurrent = run?.status === 'RUNNING' || (view.settled && run?.numTurns === (view.log.turn?.number ?? 0));
  const isFinishing = view.settled && claim !== undefined && (claim.state !== 'settled' || !isCurrent);
  const withResult = { ...view, run: isCurrent ? run : undefined };
  return isFinishing ? { ...withResult, isFinishing, settled: false, execution: 'running' } : withResult;
}

/** A record that cannot be read must not keep DSH's answer from its caller. */
function readResult(home: string, runId: string | undefined): RunResult | undefined {
  try {
    const run = runId && findRun(home, runId);
    return run ? currentResult(home, run) : undefined;
  } catch {
    return undefined;
  }
}

async function resume(link: Link, { record: { taskId }, settled }: LiveView): Promise<void> {
  const { home } = link;
  const claim = findTaskClaim(home, taskId);
  if (!claim || claim.isFollowed) return;
  const run = findRun(home, claim.runId);
  if (run ? hasEnded(run) : settled) return releaseTaskClaim(home, claim);
  const mark = markFollowed(home, taskId);
  updateTaskClaim(home, claim, { state: 'starting' });
  await startFollower(link, { taskId, runId: claim.runId }).finally(() => mark.release());
}
