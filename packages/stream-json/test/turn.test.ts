import { readdirSync, readFileSync } from 'node:fs';
import { testData } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { editedPath, parseReport, toolKind } from '../src/index.ts';
import { decode, fold, resultLine, stepLine } from './wire.ts';

const turnOf = (...lines) => fold(decode([lines.join('\n')]));
const tool = (index, state, name, info = {}) =>
  stepLine(index, state, 'tool', { tool_name: name, tool_info: { name, ...info } });
const call = (index, input_tokens, more = {}) =>
  stepLine(index, 'DONE', 'agent_response', { usage: { input_tokens, output_tokens: 1 }, ...more });

describe('a turn', () => {
  it('counts each step once, by its latest figures, in any order', async () => {
    const reports = fc.array(fc.tuple(fc.integer({ min: 500, max: 600 }), fc.nat(9999)), { maxLength: 80 });
    const property = fc.property(reports, (pairs) => {
      const latest = [...new Map(pairs).values()];
      expect(turnOf(...pairs.map(([index, input]) => call(index, input))).usage).toMatchObject({
        inputTokens: latest.reduce((sum, input) => sum + input, 0),
        outputTokens: latest.length,
      });
    });
    await fc.assert(property, { seed: 25 });
  });

  it.each([511, 512, 513, 2000])('has the whole text after %d pieces', (count) => {
    const pieces = Array.from({ length: count }, (_, n) => `${n} 字 `);
    const lines = pieces.map((text_delta) => stepLine(1, 'ACTIVE', 'agent_response', { text_delta }));
    expect(turnOf(...lines).text).toBe(pieces.join(''));
  });

  it('takes the context size from the last model call, not from a checkpoint', () => {
    const turn = turnOf(
      call(1, 0, { usage: { input_tokens: 10, cache_read_tokens: 500 } }),
      stepLine(2, 'DONE', 'checkpoint', { usage: { input_tokens: 7 } }),
    );
    expect(turn).toMatchObject({ contextTokens: 510, usage: { inputTokens: 17 } });
  });

  it.each([
    ['read_file', false],
    ['grep_search', false],
    ['finish', false],
    ['wait', false],
    ['write_to_file', true],
    ['run_command', true],
    ['mcp_db_query', true],
    ['constructor', true],
    ['', true],
  ])('knows whether the start of %j may have side effects', (name, sideEffects) => {
    expect(turnOf(tool(1, 'ACTIVE', name), tool(2, 'DONE', 'view_file')).sideEffects).toBe(sideEffects);
  });

  it('stays small through thousands of steps that have large output and never end', () => {
    const output = 'x'.repeat(2000);
    const steps = Array.from({ length: 3000 }, (_, n) => [
      call(2 * n, 5),
      tool(2 * n + 1, 'ACTIVE', 'read_file', { output }),
    ]);
    const turn = turnOf(...steps.flat());
    expect(turn.usage.inputTokens).toBe(15_000);
    expect(turn.activeTools.at(-1).index).toBe(5999);
    expect(JSON.stringify(turn).length).toBeLessThan(50_000);
  });

  it('still ends on its answer when a background command finishes after it', () => {
    const turn = turnOf(
      tool(1, 'ACTIVE', 'run_command'),
      call(2, 5, { text_delta: 'Started.' }),
      tool(1, 'DONE', 'run_command'),
    );
    expect(turn).toMatchObject({ ending: 'answer', activeTools: [] });
  });

  it('is not charged with the extra result of a signal', () => {
    const turn = turnOf(resultLine({ response: 'ok' }), resultLine({ status: 'ERROR', error: 'context canceled' }));
    expect(turn.result).toMatchObject({ status: 'SUCCESS', response: 'ok' });
  });
});

it('names the file of an edit in both generations of tools, and of nothing else', () => {
  const lines = [
    tool(1, 'DONE', 'edit_file', { parameters: { Path: '/a' } }),
    tool(2, 'DONE', 'replace_file_content', { parameters: { TargetFile: '/b' } }),
    tool(3, 'DONE', 'read_file', { parameters: { Path: '/c' } }),
    tool(4, 'DONE', 'write_file', { parameters: { Path: 7 } }),
  ];
  expect(decode([lines.join('\n')]).map(editedPath)).toEqual(['/a', '/b', undefined, undefined]);
  expect(['view_file', 'sed_file', 'run_command', 'schedule'].map(toolKind)).toEqual([
    'read',
    'edit',
    'command',
    'other',
  ]);
});

describe.skipIf(!testData())('recordings of the real agy', () => {
  const read = (name) => readFileSync(testData('agy-captures', name));
  const events = (name) => decode([read(name)]);

  it('all give the same events byte by byte, with deltas that add up to the responses', () => {
    const names = readdirSync(testData('agy-captures')).filter((name) => /^(?!acp-|usage-).*\.ndjson$/.test(name));
    expect(names.length).toBeGreaterThan(10);
    for (const name of names) {
      const whole = events(name);
      expect(whole, name).toHaveLength(read(name).toString().trim().split('\n').length);
      expect(decode(Array.from(read(name), (byte) => [byte])), name).toEqual(whole);
      expect(fold(whole).text, name).toBe(fold(whole).result.response);
    }
  });

  it.each([
    ['tools.ndjson', 0, 13829, 63, 15058],
    ['tools-resumed.ndjson', 0, 2246, 1, 7716],
    ['resident-two-turns.ndjson', 5, 16085, 68, 0],
    ['custom-agent-unknown-tool.ndjson', 0, 0, 0, 0],
  ])("%s gives the turn's own usage", (name, from, inputTokens, outputTokens, cacheReadTokens) => {
    expect(fold(events(name).slice(from)).usage).toMatchObject({ inputTokens, outputTokens, cacheReadTokens });
  });

  it('follow a step that begins as a tool and ends as two subagents', () => {
    const all = events('subagents.ndjson');
    expect(all.flatMap((event) => event.subagents ?? []).map(({ role }) => role)).toEqual([
      'Researcher A',
      'Researcher B',
    ]);
    expect(fold(all)).toMatchObject({ sideEffects: true, activeTools: [] });
  });

  it('show a denied step, a call without parameters, a step that never ends and a missing id', () => {
    expect(events('deny-rule.ndjson')[4].tool.error).toMatch(/Matches user-configured deny rule/);
    expect(events('custom-agent-mcp.ndjson')[5].tool).toEqual({ name: 'mcp_holo_image', parameters: {} });
    expect(fold(events('timeout-argv.ndjson')).activeTools.map(({ index }) => index)).toEqual([2]);
    expect(fold(events('invalid-model.ndjson'))).toMatchObject({ conversationId: undefined, accepted: false });
  });

  it.each([
    ['usage-three-groups.json', 'groups', 3],
    ['usage-stream.ndjson', 'groups', 3],
    ['usage-weekly-spent.json', 'groups', 2],
    ['models.json', 'models', 13],
  ])('%s is a report', (name, list, length) => {
    expect(parseReport(read(name).toString()).command.data[list]).toHaveLength(length);
  });
});
