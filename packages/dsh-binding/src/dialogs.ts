import type { Question } from '@dsh-gangway/delegation/contract';
import { type Question as Dialog, type Language, plainMarkdown } from '@dsh-gangway/dsh-compat';
import { type Option, WORDS } from './words.ts';

const MAX_MESSAGE_LENGTH = 600;

export function dialogFor(question: Question, language: Language): Dialog<string> {
  const { signIn, trust, fallback } = WORDS[language];
  switch (question.kind) {
    case 'sign-in':
      return { ...signIn, options: offer(question.choices, signIn.options) };
    case 'trust':
      return {
        ...trust,
        detail: quoting(question.workspace, trust.detail),
        options: offer(question.choices, trust.options),
      };
    case 'fallback': {
      const { kind, message, resetAt } = question.failure;
      const reset = resetAt ? fallback.resets(new Date(resetAt).toLocaleString(language)) : '';
      return {
        header: fallback.header,
        question: fallback.question(fallback.causes[kind] ?? fallback.unavailable),
        detail: quoting(message.slice(0, MAX_MESSAGE_LENGTH).toWellFormed(), reset),
        options: offer(question.choices, fallback.options),
      };
    }
  }
}

function offer<Choice extends string>(choices: readonly Choice[], options: Record<Choice, Option>) {
  return choices.map((choice) => ({ choice, ...options[choice] }));
}

function quoting(outsideText: string, ours: string): string {
  return `> ${plainMarkdown(outsideText)}\n\n${ours}`.trimEnd();
}
