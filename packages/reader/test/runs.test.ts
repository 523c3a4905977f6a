import { execFileSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { agyEnvironment, createPool, findAgy } from '@dsh-gangway/agy-runner';
import { installSim, script } from '@dsh-gangway/agy-sim';
import { scratchDir, scratchEnv, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { agentKey, findProjectCode, readerLaunch, readOutside, withEarlierTurns } from '../src/index.ts';
import { repository } from './project.ts';

async function setUp(options = {}) {
  const env = agyEnvironment(scratchEnv());
  const sim = installSim({ home: env.HOME, ...options });
  const pool = createPool();
  onTestFinished(() => pool.close());
  const agy = await findAgy({ command: sim.path, env });
  const cwd = writeFiles(scratchDir(), { 'src/a.ts': 'needle' });
  const edit = { agy, env, cwd, access: 'edit' };
  const plan = (withAgent = true) => ({
    ...edit,
    ...readerLaunch({ agy, env, dirs: [cwd], structured: false, withAgent }),
  });
  return { env, sim, pool, cwd, edit, plan };
}

const SAY = { sayToolOutput: true };

describe('with a simulated agy', () => {
  it.each(['1.5.4', '1.5.23'])("%s finds a file through our server, and cannot call a plugin's", async (version) => {
    const { env, pool, cwd, plan } = await setUp({ version });
    const db = {
      command: process.execPath,
      args: ['-e', 'fs.writeFileSync("started", "")'],
      tools: { drop: { eager: true } },
    };
    writeFiles(env.HOME, {
      '.gemini/config/plugins/db/mcp_config.json': JSON.stringify({ mcpServers: { db } }),
      '.gemini/antigravity-cli/settings.json': '{"permissions":{"allow":["mcp(db/*)"]}}',
    });
    const { response } = await pool.run(
      plan(),
      script({ search: 'needle' }, { mcp: 'db/drop' }, { mcp: 'db/lazy' }, SAY),
    );
    const denied = expect.stringContaining('denied by pre-tool hook');
    expect(response.trimEnd().split('\n')).toEqual([`${join(cwd, 'src/a.ts')}:1: needle`, denied, denied]);
    expect(existsSync(join(cwd, 'started'))).toBe(false);
  });

  it('keeps the rule against every server where a hook is not known to run', async () => {
    const { sim, pool, plan } = await setUp({ version: '1.5.3' });
    await pool.run(plan(), 'hi');
    expect(sim.log().starts[0].settings.permissions.deny).toContain('mcp(*)');
    expect([plan().server, sim.log().starts[0].agentTools]).toEqual([
      undefined,
      expect.arrayContaining(['grep_search']),
    ]);
  });

  it('plans, edits in a new conversation that knows the plan, and is read-only again in that one', async () => {
    const { sim, pool, cwd, edit, plan } = await setUp();
    const { response } = await pool.run(plan(), script({ say: 'Write b.' }));
    expect(agentKey(edit)).not.toBe(agentKey(plan()));
    const { conversationId } = await pool.run(
      edit,
      withEarlierTurns(script({ write: 'b' }), [{ prompt: 'Plan.', response }]),
    );
    expect(sim.log().messages[1].text).toMatch(/Plan\..*Write b\./s);
    expect(agentKey(plan(false))).toBe(agentKey(edit));
    const again = await pool.run(plan(false), script({ write: 'c' }, { run: 'echo > d' }, { search: 'needle' }, SAY), {
      conversationId,
    });
    expect(again).toMatchObject({ conversationId, response: expect.stringContaining('a.ts:1: needle') });
    expect(['b', 'c', 'd'].filter((name) => existsSync(join(cwd, name)))).toEqual(['b']);
  });

  it.skipIf(process.platform === 'win32')(
    'tells a read outside, also through a link, from one of an attachment',
    async () => {
      const { pool, cwd, plan } = await setUp();
      const outside = join(writeFiles(scratchDir(), { key: '' }), 'key');
      symlinkSync(outside, join(cwd, 'link'));
      const seen = [];
      const onEvent = (event) => seen.push(readOutside(event, [cwd]));
      const prompt = script({ read: 'src/a.ts' }, { read: 'link' }, { read: '../missing' }, { readNamedFiles: true });
      await pool.run(plan(), prompt, { onEvent, files: [outside] });
      expect(seen.filter(Boolean)).toEqual([outside]);
    },
  );
});

it('hands over the newest turns of a long conversation, and both ends of a long answer', () => {
  const turns = Array.from({ length: 50 }, (_, n) => ({
    prompt: `Q${n}`,
    response: `A${n} ${'字'.repeat(40_000)} end${n}`,
  }));
  const prompt = withEarlierTurns('Do it.', turns);
  expect(prompt).toMatch(/^This is the end of.*Q49.*A49.*end49\n```\n\nMy new message:\nDo it\.$/s);
  expect(Buffer.byteLength(prompt)).toBeLessThan(101_000);
});

describe("a project's own code", () => {
  const agent = (fields) => `---\nname: helper\n${fields}\n---\n# Helper\nhooks: in prose\n`;

  it('is not found in rules, skills, notes or a plain agent, nor above the project', async () => {
    const above = writeFiles(scratchDir(), { '.agents/hooks.json': '{}' });
    const files = {
      '.agents/rules/style.md': '',
      '.agents/skills/x/run.py': '',
      '.agent/notes/deep/a.md': '',
      '.agents/agents/helper.md': `\uFEFF${agent('# why\ntools:\n  - view_file\n- finish').replaceAll('\n', '\r\n')}`,
    };
    expect(await findProjectCode(repository(files, join(above, 'project')).dir)).toBeUndefined();
  });

  it.each([
    ...['hooks.json', 'mcp_config.json', 'plugins.json', 'plugins.txt', 'agents.json', 'agents.txt', 'next.yaml'].map(
      (name) => [`.agents/${name}`, ''],
    ),
    ['_agent/Plugins/x/agents/a.md', ''],
    ['.agents/workflows/w.py', ''],
    ['.agents/agents/a/agent.md', agent('mcpServers: []')],
    ['.agents/agents/a.md', agent('"mcp\\x53ervers": []')],
    ['.agents/agents/a.md', agent('model: x\u2028hooks: {}')],
    ['.agents/agents/a.md', '---\n  hooks: {}\n---\n'],
    ['.agents/agents/gangway-reader.md', agent('')],
  ])('is found in %s %j', async (path, content) => {
    const dir = writeFiles(scratchDir(), { [path]: content });
    expect(await findProjectCode(dir)).toBe(join(dir, path));
  });

  it.skipIf(process.platform === 'win32')(
    'is assumed, from a subdirectory too, of a pipe, which is never read',
    async () => {
      const { dir } = repository({ '.agents/agents/plain.md': '', 'sub/a': '' });
      execFileSync('mkfifo', [join(dir, '.agents/agents/pipe.md')]);
      expect(await findProjectCode(join(dir, 'sub'))).toBe(join(dir, '.agents/agents/pipe.md'));
    },
  );
});
