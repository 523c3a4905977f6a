/** The life of a follower. Whenever it ends with a run still open, the next look at that task starts another. */
import { applyRetention, isRetentionDue, markFollowed, newRunId } from '@dsh-gangway/history';
import { createMasker } from '@dsh-gangway/secrets';
import { loadConfig } from '@dsh-gangway/store';
import { createLink, type Link } from '../host/link.ts';
import type { Handover } from '../run/start-follower.ts';
import { followTasks } from '../task/follow.ts';
import { betweenPrompts } from '../task/locks.ts';
import { saveTask } from '../task/records.ts';
import type { LiveView } from '../task/view.ts';
import type { Rest } from './end-run.ts';
import { type Follower, ownClaim, publish, releaseOwnClaim } from './follower.ts';
import { recordRun } from './record-run.ts';

const CLAIM_POLL_MS = 200;

/** Resolves when the input has ended and the last task has settled. */
export async function followAll(env: NodeJS.ProcessEnv, lines: AsyncIterable<string>): Promise<void> {
  const link = createLink(env);
  const following = new Set<Promise<void>>();
  for await (const line of lines) {
    if (following.size === 0) link.withOpenConnection((connection) => connection.trim());
    // A failure is left unhandled, and so ends the process: only then does a run count as left open.
    const task: Promise<void> = followTask(link, JSON.parse(line)).then(() => void following.delete(task));
    following.add(task);
  }
  await Promise.all(following);
  link.disconnect();
  if (isRetentionDue(link.home)) await applyRetention(link.home, await loadConfig({ env }));
}

/** Through a run, and through each turn that a background job wakes later. */
async function followTask(link: Link, { taskId, runId, prompt }: Handover): Promise<void> {
  const { home, env } = link;
  const mark = markFollowed(home, taskId, runId);
  // A server that was killed while it started a follower leaves the next server to start a second one.
  if (mark.blockers().length > 0) return mark.release();
  const config = await loadConfig({ env });
  const mask = createMasker(env, config.passEnv);
  const followerOf = (id: string) => ({ ...link, taskId, runId: id, config, mask, stop: new AbortController() });

  let follower = followerOf(runId);
  const claimPoll = setInterval(() => ownClaim(follower) ?? follower.stop.abort('released'), CLAIM_POLL_MS);
  let rest = await recordRun(follower, { prompt });
  while (rest) {
    // The signal that cancelled the last run says nothing of the next.
    follower = followerOf(follower.runId);
    const woken = await untilWoken(follower, rest);
    const isWoken = await betweenPrompts(home, taskId, async () => {
      if (!woken || !ownClaim(follower)) return releaseOwnClaim(follower);
      const next = followerOf(newRunId());
      saveTask(home, { ...woken.record, run: { id: next.runId } });
      publish(follower, { runId: next.runId, state: 'starting' });
      follower = next;
      return true;
    });
    rest = isWoken ? await recordRun(follower, { after: rest }) : undefined;
  }
  clearInterval(claimPoll);
  mark.release();
}

/** Undefined if the jobs have ended without a turn, or DSH has gone and taken them along. */
async function untilWoken(follower: Follower, { view: before }: Rest): Promise<LiveView | undefined> {
  const isAwake = (view: LiveView) => !view.settled || view.log.turn?.number !== before.log.turn?.number;
  const {
    views: [view],
  } = await followTasks(follower, [follower.taskId], {
    until: (now) => isAwake(now) || now.liveJobs.length === 0,
    signal: follower.stop.signal,
  });
  return view?.availability === 'connected' && isAwake(view) ? view : undefined;
}
