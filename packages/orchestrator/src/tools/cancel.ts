import type { Context } from '../context.ts';
import type { Input } from '../definitions.ts';
import type { Fields } from '../refusal.ts';
import { guardedTask } from '../task/guard.ts';
import { isOpen, queuedPrompts } from '../task/log.ts';
import { renderTask } from '../task/render.ts';
import type { LiveView, View } from '../task/view.ts';
import { descendants } from '../task/watch.ts';
import { waitFor } from './wait.ts';

const STOP_WAIT_SEC = 10;
/** Stopping a subagent wakes its parent with the news, so stopping everything takes more than one round. */
const MOST_ROUNDS = 5;

export async function cancel(context: Context, input: Input<'dsh_cancel'>): Promise<string> {
  const { scope = 'turn', taskId } = input;
  const first = await guardedTask(context, input);
  const { watch, record } = first;
  const { host } = first.connection;
  await watch.catchUp();
  const wasRunning = isOpen(watch.log);
  const fields = scope === 'turn' ? {} : await emptyQueue(first);

  const interrupted = new Set<string>();
  let view: View = first;
  for (let round = 0; round < (scope === 'all' ? MOST_ROUNDS : 1); round++) {
    const turn = watch.log.turn?.number;
    if (scope !== 'queue') await host.cancel(record.sessionId);
    for (const child of scope === 'all' ? await descendants(host, record.sessionId) : []) {
      if (!child.running || child.mode !== 'continuable') continue;
      await host.interruptChild(child);
      interrupted.add(child.sessionId);
    }
    const hasStopped = (now: View) =>
      now.availability !== 'connected' ||
      now.log.turn?.number !== turn ||
      (scope === 'all' ? now.settled : !isOpen(now.log));
    [view = first] = (await waitFor(context, [taskId], scope === 'queue' ? 0 : STOP_WAIT_SEC, hasStopped)).views;
    if (view.availability !== 'connected' || !isOpen(view.log)) break;
  }

  const notes = [];
  if (scope !== 'queue' && !wasRunning && interrupted.size === 0) notes.push('No turn was running.');
  if (view.availability === 'connected' && scope !== 'queue') {
    if (view.children.some(({ running }) => running) && scope === 'turn')
      notes.push('Subagents still run; scope=all stops them.');
    if (view.liveJobs.length > 0)
      notes.push('Background jobs cannot be stopped from here. Ask DSH to kill them with dsh_followup.');
  }
  return renderTask(view, {
    fields: { ...fields, subagentsStopped: interrupted.size || undefined },
    notes,
    maxBytes: 4000,
  });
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
