/** Everything goes into the question, which DSH shows as plain text. It would render a dialog's `detail` as Markdown. */
import type { DecisionRequest } from '@dsh-gangway/delegation/contract';
import type { Dialog, Language } from '@dsh-gangway/dsh-compat';
import { type Option, WORDS } from './words.ts';

/** The question does not scroll, so a long one would push the answers out of sight. */
const MAX_MESSAGE_LENGTH = 300;

export function dialogFor(asked: DecisionRequest, language: Language): Dialog<string> {
  const { signIn, trust, fallback } = WORDS[language];
  switch (asked.kind) {
    case 'sign-in':
      return { ...signIn, options: offer(asked.choices, signIn.options) };
    case 'trust':
      return { ...trust, question: trust.question(asked.workspace), options: offer(asked.choices, trust.options) };
    case 'fallback': {
      const { kind, message, resetAt } = asked.failure;
      const shown = message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, MAX_MESSAGE_LENGTH)}…` : message;
      const reset = resetAt && new Date(resetAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
      const question = fallback.question(fallback.causes[kind] ?? fallback.unavailable, shown.toWellFormed(), reset);
      return { header: fallback.header, question, options: offer(asked.choices, fallback.options) };
    }
  }
}

function offer<Choice extends string>(choices: readonly Choice[], options: Record<Choice, Option>) {
  return choices.map((choice) => ({ choice, ...options[choice] }));
}
