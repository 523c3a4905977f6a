import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { installSim } from '@dsh-gangway/agy-sim';
import { GENERATIONS, launchBrowser } from '@dsh-gangway/dsh-testbed';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { mergeList } from '../src/settings/edits.ts';
import { commandToType, terminalsFor } from '../src/settings/terminal.ts';
import { createBed, plan } from './bed.ts';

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
  const problemAt = (name) => page.locator('.gwp-row', { has: field(name) }).getByRole('alert');
  const saved = () => readFileSync(join(bed.home, 'config.yaml'), 'utf8');

  /** A terminal that notes its arguments and runs them. It is the only program on DSH's PATH. */
  function installTerminal() {
    writeFiles(bin, {
      xterm: `#!/bin/sh\nprintf '%s\\n' "$PWD" "$@" > ${bin}/ran\nshift\n"$@" --version >> ${bin}/ran\nexit 0\n`,
    });
    chmodSync(join(bin, 'xterm'), 0o755);
  }

  async function reopen() {
    if (await button('Discard').isVisible()) await button('Discard').dispatchEvent('click');
    await page.keyboard.press('Escape');
    await tab.openSettings(PAGE);
    await button('Verify').or(page.getByRole('alert')).first().waitFor();
  }

  beforeAll(async () => {
    bin = scratchDir('bin');
    bed = await createBed({ generation });
    web = await bed.web({
      env: { PATH: bin, DISPLAY: ':99', GANGWAY_WAIT_SEC: '7', GEMINI_API_KEY: 'not-a-real-key' },
    });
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
    await chinese.page.getByLabel('进程数').fill('1.5');
    await chinese.page.keyboard.press('Enter');
    await chinese.page.getByText('请输入 1 到 64 之间的整数。').waitFor();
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
    expect(await problemAt('Idle time').innerText()).toBe('Enter a number from 0 to 86,400.');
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

  onRc8('saves a list item by item, beside what was edited by hand meanwhile', async () => {
    const file = (...items) =>
      `signIn: enterprise\nagyPath:  ${bed.sim.path}\ntrustedWorkspaces:\n${items.map((item) => `- ${item}\n`).join('')}`;
    const shop = '~/code/shop   # main repo';
    writeFiles(bed.home, { 'config.yaml': file(shop, '/revoked', '/old') });
    await reopen();
    expect(await field('Trusted workspaces').inputValue()).toBe('~/code/shop\n/revoked\n/old');
    expect(await field('Room for undo').inputValue()).toBe('2 GB');
    await field('Trusted workspaces').fill('~/code/shop\n~/new\n/revoked');
    writeFiles(bed.home, { 'config.yaml': file(shop, '/revoked', '/old', '/by-hand').replace('- /revoked\n', '') });
    await field('Context window').fill('150,000');
    await field('Room for undo').fill('500 MB');
    await field('Fallback models').fill('claude-opus-5-5-high\ngpt-oss-120b');
    await field('Left out of copies').fill('*.mp4\n!keep.mp4');
    await button('Save').click();
    await page.getByText('Saved.').waitFor();
    expect(saved()).toBe(
      `${file(shop, '~/new', '/by-hand')}fallbackModels:\n- claude-opus-5-5-high\n- gpt-oss-120b\ncontextWindow: 150000\n` +
        'storageLimit: 500 MB\ncopyExclude:\n- "*.mp4"\n- "!keep.mp4"\n',
    );
  });

  onRc8('refuses a new name that cannot work at its field, and accepts any that the file has', async () => {
    bed.configure({ fallbackModels: ['My Custom Model'], passEnv: ['A, B'] });
    const before = saved();
    await reopen();
    await field('Default model').fill('nonsense model');
    await field('Fallback models').fill('My Custom Model\nclaude-typo');
    await field('Variables to pass on').fill('A, B\nKEY=value');
    await field('Trusted workspaces').fill('/fine\nsrc');
    await button('Save').click();
    expect(await problemAt('Default model').innerText()).toMatch(/no model “nonsense model”.* gemini-3.8-flash/);
    expect(await problemAt('Fallback models').innerText()).toContain('“claude-typo”');
    expect(await problemAt('Variables to pass on').innerText()).toContain('“KEY=…”');
    expect(await problemAt('Trusted workspaces').innerText()).toContain('“src”');
    expect([await page.evaluate('document.activeElement.id'), saved()]).toEqual(['gwp-model', before]);
  });

  onRc8('verifies what is on the page, and claims only what that proves', async () => {
    await reopen();
    const verdict = async (label, enter, text) => {
      await field(label)[label === 'Sign-in' ? 'selectOption' : 'fill'](enter);
      await button('Verify').click();
      await page.getByRole('region', { name: 'agy', exact: true }).getByText(text).waitFor();
      expect(await page.locator('.gwp-success').count()).toBe(0);
    };
    await verdict('Sign-in', 'gateway', 'Not verified');
    expect(await problemAt('Sign-in').innerText()).toContain('AGY_LLM_GATEWAY_URL');
    await verdict('Sign-in', 'api-key', 'Only a first prompt can show');
    await verdict('Sign-in', 'personal', 'your unsaved changes');
    await verdict('Path of agy', '/bin/ls', 'gave no list of models');
  });

  onRc8('keeps the Save bar off the fields at 390 px, and the edits over Escape', async () => {
    await reopen();
    await page.setViewportSize({ width: 390, height: 700 });
    await field('Left out of copies').fill('dist');
    const [typed, bar] = [
      await field('Left out of copies').boundingBox(),
      await page.locator('.gwp-footer').boundingBox(),
    ];
    expect([typed.y + typed.height <= bar.y, typed.width > 250, bar.y + bar.height < 700]).toEqual([true, true, true]);
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.keyboard.press('Escape');
    await page.getByText('Not saved yet').waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await tab.openSettings(PAGE);
    expect(await field('Left out of copies').inputValue()).toBe('dist');
  });

  onRc8('says what is wrong with a signed-out agy, an old one, a missing one and a broken file', async () => {
    bed.sim.configure({ startupFailure: 'auth' });
    await reopen();
    await button('Verify').click();
    await page.locator('.gwp-error', { hasText: 'agy is not signed in' }).waitFor();
    bed.sim.configure({ startupFailure: undefined });

    bed.configure({ agyPath: installSim({ home: scratchDir('old'), version: '1.3.5' }).path });
    await reopen();
    await page.getByText('too old').waitFor();

    bed.configure({ agyPath: join(bin, 'absent') });
    await reopen();
    await page.getByText('agy was not found').waitFor();
    expect(await field('Path of agy').inputValue()).toBe(join(bin, 'absent'));

    writeFiles(bed.home, { 'config.yaml': 'idle: 5' });
    await reopen();
    await page.getByText('config.yaml, line 1: “idle” is not a setting').waitFor();
    bed.configure();
    await page.getByText('Set up', { exact: true }).waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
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

  onRc8(
    'shows the block that the gate enforces, which no reading has, after a turn that another model finished',
    async () => {
      const session = await web.createSession({ title: 'Named' });
      bed.configure({ signIn: 'api-key' });
      const turn = session.prompt(plan({ fail: 'quota', resetIn: '2h' }));
      // DeepSeek comes first among DSH's providers, but has no key here.
      await (await session.question()).answer("Use DSH's own model");
      expect((await turn).text).toBe('The other model speaks.');
      await reopen();
      expect(await page.locator('.gw-block').innerText()).toMatch(/gemini-3.8-flash.* 2h/);
    },
  );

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

it('merges a list so that no addition and no removal of either side is lost', async () => {
  const list = fc.shuffledSubarray('a b c d e f'.split(' '));
  const property = fc.property(list, list, list, (before, after, saved) => {
    const kept = before.filter((item) => after.includes(item) && saved.includes(item));
    const added = [...after, ...saved].filter((item) => !before.includes(item));
    expect(mergeList(before, after, saved).toSorted()).toEqual([...new Set([...kept, ...added])].toSorted());
    expect([mergeList(before, after, before), mergeList(before, before, saved)]).toEqual([after, saved]);
  });
  await fc.assert(property, { seed: 7, numRuns: 1000 });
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
