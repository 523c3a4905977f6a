import { randomUUID } from 'node:crypto';
import type { Context } from '../context.ts';
import type { Input } from '../definitions.ts';
import { asRefusal } from '../refusal.ts';
import { openRun } from '../run/open-run.ts';
import { viewTask } from '../run/task-view.ts';
import { type CheckPlan, planCheck } from '../task/check-plan.ts';
import { requireUnchangedTask } from '../task/preconditions.ts';
import { asOnlyWriter } from '../task/locks.ts';
import { queuedPrompts } from '../task/log.ts';
import { requirePermitted } from '../task/permission.ts';
import { readTask, requireDirectory, saveTask } from '../task/records.ts';
import type { Extras } from '../task/render.ts';
import { planRoute } from '../task/routing.ts';
import { ownConfinement } from '../task/sandbox.ts';
import { sendPrompt } from '../task/send.ts';
import { waitAndRender } from './wait.ts';

export async function followup(context: Context, input: Input<'dsh_followup'>): Promise<string> {
  const task = readTask(context.home, input.taskId);
  const { taskId } = task;
  const write = async () => {
    requireDirectory(task.cwd);
    const check = await planCheck(context.call.sandbox, task, input.check, context.env);
    // Lets a run that is over come to its end, so that this prompt gets one of its own.
    if (task.run) await viewTask(context, taskId, { isWaiting: true });
    return asOnlyWriter(context.home, taskId, () => send(context, input, check));
  };
  const extras = await context.finishBeforeExit(write()).catch((error: unknown) => {
    throw asRefusal(error, { task: taskId, prompt: 'not_sent' });
  });
  return waitAndRender(context, taskId, input.waitSeconds, extras);
}

async function send(context: Context, input: Input<'dsh_followup'>, check?: CheckPlan): Promise<Extras> {
  const { home } = context;
  const view = await requireUnchangedTask(context, input);
  const { connection } = view;
  await requirePermitted(context.call.sandbox, connection.host, view.record);
  const parked = view.settled || view.isFinishing ? queuedPrompts(view.log).length : 0;
  const requestId = randomUUID();
  const route = await planRoute(home, connection.host, input, view.record.sessionId);
  context.call.signal.throwIfAborted();
  const run = await openRun(
    context,
    { ...view.record, origin: connection.origin, requestId },
    { prompt: input.prompt, check },
  );
  const { record, yielded } = run;
  try {
    await run.ready(record.sessionId);
    const message = { ...input, requestId, route, confinement: ownConfinement(record) };
    const { fields, notes = [] } = await sendPrompt(context, connection, record, message);
    const warnings = parked > 0 ? [`This prompt also set off ${parked} parked earlier; queued ones run first.`] : [];
    return { fields: { ...fields, yielded: yielded.join(',') }, notes: [...warnings, ...notes] };
  } catch (error) {
    const refusal = asRefusal(error);
    if (refusal.fields.prompt !== 'unknown') {
      saveTask(home, view.record);
      run.abandon();
    }
    throw refusal;
  }
}
