/** Stopping all that a task does. */
import { descendants } from '@dsh-gangway/dsh-host';
import type { Link } from '../host/link.ts';
import type { Fields } from '../refusal.ts';
import { followTasks } from './follow.ts';
import { queuedPrompts } from './log.ts';
import type { LiveView, View } from './view.ts';

/** Each round lists the subagents, for which DSH scans all its sessions. Short of a caller's usual minute. */
const STOP_ALL_MS = 40_000;
const ROUND_MS = 200;

export interface Stopped {
  readonly view: View;
  /** By id. */
  readonly subagents: Set<string>;
  readonly jobs: Set<string>;
}

/** The end of a subagent or of a job wakes its owner with the news, at any depth, so this repeats until all is still. */
export async function stopAll(link: Link, first: LiveView, signal?: AbortSignal): Promise<Stopped> {
  const { host } = first.connection;
  const { sessionId, taskId } = first.record;
  const [subagents, jobs] = [new Set<string>(), new Set<string>()];
  const deadline = performance.now() + STOP_ALL_MS;
  const jobsOf = (view: View) => (view.availability === 'connected' ? view.liveJobs : []);
  let canKillJobs = true;
  for (let view: View = first; ; ) {
    await host.cancel(sessionId);
    for (const child of await descendants(host, sessionId)) {
      if (!child.running || child.mode !== 'continuable') continue;
      await host.interruptChild(child);
      subagents.add(child.sessionId);
    }
    for (const { id } of jobsOf(view)) {
      canKillJobs &&= await host.killJob(sessionId, id);
      if (canKillJobs) jobs.add(id);
    }
    const isStill = (now: View) => now.settled && !(canKillJobs && jobsOf(now).length > 0);
    const { views, endedBy } = await followTasks(link, [taskId], { until: isStill, timeoutMs: ROUND_MS, signal });
    view = views[0] ?? view;
    if (endedBy !== 'timeout' || performance.now() > deadline) return { view, subagents, jobs };
  }
}

export async function emptyQueue({ connection, record, watch }: LiveView): Promise<Fields> {
  const items = queuedPrompts(watch.log);
  const tally = { removed: 0, alreadyClaimed: 0, failed: 0 };
  // Last first, so that a turn which ends meanwhile can take at most the first.
  for (const { id } of items.toReversed()) {
    const removed = await connection.host.removeQueued(record.sessionId, id).catch(() => undefined);
    tally[removed === undefined ? 'failed' : removed ? 'removed' : 'alreadyClaimed']++;
  }
  await watch.catchUp();
  return {
    requested: items.length,
    removed: tally.removed,
    alreadyClaimed: tally.alreadyClaimed || undefined,
    failed: tally.failed || undefined,
  };
}
