/** The caller's check, where agy has worked. */
import { type CheckRequest, type CheckResult, runCheck } from '@dsh-gangway/history';
import { activeNow } from '@dsh-gangway/system';
import { type Attempt, type Outcome, remainingMs } from '../attempt.ts';
import { interruptible, type RunContext, tell } from '../context.ts';
import { conversationOf } from '../next-step.ts';
import type { Resources } from '../resources.ts';

export async function checkWork(
  context: RunContext,
  resources: Resources,
  attempts: readonly Attempt[],
): Promise<Outcome> {
  const { workplace, shareWith } = await resources.enter(conversationOf(attempts, context.task));
  await workplace.prepare();
  const conflict = await workplace.conflict();
  if (conflict) return conflict;
  return withCheck(context, attempts, async (request) => {
    const command = workplace.toAgent(request.command);
    const env = workplace.environment(request.env);
    const onStep = (step: string) => request.onStep?.(workplace.toUser(step));
    const check = await runCheck({ ...request, command, env, cwd: workplace.cwd, onStep, onStart: shareWith });
    return { ...check, command: workplace.toUser(check.command), output: workplace.toUser(check.output) };
  });
}

/** Runs the check through `run`, unless the session has turned read-only meanwhile. */
export async function withCheck(
  context: RunContext,
  attempts: readonly Attempt[],
  run: (request: Omit<CheckRequest, 'onStart'>) => Promise<CheckResult>,
): Promise<Outcome> {
  const { services, task } = context;
  const { passEnv, timeoutSec } = (await context.authorize()).ready.config;
  const begun = activeNow();
  const check = await interruptible(context, (signal) =>
    run({
      command: task.check ?? '',
      cwd: task.cwd,
      env: services.env,
      passEnv,
      timeoutMs: remainingMs(attempts, task.timeoutSec ?? timeoutSec),
      signal,
      onStep: (step) => tell(context, step),
    }),
  );
  const facts = { check, workMs: activeNow() - begun };
  if (check.stopped === 'cancelled') return { ...facts, status: 'CANCELLED' };
  if (!check.stopped) return { ...facts, status: check.passed ? 'SUCCESS' : 'CHECK_FAILED' };
  const message = "agy had finished, but the check was still running at the run's deadline, and was stopped.";
  return { ...facts, status: 'HUNG_TIMEOUT', failure: { kind: 'timeout', message } };
}
