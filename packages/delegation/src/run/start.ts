/** The way from a tool call to a run. Start reading here. */
import { asRefusal, type Services } from '@dsh-gangway/agy-access';
import { emptyResult, newRunId, type RunResult } from '@dsh-gangway/history';
import { endingOf } from '@dsh-gangway/tool-kit';
import type { Caller, RunHandle, RunToolName } from '../contract/backend.ts';
import { argumentsOf } from '../contract/tools.ts';
import { realDirectory } from '../request/directories.ts';
import { runToCorrect } from '../request/follow-up.ts';
import { type RunArguments, resolveTask } from '../request/task.ts';
import { admit } from './admit.ts';
import { detach, isBlocked } from './detach.ts';
import { executeRun } from './execute.ts';
import { followRun, type Ties } from './follow.ts';
import { spareAfterRun } from './spares.ts';
import { steerRun } from './steer.ts';

export function startRun(services: Services, tool: RunToolName, args: unknown, caller: Caller): RunHandle {
  const [cancelled, left] = [new AbortController(), new AbortController()];
  let onAdmitted: Ties['onAdmitted'] = () => {};
  const running = new Promise<RunResult>((resolve) => {
    onAdmitted = resolve;
  });
  if (services.closing.aborted) left.abort('host');
  const ties = { cancelled: cancelled.signal, left: left.signal, onAdmitted, onStep: caller.onStep };
  const finished = carryOut(services, tool, args, caller, ties);
  return {
    admitted: Promise.race([running, finished]),
    finished,
    cancel: (by) => cancelled.abort(by),
    leave: (by) => left.abort(by),
  };
}

async function carryOut(
  services: Services,
  tool: RunToolName,
  given: unknown,
  caller: Caller,
  ties: Ties,
): Promise<RunResult> {
  const { home } = services;
  const signal = AbortSignal.any([ties.cancelled, ties.left]);
  let known = emptyResult(newRunId());
  try {
    const args: RunArguments = argumentsOf(tool, given);
    const target = args.interrupt && runToCorrect(home, args, () => realDirectory(args.cwd ?? '.', caller.cwd, 'cwd'));
    const corrected = target && (await steerRun(services, target, args, caller, ties));
    if (corrected) return corrected;

    const meant = target ? { conversationId: undefined, latest: undefined, runId: target.result.runId } : {};
    const task = resolveTask(services, tool, { ...args, ...meant }, caller);
    known = { ...emptyResult(task.runId), mode: task.mode, cwd: task.cwd, conversationId: task.conversationId ?? null };
    signal.throwIfAborted();
    const job = await admit(services, task, caller, signal, !args.detach);
    if (args.detach && !(await isBlocked(services, job))) {
      await detach(services, job, caller);
      return await followRun(home, task.runId, ties);
    }
    const result = await executeRun(services, job, caller, { signal, onAdmitted: ties.onAdmitted });
    // After the result has gone out.
    if (result.ok && !task.isolation) setImmediate(() => void spareAfterRun(services, task, caller));
    return result;
  } catch (error) {
    return signal.aborted
      ? { ...known, status: 'CANCELLED', stoppedBy: signal.reason }
      : { ...known, ...endingOf(asRefusal(error)) };
  }
}
