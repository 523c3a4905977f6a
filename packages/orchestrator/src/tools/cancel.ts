import { cancelRun, findTaskClaim } from '@dsh-gangway/history';
import type { Context } from '../context.ts';
import type { Input } from '../definitions.ts';
import { viewTask } from '../run/task-view.ts';
import { followTasks } from '../task/follow.ts';
import { isOpen } from '../task/log.ts';
import { requireUnchangedTask } from '../task/preconditions.ts';
import { renderTask } from '../task/render.ts';
import { emptyQueue, stopAll } from '../task/stop.ts';
import type { LiveView } from '../task/view.ts';

const STOP_WAIT_MS = 10_000;

export async function cancel(context: Context, input: Input<'dsh_cancel'>): Promise<string> {
  const { scope = 'turn', taskId } = input;
  const first = await requireUnchangedTask(context, input);
  await first.watch.catchUp();
  const wasRunning = isOpen(first.watch.log);
  const fields = scope === 'turn' ? {} : await emptyQueue(first);
  if (scope === 'turn') await stopTurn(context, first);
  const stopped = scope === 'all' ? await stopAll(context, first, context.call.signal) : undefined;

  let view = await viewTask(context, taskId);
  // The check and the task's own agy runs are not DSH's to stop.
  const claim = findTaskClaim(context.home, taskId);
  const stopsRun = claim?.state === 'checking' ? scope !== 'queue' : claim?.state === 'lending' && scope === 'all';
  if (claim && stopsRun) {
    await cancelRun(context.home, claim.runId, 'caller');
    view = await viewTask(context, taskId);
  }

  const notes = [];
  if (scope !== 'queue' && !wasRunning && !stopped?.subagents.size && !stopsRun) notes.push('No turn was running.');
  if (view.availability === 'connected' && scope === 'turn') {
    if (view.children.some(({ running }) => running)) notes.push('Subagents still run; scope=all stops them.');
    if (view.liveJobs.length > 0) notes.push('Background jobs still run; scope=all stops them where DSH can.');
  }
  if (view.availability === 'connected' && stopped && view.liveJobs.some(({ id }) => !stopped.jobs.has(id))) {
    notes.push('This DSH cannot stop a background job from outside. Ask it to kill them with dsh_followup.');
  }
  const counts = {
    subagentsStopped: stopped?.subagents.size || undefined,
    jobsStopped: stopped?.jobs.size || undefined,
  };
  return renderTask(view, { fields: { ...fields, ...counts }, notes, maxBytes: 4000 });
}

async function stopTurn(context: Context, { connection, record, watch }: LiveView): Promise<void> {
  const turn = watch.log.turn?.number;
  await connection.host.cancel(record.sessionId);
  const until = (now: LiveView) => now.log.turn?.number !== turn || !isOpen(now.log);
  await followTasks(context, [record.taskId], { until, timeoutMs: STOP_WAIT_MS, signal: context.call.signal });
}
