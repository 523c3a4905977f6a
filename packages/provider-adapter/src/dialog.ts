/** When agy cannot answer and nothing is left to try, asks the person how the turn should go on. */
import { askPerson, type Services } from '@dsh-gangway/agy-access';
import { askerFor } from '@dsh-gangway/dsh-binding';
import { type Dsh, type FailedRequest, type ModelRoute, ownModel } from '@dsh-gangway/dsh-compat';
import { projectOf, showStep } from './activity.ts';
import type { TurnState } from './conversation/context.ts';
import { PROVIDER_ID } from './names.ts';

/** Undefined lets the failure stand. */
export async function askHowToGoOn(
  dsh: Dsh,
  { home }: Services,
  { agent, signal }: FailedRequest,
  turn: TurnState | undefined,
): Promise<ModelRoute | 'retry' | undefined> {
  const ask = askerFor(dsh, agent);
  if (!ask || !turn?.failure?.offersDialog) return undefined;
  const route = await ownModel(dsh, PROVIDER_ID);
  const isOffered = { dsh: route !== undefined, retry: !turn.skipsGate, error: true };
  const choices = (['dsh', 'retry', 'error'] as const).filter((each) => isOffered[each]);
  if (choices.length === 1) return undefined;

  const stop = new AbortController();
  const activity = showStep(home, projectOf(dsh, agent), () => stop.abort());
  const request = { kind: 'fallback', failure: turn.failure.cause, choices } as const;
  let choice: (typeof choices)[number] | undefined;
  try {
    activity.save('fallback');
    choice = await askPerson({ ask }, request, AbortSignal.any([signal, stop.signal])).catch(() => undefined);
  } finally {
    activity.end(choice === 'dsh' ? 'FALLBACK_TO_DSH' : 'ERROR');
  }
  if (choice !== 'retry') return choice === 'dsh' ? route : undefined;
  turn.skipsGate = true;
  turn.fallbackModels = [];
  return 'retry';
}
