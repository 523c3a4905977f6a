/** One request of DSH, tried until it has an answer or nothing is left to try. */
import { setTimeout as sleep } from 'node:timers/promises';
import { endIdleProcess } from '@dsh-gangway/agy-access';
import { type Attempt, makeAttempt } from './attempt.ts';
import type { StepContext } from './context.ts';
import { failOver } from './failover.ts';
import { type Plan, planReplay, planRest, planResume, sessionOf } from './plan.ts';
import { readResumePoint, saveResumePoint } from './resume-point.ts';

/** Returns how the last attempt ended, with the outcomes of them all. */
export async function takeStep(step: StepContext): Promise<Attempt> {
  const { services, request, signal } = step;
  const first = planResume(services.home, request) ?? replaceConversation(step);
  const attempts: Attempt[] = [];
  let plan: Plan | undefined = first;
  let attempt: Attempt;
  // Once is enough, since agy has made several tries of its own by the time that it reports a failure.
  let mayRetry = true;
  for (;;) {
    plan ??= replaceConversation(step);
    attempt = await makeAttempt(step, plan);
    attempts.push(attempt);
    const { failure, outcomes, invented } = attempt;
    const wasResuming = plan.resumes !== undefined;
    plan = invented ? undefined : planRest(plan, outcomes);
    if (!failure || signal.aborted) break;
    step.writer.startOver();
    if ((wasResuming && cannotResume(attempt)) || (await failOver(step, failure))) continue;
    if (!mayRetry || failure.retryInMs === undefined) break;
    mayRetry = false;
    step.activity?.step('retrying a failed model call');
    if (!(await sleep(failure.retryInMs, true, { signal }).catch(() => false))) break;
  }

  const session = sessionOf(request);
  // If the first plan is still to be sent, agy's conversation has not moved.
  const point = plan === first ? first.resumes : attempt.resumePoint;
  if (session !== undefined && point) saveResumePoint(services.home, session, point);
  return { ...attempt, outcomes: attempts.flatMap(({ outcomes }) => outcomes) };
}

function replaceConversation({ services, request }: StepContext): Plan {
  const session = sessionOf(request);
  const replaced = session === undefined ? undefined : readResumePoint(services.home, session);
  if (replaced) endIdleProcess(services, replaced.conversationId);
  return planReplay(request);
}

/** agy has lost the conversation, or the server refuses it for good. */
function cannotResume({ outcomes: [outcome] }: Attempt): boolean {
  if (!outcome || outcome.ok || outcome.response) return false;
  return outcome.failure.kind === 'context-lost' || (outcome.accepted && outcome.failure.kind === 'invalid-request');
}
