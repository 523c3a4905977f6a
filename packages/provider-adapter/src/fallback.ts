/** When agy stays limited after DSH's retry, asks whether to finish the turn on DSH's own model. */
import { askPerson, type Services } from '@dsh-gangway/agy-access';
import { askerFor } from '@dsh-gangway/dsh-binding';
import { type Dsh, type FailedRequest, type ModelRoute, ownModel } from '@dsh-gangway/dsh-compat';
import { projectOf, showStep } from './activity.ts';
import type { StepFailure } from './failures.ts';
import { PROVIDER_ID } from './names.ts';

export interface Fallback {
  choose(failed: FailedRequest): Promise<ModelRoute | 'retry' | undefined>;
  /** Notes why the session's current request failed. Without a cause, no dialog follows. */
  note(sessionId: string, cause: StepFailure['cause']): void;
  /** Whether the user has asked to try agy again in this session's current turn. */
  insists(sessionId: string): boolean;
  /** Call when a turn begins. */
  forget(sessionId: string): void;
}

export function createFallback(dsh: Dsh, { home }: Services): Fallback {
  const insisting = new Set<string>();
  const causes = new Map<string, StepFailure['cause']>();

  function note(sessionId: string, cause: StepFailure['cause']): void {
    if (cause) causes.set(sessionId, cause);
    else causes.delete(sessionId);
  }

  async function choose({ agent, failure, signal }: FailedRequest): ReturnType<Fallback['choose']> {
    const kind = causes.get(agent.id);
    causes.delete(agent.id);
    const ask = askerFor(dsh, agent);
    const route = kind && ask && (await ownModel(dsh, PROVIDER_ID));
    if (!kind || !route) return undefined;

    const stop = new AbortController();
    const activity = showStep(home, projectOf(dsh, agent), () => stop.abort());
    const choices = insisting.has(agent.id) ? (['dsh', 'error'] as const) : (['dsh', 'retry', 'error'] as const);
    const { message, providerRetryAfterMs: waitMs } = failure;
    const resetAt = waitMs ? new Date(Date.now() + waitMs).toISOString() : undefined;
    const question = { kind: 'fallback', failure: { kind, message, resetAt }, choices } as const;
    let choice: (typeof choices)[number] | undefined;
    try {
      activity.save('fallback');
      choice = await askPerson({ ask }, question, AbortSignal.any([signal, stop.signal])).catch(() => undefined);
    } finally {
      activity.end(choice === 'dsh' ? 'FALLBACK_TO_DSH' : 'ERROR');
    }
    if (choice === 'retry') insisting.add(agent.id);
    return choice === 'retry' ? choice : choice === 'dsh' ? route : undefined;
  }

  return { choose, note, insists: (id) => insisting.has(id), forget: (id) => void insisting.delete(id) };
}
