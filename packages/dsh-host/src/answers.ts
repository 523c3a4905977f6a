import type { Answer } from './host.ts';
import type { UserQuestion } from './shapes.ts';

/** Why DSH would refuse these answers, which it does without saying. Undefined when they are fine. */
export function answerProblem(questions: readonly UserQuestion[], answers: readonly Answer[]): string | undefined {
  if (answers.length !== questions.length || questions.some(({ id }, index) => answers[index]?.id !== id)) {
    return `Give one answer for each question, in this order: ${questions.map(({ id }) => id).join(', ')}.`;
  }
  for (const [index, { id, selected, custom }] of answers.entries()) {
    const { options = [], multiSelect } = questions[index] ?? {};
    const labels = options.map(({ label }) => label);
    const unknown = selected.find((label) => !labels.includes(label));
    if (unknown !== undefined) {
      return `${JSON.stringify(unknown)} is not an option of ${id}. Select from ${JSON.stringify(labels)}, or give custom text.`;
    }
    if (new Set(selected).size < selected.length) return `Select each option of ${id} at most once.`;
    if (custom?.trim() === '') return `The custom text for ${id} is blank. Write some, or leave it out.`;
    if (!multiSelect && selected.length + (custom === undefined ? 0 : 1) > 1) {
      return `${id} takes one option or custom text, not more.`;
    }
  }
  return undefined;
}
