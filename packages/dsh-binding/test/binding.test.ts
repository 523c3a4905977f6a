/** What the plugins' tests on the real DSH cannot reach. */
import { collectFeatures } from '@dsh-gangway/dsh-compat';
import { describe, expect, it } from 'vitest';
import { callerFor } from '../src/caller.ts';
import { splitWords } from '../src/commands/parse.ts';
import { dialogFor } from '../src/dialogs.ts';
import { readablePatch, readerOf, wordStep } from '../src/words/index.ts';

const fallback = (message) => ({
  kind: 'fallback',
  failure: { kind: 'quota', message },
  choices: ['dsh', 'retry', 'error'],
});

describe.each(['en', 'zh'])('dialogs in %s', (language) => {
  it.each([
    { kind: 'sign-in', choices: ['api-key', 'cloud', 'enterprise', 'personal'] },
    { kind: 'trust', workspace: '/project', choices: ['once', 'always', 'no'] },
    fallback('Spent.'),
  ])('give each $kind choice a label of its own, since DSH answers by label', (question) => {
    const { options } = dialogFor(question, language);
    expect(options.map(({ choice }) => choice)).toEqual(question.choices);
    expect(new Set(options.map(({ label }) => label)).size).toBe(options.length);
    expect(options.filter(({ label }) => /\p{Script=Han}/u.test(label))).toHaveLength(
      language === 'zh' ? options.length : 0,
    );
  });

  it("shorten agy's message between characters", () => {
    const { description } = dialogFor(fallback(`x${'🙂'.repeat(5000)}`), language).options.at(-1);
    expect(description).toMatch(/x(🙂){140,150}.?…$/u);
    expect(description.isWellFormed()).toBe(true);
  });
});

it('does not call a reserve used up, and gives its reset by the local clock', () => {
  const resetAt = new Date(2099, 0, 2, 15, 4).toISOString();
  const facts = { group: 'Gemini Models', reason: 'reserve', resetAt };
  const failure = { kind: 'quota', message: `Until ${resetAt}.`, code: 'quota-blocked', facts };
  expect(dialogFor({ ...fallback(''), failure }, 'en').question.replace(/\s/g, ' ')).toBe(
    'Runs on Gemini Models are refused: what is left is kept for your own work (quotaReserve). The limit resets at Jan 2, 2099, 3:04 PM. What now?',
  );
});

it.each([
  ['GBK', '-\xc4\xe3\xba\xc3\n+\xe4\xbd\xa0\xe5\xa5\xbd', '-你好\n+你好'],
  ['Windows-1252', '+caf\xe9 cr\xe8me, gr\xf6\xdfer', '+café crème, größer'],
])('reads a patch with lines in %s, and says that it guessed', (guessed, patch, text) => {
  expect(readablePatch({ patch, encoding: 'latin1' })).toEqual({ text, guessed });
});

it.each([
  ['2: queued behind 0a1b2c3d4e', '2: 正在等待运行 0a1b2c3d4e'],
  ['check npm test', '正在检查：npm test'],
  ['check_status x', 'check_status x'],
  ['constructor', 'constructor'],
])('words the step %s', (step, words) => {
  expect(wordStep(readerOf('zh'), step)).toBe(words);
});

it('splits a command at spaces outside quotes of any keyboard', () => {
  expect(splitWords(`undo "a b" 'c d'\u3000“新 文件” it's.txt`)).toEqual(['undo', 'a b', 'c d', '新 文件', "it's.txt"]);
});

describe('on a DSH without a sandbox policy', () => {
  const dsh = { ctx: { get: () => undefined }, features: collectFeatures() };
  const agentIn = (cwd) => ({ id: 'a', session: { id: 'a', header: { cwd } } });

  it("a caller may only read, and only in the session's directory", () => {
    expect(callerFor(dsh, agentIn('/project')).permission()).toEqual({ edits: 'never', workspace: '/project' });
  });

  it("a session without a directory is refused, and does not get DSH's own", () => {
    expect(() => callerFor(dsh, agentIn(undefined))).toThrow('open a session in a workspace');
  });
});
