/** One message to agy, and what its outcome means for the run. */
import { noteOutcome } from '@dsh-gangway/agy-access';
import type { TurnOutcome } from '@dsh-gangway/agy-runner';
import { addToPrompt, withoutUndefined } from '@dsh-gangway/history';
import { maskData } from '@dsh-gangway/secrets';
import { bestEffort } from '@dsh-gangway/store';
import { activeNow } from '@dsh-gangway/system';
import { type Attempt, type Outcome, remainingMs, type TurnStep } from '../attempt.ts';
import { interruptible, type RunContext } from '../context.ts';
import { takeCorrections, withCorrections } from '../corrections.ts';
import { noteRefusedReader } from '../launch.ts';
import type { Resources } from '../resources.ts';
import { openConversation } from './conversation.ts';
import { type Heard, listen } from './listener.ts';

export async function takeTurn(
  context: RunContext,
  resources: Resources,
  step: TurnStep,
  attempts: readonly Attempt[],
): Promise<Outcome> {
  const { services, task, live, mask } = context;
  // The user may ask for another try in spite of the gate, and work that has begun is not cut off by the reserve.
  const gated =
    step.purpose === 'task' ||
    step.purpose === 'failover' ||
    (step.purpose === 'retry' && attempts.at(-1)?.answer !== 'retry');
  const held = await resources.forTurn(step, gated);
  const { workplace, lease, launch, ready } = held;
  if (step.purpose === 'resolve') {
    const conflict = await workplace.conflict();
    if (!conflict?.isResolvable) return conflict ?? { status: 'SUCCESS' };
  }

  const conversation = openConversation(context, resources, held, step, resources.isolation());
  const listener = listen(context, held, conversation.onId);
  const corrections = takeCorrections(services.home, task.runId);
  if (corrections.length > 0) bestEffort(() => addToPrompt(services.home, live.run, withCorrections('', corrections)));
  const message = withCorrections(step.message, corrections);
  const prompt = await conversation.introduce(message);
  const begun = activeNow();
  const outcome = await interruptible(context, (signal) =>
    lease.run(prompt, {
      signal: AbortSignal.any([signal, listener.signal]),
      timeoutMs: remainingMs(attempts, task.timeoutSec ?? ready.config.timeoutSec),
      // They go with their process, and these two turns follow one that has seen them.
      files: [
        ...(step.purpose === 'repair' || step.purpose === 'resolve' ? [] : task.files),
        ...corrections.flatMap(({ files }) => files),
      ],
      resend: step.purpose !== 'retry',
      onEvent: listener.onEvent,
      onProcess: held.shareWith,
    }),
  );
  const workMs = activeNow() - begun;
  if (outcome.conversationId) conversation.onId(outcome.conversationId);
  if (outcome.toolsRunning && launch.access === 'edit') resources.markRestless();
  if (!outcome.ok && outcome.failure.code === 'AGENT_REFUSED') noteRefusedReader(services.home, ready.agy);
  noteOutcome(services, ready, launch.model, outcome.ok ? undefined : outcome.failure);

  const heard = listener.heard();
  const reword = (text: string) => mask(workplace.toUser(text));
  const ending =
    (outcome.ok && !heard.breach && launch.access === 'edit' && (await workplace.conflict())) ||
    endingOf(outcome, heard);
  const failover =
    step.purpose === 'failover'
      ? [`agy went on with ${step.model}, since the model before it had no quota or capacity.`]
      : [];
  const warnings = [
    ...failover,
    ...conversation.warnings(),
    ...outcome.warnings,
    ...heard.warnings,
    ...(ending.warnings ?? []),
  ];
  return {
    ...maskData({ ...ending, warnings }, reword),
    workMs,
    turn: {
      message,
      conversationId: outcome.conversationId,
      hasBegun:
        outcome.sideEffects ||
        (outcome.accepted && (outcome.ok || outcome.stopped === 'cancelled' || outcome.retry === 'continue')),
      wasResent: outcome.resent,
      response: reword(outcome.response),
      output: outcome.ok ? maskData(outcome.output, reword) : undefined,
      model: launch.model ?? heard.model,
      numTurns: outcome.numTurns,
      totalTokens: outcome.usage.totalTokens,
      exitCode: outcome.exitCode,
      stderr: reword(outcome.stderr),
    },
  };
}

function endingOf(outcome: TurnOutcome, { breach, lastStep }: Heard): Outcome {
  if (breach) {
    const message = `agy began to edit ${breach} in the project itself instead of its copy, and was stopped. No undo covers that file.`;
    return { status: 'ERROR', failure: { kind: 'permission', code: 'wrote-original', message } };
  }
  if (outcome.ok) return { status: 'SUCCESS' };
  const { kind, message, resetAt, code } = outcome.failure;
  if (kind === 'cancelled')
    return { status: 'CANCELLED', warnings: outcome.stopped ? [] : ['Something other than Gangway interrupted agy.'] };
  if (outcome.stopped !== 'deadline' || kind !== 'timeout')
    return { status: 'ERROR', failure: withoutUndefined({ kind, message, resetAt, code }) };
  const last = lastStep
    ? `Its last step was "${lastStep}"`
    : `It was still ${outcome.accepted ? 'thinking' : 'starting'}`;
  return {
    status: 'HUNG_TIMEOUT',
    failure: { kind, message: `${message} ${last}, and it had been silent for ${outcome.silentMs / 1000} s.` },
  };
}
