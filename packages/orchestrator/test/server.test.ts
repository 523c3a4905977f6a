/** What holds without any DSH. Defaults are tested as decisions, so that nothing here dials a real address. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { scratchDir, scratchEnv } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { defineTools } from '../src/definitions.ts';
import { findDesktop } from '../src/host/desktop.ts';
import { APPROVAL_TOOL, checkHost, readSettings, SKILLS } from '../src/setup.ts';
import { BIN, startServer } from './world.ts';

describe('the server', () => {
  let requests = 0;
  let respond = (request) => request.destroy();
  const notDsh = createServer((request, response) => ++requests && respond(request, response));
  let env, dsh;
  beforeAll(async () => {
    await once(notDsh.listen(0, '127.0.0.1'), 'listening');
    env = { ...scratchEnv(), DSH_HOST_URL: `http://127.0.0.1:${notDsh.address().port}` };
    dsh = await startServer(env);
  });
  afterAll(async () => {
    await dsh.close();
    notDsh.close().closeAllConnections();
  });

  it('lists fifteen tools in under 8 KB without touching the Host', async () => {
    const listed = await dsh.client.listTools();
    const having = (hint) =>
      listed.tools
        .filter(({ annotations }) => annotations[hint])
        .map(({ name }) => name.slice(4))
        .sort();
    expect([listed.tools.length, requests]).toEqual([15, 0]);
    expect(JSON.stringify(listed).length).toBeLessThan(8000);
    expect(having('readOnlyHint')).toEqual([
      'changes',
      'find_sessions',
      'host_status',
      'list',
      'status',
      'tail',
      'wait',
    ]);
    expect(having('destructiveHint')).toEqual(['cancel', 'release_workspace', 'resolve_approval', 'undo']);
    expect(listed.tools.every(({ annotations }) => annotations.openWorldHint === false)).toBe(true);
    expect(listed.tools.find(({ name }) => name === APPROVAL_TOOL)._meta).toEqual({
      'anthropic/requiresUserInteraction': true,
    });
  });

  it('tells a model the defaults and ranges, with the wait that is configured', async () => {
    const patient = await startServer({ ...env, GANGWAY_WAIT_SEC: '600' });
    onTestFinished(patient.close);
    const { tools } = await patient.client.listTools();
    const schemaOf = (tool) => tools.find(({ name }) => name === tool).inputSchema;
    expect(schemaOf('dsh_delegate').required).toEqual(['prompt', 'cwd']);
    expect(schemaOf('dsh_delegate').properties.waitSeconds.description).toBe('0-3600, default 600');
    expect(schemaOf('dsh_wait').properties.timeoutSec.description).toBe('0-3600, default 600');
    expect(schemaOf('dsh_tail').properties.maxEvents.description).toBe('1-500, default 50');
  });

  it('reads every spelling of an argument that has one meaning', async () => {
    expect((await dsh.list({ cwd: '', limit: '5' })).text).toBe('tasks=0');
    expect((await dsh.list({ cwd: null, limit: null })).text).toBe('tasks=0');
  });

  it.each([
    ['delegate', { prompt: ' \n', cwd: '/' }, 'parameter=prompt\nThe prompt is empty'],
    ['delegate', { prompt: 'Hello', cwd: '/', model: 'pro' }, 'dsh_delegate has no parameter "model"; use prompt'],
    ['cancel', { taskId: 'dsh_000000000000', scope: 'everything' }, 'give turn, queue or all'],
    ['delegate', { prompt: 'Hello' }, 'The cwd is missing'],
    ['list', { limit: 51 }, 'from 1 to 50'],
    ['wait', {}, 'Give taskId'],
    ['status', { taskId: '../logins/x' }, 'dsh_list shows the tasks'],
  ])('refuses bad input to %s with the remedy (%#)', async (tool, args, remedy) => {
    expect(await dsh[tool](args)).toMatchObject({ isError: true, text: expect.stringContaining(remedy) });
  });

  it('names another program on the port, and a Host that hangs', async () => {
    // A connection kept alive could still be in use when a later test takes this server down.
    respond = (_, response) => response.setHeader('connection', 'close').end('<html>');
    expect(await dsh.host_status()).toMatchObject({ cause: 'bad_reply', text: expect.stringContaining('is not DSH') });
    expect((await checkHost(env)).verdict).toBe('incompatible');
    respond = () => {};
    const impatient = await startServer({ ...env, DSH_REQUEST_TIMEOUT_MS: '50' });
    onTestFinished(impatient.close);
    expect((await impatient.host_status()).text).toContain('no reply in 50 ms');
  });

  it('exits when its input closes', async () => {
    const server = spawn(process.execPath, [BIN], { env });
    server.stdin.end();
    expect(await once(server, 'exit')).toEqual([0, null]);
  });

  it('says how to start a Host that is down, as a normal result', async () => {
    notDsh.close().closeAllConnections();
    expect(await dsh.host_status()).toMatchObject({
      availability: 'host_unreachable',
      isError: undefined,
      text: expect.stringContaining('"dsh web"'),
    });
    expect(await dsh.delegate({ prompt: 'Hello', cwd: scratchDir() })).toMatchObject({
      error: 'host_unreachable',
      prompt: 'not_sent',
    });
    expect((await dsh.list()).text).toBe('tasks=0');
  });
});

describe('settings', () => {
  it.each([
    [{}, { source: 'default', origin: 'http://127.0.0.1:3080' }],
    [{ DSH_HOST_URL: '', DSH_HOST_MODE: 'desktop-auto' }, { source: 'discovered' }],
    [
      { DSH_HOST_URL: 'http://[::1]:4000/', DSH_HOST_MODE: 'desktop-auto' },
      { source: 'configured', origin: 'http://[::1]:4000' },
    ],
    [
      { DSH_HOST_URL: 'https://dsh.example', DSH_ALLOW_REMOTE_HOST: 'true' },
      { source: 'configured', origin: 'https://dsh.example' },
    ],
  ])('choose the address from %j', (env, address) => {
    expect(readSettings(env).address).toEqual(address);
  });

  it.each([
    [{ DSH_HOST_URL: 'http://127.0.0.1.example:3080' }, 'DSH_ALLOW_REMOTE_HOST'],
    [{ DSH_HOST_URL: 'localhost:4000' }, 'must be an http address'],
    [{ DSH_HOST_URL: 'http://localhost:4000/?token=hidden' }, 'gangway login'],
    [{ DSH_HOST_URL: 'http://user:hidden@localhost:4000' }, 'bare origin'],
    [{ DSH_HOST_MODE: 'scan' }, 'static or desktop-auto'],
    [{ DSH_REQUEST_TIMEOUT_MS: '30s' }, 'milliseconds'],
    [{ DSH_BRIDGE_TIME_ZONE: 'Mars/Base' }, 'IANA'],
  ])('refuse %j without quoting a secret', (env, remedy) => {
    expect(() => readSettings(env)).toThrow(remedy);
    expect(() => readSettings(env)).not.toThrow('hidden');
  });
});

describe('finding DSH Desktop, on a simulated Windows', () => {
  const PROCESSES = '41 C:\\Apps\\DSH Desktop\\DSH Desktop.exe\r\n42 C:\\Apps\\Other.exe\r\n';
  const NETSTAT = [
    '  TCP    127.0.0.1:5001     0.0.0.0:0          ABHÖREN        41',
    '  TCP    [::1]:5002         [::]:0             LISTENING      41',
    '  TCP    0.0.0.0:5003       0.0.0.0:0          LISTENING      41',
    '  TCP    127.0.0.1:5004     127.0.0.1:6000     ESTABLISHED    41',
    '  TCP    127.0.0.1:5005     0.0.0.0:0          LISTENING      42',
    '  TCP    127.0.0.1:5006     0.0.0.0:0          LISTENING      141',
  ].join('\r\n');
  const windows = (processes = PROCESSES) => ({
    platform: 'win32',
    runSystem: async (program) => (program === 'netstat.exe' ? NETSTAT : processes),
  });

  it("probes only that program's loopback listeners", async () => {
    const probed = [];
    expect(await findDesktop(async (origin) => probed.push(origin) === 2, windows())).toBe('http://[::1]:5002');
    expect(probed).toEqual(['http://127.0.0.1:5001', 'http://[::1]:5002']);
  });

  it.each([
    ['unsupported_platform', { ...windows(), platform: 'darwin' }, true],
    ['desktop_not_running', windows(''), true],
    ['desktop_host_not_found', windows(), false],
    ['ambiguous_desktop_host', windows(), true],
  ])('reports %s rather than guess', async (code, machine, answers) => {
    await expect(findDesktop(async () => answers, machine)).rejects.toMatchObject({ code });
  });
});

describe('what the command line takes', () => {
  it.each(Object.values(SKILLS))('a skill for $skillsDir that names only real tools', ({ name, files }) => {
    expect(files['SKILL.md']).toMatch(new RegExp(`^---\\nname: ${name}\\ndescription: [^:\\n]+\\n---\\n`));
    expect(Object.keys(defineTools(50))).toEqual(
      expect.arrayContaining([...new Set(files['SKILL.md'].match(/dsh_[a-z_]+/g))]),
    );
  });

  it('loads without the MCP SDK', () => {
    const withImports = (name) => {
      const code = readFileSync(join(dirname(BIN), name), 'utf8');
      return code + [...code.matchAll(/(?:from|import) "(\.\/[^"]+)"/g)].map(([, path]) => withImports(path)).join('');
    };
    expect(['setup.js', 'index.js'].map((entry) => withImports(entry).includes('tools/list'))).toEqual([false, true]);
  });
});
