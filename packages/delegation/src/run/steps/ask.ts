/** Asks the person what to do about a failure. The run holds nothing meanwhile. */
import { askPerson } from '@dsh-gangway/agy-access';
import { bestEffort } from '@dsh-gangway/store';
import type { Outcome, Step } from '../attempt.ts';
import { interruptible, type RunContext } from '../context.ts';
import type { Resources } from '../resources.ts';

export async function askWhatNow(
  context: RunContext,
  resources: Resources,
  { failure, choices }: Extract<Step, { do: 'ask' }>,
): Promise<Outcome> {
  const { live, caller } = context;
  const unsaved = await resources.settle();
  if (unsaved) return unsaved;
  await resources.release();
  bestEffort(() => live.activity.save('fallback'));
  try {
    const request = { kind: 'fallback', failure, choices, task: live.run.title } as const;
    return { status: 'ERROR', answer: await interruptible(context, (signal) => askPerson(caller, request, signal)) };
  } finally {
    bestEffort(() => live.activity.save('running'));
  }
}
