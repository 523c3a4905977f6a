/** DSH's questions as a form, and the filled form as DSH's answers. */
import { type Answer, answerProblem, type UserQuestion } from '@dsh-gangway/dsh-host';
import * as z from 'zod/mini';
import { clip } from '../timeline/bounded.ts';
import { BridgeError } from '../wire/errors.ts';

/** A plan under review is a question's detail, so there is room for a long one. */
const MAX_FORM_CHARS = 400_000;

const filledForm = z.object({
  answers: z.record(
    z.string(),
    z.object({ optionIds: z.nullish(z.array(z.string())), customText: z.nullish(z.string()) }),
  ),
});

const optionId = (index: number): string => `o_${index}`;

export function questionForm(questions: readonly UserQuestion[]) {
  const share = MAX_FORM_CHARS / questions.length;
  const fields = questions.map(({ id, question, detail, header, multiSelect = false, options = [] }) => {
    const short = (text: string | undefined) => text && clip(text, Math.max(share / (2 * options.length + 1), 100));
    return {
      id,
      prompt: clip(detail ? `${question}\n\n${detail}` : question, share),
      header: short(header),
      multiple: multiSelect,
      allowCustom: true,
      options: options.map(({ label, description }, index) => ({
        id: optionId(index),
        label: short(label),
        description: short(description),
      })),
    };
  });
  const answer = {
    type: 'object',
    properties: { optionIds: { type: 'array', items: { type: 'string' } }, customText: { type: 'string' } },
  };
  const ids = [...new Set(questions.map(({ id }) => id))];
  const answers = { type: 'object', required: ids, properties: Object.fromEntries(ids.map((id) => [id, answer])) };
  return {
    required: true,
    schema: { type: 'object', required: ['answers'], properties: { answers } },
    uiSchema: { component: 'inputRequest', version: 1, questions: fields },
  };
}

export function answersOf(questions: readonly UserQuestion[], inputData: unknown): Answer[] {
  const given = new Map(Object.entries(filledForm.safeParse(inputData).data?.answers ?? {}));
  const answers = questions.map(({ id, options = [] }) => {
    // The form carried the id as well-formed text.
    const { optionIds, customText } = given.get(id.toWellFormed()) ?? {};
    const selected = (optionIds ?? []).map((chosen) => {
      const option = options.find((_, index) => optionId(index) === chosen);
      if (!option) throw new BridgeError('INVALID_PARAMS', `Choose one of the options that ${id} offers.`);
      return option.label;
    });
    if (customText?.trim()) return { id, selected, custom: customText };
    if (selected.length > 0) return { id, selected };
    throw new BridgeError('INVALID_PARAMS', `Answer every question; ${id} has no option and no text.`);
  });
  const problem = answerProblem(questions, answers);
  if (problem) throw new BridgeError('INVALID_PARAMS', problem);
  return answers;
}
