import { readFileSync } from 'node:fs';
import { testData, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { script } from '../src/index.ts';
import { agentFile, deny, SKIP, setUp } from './drive.ts';

const capture = (name) => readFileSync(testData('agy-captures', name), 'utf8');
const lines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const TELLING = new Set([
  'event',
  'state',
  'step_type',
  'tool_name',
  'status',
  'finished_reason',
  'action',
  'code_kind',
]);
const FREE_FORM = new Set(['json_schema', 'structured_output']);

/** A value with its keys, its types and the words that programs switch on. */
function shape(value, key = '') {
  if (TELLING.has(key)) return value;
  if (typeof value !== 'object' || FREE_FORM.has(key)) return typeof value;
  if (Array.isArray(value)) return [shape(value[0])];
  const fields = Object.entries(value).filter(([name]) => name !== 'duration_seconds');
  return Object.fromEntries(fields.map(([name, field]) => [name, shape(field, name)]));
}

const MODEL = ['--model', 'gemini-3.8-flash-low'];
const SCHEMA = ['--json-schema', '{"type":"object"}'];

describe.skipIf(!testData())('prints the events of the real agy', () => {
  it.each([
    ['tools', '1.5.9', [script({ read: 'note.txt' }, { run: 'echo hi' }, { say: ['done\n'] })], MODEL],
    ['deny-rule', '1.5.9', [script({ run: 'ls' }, { say: 'done' })], [...MODEL, ...deny('command(*)')]],
    ['resident-two-turns', '1.2.9', [script({ say: '1' }), script({ say: '2' })], [SKIP]],
    ['retries-exhausted-500', '1.5.13', [script({ fail: 'server' })], []],
    ['timeout-stdin', '1.5.13', [script({ fail: 'timeout' })], []],
    ['eligibility-503', '1.2.9', [script({ fail: 'eligibility' })], MODEL],
    ['invalid-model', '1.2.9', ['hi'], ['--model', 'does-not-exist']],
    ['custom-agent-unknown-tool', '1.5.13', ['hi'], ['--agent', 'mine']],
    [
      'json-schema',
      '1.2.9',
      [script({ read: 'note.txt' }, { output: { n: 1 } })],
      [...MODEL, ...SCHEMA, '--add-dir', '.'],
    ],
  ])('%s', async (name, version, prompts, args) => {
    const { cwd, talk } = setUp({ version });
    writeFiles(cwd, { 'note.txt': 'a note', ...agentFile('not_a_tool') });
    const { stdout } = await talk(prompts, args);
    expect(lines(stdout).map((line) => shape(line))).toEqual(
      lines(capture(`${name}.ndjson`)).map((line) => shape(line)),
    );
  });

  it.each([
    ['subagents', '1.2.10', { subagent: 'Look' }, [2, 3, 4]],
    ['soft-deny', '1.5.2', { run: 'ls' }, [-4, -3, -2, -1]],
  ])('the telling part of %s', async (name, version, action, places) => {
    const { stdout } = await setUp({ version }).talk(script(action));
    const pick = (text) => places.map((place) => shape(lines(text).at(place)));
    expect(pick(stdout)).toEqual(pick(capture(`${name}.ndjson`)));
  });

  it('a resumed conversation', async () => {
    const { talk } = setUp();
    const [{ conversationId }] = (await talk('hi')).turns;
    const { stdout } = await talk(script({ say: 'again' }), [...MODEL, '--conversation', conversationId]);
    expect(lines(stdout).map((line) => shape(line))).toEqual(
      lines(capture('tools-resumed.ndjson')).map((line) => shape(line)),
    );
  });

  it.each([
    ['quota', 'quota-exhausted'],
    ['capacity', 'capacity-503'],
    ['network', 'network'],
  ])('the stderr of %s', async (fail, name) => {
    const { stderr, exitCode } = await setUp().run(['-p', script({ fail })]);
    const read = (text) => [text.split(/[.\n]/)[0], shape(JSON.parse(text.split('AGY_ERROR: ')[1]))];
    expect([exitCode, ...read(stderr)]).toEqual([3, ...read(capture(`${name}.stderr`))]);
  });

  it.each([
    ['usage-three-groups.json', ['usage', '--json']],
    ['usage-stream.ndjson', ['-p', '/usage', '--output-format', 'stream-json']],
    ['models.json', ['--output-format', 'json', 'models']],
  ])('%s', async (name, args) => {
    const { stdout } = await setUp().run(args);
    expect(lines(stdout).map((line) => shape(line))).toEqual(lines(capture(name)).map((line) => shape(line)));
  });
});
