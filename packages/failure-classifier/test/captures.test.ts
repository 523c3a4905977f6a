import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createTurn, parseReport } from '@dsh-gangway/stream-json';
import { testData } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { classify, classifyReport } from '../src/index.ts';
import { RULES } from '../src/rules.ts';
import { now, outcome, turnsOf } from './turns.ts';

const REPORTS = ['usage-three-groups.json', 'usage-stream.ndjson', 'usage-weekly-spent.json', 'models.json'];

const RUNS = [
  ['resident-two-turns', 0, 'ok', { response: 'INTERRUPTED\n', warnings: [] }],
  [
    'subagents',
    0,
    'ok',
    { response: expect.stringMatching(/^I have dispatched.*Here are the contents/s), warnings: [] },
  ],
  [
    'json-schema',
    0,
    'ok',
    { output: expect.toSatisfy((value) => JSON.stringify(value) === '{"color":"blue","count":2}') },
  ],
  ['invalid-model', 1, 'invalid-request no', { warnings: [] }],
  ['eligibility-503', 1, 'server resend', { warnings: [] }],
  ['tools', 0, 'ok', { response: 'done\n', warnings: [] }],
  ['tools-resumed', 0, 'ok', { response: 'again\n', warnings: [] }],
  ['deny-rule', 0, 'ok', { response: 'done\n', warnings: [] }],
  ['soft-deny', 0, 'permission no', { warnings: [] }],
  ['timeout-argv', 3, 'timeout continue', { response: expect.stringContaining('launched in the background') }],
  ['timeout-stdin', 0, 'timeout continue', { response: '' }],
  ['retries-exhausted-500', 0, 'server resend', { warnings: [] }],
  ['custom-agent-mcp', 0, 'ok', { warnings: [] }],
  ['custom-agent-unknown-tool', 3, 'invalid-request no', {}],
  ['quota-exhausted', 3, 'quota no', { failure: { retryAfterMs: 79_417_000, resetAt: '2027-01-01T22:03:37.000Z' } }],
  ['capacity-503', 3, 'capacity resend', { warnings: [] }],
  ['network', 3, 'network resend', { warnings: [] }],
] as const;

describe.skipIf(!testData())('recordings of the real agy', () => {
  const read = (name) =>
    existsSync(testData('agy-captures', name)) ? readFileSync(testData('agy-captures', name), 'utf8') : '';

  it.each(RUNS)('%s, exit %i, is "%s"', (name, exitCode, expected, details) => {
    const result = parseReport(read(`${name}.json`));
    const turns = result ? [{ ...createTurn(), result }] : turnsOf(read(`${name}.ndjson`));
    const stderr = read(`${name}.stderr`);
    const verdicts = turns.map((turn) =>
      classify({ turn, stderr, exitCode, now, expectsOutput: name === 'json-schema' }),
    );
    expect(verdicts.map(outcome)).toEqual(turns.map(() => expected));
    expect(verdicts.at(-1)).toMatchObject(details);
  });

  it.each(REPORTS)('%s is a good report, and no answer of a model', (name) => {
    const result = parseReport(read(name));
    expect(classifyReport({ result, stderr: 'Fetching available models...\n', exitCode: 0 })).toBeUndefined();
    expect(outcome(classify({ turn: { ...createTurn(), result }, stderr: '' }))).toBe('invalid-request no');
  });

  it('are all replayed here', () => {
    const stem = (file) => file.replace(/\.\w+$/, '');
    const files = readdirSync(testData('agy-captures')).filter((file) => !/^(acp-|README)/.test(file));
    expect(new Set(files.map(stem))).toEqual(new Set([...RUNS.map(([name]) => name), ...REPORTS.map(stem)]));
  });

  it('bear out each rule that names one', () => {
    for (const { capture, pattern } of RULES.filter((rule) => rule.capture)) {
      const errors = read(capture)
        .split('\n')
        .map((line) => line.replace(/^error: /, ''));
      expect(errors, capture).toContainEqual(expect.stringMatching(pattern));
    }
  });
});
