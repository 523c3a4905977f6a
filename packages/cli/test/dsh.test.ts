/** Setup, the doctor and login against the real DSH. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { script as agyScript } from '@dsh-gangway/agy-sim';
import { call, createTestbed, script, startGateway } from '@dsh-gangway/dsh-testbed';
import { writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { desktopHome } from '../src/setup/machine.ts';
import { createCaller, installProgram } from './callers.ts';

describe('one DSH, from setup to uninstall', { concurrent: false }, async () => {
  const user = createCaller();
  const { setup, json, gangway, env, home } = user;
  const bed = await createTestbed({
    baseEnv: env,
    env: { GANGWAY_PREWARM: 'off' },
    settings: { 'agent-presets': { default: 'minimal' } },
  });
  afterAll(() => bed.close());
  env.DSH_HOME = bed.dshHome;
  const settings = () => readFileSync(join(bed.dshHome, 'settings.yaml'), 'utf8');
  const before = settings();
  const flags = ['--plugins', 'all', '--default-preset'];
  let web;

  it('installs the plugins of this checkout, and a new session delegates under agy-first', async () => {
    expect(await setup(...flags)).toMatchObject({ code: 0, stderr: '' });
    expect(readdirSync(join(home, '.gangway/plugins'))).toHaveLength(4);
    expect((await setup(...flags)).stdout).toContain('Nothing to change.');

    web = await bed.web();
    env.DSH_HOST_URL = web.url;
    await web.createSession({ preset: 'agy-first' });
    const session = await web.createSession();
    const turn = await session.prompt(
      script(call('agy_run', { prompt: agyScript({ say: 'From agy.' }), mode: 'plan', background: false })),
    );
    expect(turn.text).toContain('From agy.');
    expect(bed.model.turns().at(-1).system).toContain('Prefer it for substantial work');
  });

  it('passes the doctor, which starts each server, names what the plugins found, and changes nothing', async () => {
    const [files, requests, starts] = [user.snapshot(), bed.model.requests.length, user.sim.log().messages.length];
    const { ok, hosts, findings } = await json(['doctor']);
    expect(findings.filter(({ level }) => level === 'problem')).toEqual([]);
    expect({ ok, hosts }).toEqual({ ok: true, hosts: [{ verdict: 'tested', origin: web.url, protocol: 'legacy' }] });
    const lines = findings.map(({ name, message }) => `${name}: ${message}`).join('\n');
    for (const part of [
      /^Codex: gangway-agy .* lists 11 tools/m,
      /^Claude Code: gangway-dsh .* lists 15 tools/m,
      /^Claude Code approvals: you answer .* in a form/m,
      /^preset: .*preset agy-first: folder/m,
      /^dsh: 0\.1\.0-rc\.8/m,
    ])
      expect(lines).toMatch(part);
    expect([user.snapshot(), bed.model.requests.length, user.sim.log().messages.length]).toEqual([
      files,
      requests,
      starts,
    ]);
  });

  it('logs in to the gateway double, privately and without keeping the token', async () => {
    const gateway = await startGateway(web.url);
    onTestFinished(() => gateway.close());
    const there = { env: { DSH_HOST_URL: gateway.url } };
    expect(await gangway(['doctor'], there)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/problem +DSH Host .*gangway login/),
    });
    expect(await gangway(['login', gateway.url], there)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no token'),
    });
    expect(await gangway(['login', gateway.loginUrl])).toEqual({
      code: 0,
      stdout: `Logged in to DSH at ${gateway.url}.\n`,
      stderr: expect.stringContaining(`--host ${gateway.url}`),
    });
    expect((await json(['doctor'], there)).hosts).toMatchObject([{ verdict: 'compatible-untested' }]);
    const dir = join(home, '.gangway/dsh/logins');
    const saved = join(dir, readdirSync(dir)[0]);
    expect(readFileSync(saved, 'utf8')).not.toContain(new URL(gateway.loginUrl).searchParams.get('token'));
    if (process.platform !== 'win32') expect(statSync(saved).mode & 0o77).toBe(0);
    expect((await gangway(['login', web.url])).stdout).toContain('needs no login');
  });

  it('uninstalls, and DSH still works', async () => {
    await web.stop();
    expect(await setup('--uninstall')).toMatchObject({ code: 0, stderr: '' });
    expect(settings()).toBe(before);
    expect(readFileSync(join(bed.dshHome, 'profiles/web/package.json'), 'utf8')).not.toContain('gangway');
    expect(readdirSync(join(home, '.gangway/plugins'))).toEqual([]);
    const session = await (await bed.web()).createSession();
    expect((await session.prompt(script('Alive.'))).text).toBe('Alive.');
  });
});

it('installs into DSH Desktop, and where a simulated later DSH refuses a profile says what to do and sets no default', async () => {
  const { setup, real, env, home, text } = createCaller();
  const desktop = desktopHome(env);
  await real('dsh', 'plugin', '--profile', 'desktop', '--version');
  env.DSH_HOME = desktop;
  await real('dsh', 'plugin', '--profile', 'web', '--version');
  env.DSH_HOME = undefined;
  const later = `const args = process.argv.slice(2);
    if (args[0] === '--version') console.log('0.2.2-rc.5');
    else if (args[2] === 'desktop') { console.error('error: not yours'); process.exitCode = 1; }
    else require('child_process').execFileSync('dsh', args, { shell: process.platform === 'win32' });`;
  const dsh = installProgram(home, 'later', [join(writeFiles(home, { 'later.cjs': later }), 'later.cjs')]);
  const patch = join(desktop, 'profiles/web/cordis.patch.yml');
  const before = readFileSync(patch, 'utf8');

  const { code, stderr } = await setup('--callers', 'none', '--plugins', 'preset', '--default-preset', '--dsh', dsh);
  expect(code).toBe(1);
  expect(stderr).toMatch(/add file:.*preset-\w+ in its Settings.*not yours.*is left alone/s);
  expect(text('.dsh/profiles/desktop/cordis.patch.yml')).not.toContain('agy-first');
  expect(existsSync(join(desktop, 'profiles/web/node_modules/@dsh-gangway/preset/dist/index.js'))).toBe(true);
  expect(readFileSync(patch, 'utf8')).toContain(
    '- id: agent-preset-registry\n  config:\n    default: standard\n    selectedDefault: agy-first\n',
  );
  expect((await setup('--uninstall')).code).toBe(0);
  expect(readFileSync(patch, 'utf8')).toBe(before);
});

it('knows where DSH Desktop lives on each system', () => {
  const env = { HOME: '/h', USERPROFILE: '/h', APPDATA: '/roaming' };
  expect(['win32', 'darwin', 'linux'].map((platform) => desktopHome(env, platform))).toEqual(
    ['/roaming', '/h/Library/Application Support', '/h/.config'].map((dir) => join(dir, 'dsh-desktop', 'harness')),
  );
});
