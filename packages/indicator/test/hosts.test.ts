import { join } from 'node:path';
import { script as agyScript } from '@dsh-gangway/agy-sim';
import { call, launchBrowser, script } from '@dsh-gangway/dsh-testbed';
import { gate, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { createStage, promptedSession } from './stage.ts';

let stage;
let browser;

beforeAll(async () => {
  [stage, browser] = await Promise.all([createStage({ packages: ['indicator', 'preset'] }), launchBrowser()]);
});
afterAll(() => Promise.all([browser.close(), stage.close()]));

async function openAgyFirst(env, options) {
  const web = await stage.bed.web({ env });
  onTestFinished(() => web.stop());
  const session = await promptedSession(web, { preset: 'agy-first', permission: 'danger-full-access' });
  const dsh = await browser.open(web.url, { sessionId: session.id, ...options });
  onTestFinished(() => dsh.close());
  return { ...dsh, session };
}

it("is ready in an agy-first session, and follows DSH's own run, language and theme", async () => {
  const { page, session, setTheme, errors } = await openAgyFirst({}, { language: 'zh' });
  const lights = async () => (await page.locator('.agy-chip').allTextContents()).map((text) => text.trim());
  await expect.poll(lights).toEqual(['AGY project 就绪']);

  const end = gate();
  await session.send(script(call('agy_run', { prompt: agyScript(end.wait), background: false })));
  await expect.poll(lights).toEqual(['AGY project 运行中 1']);
  await page.locator('.agy-chip').click();
  const panel = page.getByRole('dialog', { name: 'agy 运行' });
  await panel.getByRole('button', { name: '停止' }).waitFor();
  end.open();
  await panel.getByRole('button', { name: /已完成/ }).waitFor();

  const colours = () =>
    panel.evaluate((dialog) => ['color', 'backgroundColor'].map((key) => getComputedStyle(dialog)[key]));
  const [text, background] = await colours();
  await setTheme('dark');
  await expect.poll(colours).toEqual([expect.not.stringContaining(text), expect.not.stringContaining(background)]);
  expect(errors).toEqual([]);
});

const homeWith = (config) => writeFiles(scratchDir(), { 'config.yaml': config });

it.each([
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
