/** What the plugins' tests on the real DSH cannot reach. */
import { collectFeatures } from '@dsh-gangway/dsh-compat';
import { describe, expect, it } from 'vitest';
import { callerFor } from '../src/caller.ts';
import { dialogFor } from '../src/dialogs.ts';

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
    const { question } = dialogFor(fallback(`x${'🙂'.repeat(5000)}`), language);
    expect(question.length).toBeLessThan(400);
    expect(question.isWellFormed()).toBe(true);
  });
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
