/** agy's events as the short steps that a status shows. */
import type { ActivityWriter } from '@dsh-gangway/store';
import type { AgyEvent, StepEvent } from '@dsh-gangway/stream-json';
import { oneLine } from '@dsh-gangway/text';

const STEP_LENGTH = 100;

export interface StepOptions {
  /** Paths below it are shown relative to it. */
  readonly cwd?: string;
  /** Applied to a tool's argument before it is cut. */
  readonly reword?: (text: string) => string;
  readonly onStep?: (step: string) => void;
}

/** A listener for a turn's events. */
export function reportSteps(
  activity: ActivityWriter,
  { onStep, ...options }: StepOptions = {},
): (event: AgyEvent) => void {
  let lastIndex = -1;
  return (event) => {
    if (event.type !== 'step') return activity.touch();
    // A tool that ends after a later step has begun was reported when it started.
    const step = event.index > lastIndex ? describeStep(event, options) : undefined;
    if (step) {
      lastIndex = event.index;
      activity.step(step);
      onStep?.(step);
    }
    if (event.stepType === 'user_input' || (event.tool && event.state !== 'ACTIVE'))
      activity.step('thinking', 'passing');
    else activity.touch();
  };
}

function describeStep({ stepType, tool, text }: StepEvent, { cwd, reword = String }: StepOptions): string | undefined {
  if (stepType === 'agent_response') return text ? 'writing' : undefined;
  if (stepType === 'error_message') return 'retrying a failed model call';
  if (!tool) return undefined;
  const argument = Object.values(tool.parameters).find((value) => typeof value === 'string') ?? '';
  const isBelow = cwd && argument.startsWith(cwd) && /[\\/]/.test(argument.charAt(cwd.length));
  return oneLine(`${tool.name} ${reword(isBelow ? argument.slice(cwd.length + 1) : argument)}`, STEP_LENGTH);
}
