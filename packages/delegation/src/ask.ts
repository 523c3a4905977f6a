import type { Caller, Question } from './contract/backend.ts';
import type { RunFailure } from './contract/results.ts';

/** The failures after which a person is offered DSH's own model. */
export const WORTH_ASKING: readonly RunFailure['kind'][] = [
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
export async function askPerson<Asked extends Question>(
  { ask }: Pick<Caller, 'ask'>,
  question: Asked,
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
  const answer = await Promise.race([ask(question, over.signal).catch(() => undefined), unanswered]);
  clearTimeout(timer);
  signal?.removeEventListener('abort', giveUp);
  signal?.throwIfAborted();
  const choices: readonly Asked['choices'][number][] = question.choices;
  return choices.find((choice) => choice === answer);
}
