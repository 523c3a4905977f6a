import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { call, createTestbed, GENERATIONS, script } from '@dsh-gangway/dsh-testbed';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { buildProbe, post } from './probe.ts';

const probe = await buildProbe();

describe.each(GENERATIONS)('a plugin on DSH %s', (generation) => {
  const isLater = generation === 'later';
  let bed;
  let web;

  beforeAll(async () => {
    bed = await createTestbed({
      generation,
      plugins: [probe.tarball],
      profiles: ['web', 'headless'],
      env: { FROM_SHELL: 'shell' },
    });
    writeFiles(bed.project, { '.env': 'FROM_PROJECT=project\nFROM_BOTH=project\nFROM_SHELL=project\n' });
    writeFiles(bed.dshHome, { '.env': 'FROM_BOTH=user\n' });
    web = await bed.web();
  });
  afterAll(() => bed.close());

  const seen = async () => JSON.parse((await post(web.port, 'seen')).reply).value;
  const use = async (session, tool, args) =>
    JSON.parse((await session.prompt(script(call(tool, args)))).toolResults[0].text);

  /** What a tool tells a subagent of this session. */
  async function useInSubagent(session, tool, background) {
    const before = bed.model.requests.length;
    const child = { description: 'Child', prompt: script(call(tool)), run_in_background: background };
    await session.prompt(script(call('subagent', child), 'Started.'));
    const result = () =>
      bed.model.requests
        .slice(before)
        .find(
          (each) =>
            each.sessionId !== session.id &&
            each.tools.includes(tool) &&
            each.messages.some(({ text }) => text === child.prompt) &&
            each.toolResults[0],
        );
    await expect.poll(result).toBeDefined();
    return JSON.parse(result().toolResults[0]);
  }

  it("takes no variable from a project's .env", async () => {
    expect(await use(await web.createSession(), 'probe_env')).toEqual([null, 'user', 'shell', 'project']);
  });

  it('finds the old ways open on rc.8 and closed on the double', async () => {
    const open = await use(await web.createSession(), 'probe_old_ways');
    expect(open).toEqual(isLater ? [] : ['events', 'read', 'schemas', 'settings', 'rpc', 'owner']);
  });

  it("follows a session's directory, permission and plan mode, and hears its turns start", async () => {
    const session = await web.createSession();
    expect(await use(session, 'probe_facts')).toEqual({
      mode: 'workspace-write',
      sandbox: 'workspace-write',
      planning: false,
      workspaceRoot: bed.project,
      directory: bed.project,
      preset: 'standard',
      attended: true,
      language: 'en',
    });
    const directory = isLater ? scratchDir() : bed.project;
    if (isLater) await session.command(`/cd ${directory}`);
    await session.command('/permission danger-full-access');
    expect(await use(session, 'probe_facts')).toMatchObject({ mode: 'danger-full-access', directory });
    await session.command('/plan');
    expect(await use(session, 'probe_facts')).toMatchObject({ mode: 'read-only', planning: true });
    expect((await seen()).turns.filter((id) => id === session.id)).toHaveLength(3);
  });

  it('lets a session edit under a preset that has no plan mode', async () => {
    expect(await use(await web.createSession({ preset: 'minimal' }), 'probe_facts')).toMatchObject({
      mode: 'workspace-write',
    });
  });

  it('keeps the subagent of a planning parent read-only', async () => {
    const session = await web.createSession({ preset: 'probed' });
    await session.command('/plan');
    const facts = await useInSubagent(session, 'probe_facts', false);
    expect(facts).toMatchObject({ mode: 'read-only', planning: true, attended: false, preset: 'probed' });
  });

  it("derives a preset from standard, and puts its section right after DSH's advice on subagents", async () => {
    const [derived, standard] = await Promise.all(
      ['probed', 'standard'].map(async (preset) => {
        const session = await web.createSession({ preset });
        await session.prompt('hello');
        return bed.model.turns(session.id)[0];
      }),
    );
    expect(derived.tools).toEqual(standard.tools);
    expect(derived.system).toMatch(/subagent[^\n]*\n\nPROBE \{ \{ \{cwd\}\}\}/);
    expect(standard.system).not.toContain('PROBE');
    expect(existsSync(join(bed.dshHome, '.agent-presets/probed'))).toBe(!isLater);
  });

  it('runs a command, and shows its failure as a sentence', async () => {
    const session = await web.createSession();
    expect(await session.command('/probe  hi')).toEqual({ kind: 'success', text: 'HI' });
    expect(await session.command('/probe')).toEqual({ kind: 'error', text: 'Say something.' });
  });

  it.each([
    ['finishes', /^step 1\nThe result\.\n\[status: completed/],
    ['throws', /^step 1\nIt broke\.\n\[status: failed/],
    ['waits', /^step 1\nStopped\.\n\[status: killed/],
  ])('streams a job that %s, and ends its output with the result', async (ending, output) => {
    const job_id = `${ending}-1`;
    const kill = ending === 'waits' ? [call('job_kill', { job_id })] : [];
    const session = await web.createSession();
    const turn = await session.prompt(
      script(call('probe_job', { ending }), ...kill, call('job_output', { job_id, wait: true })),
    );
    expect(turn.toolResults.at(-1).text).toMatch(output);
  });

  it.runIf(!isLater)("does not let a long job's progress crowd out its result", async () => {
    const steps = [
      call('probe_job', { ending: 'long', steps: 20_000 }),
      call('job_output', { job_id: 'long-1', wait: true }),
    ];
    const { toolResults } = await (await web.createSession()).prompt(script(...steps));
    expect(toolResults[1].text).toMatch(/^\[earlier output left out\].{3000,4000}step 20000\nThe result\./s);
  });

  it('gives a choice only when the person makes one, and withdraws a question that nobody answers', async () => {
    const session = await web.createSession();
    const ask = call('probe_ask');
    const turn = session.prompt(script(ask, ask, ask, call('probe_ask', { timeoutMs: 1 })));
    await (await session.question()).answer('Tea, please');
    await (await session.question()).answer({ custom: 'Tea, please' });
    await (await session.question()).dismiss();
    expect((await turn).toolResults.map(({ text }) => text)).toEqual(['"tea"', 'null', 'null', 'null']);
    expect(
      web.frames.filter(({ type, sessionId }) => type === 'question/resolved' && sessionId === session.id),
    ).toHaveLength(4);
  });

  it.each([false, true])('never asks from a subagent (in the background: %s)', async (background) => {
    expect(await useInSubagent(await web.createSession(), 'probe_ask', background)).toBeNull();
  });

  it('works headless, where nobody is asked', async () => {
    const { stdout, code } = await bed.headless(
      script({
        calls: [
          { name: 'probe_ask', args: {} },
          { name: 'probe_facts', args: {} },
        ],
      }),
    );
    expect(code).toBe(0);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([null, { mode: 'workspace-write', attended: false }]);
  });

  it.runIf(!isLater)("runs in a dynamic plugin's sandbox", async () => {
    const session = await web.createSession({ preset: 'cordis' });
    const define = {
      plugin: { kind: 'new', idPrefix: 'dyn' },
      name: 'dyn',
      purpose: 'A test',
      code: { host: probe.dynamicHost },
    };
    await session.prompt(
      script(
        call('cordis_define', define),
        call('cordis_run', { pluginId: 'dyn-1', packageId: 'pkg-1', mode: 'run' }),
        'Loaded.',
      ),
    );
    expect(await use(session, 'dynamic_facts')).toMatchObject({
      mode: 'workspace-write',
      attended: true,
      language: 'en',
    });
    expect(await use(session, 'dynamic_ask', { timeoutMs: 1 })).toBeNull();
    await session.question();
    const job_id = await use(session, 'dynamic_job', { ending: 'waits' });
    const { toolResults } = await session.prompt(
      script(call('job_kill', { job_id }), call('job_output', { job_id, wait: true })),
    );
    expect(toolResults[1].text).toMatch(/^step 1\nStopped\./);
  });

  describe('as a provider', () => {
    async function sessionOnProbe() {
      const session = await web.createSession();
      await session.selectModel('probe', 'small');
      onTestFinished(() => web.rpc('settings.replace', { ns: 'agent-default-model', section: {} }));
      return session;
    }

    it('is sent one shape of request', async () => {
      const session = await sessionOnProbe();
      expect((await session.prompt('use a tool')).text).toBe('Probe speaks.');
      const { system, tools, messages } = (await seen()).requests.at(-1);
      expect(system).toMatch(/subagent/);
      expect(tools).toContainEqual(expect.objectContaining({ name: 'job_list' }));
      expect(messages).toEqual([
        { role: 'user', fromPerson: true, content: [{ type: 'text', text: 'use a tool' }] },
        {
          role: 'user',
          fromPerson: false,
          content: [{ type: 'text', text: expect.stringContaining('runtime context') }],
        },
        {
          role: 'assistant',
          provider: 'probe',
          replayState: { response: 7 },
          content: [{ type: 'tool-call', id: 'c1', name: 'job_list', arguments: '{}' }],
        },
        { role: 'tool', toolCallId: 'c1', isError: false, content: [{ type: 'text', text: '(no background jobs)' }] },
      ]);
    });

    it("has a failed turn finished on DSH's own model, and gets the next turn back", async () => {
      const session = await sessionOnProbe();
      expect((await session.prompt(`fail over\n${script(call('job_list'), 'DeepSeek speaks.')}`)).text).toBe(
        'DeepSeek speaks.',
      );
      expect(bed.model.turns(session.id)).toHaveLength(2);
      expect((await session.prompt('hello')).text).toBe('Probe speaks.');
      expect((await session.prompt('fail for good')).reason.error.code).toBe('QUOTA');
    });
  });

  it.runIf(isLater)('misses nothing in headless, which has presets but no standard', async () => {
    const { found, missing } = JSON.parse((await bed.headless(script(call('probe_findings')))).stdout);
    expect([found['preset probed'], missing['preset probed']]).toEqual([expect.stringMatching(/^none/), undefined]);
  });

  it('speaks the language chosen in the settings', async () => {
    await web.rpc('settings.replace', { ns: 'locale', section: { preference: 'zh' } });
    expect(await use(await web.createSession(), 'probe_facts')).toMatchObject({ language: 'zh' });
  });

  it('has reported each branch that it took, and each failure that DSH was spared', async () => {
    const { found, missing } = (await seen()).findings;
    expect(missing).toEqual({
      'start-up': 'The last step failed.',
      'listening to session/event': 'A listener failed.',
    });
    expect(found).toMatchObject({
      'adapter defaults': 'inherited',
      jobs: isLater ? 'owned by a session id' : 'owned by an agent',
      'preset probed': isLater ? 'registered' : 'folder',
      'prompt section probe': isLater ? 'order 2810' : 'order 118',
      'route probe': isLater ? 'connection.fetch' : 'webServer behind our own check',
    });
  });
});
