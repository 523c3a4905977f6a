import { isAlive, scratchEnv, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { createClient } from '../src/client.ts';
import { call, createTestbed, PROTOCOLS, script } from '../src/index.ts';
import { gatewayWire } from '../src/wire/gateway.ts';

let bed;
let web;
beforeAll(async () => {
  bed = await createTestbed({ model: ({ prompt }) => (prompt === 'ping' ? 'pong' : undefined) });
  web = await bed.web();
});
afterAll(() => bed.close());

const bash = (command, more) => call('bash', { command, description: 'Run it', ...more });

it('follows a script, then repeats what it is given, and records each request', async () => {
  const session = await web.createSession();
  expect(await session.prompt(script(bash('echo hi'), { text: ['Do', 'ne.'], paceMs: 1 }))).toMatchObject({
    number: 1,
    text: 'Done.',
    toolResults: [{ text: 'hi\n', isError: false }],
  });
  expect((await session.prompt('hello')).text).toBe('Heard: hello');
  expect((await session.prompt('ping')).text).toBe('pong');
  expect(await session.command('/compact')).toMatchObject({ kind: 'success' });
  expect(bed.model.turns(session.id)).toHaveLength(4);
  // No turn waits for the title.
  await expect
    .poll(() => new Set(bed.model.requests.map(({ purpose }) => purpose)))
    .toEqual(new Set(['turn', 'title', 'compaction']));
});

it('fails one turn on a scripted error, and not the next', async () => {
  const session = await web.createSession();
  const failed = await session.prompt(script({ error: { status: 402, message: 'Insufficient Balance' } }));
  expect(failed.reason.error.code).toBe('QUOTA');
  expect((await session.prompt('again')).text).toBe('Heard: again');
});

it('keeps to a script in plan mode and in the turns that a job and a subagent wake', async () => {
  const session = await web.createSession();
  await session.command('/plan');
  const wait = 'until [ -e go ]; do sleep 0.02; done';
  const child = call('subagent', { description: 'Child', prompt: script({ text: 'Child done.', hold: 'child' }) });
  await session.prompt(script(bash(wait, { run_in_background: true }), 'Started.', child, 'Job seen.', 'Child seen.'));
  writeFiles(bed.project, { go: '' });
  expect((await session.turn(2)).text).toBe('Job seen.');
  bed.model.release('child');
  expect((await session.turn(3)).text).toBe('Child seen.');
});

it.each(PROTOCOLS)('answers questions and approvals over the %s protocol', async (protocol) => {
  const client =
    protocol === 'legacy' ? web : createClient(await gatewayWire((await web.gateway()).loginUrl), bed.project);
  const session = await client.createSession({ permission: 'read-only' });
  const ask = call('ask_user_question', { questions: [{ id: 'q', question: 'Tea?', options: [{ label: 'Yes' }] }] });
  const escalate = bash('echo allowed', { sandbox_permissions: 'danger-full-access', justification: 'A test' });
  const turn = session.prompt(script(ask, ask, escalate));
  await (await session.question()).answer('Yes');
  await (await session.question()).dismiss();
  await (await session.approval()).answer('allowed-once');
  expect((await turn).toolResults).toMatchObject([
    { text: expect.stringContaining('Yes') },
    { isError: true },
    { text: 'allowed\n' },
  ]);
});

it.runIf(PROTOCOLS.includes('legacy'))(
  "speaks the Messages API of later versions, here to rc.8's other adapter",
  async () => {
    const messages = {
      apiKeyEnv: 'DEEPSEEK_API_KEY',
      api: 'anthropic-messages',
      baseURL: bed.model.url,
      models: [{ id: 'm' }],
    };
    await web.rpc('settings.replace', { ns: 'llm-pi-ai', section: { providers: { messages } } });
    const session = await web.createSession({ title: 'Messages' });
    await session.selectModel('messages', 'm');
    onTestFinished(() => web.rpc('settings.replace', { ns: 'agent-default-model', section: {} }));
    const turn = await session.prompt(script({ reasoning: 'Hm', text: ['One ', 'step.'], ...bash('echo hi') }));
    expect([turn.text, bed.model.requests.at(-1).body.system]).toEqual(['hi\n', expect.anything()]);
  },
);

it('comes back from a crash on the same port with its sessions', async () => {
  const session = await web.createSession();
  await session.prompt('before');
  const crashed = web;
  await crashed.kill();
  web = await crashed.restart();
  expect([isAlive(crashed.pid), web.port]).toEqual([false, crashed.port]);
  expect((await web.session(session.id).prompt('after')).text).toBe('Heard: after');
});

it('runs headless, where a missing key fails the task without a request', async () => {
  const keyless = await createTestbed({ deepseek: 'none' });
  const [answered, refused] = await Promise.all([bed.headless(script('Hi.')), keyless.headless('hello')]);
  await keyless.close();
  expect(answered).toMatchObject({ code: 0, stdout: 'Hi.\n' });
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('MISSING_CREDENTIAL') });
  expect(keyless.model.requests).toEqual([]);
});

it("uses a user's own home, key and address, but never their DSH home", async () => {
  const baseEnv = {
    ...scratchEnv(),
    DEEPSEEK_API_KEY: 'own',
    DEEPSEEK_BASE_URL: bed.model.url,
    DEEPSEEK_SEARCH_BASE_URL: bed.model.url,
    DSH_HOME: bed.dshHome,
  };
  const own = await createTestbed({ deepseek: 'user', baseEnv });
  const { stdout } = await own.headless('ping');
  await own.close();
  expect(stdout).toBe('pong\n');
  expect(own.env.HOME).toBe(baseEnv.HOME);
  expect(own.env.DSH_HOME).not.toBe(bed.dshHome);
});
