import { join } from 'node:path';
import { script as agyScript } from '@dsh-gangway/agy-sim';
import { call, GENERATIONS, launchBrowser, script } from '@dsh-gangway/dsh-testbed';
import { gate, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { contentOf, createStage, promptedSession } from './stage.ts';

let browser;

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

const homeWith = (config) => writeFiles(scratchDir(), { 'config.yaml': config });

describe.each(GENERATIONS)('beside the preset plugin on DSH %s', (generation) => {
  let stage;

  beforeAll(async () => {
    stage = await createStage({ generation, packages: ['indicator', 'preset'] });
  });
  afterAll(() => stage.close());

  async function openAgyFirst(env, options) {
    const web = await stage.bed.web({ env });
    onTestFinished(() => web.stop());
    const session = await promptedSession(web, { preset: 'agy-first', permission: 'danger-full-access' });
    const dsh = await browser.open(web.url, { sessionId: session.id, ...options });
    onTestFinished(() => dsh.close());
    return { ...dsh, session };
  }

  it("is ready in an agy-first session, and follows DSH's own run, its diff and undo, the language and the theme", async () => {
    const { page, session, setTheme, errors } = await openAgyFirst({}, { language: 'zh' });
    const lights = async () => (await page.locator('.agy-chip').allTextContents()).map((text) => text.trim());
    await expect.poll(lights).toEqual(['AGY project 就绪']);

    const end = gate();
    await session.send(
      script(call('agy_run', { prompt: agyScript({ write: 'a.txt', content: '新\n' }, end.wait), background: false })),
    );
    await expect.poll(lights).toEqual(['AGY project 运行中 1']);
    await page.locator('.agy-chip').click();
    const panel = page.getByRole('dialog', { name: 'agy 运行' });
    await panel.getByRole('button', { name: '停止' }).waitFor();
    end.open();
    await panel.getByText('此项目没有正在进行的运行。').waitFor();
    await panel.getByRole('button', { name: /已完成/ }).click();
    await expect.poll(() => panel.locator('.agy-diff code').allTextContents()).toEqual(['新']);
    await panel.getByRole('button', { name: /^撤销/ }).click();
    await panel.getByText('恢复到运行之前').waitFor();
    expect(contentOf(stage.bed.project, 'a.txt')).toBeUndefined();

    const colours = () =>
      panel.evaluate((dialog) => ['color', 'backgroundColor'].map((key) => getComputedStyle(dialog)[key]));
    const [text, background] = await colours();
    await setTheme('dark');
    await expect.poll(colours).toEqual([expect.not.stringContaining(text), expect.not.stringContaining(background)]);
    expect(errors).toEqual([]);
  });

  it.runIf(generation === 'rc.8').each([
    ['agy missing', () => homeWith('signIn: enterprise\nagyPath: /no/such/agy\n'), /\/no\/such\/agy/],
    ['a broken config.yaml', () => homeWith('signIn: [\n'), /config\.yaml, line \d/],
    // A path through a file cannot be written even by root.
    ['an unwritable GANGWAY_HOME', () => join(homeWith(''), 'config.yaml', 'home'), /Cannot write to .*GANGWAY_HOME/],
  ])('with %s, DSH boots, its page loads, and the panel names the cause', async (_, home, cause) => {
    const env = {
      GANGWAY_HOME: home(),
      GANGWAY_SIGN_IN: 'enterprise',
      PATH: `${stage.sim.binDir}:${stage.bed.env.PATH}`,
    };
    const { page, session } = await openAgyFirst(env);
    await page.locator('.agy-chip').click();
    await page.getByText('No runs here yet.').waitFor();
    await page.getByRole('button', { name: 'Check now' }).click();
    expect(await page.getByRole('dialog').getByRole('alert').innerText()).toMatch(cause);
    expect((await session.prompt('still there?')).text).toContain('still there?');
  });
});
