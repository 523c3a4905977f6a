import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, launchBrowser, script } from '@dsh-gangway/dsh-testbed';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { FULL_ACCESS, openProject, presetBed, task } from './bed.ts';

let bed;
let web;
let browser;
beforeAll(async () => {
  [bed, browser] = await Promise.all([presetBed({ settings: { locale: { preference: 'zh' } } }), launchBrowser()]);
  // A file where the directory should be, which stops a write even by root.
  rmSync(bed.env.GANGWAY_HOME, { recursive: true });
  writeFileSync(bed.env.GANGWAY_HOME, '');
  const env = { GANGWAY_AGY_PATH: bed.sim.path, GANGWAY_SIGN_IN: 'enterprise' };
  web = await bed.web({ env });
});
afterAll(() => Promise.all([bed?.close(), browser?.close()]));

async function pageErrors({ url }) {
  const { errors, close } = await browser.open(url);
  await close();
  return errors;
}

it('boots and loads its page with an unwritable home, a broken config.yaml or no agy, and names each', async () => {
  const session = await openProject(web, { ...FULL_ACCESS, preset: 'agy-first' });
  const run = async () => (await session.use('agy_run', task())).text;
  expect(await run()).toContain('set GANGWAY_HOME to another');
  expect(await pageErrors(web)).toEqual([]);

  rmSync(bed.env.GANGWAY_HOME);
  writeFiles(bed.env.GANGWAY_HOME, { 'config.yaml': 'model: [' });
  expect(await run()).toContain('config.yaml, line 1');

  const noAgy = await bed.web({
    env: { GANGWAY_AGY_PATH: join(scratchDir(), 'agy') },
    patches: [{ id: 'gangway-preset', config: { policy: 'allways' } }],
  });
  const { text } = await (await openProject(noAgy)).command('/agy doctor');
  expect(text).toMatch(/\[problem\] configuration: .*\[problem\] agy: .*policy cannot be "allways"/s);
  expect(await pageErrors(noAgy)).toEqual([]);
  await noAgy.stop();
});

it("words a dialog in the user's language, and shows markup in agy's message as text", async () => {
  bed.config();
  const markup = '![x](/x.png) <b>bold</b> **[link](/y)** \\(a\\) `code`';
  const session = await openProject(web, FULL_ACCESS);
  await session.send(script(call('agy_run', task({ fail: 'server', message: `INTERNAL (code 500): ${markup}` }))));
  await session.question();
  const { page } = await browser.open(web.url, { sessionId: session.id, language: 'zh' });
  const quoted = page.getByRole('heading', { name: '接下来如何处理' });
  expect(await quoted.innerText()).toContain(markup);
  expect(await quoted.locator('img, a, b, strong, code').count()).toBe(0);

  await page.getByText('改用 DSH 自己的模型').click();
  await page.getByRole('button', { name: '提交' }).click();
  expect((await session.turn(1)).text).toContain('status=FALLBACK_TO_DSH');
});
