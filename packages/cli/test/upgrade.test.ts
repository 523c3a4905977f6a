/** Setup over what is already there: the work of an earlier Gangway, links into dotfiles, and a Node that moves. */
import { createHash } from 'node:crypto';
import { copyFileSync, cpSync, linkSync, lstatSync, mkdirSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { createCaller } from './callers.ts';
import { bin, launch } from './user.ts';

const CODEX = '.codex/config.toml';
const AGY_SETTINGS = '.gemini/antigravity-cli/settings.json';

/** What 0.1.0 left after `setup --servers agy --callers all --project --policy --model-provider`. */
function installRelease({ home, project }) {
  const start = { command: '/old/node', args: ['/old/bin.js', 'mcp', 'agy'], env: { GANGWAY_WAIT_SEC: '90' } };
  const inClaude = { type: 'stdio', ...start, timeout: 3_720_000 };
  const server = (caller, format, table, value) => {
    return { kind: 'server', label: `the server gangway-agy in ${caller}`, format, key: [table, 'gangway-agy'], value };
  };
  const written = [
    [
      join(home, CODEX),
      `[mcp_servers.gangway-agy]\ncommand = "/old/node"\nargs = ${JSON.stringify(start.args)}\nenv.GANGWAY_WAIT_SEC = "90"\n`,
      server('Codex', 'toml', 'mcp_servers', start),
    ],
    [
      join(project, '.mcp.json'),
      JSON.stringify({ mcpServers: { 'gangway-agy': inClaude } }),
      server('Claude Code', 'json', 'mcpServers', inClaude),
    ],
    [
      join(project, 'CLAUDE.md'),
      '<!-- gangway:begin -->\nOld advice\n<!-- gangway:end -->\n',
      { kind: 'policy', label: 'the agy policy block', format: 'markdownBlock', key: ['gangway'], value: 'Old advice' },
    ],
    [
      join(home, AGY_SETTINGS),
      '{"modelProvider":"gemini"}',
      { kind: 'preference', label: 'modelProvider', format: 'json', key: ['modelProvider'], value: 'gemini' },
    ],
  ];
  const files = written.map(([path, text, setting]) => {
    writeFiles('', { [path]: text });
    const digest = createHash('sha256').update(text).digest('hex').slice(0, 24);
    return [path, { settings: [{ ...setting, path }], written: digest }];
  });
  const receipt = { files: Object.fromEntries(files), profiles: {}, format: 1 };
  writeFiles(home, { '.gangway/setup/receipt.json': JSON.stringify(receipt) });
}

it('brings the work of 0.1.0 up to date unasked, keeps what was added to it, and takes all of it back', async () => {
  const user = createCaller();
  const { setup, gangway, text, read, home, project } = user;
  writeFiles(project, { 'AGENTS.md': 'Ours.\n' });
  installRelease(user);
  const allowed = '[mcp_servers.gangway-agy.tools.agy_run]\napproval_mode = "approve"\n';
  writeFiles(home, { [CODEX]: `${text(CODEX)}\n${allowed}` });
  const { stdout } = await gangway(['doctor']);
  expect(stdout).toMatch(/warning +Codex +gangway-agy lacks omit_tools_from.*run: gangway setup --callers codex/);
  expect(stdout).toMatch(/warning +Codex +does not pass .*GANGWAY_SIGN_IN to gangway-agy/);
  expect(stdout).toMatch(/warning +Claude Code policy .*CLAUDE.md holds only the block, and hides any AGENTS.md/);

  const args = ['--callers', 'all', '--servers', 'agy', '--project'];
  expect(await setup(...args)).toMatchObject({ code: 0, stderr: '' });
  for (const part of ['omit_tools_from', 'GANGWAY_WAIT_SEC = "90"', allowed]) expect(text(CODEX)).toContain(part);
  expect(JSON.parse(read('.mcp.json')).mcpServers['gangway-agy']).toMatchObject({ alwaysLoad: true });
  expect(readdirSync(project)).toEqual(['.claude', '.mcp.json', 'AGENTS.md']);
  expect(read('.claude/rules/gangway.md')).toContain('agy_run');
  expect((await setup(...args)).stdout).toContain('Nothing to change.');
  await setup(...args, '--replace');
  expect(text(CODEX)).not.toContain(allowed);

  expect((await setup('--uninstall')).code).toBe(0);
  expect(readdirSync(project)).toEqual(['AGENTS.md']);
  expect([CODEX, AGY_SETTINGS].flatMap((path) => readdirSync(dirname(join(home, path))))).toEqual([]);
});

it('asks before it replaces its own entry once a user has changed a value in it', async () => {
  const { setup, text, home } = createCaller();
  await setup('--callers', 'codex');
  writeFiles(home, { [CODEX]: text(CODEX).replace('startup_timeout_sec = 30', 'startup_timeout_sec = 5') });
  expect(await setup('--callers', 'codex')).toMatchObject({ code: 1, stderr: expect.stringContaining('--replace') });
});

describe.skipIf(process.platform === 'win32')('on POSIX', () => {
  function link(dir, path, target) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    symlinkSync(target, join(dir, path));
  }

  it('writes through links, once where two lead to one file, and takes it back to the byte', async () => {
    const files = { 'dots/codex.toml': 'a = 1\n', 'dots/claude.json': '{}', 'dots/RULES.md': 'Mine.\n' };
    const { setup, home, text } = createCaller({ ...files, '.agents/skills/mine/SKILL.md': '' });
    const links = {
      [CODEX]: '../dots/codex.toml',
      '.claude.json': 'dots/claude.json',
      '.codex/AGENTS.md': '../dots/RULES.md',
      '.claude/CLAUDE.md': '../.codex/AGENTS.md',
      '.claude/skills': '../.agents/skills',
    };
    for (const [path, target] of Object.entries(links)) link(home, path, target);
    expect(await setup('--policy')).toMatchObject({ code: 0, stderr: '' });
    for (const path of ['dots/codex.toml', 'dots/claude.json']) expect(text(path)).toContain('gangway-agy');
    expect(text('dots/RULES.md').match(/gangway:begin/g)).toHaveLength(1);
    expect((await setup('--policy')).stdout).toContain('Nothing to change.');

    expect((await setup('--uninstall')).code).toBe(0);
    expect(Object.keys(files).map(text)).toEqual(Object.values(files));
    expect(readdirSync(join(home, '.agents/skills'))).toEqual(['mine']);
    expect(Object.keys(links).filter((path) => !lstatSync(join(home, path)).isSymbolicLink())).toEqual([]);
  });

  it('follows a link to a file that is not there yet, and a file that has moved into dotfiles since', async () => {
    const { setup, home, text } = createCaller({ [CODEX]: 'a = 1\n' });
    link(home, '.claude.json', 'dots/claude.json');
    await setup();
    expect(text('dots/claude.json')).toContain('gangway-agy');
    renameSync(join(home, CODEX), join(home, 'codex.toml'));
    link(home, CODEX, '../codex.toml');
    expect((await setup('--wait-sec', '90')).code).toBe(0);
    await setup('--uninstall');
    expect(text(CODEX)).toBe('a = 1\n');
  });

  it("does not follow a project's link to a file of another kind outside it", async () => {
    const { setup, home, project, text } = createCaller({ '.profile': 'true\n' });
    link(project, 'CLAUDE.md', join(home, '.profile'));
    expect(await setup('--project', '--policy')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('remove the link'),
    });
    expect(text('.profile')).toBe('true\n');
  });

  it.each([
    ['nvm', ".nvm's/versions/node/v#/bin/node", '../../lib/node_modules/gangway'],
    ['fnm', '.local/share/fnm/node-versions/v#/installation/bin/node'],
    ['Volta', '.volta/tools/image/node/#/bin/node'],
    ['asdf and mise', '.asdf/installs/nodejs/#/bin/node'],
    ['Homebrew', 'brew/Cellar/node@22/#/bin/node'],
  ])('registers a command that survives an upgrade of Node under %s', async (manager, place, globalDir) => {
    const { home, env, text } = createCaller();
    const nodeOf = (version) => join(home, place.replace('#', version));
    const versionDir = (version) => join(home, place.split('#')[0] + version);
    const node = nodeOf('22.1.0');
    mkdirSync(dirname(node), { recursive: true });
    try {
      linkSync(process.execPath, node);
    } catch {
      copyFileSync(process.execPath, node);
    }
    const installed = globalDir && writeFiles(join(node, globalDir), { 'package.json': '{"type":"module"}' });
    if (installed) cpSync(dirname(bin), installed, { recursive: true });
    if (manager === 'Homebrew') link(home, 'brew/opt/node@22', versionDir('22.1.0'));
    const args = [installed ? join(installed, 'bin.js') : bin, 'setup', '-y', '--skip-doctor', '--callers', 'claude'];
    await launch(node, args, { env, input: '' }).ended;

    renameSync(versionDir('22.1.0'), versionDir('22.2.0'));
    mkdirSync(versionDir('18.0.0'));
    if (manager === 'Homebrew') {
      link(home, 'brew/opt/new', versionDir('22.2.0'));
      renameSync(join(home, 'brew/opt/new'), join(home, 'brew/opt/node@22'));
    }
    const entry = JSON.parse(text('.claude.json')).mcpServers['gangway-agy'];
    const input = '{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n';
    expect((await launch(entry.command, entry.args, { env, input }).ended).stdout).toContain('"agy_run"');
  });
});
