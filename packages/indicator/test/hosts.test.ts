import { rmSync } from 'node:fs';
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

  it("is ready in an agy-first session, and follows DSH's own run, its diff and undo, a quota block, the language and the theme", async () => {
    const { page, session, setTheme, errors } = await openAgyFirst({}, { language: 'zh' });
    const lights = () => page.locator('.agy-chip').evaluateAll((chips) => chips.map((chip) => chip.ariaLabel));
    await expect.poll(lights).toEqual(['AGY project 就绪']);

    const end = gate();
    await session.send(
      script(call('agy_run', { prompt: agyScript({ write: 'a.txt', content: '新\n' }, end.wait), background: false })),
    );
    await expect.poll(lights).toEqual(['AGY project 运行中 1']);
    await page.locator('.agy-chip').click();
    const panel = page.getByRole('dialog', { name: '运行记录' });
    await panel.getByRole('button', { name: '停止' }).waitFor();
    end.open();
    await panel.getByText('此项目没有正在进行的运行。').waitFor();
    await panel.getByRole('button', { name: /已完成/ }).click();
    await expect.poll(() => panel.locator('.agy-diff code').allTextContents()).toEqual(['新']);
    await panel.getByRole('button', { name: /^撤销/ }).click();
    await panel.getByText('已撤销：').waitFor();
    expect(contentOf(stage.bed.project, 'a.txt')).toBeUndefined();

    await stage.start(stage.bed.project, 'Task', [{ fail: 'quota', resetIn: '2h' }]).finished;
    await stage.start(stage.bed.project, 'Refused', []).finished;
    await panel.getByRole('button', { name: /^Refused.*因额度受限被拒绝/ }).waitFor();
    await panel.getByText(/的运行会被拒绝：最近一次运行触及了限额。2小时后重置。/).waitFor();
    // Without its last outcome the project is idle at once.
    rmSync(join(stage.bed.env.GANGWAY_HOME, 'projects'), { recursive: true });
    await expect.poll(lights).toEqual(['AGY project 额度受限']);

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
