import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installSim } from '@dsh-gangway/agy-sim';
import { scratchEnv, writeFiles } from '@dsh-gangway/test-kit';
import { describe, expect, it } from 'vitest';
import { agyEnvironment, agySettingsPath, decideSignIn, findAgy, runReport, withoutSignIn } from '../src/index.ts';
import { installDirs } from '../src/locate.ts';
import { setUp } from './setup.ts';

describe('finding agy', () => {
  it("looks in the installer's place, asks for the version once, and notices an update", async () => {
    const env = scratchEnv();
    const sim = installSim({ home: env.HOME, binDir: join(env.HOME, '.gemini', 'bin'), version: '1.5.1' });
    for (const _ of [1, 2]) expect(await findAgy({ env })).toMatchObject({ path: sim.path, version: '1.5.1' });
    expect(sim.log().probes).toHaveLength(1);
    installSim({ home: env.HOME, binDir: sim.binDir, version: '1.5.23' });
    expect((await findAgy({ env })).version).toBe('1.5.23');
  });

  it('gives the remedy for a missing or an ancient agy', async () => {
    const env = scratchEnv();
    await expect(findAgy({ env, command: join(env.HOME, 'agy') })).rejects.toThrow(
      /There is no program .*; install the Antigravity CLI/,
    );
    const { path } = installSim({ home: env.HOME, version: '1.1.14' });
    await expect(findAgy({ env, command: path })).rejects.toThrow(/needs agy 1.1.15 .*"agy update"/);
  });

  it("knows the installers' places on macOS and Windows", () => {
    expect(installDirs({ HOME: '/Users/u' }, 'darwin').slice(0, 2)).toEqual([
      '/Users/u/.local/bin',
      '/opt/homebrew/bin',
    ]);
    expect(installDirs({ USERPROFILE: 'C:\\U', LocalAppData: 'C:\\L' }, 'win32')).toEqual([
      'C:\\L\\agy\\bin',
      'C:\\U\\.gemini\\bin',
    ]);
  });
});

describe('the sign-in rule', () => {
  const KEY = { GEMINI_API_KEY: 'k' };
  const GATEWAY = { AGY_LLM_GATEWAY_URL: 'http://127.0.0.1:1', AGY_LLM_GATEWAY_API_KEY: 'k' };
  it.each([
    [undefined, {}, false, 'unchosen'],
    [undefined, KEY, false, 'unchosen'],
    [undefined, {}, true, 'unchosen'],
    [undefined, { AGY_ADC_AUTH: '1' }, false, 'cloud'],
    [undefined, GATEWAY, false, 'gateway'],
    ['gateway', { AGY_LLM_GATEWAY_API_KEY: 'k' }, false, 'incomplete'],
    ['gateway', { AGY_LLM_GATEWAY_URL: 'http://127.0.0.1:1' }, false, 'incomplete'],
    [undefined, KEY, true, 'api-key'],
    [undefined, { AGY_ADC_AUTH: 'true' }, false, 'cloud'],
    ['api-key', KEY, false, 'api-key'],
    ['api-key', { AGY_ADC_AUTH: 'true' }, true, 'incomplete'],
    ['cloud', KEY, true, 'incomplete'],
    ['personal', {}, false, 'personal'],
    ['enterprise', {}, false, 'enterprise'],
  ])('chosen %s with %j and modelProvider %s is %s', (chosen, variables, provider, expected) => {
    const env = { ...scratchEnv(), ...variables };
    if (provider) writeFiles(env.HOME, { '.gemini/antigravity-cli/settings.json': '{"modelProvider":"gemini"}' });
    const decision = decideSignIn(chosen, env);
    expect(decision.allowed ? decision.signIn : decision.reason).toBe(expected);
  });

  it.each(['api-key', 'cloud', 'gateway'])('makes runs and reports use %s, whatever else is set', async (signIn) => {
    const { env, pool, launch, sim } = await setUp();
    const all = { ...env, ...KEY, ...GATEWAY, AGY_ADC_AUTH: 'true' };
    const chosen = agyEnvironment(all, { signIn, essentialsOnly: true });
    await Promise.all([pool.run({ ...launch, env: chosen }, 'hi'), runReport(launch.agy, ['models'], { env: chosen })]);
    expect([sim.log().starts[0].signIn, sim.log().probes.at(-1).signIn]).toEqual([signIn, signIn]);
    expect(existsSync(agySettingsPath(env))).toBe(false);
    expect(Object.keys(withoutSignIn(chosen)).filter((name) => /KEY|GATEWAY|SIGN_IN/.test(name))).toEqual([]);
  });

  it.each([
    ['gateway', '1.2.14'],
    ['api-key', '1.4.9'],
  ])('refuses %s on agy %s, which would use the personal login', async (signIn, version) => {
    const { env, pool, launch } = await setUp({ version });
    const chosen = agyEnvironment({ ...env, ...KEY, ...GATEWAY }, { signIn });
    await expect(pool.run({ ...launch, env: chosen }, 'hi')).rejects.toMatchObject({ code: 'AGY_TOO_OLD' });
  });

  it("does not guess when agy's settings are broken", () => {
    const env = scratchEnv();
    writeFiles(env.HOME, { '.gemini/antigravity-cli/settings.json': '{"permissions":' });
    expect(() => decideSignIn('personal', env)).toThrow(/settings\.json; correct that file/);
  });
});

it("keeps the host's secrets from agy, but not its sign-in, its proxy or its keyring", () => {
  const kept = ['PATH', 'https_proxy', 'GEMINI_API_KEY', 'GNOME_KEYRING_CONTROL', 'NPM_TOKEN'];
  const forTools = ['SSH_AUTH_SOCK', 'GIT_CONFIG_KEY_0', 'PWD', 'EDITOR', 'GIT_AUTHOR_NAME'];
  const secret = [
    'DEEPSEEK_API_KEY',
    'DSH_HOME',
    'gh_token',
    'PGPASSWORD',
    'AWS_SECRET_ACCESS_KEY',
    'MYSQL_PWD',
    'DB_PASS',
  ];
  const env = Object.fromEntries([...kept, ...forTools, ...secret].map((name) => [name, 'x']));
  const names = (options) => Object.keys(agyEnvironment(env, { passEnv: ['NPM_TOKEN'], ...options }));
  expect(names()).toEqual([...kept, ...forTools, 'AGY_CLI_DISABLE_AUTO_UPDATE']);
  expect(names({ essentialsOnly: true })).toEqual([...kept, 'AGY_CLI_DISABLE_AUTO_UPDATE']);
});
