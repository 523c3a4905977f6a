import { appendFileSync, chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { runProgram } from '../src/setup/machine.ts';
import { manage } from '../src/setup/plugins.ts';
import { withoutSecrets } from '../src/setup/secrets.ts';
import { createCaller, installProgram, NOT_DSH } from './callers.ts';
import { bin, hasTerminal, launch } from './user.ts';

const CODEX = '.codex/config.toml';
const CLAUDE = '.claude.json';
const TOML = `# 我的 settings\nmodel = "gpt-5" # why\n\n[mcp_servers.other]\ncommand = 'other'\n\n# About the next one\n[tui]\nanimations = false\n`;
const JSON_TEXT = `{\n\t"theme": "dark",\n\t"mcpServers": {\n\t\t"other": { "command": "other", "args": [] }\n\t}\n}\n`;
const MARKDOWN = '# Mine\n\nBe brief.\n';

const SAVED_AS = {
  plain: (text) => text,
  'CRLF with a byte-order mark': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'without a last line end': (text) => text.trimEnd(),
  empty: () => '',
  missing: () => undefined,
};

function userWith(save) {
  const files = { [CODEX]: TOML, [CLAUDE]: JSON_TEXT, '.codex/AGENTS.md': MARKDOWN, '.claude/CLAUDE.md': MARKDOWN };
  return createCaller(
    Object.fromEntries(
      Object.entries(files).flatMap(([path, text]) => (save(text) === undefined ? [] : [[path, save(text)]])),
    ),
  );
}

describe.each(Object.entries(SAVED_AS))('with files that are %s', (_name, save) => {
  it('keeps the rest, changes nothing the second time, and uninstalls to the byte', async () => {
    const { setup, snapshot, text, home } = userWith(save);
    if (save('x')) chmodSync(join(home, CODEX), 0o664);
    const before = snapshot();
    expect(await setup('--policy')).toMatchObject({ code: 0, stderr: '' });
    const after = snapshot(true);
    expect(text(CODEX).replace(/mcp_optional_startup_grace_ms = \d+\r?\n/, '')).toContain(save(TOML) ?? '');
    expect(text('.claude/CLAUDE.md')).toContain('agy_run');
    expect(text('.agents/skills/delegate-to-dsh/SKILL.md')).toContain('dsh_delegate');
    if (before[CODEX]) expect(after[CODEX][0]).toBe(before[CODEX][0]);
    if (save(TOML)?.includes('\r'))
      for (const path of [CODEX, CLAUDE, '.codex/AGENTS.md']) expect(text(path)).not.toMatch(/(?<!\r)\n/);

    expect((await setup('--policy')).stdout).toContain('Nothing to change.');
    expect(snapshot(true)).toEqual(after);
    expect((await setup('--uninstall')).code).toBe(0);
    expect(snapshot()).toEqual(before);
  });

  it('writes what the real codex and claude accept', async () => {
    const { setup, real } = userWith(save);
    await setup('--host', `${NOT_DSH}/`);
    const [agy, claude] = await Promise.all([
      real('codex', 'mcp', 'get', 'gangway-agy', '--json'),
      real('claude', 'mcp', 'get', 'gangway-dsh'),
    ]);
    expect(JSON.parse(agy.stdout)).toMatchObject({
      tool_timeout_sec: 86_520,
      transport: {
        args: [bin, 'mcp', 'agy'],
        env: { GANGWAY_WAIT_SEC: '600' },
        env_vars: expect.arrayContaining(['GEMINI_API_KEY', 'AGY_ADC_AUTH', 'GANGWAY_SANDBOX']),
      },
    });
    for (const part of [`${bin} mcp dsh`, 'Timeout: 86520000ms', 'DSH_HOST_URL='])
      expect(claude.stdout).toContain(part);
  });
});

it('uninstalls only its own part of files that have been written since, also without its receipt', async () => {
  for (const withReceipt of [true, false]) {
    const { setup, real, text, home } = userWith(SAVED_AS.plain);
    await setup('--policy');
    appendFileSync(
      join(home, CODEX),
      '\n[mcp_servers.gangway-agy.tools.agy_run]\napproval_mode = "approve"\n\n# Later\n[later]\na = 1\n',
    );
    appendFileSync(join(home, '.claude/CLAUDE.md'), '\nLater.\n');
    appendFileSync(join(home, '.claude/skills/delegate-to-dsh/SKILL.md'), 'My rule.\n');
    await real('claude', 'mcp', 'add', '--scope', 'user', 'later', '--', 'later');
    if (withReceipt) expect((await setup('--no-skill')).stdout).toContain('Nothing to change.');
    else rmSync(join(home, '.gangway'), { recursive: true });

    expect((await setup('--uninstall')).code).toBe(0);
    expect(text(CODEX)).toBe(`${TOML}\n# Later\n[later]\na = 1\n`);
    expect(text('.claude/CLAUDE.md')).toBe(`${MARKDOWN}\nLater.\n`);
    expect(Object.keys(JSON.parse(text(CLAUDE)).mcpServers)).toEqual(['other', 'later']);
    expect(text('.claude/skills/delegate-to-dsh/SKILL.md')).toContain('My rule.');
    expect(existsSync(join(home, '.agents/skills/delegate-to-dsh/SKILL.md'))).toBe(false);
  }
});

it('shows a different or superseded entry, replaces it only when told to, and gives it back', async () => {
  const old = `[mcp_servers.dsh_collab]\ncommand = "old"\nenv = { API_KEY = "s3cret" }\n\n[mcp_servers."gangway-agy"]\ncommand = "mine"\n\n[tui]\n`;
  const { setup, snapshot, text, home, real } = createCaller({
    [CODEX]: old,
    '.agents/skills/delegate-to-dsh/SKILL.md': 'Mine.',
  });
  const before = snapshot(true);
  const refused = await setup();
  expect(refused).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('"old"'),
    stderr: expect.stringContaining('add --replace to'),
  });
  expect(refused.stdout).not.toContain('s3cret');
  expect((await setup('--replace')).stderr).toContain('add --replace-skill');
  expect(snapshot(true)).toEqual(before);

  expect((await setup('--replace', '--replace-skill')).code).toBe(0);
  const listed = JSON.parse((await real('codex', 'mcp', 'list', '--json')).stdout);
  expect(listed.map(({ name }) => name)).toEqual(['gangway-agy', 'gangway-dsh']);
  expect(text(CODEX)).toContain('[mcp_servers.gangway-dsh.tools.dsh_resolve_approval]\napproval_mode = "prompt"');
  expect(
    readdirSync(join(home, '.gangway/setup/backups')).map((name) => text(`.gangway/setup/backups/${name}`)),
  ).toContain(old);

  appendFileSync(join(home, CODEX), '# Later\n');
  await setup('--uninstall');
  expect(text(CODEX)).toMatch(/"mine".*# Later.*dsh_collab.*s3cret/s);
  expect(text(CODEX)).not.toContain('gangway-dsh');
  expect(text('.agents/skills/delegate-to-dsh/SKILL.md')).toBe('Mine.');
});

it('registers for one project or in a named file, and uninstalls just the part that is named', async () => {
  const { setup, real, read, project, text, home } = createCaller();
  const custom = join(home, 'other dir', 'c.toml');
  await setup('--project', '--preset', 'minimal', '--wait-sec', '7200', '--policy');
  await setup('--config', custom, '--servers', 'dsh', '--skill-path', join(home, 'skill'));
  expect((await real('claude', 'mcp', 'get', 'gangway-dsh')).stdout).toMatch(/Project config.*Timeout: 86520000ms/s);
  expect(JSON.parse(read('.mcp.json')).mcpServers['gangway-dsh'].env).toEqual({
    GANGWAY_WAIT_SEC: '7200',
    DSH_BRIDGE_AGENT_PRESET: 'minimal',
  });
  expect(text('skill/agents/openai.yaml')).toContain('DSH');

  await setup('--uninstall', '--project');
  expect(readdirSync(project)).toEqual([]);
  expect(text('other dir/c.toml')).toContain('gangway-dsh');
  await setup('--uninstall');
  expect([existsSync(dirname(custom)), existsSync(join(home, 'skill'))]).toEqual([false, false]);
});

it('uninstalls an entry that is older than its receipt', async () => {
  const { setup, text, home } = userWith(SAVED_AS.plain);
  await setup('--servers', 'agy');
  rmSync(join(home, '.gangway'), { recursive: true });
  await setup();
  expect((await setup('--uninstall')).code).toBe(0);
  expect(text(CODEX)).toBe(TOML);
  expect(text(CLAUDE)).not.toContain('gangway');
});

it('keeps the address, the preset, the wait and the approval of an earlier run until an option changes them', async () => {
  const { setup, text } = createCaller();
  const variables = () => JSON.parse(text(CLAUDE)).mcpServers['gangway-dsh'].env;
  await setup('--host', NOT_DSH, '--preset', 'minimal', '--wait-sec', '90', '--approve-tools');
  expect((await setup('--replace')).stdout).toContain('Nothing to change.');
  expect(text(CODEX)).toMatch(/"approve".*"approve".*dsh_resolve_approval\]\napproval_mode = "prompt"/s);
  await setup('--no-preset', '--no-approve-tools');
  expect(text(CODEX)).not.toContain('"approve"');
  expect(variables()).toEqual({ DSH_HOST_URL: NOT_DSH, GANGWAY_WAIT_SEC: '90' });
});

it('shows an entry without the secrets in its arguments, addresses and variables', () => {
  const entry = {
    args: ['--api-key', 's3cret', '--token=s3cret', '--header', 'Authorization: Bearer s3cret', 'serve'],
    env: { URL: `${NOT_DSH}/?token=s3cret`, PROXY: 'http://me:s3cret@proxy', MY_KEY: 's3cret', MODE: 'fast' },
  };
  const shown = JSON.stringify(withoutSecrets(entry));
  expect(shown).not.toContain('s3cret');
  for (const part of ['--api-key', 'serve', NOT_DSH, '@proxy', 'fast']) expect(shown).toContain(part);
});

it('does not wait for a daemon that a program leaves holding its output', async () => {
  const leaveDaemon = `const daemon = child_process.spawn(process.execPath, ['-e', 'setTimeout(() => {}, 200_000)'], { stdio: 'inherit' });
    daemon.unref();
    process.stdout.write(String(daemon.pid));`;
  const { ok, output } = await runProgram(process.execPath, ['-e', leaveDaemon], {});
  expect({ ok, output }).toEqual({ ok: true, output: expect.stringMatching(/^[1-9]\d*$/) });
  process.kill(Number(output));
});

it.skipIf(process.platform === 'win32').each([
  ['an early DSH, which uses a shell', `spec.startsWith('"')`],
  ['a later DSH, which uses none', `!spec.includes('"')`],
])('on Windows, adds a plugin from a home with a space through %s', async (_name, accepts) => {
  const home = writeFiles(scratchDir(), {
    'dsh.cjs': `const spec = process.argv.at(-1);
      if (${accepts}) require('fs').writeFileSync(__dirname + '/added', spec); else process.exit(1);`,
  });
  const dsh = installProgram(home, 'dsh', [join(home, 'dsh.cjs')]);
  await manage(process, { dsh, dshHome: home, name: 'web' }, 'add', ['file:C:/Jo Ann/preset'], 'win32');
  expect(readFileSync(join(home, 'added'), 'utf8')).toContain('file:C:/Jo Ann/preset');
});

it('removes the policy block alone for --no-policy', async () => {
  const { setup, text } = userWith(SAVED_AS.plain);
  await setup('--policy');
  await setup('--no-policy');
  expect([text('.codex/AGENTS.md'), text('.claude/CLAUDE.md')]).toEqual([MARKDOWN, MARKDOWN]);
  expect(text(CODEX)).toContain('gangway-agy');
});

it('saves a sign-in, and never writes a key, changes agy or chooses for the user', async () => {
  const settings = '.gemini/antigravity-cli/settings.json';
  const { setup, env, json, snapshot, text, sim } = createCaller({ [settings]: '{ "theme": "dark" }' });
  Object.assign(env, { GANGWAY_SIGN_IN: undefined, GEMINI_API_KEY: 's3cret' });
  await setup();
  expect(await json(['run', 'Hello.'])).toMatchObject({ status: 'SIGN_IN_REQUIRED' });
  await setup('--sign-in', 'api-key', '--model-provider');
  expect(await json(['run', 'Hello.'])).toMatchObject({ status: 'SUCCESS' });
  expect(JSON.stringify(snapshot(true))).not.toContain('s3cret');
  expect(text(settings)).toBe('{ "theme": "dark" }');

  Object.assign(env, { AGY_LLM_GATEWAY_URL: NOT_DSH, AGY_LLM_GATEWAY_API_KEY: 's3cret' });
  await setup('--sign-in', 'gateway');
  expect(await json(['run', 'Hello.'])).toMatchObject({ status: 'SUCCESS' });
  expect(sim.log().starts.map(({ signIn }) => signIn)).toEqual(['api-key', 'gateway']);
  expect(text(CODEX)).toContain('"AGY_LLM_GATEWAY_API_KEY"');
  expect(JSON.stringify(snapshot(true))).not.toContain('s3cret');
});

it('writes nothing for --dry-run or --print-json, or without a terminal and --yes', async () => {
  const { gangway, snapshot } = userWith(SAVED_AS.plain);
  const before = snapshot(true);
  const planned = await gangway([
    'setup',
    '--dry-run',
    '--sign-in',
    'personal',
    '--plugins',
    'preset',
    '--default-preset',
  ]);
  expect(planned).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/may suspend.*gangway-dsh in Codex.*add the plugin.*Nothing was changed/s),
  });
  expect(JSON.parse((await gangway(['setup', '--print-json'])).stdout).mcpServers['gangway-agy'].args).toEqual([
    bin,
    'mcp',
    'agy',
  ]);
  expect(await gangway(['setup'])).toMatchObject({ code: 1, stderr: expect.stringContaining('add --yes') });
  expect(snapshot(true)).toEqual(before);
});

it.each([
  [{ [CODEX]: 'a = 1\nb = yes\n' }, [], /config.toml is not valid TOML \(near line 2/],
  [{ [CODEX]: 'mcp_servers = { a = { command = "a" } }\n' }, [], /line 1, sets mcp_servers inline/],
  [{ [CODEX]: '[mcp_servers]\ngangway-agy.command = "a"\n' }, ['--replace'], /line 2, sets mcp_servers inline/],
  [{ [CODEX]: Buffer.from('\uFEFFa = 1', 'utf16le') }, [], /not UTF-8/],
  [{ [CLAUDE]: '{ // Mine\n}' }, [], /claude.json is not valid JSON \(line 1/],
  [{ [CLAUDE]: '{"mcpServers": []}' }, [], /"mcpServers" in .* does not hold/],
  [{ [CLAUDE]: '{"mcpServers": null}' }, [], /has null where/],
  [{ [CLAUDE]: '{"mcpServers": {}, "mcpServers": {}}' }, [], /write it once/],
  [{ '.claude/CLAUDE.md': '<!-- gangway:begin -->\nMine' }, ['--policy'], /once each, or neither/],
  [{}, ['--host', `${NOT_DSH}/?token=s3cret`], /bare origin(?!.*s3cret).*gangway login/],
  [{}, ['--plugins', 'presets'], /choose from preset, indicator/],
  [{}, ['--uninstall', '--policy'], /use --no-policy/],
  [{}, ['--uninstall', '--default-preset'], /cannot single out that part/],
  [{}, ['--uninstall', '--no-skill'], /cannot single out that part/],
  [{}, ['--default-preset'], /add --plugins preset/],
  [{}, ['--plugins', 'preset', '--dsh', 'no-such-dsh'], /dsh program was not found/],
])('stops before any change, with one sentence: %j %j', async (files, args, sentence) => {
  const { setup, snapshot } = createCaller(files);
  const before = snapshot(true);
  const { code, stderr } = await setup(...args);
  expect({ code, lines: stderr.trimEnd().split('\n') }).toEqual({ code: 1, lines: [expect.stringMatching(sentence)] });
  expect(snapshot(true)).toEqual(before);
});

it("installed from npm and run by npx, takes the plugins from npm and registers a copy that outlives npx's cache", async () => {
  const { home, env, text } = createCaller();
  const installed = writeFiles(join(home, '_npx/1/node_modules/@dsh-gangway/cli'), {
    'package.json': '{"type":"module"}',
  });
  cpSync(dirname(bin), join(installed, 'dist'), { recursive: true });
  writeFiles(home, { 'dsh.cjs': "require('fs').writeFileSync(__dirname + '/args', process.argv.slice(2).join(' '))" });
  const args = [
    'setup',
    '--yes',
    '--skip-doctor',
    '--plugins',
    'indicator',
    '--dsh',
    installProgram(home, 'recorder', [join(home, 'dsh.cjs')]),
  ];
  expect(
    (await launch(process.execPath, [join(installed, 'dist/bin.js'), ...args], { env, input: '' }).ended).code,
  ).toBe(0);
  expect(text('args')).toBe('plugin --profile web add @dsh-gangway/indicator');

  rmSync(join(home, '_npx'), { recursive: true });
  const entry = JSON.parse(text(CLAUDE)).mcpServers['gangway-agy'];
  expect((await launch(entry.command, [entry.args[0], '--version'], { env, input: '' }).ended).code).toBe(0);
});

it.runIf(hasTerminal)('guides a person, and leaves alone a file that changes while they read the plan', async () => {
  const { terminal, text, home, env } = userWith(SAVED_AS.plain);
  env.GANGWAY_SIGN_IN = undefined;
  const { child, printed, ended } = terminal(['setup', '--skip-doctor']);
  const UP = '\x1b[A';
  const answers = {
    'Which programs': '\r',
    'What should they': '\r',
    'without asking': 'y',
    'removable block': 'y',
    'Which plugins': '\r',
    'How does your agy': `${UP}${UP}\r`,
    'Go ahead?': '\r',
  };
  for (const [question, keys] of Object.entries(answers)) {
    await expect.poll(() => printed.stdout).toContain(question);
    if (question === 'Go ahead?') writeFiles(home, { [CLAUDE]: '{"meanwhile":true}' });
    child.stdin.write(keys);
  }
  expect(await ended).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('.claude.json has changed since setup read it'),
  });
  expect(text(CLAUDE)).toBe('{"meanwhile":true}');
  expect(text('.gangway/config.yaml')).toContain('signIn: enterprise');
  expect(text('.codex/AGENTS.md')).toContain('agy_run');
  expect(text(CODEX)).toContain('default_tools_approval_mode = "approve"');
});
