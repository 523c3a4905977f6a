import { expect, it } from 'vitest';
import { choice, flag, listOf, objectOf, readArguments, required, schemaOf, seconds, text } from '../src/index.ts';

const parameters = {
  prompt: required(text('a task')),
  model: text('a model'),
  mode: choice('plan', 'accept-edits'),
  timeoutSec: seconds(10, 3600),
  latest: flag,
  paths: listOf(text('a path'), 'a list of paths', { min: 1 }),
  answer: objectOf('an answer', { id: required(text('an id')), custom: text('a text') }),
};
const read = (args) => readArguments('tool', parameters, { prompt: 'Go', ...args });

it.each([
  [{ model: '', mode: null, timeoutSec: ' ', other: null }, {}],
  [{ timeoutSec: '120' }, { timeoutSec: 120 }],
  [{ latest: 'False' }, { latest: false }],
  [{ mode: 'Accept_Edits' }, { mode: 'accept-edits' }],
  [{ model: 1234567890 }, { model: '1234567890' }],
  [{ paths: '[id].ts' }, { paths: ['[id].ts'] }],
  [{ paths: '["a", "b"]' }, { paths: ['a', 'b'] }],
  [{ answer: '{"id":"q","custom":null}' }, { answer: { id: 'q' } }],
])('reads %j, which has only one meaning', (given, meant) => {
  expect(read(given)).toStrictEqual({ prompt: 'Go', ...meant });
});

it.each([
  [{ prompt: ' ' }, 'The prompt is empty; give a task.'],
  [{ prompt: null }, 'The prompt is missing; give a task.'],
  [{ timeoutSec: '2 min' }, 'The timeoutSec cannot be "2 min"; give a number of seconds from 10 to 3600.'],
  [{ latest: 'maybe' }, 'The latest cannot be "maybe"; give true or false.'],
  [{ paths: [] }, 'The paths cannot be []; give a list of paths.'],
  [{ paths: ['a', ''] }, 'The paths cannot be ["a",""]; give a list of paths.'],
  [{ answer: { custom: 'x' } }, 'The answer cannot be {"custom":"x"}; give an answer.'],
  [{ toString: 1 }, 'tool has no parameter "toString"; use prompt, model, mode, timeoutSec, latest, paths, answer.'],
])('refuses %j in one sentence', (given, sentence) => {
  expect(() => read(given)).toThrow(sentence);
});

it('describes the same parameters to a model', () => {
  expect(schemaOf({ prompt: parameters.prompt, paths: parameters.paths })).toEqual({
    type: 'object',
    properties: { prompt: { type: 'string' }, paths: { type: 'array', items: { type: 'string' } } },
    required: ['prompt'],
  });
});
