/** The one place that decides what a run does next: every retry, failover, repair and question. */
import { isWorthAnotherModel, WORTH_ASKING } from '@dsh-gangway/agy-access';
import { isRepairable, repairPrompt } from '@dsh-gangway/history';
import { MAX_MESSAGE_BYTES } from '@dsh-gangway/stream-json';
import { type Attempt, isTurnFor, type Step, sinceLast, type TurnStep } from './attempt.ts';

/** All that the choice depends on, beside the attempts. */
export interface Situation {
  readonly prompt: string;
  /** The conversation that the run began in, if any. */
  readonly conversationId?: string;
  readonly isParallel: boolean;
  readonly hasCheck: boolean;
  /** The run works in a copy, and applies that work itself. */
  readonly applies: boolean;
  readonly canAsk: boolean;
  /** Someone has sent a correction that no turn has taken yet. */
  readonly hasCorrection: boolean;
  /** The next listed model that has quota. */
  readonly fallbackModel?: string;
}

const MAX_TRIES = 2;
const CONTINUE = 'Your last turn was cut off. Look at what is already done, do not repeat it, and finish the task.';
const RESOLVE = 'Your work could not be merged into the project yet.';

/** Undefined when the run has ended. */
export function nextStep(attempts: readonly Attempt[], situation: Situation): Step | undefined {
  const last = attempts.at(-1);
  if (!last) return situation.isParallel ? { do: 'parts' } : { ...repeated(attempts, situation), purpose: 'task' };
  if (last.failure?.code === 'wrote-original') return undefined;
  const wasTurnedAway = last.step.do === 'turn' && !last.turn;
  if (situation.hasCorrection && !wasTurnedAway) return correction(attempts, situation);
  if (last.status === 'CANCELLED') return undefined;
  if (last.status === 'MERGE_CONFLICT') {
    const hasTried = sinceLast(attempts, 'correction').some((attempt) => isTurnFor(attempt, 'resolve'));
    return last.isResolvable && !hasTried ? laterTurn(attempts, situation, 'resolve', RESOLVE) : undefined;
  }
  switch (last.step.do) {
    case 'parts':
      return situation.hasCheck && last.parts?.some(({ ok }) => ok) ? { do: 'check' } : undefined;
    case 'turn':
      if (last.status !== 'SUCCESS') return afterFailedTurn(attempts, last, situation);
      return situation.hasCheck ? { do: 'check' } : afterProof(situation);
    case 'check': {
      if (last.status === 'SUCCESS') return afterProof(situation);
      const hasTried = sinceLast(attempts, 'correction').some((attempt) => isTurnFor(attempt, 'repair'));
      if (hasTried || !last.check || !isRepairable(last.check)) return undefined;
      return laterTurn(attempts, situation, 'repair', repairPrompt(last.check));
    }
    case 'ask':
      return last.answer === 'retry' ? { ...repeated(attempts, situation), purpose: 'retry' } : undefined;
    case 'apply':
      return undefined;
  }
}

const afterProof = ({ applies }: Situation): Step | undefined => (applies ? { do: 'apply' } : undefined);

function afterFailedTurn(
  attempts: readonly Attempt[],
  { status, failure }: Attempt,
  situation: Situation,
): Step | undefined {
  if (!failure) return undefined;
  const { fallbackModel: model, canAsk } = situation;
  const again = repeated(attempts, situation);
  if (model && isWorthAnotherModel(failure.kind))
    return { ...again, purpose: 'failover', model, conversationId: conversationOf(attempts, situation) };

  const tries = attempts.filter((attempt) => isTurnFor(attempt, 'task', 'retry') && attempt.turn);
  const hasTriesLeft = tries.length + tries.filter(({ turn }) => turn?.wasResent).length < MAX_TRIES;
  if (failure.code === 'AGENT_REFUSED' && hasTriesLeft) return { ...again, purpose: 'retry' };

  const isWorthAsking =
    status === 'AGY_UNAVAILABLE' ||
    ((status === 'ERROR' || status === 'HUNG_TIMEOUT') && WORTH_ASKING.includes(failure.kind));
  // A correction that no turn could take would close the dialog at once, again and again.
  if (!canAsk || !isWorthAsking || situation.hasCorrection) return undefined;
  const isLost = attempts.some(({ turn }) => turn?.hasBegun) && again.conversationId === undefined;
  const canRetry = hasTriesLeft && !isLost && !attempts.some(({ answer }) => answer === 'retry');
  return { do: 'ask', failure, choices: canRetry ? ['dsh', 'retry', 'error'] : ['dsh', 'error'] };
}

const lastTurnStep = (attempts: readonly Attempt[]) =>
  attempts.map(({ step }) => step).findLast((step) => step.do === 'turn');

/** A parallel call speaks in the conversation of its first part that succeeded. */
export function conversationOf(
  attempts: readonly Attempt[],
  situation: Pick<Situation, 'conversationId'>,
): string | undefined {
  const last = attempts.findLast(({ step }) => step.do === 'turn');
  if (last?.step.do === 'turn') return last.turn?.conversationId ?? last.step.conversationId;
  return attempts[0]?.parts?.find(({ ok }) => ok)?.conversationId ?? situation.conversationId;
}

function laterTurn(
  attempts: readonly Attempt[],
  situation: Situation,
  purpose: TurnStep['purpose'],
  message: string,
): TurnStep {
  return {
    do: 'turn',
    purpose,
    message,
    conversationId: conversationOf(attempts, situation),
    model: lastTurnStep(attempts)?.model,
  };
}

/** The last message again, or a request to go on if agy has begun on it. */
function repeated(attempts: readonly Attempt[], situation: Situation): Omit<TurnStep, 'purpose'> {
  const { turn } = attempts.findLast(({ step }) => step.do === 'turn') ?? {};
  const message = turn?.message ?? lastTurnStep(attempts)?.message ?? situation.prompt;
  // A long message was in a file, which went with its process.
  const goOn = Buffer.byteLength(message) > MAX_MESSAGE_BYTES ? `${CONTINUE} The task was:\n\n${message}` : CONTINUE;
  const step = laterTurn(attempts, situation, 'retry', turn?.hasBegun ? goOn : message);
  // A conversation that holds only a failure is not worth resuming.
  return attempts.some((each) => each.turn?.hasBegun || each.parts)
    ? step
    : { ...step, conversationId: situation.conversationId };
}

function correction(attempts: readonly Attempt[], situation: Situation): TurnStep {
  const isUnfinished = attempts.findLast(({ step }) => step.do === 'turn')?.status !== 'SUCCESS';
  if (!isUnfinished) return laterTurn(attempts, situation, 'correction', '');
  return { ...repeated(attempts, situation), purpose: 'correction' };
}
