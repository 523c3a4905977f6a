/** What only a person can decide. A host words the request, and answers with one of its `choices`. */
import type { SignIn } from '@dsh-gangway/agy-names';
import type { Failure } from '@dsh-gangway/tool-kit';

export type DecisionRequest =
  | {
      readonly kind: 'sign-in';
      readonly choices: readonly SignIn[];
      /** The last choice, which cannot work as things are. */
      readonly unusable?: SignIn;
    }
  | { readonly kind: 'trust'; readonly workspace: string; readonly choices: readonly ('once' | 'always' | 'no')[] }
  | {
      readonly kind: 'fallback';
      readonly failure: Failure;
      /** The start of the prompt, if a run has failed. */
      readonly task?: string;
      readonly choices: readonly ('dsh' | 'retry' | 'error')[];
    };

/** Undefined means that nobody answered. */
export type Ask = (request: DecisionRequest, signal: AbortSignal) => Promise<string | undefined>;

/** The failures after which a person is offered DSH's own model. */
export const WORTH_ASKING: readonly string[] = [
  'quota',
  'rate-limit',
  'capacity',
  'server',
  'network',
  'auth',
  'region',
  'timeout',
];

const PATIENCE_MS = 600_000;

/** Undefined if nobody can be asked, or nobody picks one of the choices in time. An abort rejects. */
export async function askPerson<Asked extends DecisionRequest>(
  { ask }: { readonly ask?: Ask },
  request: Asked,
  signal?: AbortSignal,
): Promise<Asked['choices'][number] | undefined> {
  if (!ask) return undefined;
  signal?.throwIfAborted();
  const over = new AbortController();
  const giveUp = () => over.abort();
  const timer = setTimeout(giveUp, PATIENCE_MS);
  signal?.addEventListener('abort', giveUp);
  const unanswered = new Promise<undefined>((resolve) =>
    over.signal.addEventListener('abort', () => resolve(undefined)),
  );
  const answer = await Promise.race([ask(request, over.signal).catch(() => undefined), unanswered]);
  clearTimeout(timer);
  signal?.removeEventListener('abort', giveUp);
  signal?.throwIfAborted();
  const choices: readonly Asked['choices'][number][] = request.choices;
  return choices.find((choice) => choice === answer);
}
