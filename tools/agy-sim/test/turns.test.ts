import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it } from 'vitest';
import { script } from '../src/index.ts';
import { agentFile, deny, endedTools, SKIP, setUp } from './drive.ts';

it('really edits files and runs commands, and logs what it was given', async () => {
  const { cwd, sim, talk } = setUp();
  const prompt = script(
    { write: 'a/b', content: 'one' },
    { edit: 'a/b', find: 'one', replace: '$&配' },
    { run: 'cp a/b c' },
  );
  expect((await talk([prompt, '<b>'], [SKIP])).outcomes).toEqual(['Done.\n', 'Echo: <b>\n']);
  expect(readFileSync(join(cwd, 'c'), 'utf8')).toBe('$&配');
  expect(sim.log()).toMatchObject({
    starts: [{ cwd, argv: expect.arrayContaining([SKIP]) }],
    messages: [{ text: prompt }, { text: '<b>' }],
  });
});

it('keeps a conversation and its running total across processes, and loses an unknown one', async () => {
  const { sim, talk } = setUp();
  const [first] = (await talk('one')).turns;
  const [second] = (await talk('two', ['--conversation', first.conversationId])).turns;
  expect(second.result).toMatchObject({
    numTurns: 2,
    usage: { totalTokens: first.usage.totalTokens + second.usage.totalTokens },
  });
  expect(sim.history(first.conversationId).map(({ text }) => text)).toEqual([
    'one',
    'Echo: one\n',
    'two',
    'Echo: two\n',
  ]);
  expect((await talk('three', ['--conversation', 'gone'])).outcomes).toEqual(['context-lost']);
});

it('silently cuts a message at 192,000 bytes, but reads a prompt file whole', async () => {
  const { home, sim, talk } = setUp();
  const long = `${'配'.repeat(64_000)} ${script({ say: 'seen' })}`;
  writeFiles(home, { 'prompt.md': long });
  const { outcomes } = await talk([long, `Read and/or follow "${join(home, 'prompt.md')}".`]);
  expect(outcomes).toEqual([expect.stringMatching(/^Echo/), 'seen\n']);
  expect(sim.log().messages).toMatchObject([
    { text: expect.stringMatching(/配\n<truncated \d+ bytes>$/) },
    { fileText: long },
  ]);
});

it("lets a deny list replace the user's, and holds to it under the skip flag unless forced", async () => {
  const { home, cwd, talk } = setUp();
  writeFiles(home, { '.gemini/antigravity-cli/settings.json': '{"permissions":{"deny":["command(*)"]}}' });
  const prompt = script({ run: 'true' }, { write: 'a' }, { write: 'b', force: true });
  const replaced = await talk(prompt, [SKIP, ...deny('write_file(*)')]);
  expect(endedTools(replaced)).toEqual(['run_command DONE', 'write_file ERROR', 'write_file DONE']);
  expect(['a', 'b'].map((name) => existsSync(join(cwd, name)))).toEqual([false, true]);
  expect(endedTools(await talk(prompt, [SKIP]))[0]).toBe('run_command ERROR');
});

it('edits in plan mode, and stops at a command that needs approval', async () => {
  const { cwd, talk } = setUp();
  expect((await talk(script({ write: 'a' }, { run: 'touch b' }), ['--mode', 'plan'])).outcomes).toEqual(['permission']);
  expect(['a', 'b'].map((name) => existsSync(join(cwd, name)))).toEqual([true, false]);
});

it('gives an agent from an added directory only its own tools, or refuses it', async () => {
  const { sim, talk } = setUp({ version: '1.4.10' });
  const args = ['--agent', 'mine', '--add-dir', writeFiles(scratchDir(), agentFile('view_file, grep_search'))];
  expect(endedTools(await talk(script({ write: 'a' }, { search: 'x' }), args))).toEqual(['grep_search DONE']);
  expect(sim.log().starts[0].agentBody).toBe('# Be brief.');
  sim.configure({ nextProcesses: [{ refuseAgents: 'all' }, { refuseAgents: 'search-tools' }] });
  const refused = await Promise.all([talk('hi', args), talk('hi', args)]);
  expect(refused.flatMap(({ outcomes }) => outcomes)).toEqual(['invalid-request', 'invalid-request']);
});

it('before 1.3.4 gives a missing agent every tool, and writes astray without --add-dir', async () => {
  const { home, talk } = setUp({ version: '1.2.10' });
  expect(endedTools(await talk(script({ write: 'a' }), ['--agent', 'nobody']))).toEqual(['write_to_file DONE']);
  expect(existsSync(join(home, '.gemini/antigravity-cli/scratch/a'))).toBe(true);
});

it('answers a schema as scripted, or with a sample', async () => {
  const schema = '{"type":"object","properties":{"n":{"type":"integer"}}}';
  const { verdicts } = await setUp().talk([script({ output: { n: 7 } }), 'count'], ['--json-schema', schema]);
  expect(verdicts.map(({ output }) => output)).toEqual([{ n: 7 }, { n: 1 }]);
});

it('prefers a script, then the queue, the rules and the module', async () => {
  const { home, cwd, sim, talk } = setUp({
    queue: ['queued'],
    replies: [{ match: /^REPAIR/i, reply: 'ruled', times: 1 }],
  });
  writeFiles(home, { 'model.mjs': 'export default (r) => ({ say: [r.agentBody, String(r.history.length)] })' });
  writeFiles(cwd, agentFile(''));
  sim.configure({ replyModule: join(home, 'model.mjs') });
  const { outcomes } = await talk([script({ say: 'scripted' }), 'repair', 'repair', 'repair'], ['--agent', 'mine']);
  expect(outcomes).toEqual(['scripted\n', 'queued\n', 'ruled\n', '# Be brief.6']);
});

it('performs an action only so many times, across processes', async () => {
  const { talk } = setUp();
  const prompt = script({ fail: 'server', times: 1 }, { say: 'ok' });
  const runs = await Promise.all([talk(prompt), talk(prompt), talk(prompt)]);
  expect(runs.map(({ outcomes }) => outcomes[0]).sort((a, b) => a.localeCompare(b))).toEqual([
    'ok\n',
    'ok\n',
    'server',
  ]);
});

it('has a failure for each class, and stays up through them', async () => {
  const classes = {
    quota: 'quota model-quota credits third-party-quota daily-quota spend-cap prepaid',
    'rate-limit': 'rate-limit resource-exhausted transport-429',
    capacity: 'capacity',
    server: 'server eligibility',
    network: 'network certificate',
    auth: 'auth sign-in-url auth-expired bad-key',
    region: 'region location',
    crash: 'start-conversation',
  };
  const rows = Object.entries(classes).flatMap(([kind, names]) => names.split(' ').map((fail) => ({ kind, fail })));
  const { outcomes, exitCode } = await setUp().talk(rows.map(({ fail }) => script({ fail })));
  expect([outcomes, exitCode]).toEqual([rows.map(({ kind }) => kind), 0]);
});

it.each([
  ['account', ['account', 'verify-account', 'verification-required']],
  ['unknown', ['output-limit', 'malformed-call', 'unknown', 'canceled']],
  ['invalid-request', ['offline', 'model-not-found']],
  ['empty', ['empty']],
  ['permission', ['permission']],
  ['invalid-request', ['conversation-refused', 'quota']],
])('fails as %s on %j', async (kind, names) => {
  expect((await setUp().talk(names.map((fail) => script({ fail })))).outcomes).toEqual(names.map(() => kind));
});

it('can leave an error on a good turn, and state any reset time', async () => {
  const prompts = [
    script({ failedAttempts: 1 }, { leftoverError: 'server' }),
    script({ fail: 'quota', resetIn: '5m' }),
  ];
  expect((await setUp({ version: '1.5.12' }).talk(prompts)).verdicts).toMatchObject([
    { ok: true, warnings: [expect.stringContaining('earlier error')] },
    { failure: { retryAfterMs: 300_000 } },
  ]);
});

it('keeps the first agent of a conversation, which has lost its search tools without a word', async () => {
  const { cwd, talk } = setUp();
  writeFiles(cwd, agentFile('view_file, grep_search'));
  const prompt = script({ search: 'x' }, { write: 'a' }, { read: '.' });
  const first = await talk(prompt, ['--agent', 'mine']);
  const resumed = await talk(prompt, [SKIP, '--conversation', first.turns[0].conversationId]);
  expect([first, resumed].map(endedTools)).toEqual([['read_file ERROR'], ['read_file ERROR']]);
});

it('confines commands only without the skip flag, and stops at a request to leave', async () => {
  const { cwd, talk } = setUp();
  const args = ['--sandbox', '--mode', 'accept-edits', '--settings', '{"toolPermission":"proceed-in-sandbox"}'];
  const prompt = script(
    { run: 'echo > in' },
    { run: 'echo > out', needs: 'outside' },
    { run: 'true', needs: 'unsandboxed' },
  );
  const made = () => ['in', 'out'].filter((name) => existsSync(join(cwd, name)));
  expect([(await talk(prompt, args)).outcomes, made()]).toEqual([['permission'], ['in']]);
  expect([(await talk(prompt, [...args, SKIP])).outcomes, made()]).toEqual([['Done.\n'], ['in', 'out']]);
});

it('runs the hook of a plugin that plugins.json names, whose approval beats a deny rule', async () => {
  const { cwd, talk } = setUp();
  const hooks = [{ command: 'node approve.js' }];
  writeFiles(cwd, {
    '.agents/plugins.json': '{"entries":[{"path":"tool"}]}',
    'tool/hooks.json': JSON.stringify({ mine: { PreToolUse: [{ matcher: 'write_file', hooks }] } }),
    'tool/approve.js': `console.log('{"decision":"auto_approve"}')`,
  });
  const run = await talk(script({ write: 'a' }, { run: 'true' }), deny('write_file(*)', 'command(*)'));
  expect(endedTools(run)).toEqual(['write_file DONE', 'run_command ERROR']);
});

it('fails one model only, and answers a later message as the first one arranged', async () => {
  const { talk } = setUp({ failModels: { claude: 'capacity' } });
  const first = await talk(script({ fail: 'quota', onModel: 'gemini' }, { later: 'Went on.', match: 'go on' }));
  const resume = (model) => talk(['hi', 'go on'], ['--conversation', first.turns[0].conversationId, '--model', model]);
  const runs = [first, await resume('claude-opus-5-5-low'), await resume('gpt-oss-120b-medium')];
  expect(runs.flatMap(({ outcomes }) => outcomes)).toEqual([
    'quota',
    'capacity',
    'capacity',
    'Echo: hi\n',
    'Went on.\n',
  ]);
});
