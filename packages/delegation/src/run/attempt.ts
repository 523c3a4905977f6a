/** A run is a list of attempts. Each is the record of one step, and never changes. */
import type { CheckResult, RunResult, RunStatus } from '@dsh-gangway/history';
import type { Failure } from '@dsh-gangway/tool-kit';

export interface TurnStep {
  readonly do: 'turn';
  readonly purpose: 'task' | 'retry' | 'failover' | 'correction' | 'repair' | 'resolve';
  /** The user's corrections are added when it is sent. */
  readonly message: string;
  /** Absent for a new conversation. */
  readonly conversationId?: string;
  /** One of `fallbackModels`, in place of the task's. */
  readonly model?: string;
}

export type Step =
  | TurnStep
  | { readonly do: 'parts' }
  | { readonly do: 'check' }
  | { readonly do: 'apply' }
  | { readonly do: 'ask'; readonly failure: Failure; readonly choices: readonly ('dsh' | 'retry' | 'error')[] };

export interface Turn
  extends Pick<RunResult, 'response' | 'output' | 'model' | 'numTurns' | 'totalTokens' | 'exitCode' | 'stderr'> {
  /** With the corrections. */
  readonly message: string;
  /** Absent if no conversation began. */
  readonly conversationId?: string;
  /** agy has begun on the message, which must not be sent again. */
  readonly hasBegun: boolean;
  /** The runner had to send it twice. */
  readonly wasResent: boolean;
}

/** What came of a step. */
export interface Outcome {
  readonly status: RunStatus;
  readonly failure?: Failure;
  readonly warnings?: readonly string[];
  /** The time that counts towards the deadline. */
  readonly workMs?: number;
  /** Absent if agy was given no message. */
  readonly turn?: Turn;
  readonly check?: CheckResult;
  /** With `MERGE_CONFLICT`: agy could resolve it in a turn. */
  readonly isResolvable?: boolean;
  readonly parts?: readonly RunResult[];
  /** What the person chose, if anyone did. */
  readonly answer?: 'dsh' | 'retry' | 'error';
}

export interface Attempt extends Outcome {
  readonly step: Step;
  /** From its beginning to its end, with all its waiting. */
  readonly ms: number;
}

export const isTurnFor = ({ step }: Attempt, ...purposes: readonly TurnStep['purpose'][]) =>
  step.do === 'turn' && purposes.includes(step.purpose);

/** The attempts from the last one of these purposes on, or all of them. */
export function sinceLast(
  attempts: readonly Attempt[],
  ...purposes: readonly TurnStep['purpose'][]
): readonly Attempt[] {
  return attempts.slice(
    Math.max(
      0,
      attempts.findLastIndex((attempt) => isTurnFor(attempt, ...purposes)),
    ),
  );
}

/** The turns and the checks share one deadline, which starts anew when the user asks for another try. */
export function remainingMs(attempts: readonly Attempt[], timeoutSec: number): number {
  const counted = attempts.slice(attempts.findLastIndex(({ answer }) => answer === 'retry') + 1);
  return Math.max(
    1,
    counted.reduce((left, { workMs = 0 }) => left - workMs, timeoutSec * 1000),
  );
}
