import { descendants } from '@dsh-gangway/dsh-host';
import type { Context } from '../context.ts';
import type { Input } from '../definitions.ts';
import type { Fields } from '../refusal.ts';
import { requireUnchangedTask } from '../task/preconditions.ts';
import { isOpen, queuedPrompts } from '../task/log.ts';
import { renderTask } from '../task/render.ts';
import { type LiveView, type View, viewTask } from '../task/view.ts';
import { waitFor } from './wait.ts';

const STOP_WAIT_SEC = 10;
/** Each round lists the subagents, for which DSH scans all its sessions. Short of a caller's usual minute. */
const STOP_ALL_SEC = 45;
const ROUND_SEC = 0.2;

/** By id. */
interface Stopped {
  readonly subagents: Set<string>;
  readonly jobs: Set<string>;
}

export async function cancel(context: Context, input: Input<'dsh_cancel'>): Promise<string> {
  const { scope = 'turn' } = input;
  const first = await requireUnchangedTask(context, input);
  await first.watch.catchUp();
  const wasRunning = isOpen(first.watch.log);
  const fields = scope === 'turn' ? {} : await emptyQueue(first);

  const stopped: Stopped = { subagents: new Set(), jobs: new Set() };
  let view: View;
  if (scope === 'queue') view = await viewTask(context, input.taskId);
  else view = await (scope === 'turn' ? stopTurn(context, first) : stopAll(context, first, stopped));

  const notes = [];
  if (scope !== 'queue' && !wasRunning && stopped.subagents.size === 0) notes.push('No turn was running.');
  if (view.availability === 'connected' && scope === 'turn') {
    if (view.children.some(({ running }) => running)) notes.push('Subagents still run; scope=all stops them.');
    if (view.liveJobs.length > 0) notes.push('Background jobs still run; scope=all stops them where DSH can.');
  }
  if (view.availability === 'connected' && scope === 'all' && view.liveJobs.some(({ id }) => !stopped.jobs.has(id))) {
    notes.push('This DSH cannot stop a background job from outside. Ask it to kill them with dsh_followup.');
  }
  const counts = { subagentsStopped: stopped.subagents.size || undefined, jobsStopped: stopped.jobs.size || undefined };
  return renderTask(view, { fields: { ...fields, ...counts }, notes, maxBytes: 4000 });
}

async function stopTurn(context: Context, first: LiveView): Promise<View> {
  const { connection, record, watch } = first;
  const turn = watch.log.turn?.number;
  await connection.host.cancel(record.sessionId);
  const hasStopped = (now: LiveView) => now.log.turn?.number !== turn || !isOpen(now.log);
  return (await waitFor(context, [record.taskId], STOP_WAIT_SEC, hasStopped)).views[0] ?? first;
}

/** The end of a subagent or of a job wakes its owner with the news, at any depth, so this repeats until all is still. */
async function stopAll(context: Context, first: LiveView, stopped: Stopped): Promise<View> {
  const { host } = first.connection;
  const { sessionId, taskId } = first.record;
  const deadline = performance.now() + STOP_ALL_SEC * 1000;
  const jobsOf = (view: View) => (view.availability === 'connected' ? view.liveJobs : []);
  let canKillJobs = true;
  for (let view: View = first; ; ) {
    await host.cancel(sessionId);
    for (const child of await descendants(host, sessionId)) {
      if (!child.running || child.mode !== 'continuable') continue;
      await host.interruptChild(child);
      stopped.subagents.add(child.sessionId);
    }
    for (const { id } of jobsOf(view)) {
      canKillJobs &&= await host.killJob(sessionId, id);
      if (canKillJobs) stopped.jobs.add(id);
    }
    const isStill = (now: View) => now.settled && !(canKillJobs && jobsOf(now).length > 0);
    const { views, timedOut } = await waitFor(context, [taskId], ROUND_SEC, isStill);
    view = views[0] ?? view;
    if (!timedOut || performance.now() > deadline || context.call.signal.aborted) return view;
  }
}

async function emptyQueue({ connection, record, watch }: LiveView): Promise<Fields> {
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
