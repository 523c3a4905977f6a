import { randomBytes } from 'node:crypto';
import { beginActivity, requestCancel } from '@dsh-gangway/store';
import type { Caller, RunHandle, RunToolName } from '../contract/backend.ts';
import { emptyResult, type RunResult } from '../contract/results.ts';
import { explain } from '../refusal.ts';
import { bestEffort, type Services } from '../services.ts';
import { conduct } from './conduct.ts';
import { createEdits } from './edits.ts';
import { draftOf, type Run } from './state.ts';
import { resolveTask, type Task } from './task.ts';

export interface StartedRun extends RunHandle {
  readonly runId: string;
  /** Absent if the arguments were refused. */
  readonly task?: Task;
  /** The result so far, as `RUNNING`. */
  current(): RunResult;
  /** Adds a listener for steps, and returns the function that removes it. */
  listen(onStep: (step: string) => void): () => void;
}

export function startRun(services: Services, tool: RunToolName, args: unknown, caller: Caller): StartedRun {
  const runId = randomBytes(5).toString('hex');
  const listeners = new Set(caller.onStep ? [caller.onStep] : []);
  const listen: StartedRun['listen'] = (onStep) => {
    listeners.add(onStep);
    return () => listeners.delete(onStep);
  };
  const controller = new AbortController();
  const cancel = () => controller.abort();

  let task: Task;
  try {
    task = resolveTask(services, tool, args, caller);
  } catch (error) {
    const result = { ...emptyResult(runId), ...explain(error) };
    return {
      runId,
      admitted: Promise.resolve(result),
      finished: Promise.resolve(result),
      current: () => result,
      listen,
      cancel,
    };
  }

  const onStep = (step: string) => {
    for (const listener of listeners) listener(step);
  };
  const run: Run = {
    services,
    task,
    caller: { ...caller, onStep },
    signal: controller.signal,
    activity: beginActivity(services.home, {
      id: runId,
      kind: 'run',
      project: task.cwd,
      draft: () => draftOf(run),
      onCancel: cancel,
    }),
    startedAt: new Date().toISOString(),
    begunMs: performance.now(),
    edits: createEdits(),
    result: { ...emptyResult(runId), mode: task.mode, conversationId: task.conversationId ?? null },
    partial: '',
    tries: 0,
    mustContinue: false,
    retried: false,
    readerRefused: false,
    toolsRunning: false,
    published: false,
  };
  const current = () => ({ ...draftOf(run).result, response: '' });
  let markAdmitted = () => {};
  const running = new Promise<RunResult>((resolve) => {
    markAdmitted = () => resolve(current());
  });
  // A host that quits kills its server before agy has ended. The request tells whoever then records the run.
  controller.signal.addEventListener(
    'abort',
    () => run.published && bestEffort(() => requestCancel(services.home, runId)),
  );
  if (services.closing.aborted) cancel();
  const finished = conduct(run, markAdmitted);
  return { runId, task, admitted: Promise.race([running, finished]), finished, current, listen, cancel };
}
