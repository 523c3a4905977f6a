import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, launchBrowser, script } from '@dsh-gangway/dsh-testbed';
import { gate, scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { agy, EDIT, FULL_ACCESS, openProject, presetBed, task, UNTOUCHED } from './bed.ts';

let bed;
let web;
let browser;
beforeAll(async () => {
  [bed, browser] = await Promise.all([
    presetBed({ settings: { locale: { preference: 'zh' } }, deepseek: 'none' }),
    launchBrowser(),
  ]);
  // A file where the directory should be, which stops a write even by root.
  rmSync(bed.env.GANGWAY_HOME, { recursive: true });
  writeFileSync(bed.env.GANGWAY_HOME, '');
  const env = { GANGWAY_AGY_PATH: bed.sim.path, GANGWAY_SIGN_IN: 'enterprise' };
  web = await bed.web({ env });
  await web.rpc('credentials.set', { ref: 'DEEPSEEK_API_KEY', value: 'scripted' });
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
  expect(text).toMatch(/^agy 无法运行，需要先解决：配置、agy.*\n✗ 配置: .*✗ agy: .*policy cannot be "allways"/s);
  expect(await pageErrors(noAgy)).toEqual([]);
  await noAgy.stop();
});

it("words a dialog in the user's language, and shows markup in agy's message as text", async () => {
  bed.config();
  const markup = '![x](/x.png) <b>bold</b> **[link](/y)** \\(a\\) `code`';
  const session = await openProject(web, FULL_ACCESS);
  const prompt = `修复登录页\n${agy({ fail: 'server', message: `INTERNAL (code 500): ${markup}` })}`;
  await session.send(script(call('agy_run', { prompt, background: false })));
  await session.question();
  const { page, close } = await browser.open(web.url, { sessionId: session.id, language: 'zh' });
  const quoted = page.getByText('不再尝试，报告出错原因');
  expect(await page.getByRole('heading', { name: '接下来如何处理' }).innerText()).toMatch(
    /^任务“修复登录页.*”未能完成。agy 的服务器出错。/,
  );
  expect(await quoted.innerText()).toContain(markup);
  expect(await quoted.locator('img, a, b, strong, code').count()).toBe(0);

  await page.getByText('改用 DSH 自己的模型').click();
  await page.getByRole('button', { name: '提交' }).click();
  expect((await session.turn(1)).text).toContain('status=FALLBACK_TO_DSH');
  await close();
});

it("shows a command's reply in the user's language, also in a new session, where DSH draws no chat", async () => {
  bed.config();
  const earlier = await openProject(web, FULL_ACCESS);
  await earlier.use('agy_run', task(EDIT, { write: '**b**.txt', content: '' }));
  const session = await web.createSession({ cwd: earlier.cwd, ...FULL_ACCESS });
  const { page, send, close } = await browser.open(web.url, { sessionId: session.id, language: 'zh' });
  await send('/agy undo');
  await page.getByRole('heading', { name: '已撤销：收回了 2 个文件的改动。' }).waitFor();
  expect(await page.locator('pre code').innerText()).toContain('已移除 **b**.txt');
  expect(earlier.files()).toEqual(UNTOUCHED);

  await (await session.question()).answer('关闭');
  await send('你好');
  await session.turn(1);
  await send('/agy apply');
  await page.getByText(/中没有待应用的改动。$/).waitFor();
  expect(
    web.frames.filter(({ type, sessionId }) => type === 'question/requested' && sessionId === session.id),
  ).toHaveLength(1);
  await close();
});

it("does not offer DSH's own model once that has no key", async () => {
  const session = await openProject(web, FULL_ACCESS);
  const end = gate();
  await session.use('agy_run', { prompt: agy(end.wait, { fail: 'server' }) });
  await web.rpc('credentials.unset', { ref: 'DEEPSEEK_API_KEY' });
  end.open();
  const [{ options }] = (await session.question()).questions;
  expect(options.map(({ label }) => label)).toEqual(['再试一次 agy', '返回错误']);
});
