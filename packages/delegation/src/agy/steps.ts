/** agy's events as the short steps that a status shows. */
import type { ActivityWriter } from '@dsh-gangway/store';
import type { AgyEvent, StepEvent } from '@dsh-gangway/stream-json';
import { oneLine } from '@dsh-gangway/text';

const STEP_LENGTH = 100;

/** A listener for a turn's events. Paths below `cwd` are shown relative to it. */
export function reportSteps(
  activity: ActivityWriter,
  cwd: string,
  onStep?: (step: string) => void,
): (event: AgyEvent) => void {
  let lastIndex = -1;
  return (event) => {
    if (event.type !== 'step') return activity.touch();
    // A tool that ends after a later step has begun was reported when it started.
    const step = event.index > lastIndex ? describeStep(event, cwd) : undefined;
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

function describeStep({ stepType, tool, text }: StepEvent, cwd: string): string | undefined {
  if (stepType === 'agent_response') return text ? 'writing' : undefined;
  if (stepType === 'error_message') return 'retrying a failed model call';
  if (!tool) return undefined;
  const argument = Object.values(tool.parameters).find((value) => typeof value === 'string') ?? '';
  const shown =
    argument.startsWith(cwd) && /[\\/]/.test(argument.charAt(cwd.length)) ? argument.slice(cwd.length + 1) : argument;
  return oneLine(`${tool.name} ${shown.slice(0, STEP_LENGTH * 2)}`, STEP_LENGTH);
}
