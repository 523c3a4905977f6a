/** One try at a step: one plan, sent to one model on one agy process. */
import { noteOutcome, reportSteps } from '@dsh-gangway/agy-access';
import { createMasker } from '@dsh-gangway/secrets';
import { failureOf, refusalOf, type StepFailure } from '../failures.ts';
import type { StepContext } from './context.ts';
import { type Channel, type Exchange, exchange } from './exchange.ts';
import { extendHash } from './history-hash.ts';
import { type Plan, sessionOf } from './plan.ts';
import { acquireProcess, type ModelProcess } from './process.ts';
import type { ResumePoint } from './resume-point.ts';

export interface Attempt extends Exchange {
  /** Absent once the answer has been written. */
  readonly failure?: StepFailure;
  readonly resumePoint?: ResumePoint;
}

export async function makeAttempt(step: StepContext, plan: Plan): Promise<Attempt> {
  let agy: ModelProcess;
  try {
    agy = await acquireProcess(step, plan);
  } catch (error) {
    return { outcomes: [], failure: refusalOf(error) };
  }
  let resumePoint: ResumePoint | undefined;
  try {
    const exchanged = await exchange(plan, channelTo(step, agy));
    const { answer } = exchanged;
    if (!answer || answer.fault || (!answer.text && answer.calls.length === 0)) {
      return { ...exchanged, failure: failureOf(exchanged) };
    }
    const head = extendHash(plan.head, { role: 'assistant', content: step.writer.complete(answer) });
    resumePoint = sessionOf(step.request) === undefined ? undefined : resumePointAfter(plan, exchanged, head);
    return { ...exchanged, resumePoint };
  } finally {
    if (resumePoint) agy.lease.release(resumePoint.head);
    else void agy.lease.discard();
  }
}

function channelTo(step: StepContext, { ready, model, lease }: ModelProcess): Channel {
  const { services, request, signal, activity, writer } = step;
  // Only a tool of agy's own, which ends the turn, brings a text into the status. So the masker is seldom made.
  const reword = (text: string) => createMasker(services.env, ready.config.passEnv)(text);
  const report = activity && reportSteps(activity, { reword });
  return {
    writer,
    toolNames: request.tools.map(({ name }) => name),
    async send(message, listener) {
      const outcome = await lease.run(message, {
        signal,
        timeoutMs: ready.config.timeoutSec * 1000,
        onEvent(event) {
          report?.(event);
          listener?.(event);
        },
      });
      noteOutcome(services, ready, model, outcome.ok ? undefined : outcome.failure);
      return outcome;
    },
  };
}

/** None unless agy holds DSH's history and, beyond it, only our own notes and the replies that they set aside. */
function resumePointAfter({ tag, resumes }: Plan, exchanged: Exchange, head: string): ResumePoint | undefined {
  const { outcomes, invented } = exchanged;
  const { conversationId, numTurns = 0 } = outcomes.at(-1) ?? {};
  const turns = (resumes?.turns ?? 0) + outcomes.length;
  const someoneElseSpoke = numTurns > turns;
  return conversationId === undefined || invented || someoneElseSpoke
    ? undefined
    : { conversationId, tag, head, turns };
}
