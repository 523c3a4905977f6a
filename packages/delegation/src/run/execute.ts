/** A run that has been admitted, from its first step to its record. */
import { asRefusal, fallbackModel, isWorthAnotherModel, type Services } from '@dsh-gangway/agy-access';
import { emptyResult, type RunResult } from '@dsh-gangway/history';
import { maskData } from '@dsh-gangway/secrets';
import { bestEffort, requestCancel } from '@dsh-gangway/store';
import { endingOf } from '@dsh-gangway/tool-kit';
import type { Caller } from '../contract/backend.ts';
import type { Isolation } from '../request/task.ts';
import type { Attempt, Outcome, Step } from './attempt.ts';
import { type RunContext, tell } from './context.ts';
import { hasCorrection } from './corrections.ts';
import { foldResult } from './fold.ts';
import { nextStep, type Situation } from './next-step.ts';
import { type Execution, type Job, openContext } from './open.ts';
import { createResources, type Resources } from './resources.ts';
import { applyWork } from './steps/apply.ts';
import { askWhatNow } from './steps/ask.ts';
import { checkWork } from './steps/check.ts';
import { takeTurn } from './steps/turn.ts';

/** Rejects only if the run could not be recorded, and so has not begun. */
export async function executeRun(
  services: Services,
  job: Job,
  caller: Caller,
  execution: Execution,
): Promise<RunResult> {
  const context = await openContext(services, job, caller, execution);
  const { live, signal, task } = context;
  const attempts: Attempt[] = [];
  const resources = createResources(context, () => isolationOf(context, attempts));
  // A host that quits kills its server before agy has ended. The request tells whoever then records the run.
  const markCancelled = () => bestEffort(() => requestCancel(services.home, task.runId, signal.reason));
  signal.addEventListener('abort', markCancelled);

  function outcomeOf(error: unknown): Outcome {
    const wasStopped = signal.aborted || (error as Error | undefined)?.name === 'AbortError';
    return wasStopped ? { status: 'CANCELLED' } : maskData(endingOf(asRefusal(error)), context.mask);
  }

  async function takeSteps(): Promise<undefined> {
    for (let step; (step = nextStep(attempts, await situationOf(context, job, attempts))); ) {
      const begun = performance.now();
      const outcome = await perform(context, job, resources, step, attempts).catch(outcomeOf);
      attempts.push({ ...outcome, step, ms: performance.now() - begun });
    }
    return undefined;
  }

  // Whatever fails, the run is recorded and lets go of what it holds.
  const fault = await takeSteps().catch(outcomeOf);
  const ending = (await resources.settle().catch(outcomeOf)) ?? fault;
  // Only a conversation that agy took up counts as this directory's latest.
  const latest = attempts.findLast(({ turn }) => turn)?.turn?.conversationId;
  const result = live.end(
    { ...foldResult(attempts, signal.reason), ...(ending && { ...ending, ok: false, stoppedBy: undefined }) },
    latest,
  );
  signal.removeEventListener('abort', markCancelled);
  // Only now, so that whoever comes next in the tree or the conversation finds the record.
  await resources.release();
  return result;
}

async function perform(
  context: RunContext,
  job: Job,
  resources: Resources,
  step: Step,
  attempts: readonly Attempt[],
): Promise<Outcome> {
  context.signal.throwIfAborted();
  switch (step.do) {
    case 'turn':
      return takeTurn(context, resources, step, attempts);
    case 'check':
      return checkWork(context, resources, attempts);
    case 'apply':
      return applyWork(context, resources, attempts);
    case 'ask':
      return askWhatNow(context, resources, step);
    case 'parts':
      return runParts(context, job);
  }
}

/** Each part is a run of its own. Nobody is asked about a part's failure, which the call's result reports. */
async function runParts(context: RunContext, job: Job): Promise<Outcome> {
  const { services, task, caller, signal } = context;
  const { mode, agreed } = await context.authorize(signal);
  const results = (task.parts ?? []).map((part, index) => {
    const onStep = (step: string, isWaiting?: boolean) => tell(context, `${index + 1}: ${step}`, isWaiting);
    const partJob = { task: part, message: part.prompt, consent: { mode, agreed }, warnings: job.warnings };
    return executeRun(
      services,
      partJob,
      { ...caller, ask: undefined, onStep },
      { signal, onAdmitted: context.onAdmitted },
    ).catch((error: unknown) => ({ ...emptyResult(part.runId), ...endingOf(asRefusal(error)) }));
  });
  const parts = await Promise.all(results);
  return { status: signal.aborted ? 'CANCELLED' : parts.every(({ ok }) => ok) ? 'SUCCESS' : 'PARTIAL', parts };
}

async function situationOf(context: RunContext, { message }: Job, attempts: readonly Attempt[]): Promise<Situation> {
  const { services, task, caller, signal, live } = context;
  const tried = attempts.flatMap(({ step, turn }) => [step.do === 'turn' ? step.model : undefined, turn?.model]);
  const needsModel = isWorthAnotherModel(attempts.at(-1)?.failure?.kind);
  const ready = needsModel && (await context.authorize().catch(() => undefined))?.ready;
  return {
    prompt: message,
    conversationId: task.conversationId,
    isParallel: task.parts !== undefined,
    hasCheck: task.check !== undefined,
    applies: live.run.result.mode !== 'plan' && Boolean(task.isolation?.applies),
    canAsk: caller.ask !== undefined,
    hasCorrection: attempts.length > 0 && !signal.aborted && hasCorrection(services.home, task.runId),
    fallbackModel: ready ? fallbackModel(services, ready, tried) : undefined,
  };
}

/** A run that only reads needs a copy only if its conversation lives there. A parallel call uses its first part's. */
function isolationOf(
  { task: { isolation, parts }, live }: RunContext,
  attempts: readonly Attempt[],
): Isolation | undefined {
  if (!isolation || (live.run.result.mode === 'plan' && !isolation.isInherited)) return undefined;
  const runIds = attempts[0]?.parts?.filter(({ ok }) => ok).map(({ runId }) => runId);
  const first = parts?.find(({ runId }) => runId === runIds?.[0]);
  return runIds && first?.isolation ? { ...isolation, copyName: first.isolation.copyName, runIds } : isolation;
}
