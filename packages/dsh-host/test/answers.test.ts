import { expect, it } from 'vitest';
import { answerProblem } from '../src/index.ts';

const options = [{ label: 'A' }, { label: 'B' }];
const single = [{ id: 'q', question: '?', options }];
const multiple = [{ id: 'q', question: '?', options, multiSelect: true }];

it.each([
  [single, { selected: ['A'] }],
  [single, { selected: [], custom: 'other' }],
  [single, { selected: [] }],
  [multiple, { selected: ['A', 'B'], custom: 'and more' }],
])('accepts what DSH accepts (%#)', (questions, answer) => {
  expect(answerProblem(questions, [{ id: 'q', ...answer }])).toBeUndefined();
});

it.each([
  [single, { id: 'other', selected: [] }, 'in this order: q'],
  [single, { selected: ['C'] }, 'Select from ["A","B"]'],
  [single, { selected: ['A', 'B'] }, 'not more'],
  [single, { selected: ['A'], custom: 'x' }, 'not more'],
  [single, { selected: [], custom: ' ' }, 'is blank'],
  [multiple, { selected: ['A', 'A'] }, 'at most once'],
])('says why DSH would refuse an answer (%#)', (questions, answer, why) => {
  expect(answerProblem(questions, [{ id: 'q', ...answer }])).toContain(why);
});
