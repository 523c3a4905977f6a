import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { installSim } from '@dsh-gangway/agy-sim';
import { GENERATIONS, launchBrowser } from '@dsh-gangway/dsh-testbed';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { commandToType, terminalsFor } from '../src/settings/terminal.ts';
import { createBed } from './bed.ts';

const PAGE = 'Antigravity CLI';
let browser;

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

describe.skipIf(process.platform !== 'linux').each(GENERATIONS)('the settings page on DSH %s', (generation) => {
  const onRc8 = generation === 'rc.8' ? it : () => {};
  let bed, web, tab, page, bin;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const field = (name) => page.getByLabel(name, { exact: true });
  const saved = () => readFileSync(join(bed.home, 'config.yaml'), 'utf8');

  /** A terminal that notes its arguments and runs them. It is the only program on DSH's PATH. */
  function installTerminal() {
    writeFiles(bin, {
      xterm: `#!/bin/sh\nprintf '%s\\n' "$PWD" "$@" > ${bin}/ran\nshift\n"$@" --version >> ${bin}/ran\nexit 0\n`,
    });
    chmodSync(join(bin, 'xterm'), 0o755);
  }

  async function reopen() {
    await page.keyboard.press('Escape');
    await tab.openSettings(PAGE);
    await button('Verify').waitFor();
  }

  beforeAll(async () => {
    bin = scratchDir('bin');
    bed = await createBed({ generation });
    web = await bed.web({ env: { PATH: bin, DISPLAY: ':99', GANGWAY_WAIT_SEC: '7' } });
    tab = await browser.open(web.url);
    ({ page } = tab);
  });
  beforeEach(() => {
    bed.configure();
    for (const name of ['xterm', 'ran']) rmSync(join(bin, name), { force: true });
  });
  afterAll(async () => {
    await tab?.close();
    await bed?.close();
  });

  it("shows agy's path, version and sign-in, and verifies it and reads the quota without a prompt", async () => {
    bed.sim.configure({ quota: { 'gemini-5h': 0.42, '3p-weekly': 0.08 } });
    await reopen();
    const card = await page.getByRole('region', { name: 'agy', exact: true }).innerText();
    for (const fact of ['1.5.23', bed.sim.path, 'Enterprise account']) expect(card).toContain(fact);
    expect(bed.sim.log().probes.map(({ name }) => name)).not.toContain('usage');

    await button('Verify').click();
    await page.getByText('Models available: 5.').waitFor();
    await page.getByText('42% left').waitFor();
    expect([bed.sim.log().starts, tab.errors]).toEqual([[], []]);
  });

  onRc8('follows both themes and both languages', async () => {
    const chinese = await browser.open(web.url, { language: 'zh' });
    await chinese.openSettings(PAGE);
    await reopen();
    for (const [each, label] of [
      [tab, 'Context window'],
      [chinese, '上下文窗口'],
    ]) {
      const red = () =>
        each.page.getByLabel(label).evaluate((input) => Number(/\d+/.exec(getComputedStyle(input).color)));
      for (const theme of ['dark', 'light']) {
        await each.setTheme(theme);
        await expect.poll(async () => ((await red()) > 128 ? 'dark' : 'light')).toBe(theme);
      }
      expect(await each.page.locator('.gwp').innerText()).not.toMatch(/\w\.hint|(signIn|effort|prewarm|sandbox)\.\w/);
      expect(each.errors).toEqual([]);
    }
    await chinese.close();
  });

  onRc8('saves only what was changed, keeps the comments, and refuses a bad value', async () => {
    const before = `# Mine\nagyPath: ${bed.sim.path} # the simulator\n\n# Patience\nidleSec: 60 # a minute\n`;
    writeFiles(bed.home, { 'config.yaml': before });
    await reopen();
    await page.getByText('Needs sign-in').waitFor();
    expect(await field('MCP wait').isDisabled()).toBe(true);

    await field('Idle time').fill('soon');
    await button('Save').click();
    await page.getByText('idleSec cannot be "soon"').waitFor();
    expect(saved()).toBe(before);

    await field('Idle time').fill('90');
    await field('Sign-in').selectOption('personal');
    await field('Variables to pass on').fill('ONE\n\n TWO ');
    await button('Save').click();
    await page.getByText('Saved.').waitFor();
    expect(saved()).toBe(`${before.replace('60', '90')}signIn: personal\npassEnv:\n  - ONE\n  - TWO\n`);
    await page.getByText('Set up', { exact: true }).waitFor();

    await field('Idle time').fill('');
    await button('Save').click();
    await expect.poll(() => field('Idle time').inputValue()).toBe('300');
    expect(saved()).not.toContain('idleSec: 90');
    for (const comment of ['# Mine', '# the simulator', '# Patience', '# a minute']) expect(saved()).toContain(comment);
  });

  onRc8('says what is wrong with a signed-out agy, an old one, a missing one and a broken file', async () => {
    bed.sim.configure({ startupFailure: 'auth' });
    await reopen();
    await button('Verify').click();
    await page.locator('.gwp-error', { hasText: /sign in|authentication/i }).waitFor();
    bed.sim.configure({ startupFailure: undefined });

    bed.configure({ agyPath: installSim({ home: scratchDir('old'), version: '1.3.5' }).path });
    await reopen();
    await page.getByText('too old').waitFor();

    bed.configure({ agyPath: join(bin, 'absent') });
    await reopen();
    await page.getByText('There is no program').waitFor();
    expect(await field('Path of agy').inputValue()).toBe(join(bin, 'absent'));

    writeFiles(bed.home, { 'config.yaml': 'idle: 5' });
    await reopen();
    await page.getByText('config.yaml, line 1').waitFor();
  });

  onRc8('opens a terminal that runs agy and nothing else, or else shows the command', async () => {
    const dir = join(bin, "it's; $(touch oops)");
    mkdirSync(dir);
    symlinkSync(bed.sim.path, join(dir, 'agy'));
    bed.configure({ agyPath: join(dir, 'agy') });
    await reopen();
    await button('Sign in…').click();
    await page.getByText('No terminal could be opened').waitFor();
    expect(await page.locator('.gwp-command code').innerText()).toBe(`'${bin}/it'\\''s; $(touch oops)/agy'`);

    installTerminal();
    await button('Sign in…').click();
    await page.getByText('in the terminal that opened').waitFor();
    await expect.poll(() => readFileSync(join(bin, 'ran'), 'utf8')).toContain(`\n${dir}/agy\n`);
    await expect.poll(() => bed.sim.log().starts.map(({ argv }) => argv)).toEqual([[]]);
    expect(existsSync(join(bed.env.HOME, 'oops'))).toBe(false);
  });

  it('lets no page of another origin press the sign-in button, and takes no command from its own', async () => {
    installTerminal();
    const other = createServer((_, response) => response.setHeader('content-type', 'text/html').end('<p>Settings</p>'));
    await new Promise((resolve) => other.listen(0, '127.0.0.1', resolve));
    const origin = `http://127.0.0.1:${other.address().port}`;
    const stranger = await browser.open(origin);
    const url = `${web.url}/api/gangway-provider/signIn`;
    const json = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"command":"touch","args":["oops"]}',
    };
    const press = ([target, request]) =>
      fetch(target, request).then(
        ({ status }) => status,
        () => 'blocked',
      );
    expect(await stranger.page.evaluate(press, [url, json])).toBe('blocked');
    await stranger.page.evaluate(press, [url, { ...json, mode: 'no-cors' }]);
    expect(await press([url, { ...json, headers: { ...json.headers, origin } }])).toBe(403);
    await stranger.close();
    other.close();
    expect(existsSync(join(bin, 'ran'))).toBe(false);

    expect(await page.evaluate(press, [url, json])).toBe(200);
    await expect
      .poll(() => readFileSync(join(bin, 'ran'), 'utf8'))
      .toBe(`${bed.env.HOME}\n-e\n${bed.sim.path}\n1.5.23\n`);
  });
});

describe('the terminal on other systems', () => {
  it('is Terminal on macOS, a new console on Windows, and none without a display', () => {
    expect(terminalsFor('/a b/agy', {}, 'darwin')).toMatchObject([
      { command: '/usr/bin/open', args: ['-a', 'Terminal', '/a b/agy'] },
    ]);
    const path = "C:\\A & B's\\agy.exe";
    const [windows] = terminalsFor(path, { SystemRoot: 'D:\\Win' }, 'win32');
    expect(windows).toMatchObject({ command: 'D:\\Win\\System32\\cmd.exe', env: { GANGWAY_AGY_PATH: path } });
    expect(windows.args.join(' ')).not.toContain('A & B');
    expect(commandToType(path, 'win32')).toBe("& 'C:\\A & B''s\\agy.exe'");
    expect(terminalsFor('/bin/agy', {}, 'linux')).toEqual([]);
  });

  it("is never looked for in a relative directory, which could be a project's", () => {
    expect(terminalsFor('/bin/agy', { DISPLAY: ':0', PATH: '.:/usr/bin::bin' }, 'linux')[0].env.PATH).toBe('/usr/bin');
  });
});
