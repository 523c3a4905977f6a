import { parseReport } from '@dsh-gangway/stream-json';
import { writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { script } from '../src/index.ts';
import { STREAM, setUp } from './drive.ts';

it.each([
  ['1.5.23', ['--nope'], 2, 'flags provided but not defined: -nope'],
  ['1.4.9', ['--settings', '{}'], 2, 'flags provided but not defined: -settings'],
  ['1.5.23', ['-p', '--output-format', 'json'], 2, '-p took "--output-format"'],
  ['1.5.23', ['--print-timeout', '90', '-p', 'x'], 2, 'invalid value "90"'],
  ['1.5.21', ['usage', '--json'], 2, 'unexpected argument "usage"'],
  ['1.5.23', ['models', '--output-format', 'json'], 2, 'not defined: -output-format'],
  ['1.5.23', [], 1, 'could not open TTY'],
  ['1.5.23', [...STREAM, '--settings', '{"nope":1}'], 1, 'unknown key "nope"'],
  ['1.5.23', [...STREAM, '--json-schema', '{"type":"string"}'], 1, 'invalid --json-schema'],
  ['1.5.23', [...STREAM, '--agent', 'nobody'], 1, 'agent "nobody" not found'],
  ['1.5.23', ['-p=x', '--model=gemini-3.8-flash-low', '--effort=high'], 1, 'conflicts with --effort=high'],
  ['1.5.23', ['-p=x', '--model=gpt-oss-120b', '--effort=max'], 1, 'has no "max" effort (available: medium)'],
  ['1.3.3', ['-p=x', '--model=gemini-3.8-flash'], 1, 'requires --effort'],
])('%s refuses %j', async (version, args, exitCode, text) => {
  expect(await setUp({ version }).run(args)).toMatchObject({
    exitCode,
    stdout: '',
    stderr: expect.stringContaining(text),
  });
});

it('gives its version on stdout and the help of that version on stderr', async () => {
  const { sim, run } = setUp();
  expect((await run(['--help'])).stderr).toContain('--settings');
  sim.configure({ version: '1.2.0' });
  expect((await run(['--nope', '--version'])).stdout).toBe('1.2.0\n');
  expect(await run(['--help'])).toMatchObject({ stdout: '', stderr: expect.not.stringContaining('--settings') });
  expect(sim.log()).toMatchObject({ starts: [], probes: [{ name: 'help' }, { name: 'version' }, { name: 'help' }] });
});

it('reports the configured quota and models', async () => {
  const resetTime = '2030-01-01T00:00:00Z';
  const { run } = setUp({
    quota: { 'gemini-5h': 0.05, '3p-weekly': { remaining: 0, resetTime }, '3p-5h': null },
    models: ['m'],
  });
  expect(parseReport((await run(['usage', '--json'])).stdout).command.data.groups).toMatchObject([
    { buckets: [{ remaining_fraction: 1 }, { id: 'gemini-5h', remaining_fraction: 0.05 }] },
    { buckets: [{ remaining_fraction: 0, reset_time: resetTime }] },
  ]);
  expect((await run(['models'])).stdout).toBe('m\tm\n');
});

it('fails its probes when told to, when signed out, and with a key', async () => {
  const { home, sim, run } = setUp({ probe: { fail: 'network', delayMs: 1 } });
  expect(await run(['usage', '--json'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('network issue'),
  });
  sim.configure({ probe: undefined, startupFailure: 'auth' });
  expect(await run(['models'])).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('Please sign in') });
  sim.configure({ startupFailure: undefined });
  writeFiles(home, { '.gemini/antigravity-cli/settings.json': '{"modelProvider":"gemini"}' });
  expect(await run(['usage', '--json'], '', { GEMINI_API_KEY: 'fake' })).toMatchObject({ exitCode: 2, stdout: '' });
});

it('spends a turn on /usage when slash commands are off', async () => {
  expect((await setUp().run(['-p', '/usage', '--disable-slash-commands'])).stdout).toBe('Echo: /usage\n');
});

it.each([
  ['not json', 1],
  ['{"event":"user","message":{"content":[{"type":"image"}]}}', 1],
  ['{"event":"control_request"}', 2],
  ['{"event":"user","message":{"content":"/model"}}', 2],
])('ends on the input %s', async (line, exitCode) => {
  expect(await setUp().run(STREAM, `${line}\n`)).toMatchObject({ exitCode, turns: [{ result: { status: 'ERROR' } }] });
});

it.each([
  ['1.1.27', 1, 'ERROR', undefined],
  ['1.4.10', 0, 'SUCCESS', undefined],
  ['1.4.11', 0, 'SUCCESS', 'print_timeout'],
  ['1.5.0', 3, 'ERROR', 'print_timeout'],
])('times out as %s does', async (version, exitCode, status, finishedReason) => {
  const args = ['--output-format=stream-json', '--print-timeout=30ms', '-p', script({ hang: true })];
  const { turns, ...run } = await setUp({ version }).run(args);
  expect(run).toMatchObject({ exitCode, outcomes: ['timeout'] });
  expect(turns[0].result).toMatchObject({ status, finishedReason });
});
