import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { createTestbed, GENERATIONS, launchBrowser } from '@dsh-gangway/dsh-testbed';
import { writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { buildProbe, post } from './probe.ts';

const probe = await buildProbe();

describe.each(GENERATIONS)("a plugin's route and page on DSH %s", (generation) => {
  const isLater = generation === 'later';
  let bed;
  let web;

  beforeAll(async () => {
    bed = await createTestbed({ generation, plugins: [probe.tarball] });
    web = await bed.web();
  });
  afterAll(() => bed.close());

  const seen = async () => JSON.parse((await post(web.port, 'seen')).reply).value;

  it('answers JSON with JSON, and a failure with its message', async () => {
    const headers = { origin: web.url };
    expect(await post(web.port, 'echo', { body: '["配额"]', headers })).toEqual({
      status: 200,
      reply: '{"value":["配额"]}',
    });
    expect(await post(web.port, 'fail')).toEqual({ status: 500, reply: '{"error":"No such thing."}' });
  });

  it.each([
    [403, { headers: { host: 'other.example' } }],
    [403, { headers: { host: '127.0.0.1.other.example' } }],
    [403, { headers: { origin: 'http://other.example' } }],
    [403, { headers: { origin: 'http://127.0.0.1:1' } }],
    [403, { headers: { origin: 'null' } }],
    [403, { headers: { 'sec-fetch-site': 'cross-site' } }],
    [415, { headers: { 'content-type': 'text/plain' } }],
    [400, { body: '{' }],
    [isLater ? 404 : 405, { method: 'GET', body: '' }],
  ])('answers %i to %j', async (status, options) => {
    expect((await post(web.port, 'echo', options)).status).toBe(status);
  });

  it('refuses a body over 1 MB', async () => {
    expect((await post(web.port, 'echo', { body: JSON.stringify('x'.repeat(1024 * 1024)) })).status).toBe(413);
  });

  it('ends a long poll whose page has hung up', async () => {
    const { version } = JSON.parse((await post(web.port, 'count')).reply).value;
    const hangUp = new AbortController();
    const poll = post(web.port, 'count', { body: JSON.stringify({ since: version }), signal: hangUp.signal });
    await expect.poll(async () => (await seen()).polls).toBe(1);
    hangUp.abort();
    await expect(poll).rejects.toThrow('aborted');
    await expect.poll(async () => (await seen()).polls).toBe(0);
  });

  it.runIf(!isLater)(
    'draws a live value in the page despite faulty parts, rests while hidden, and finds a restarted DSH again',
    async () => {
      const session = await web.createSession();
      await session.prompt('hello');
      const browser = await launchBrowser();
      onTestFinished(() => browser.close());
      const { page, openSettings, setTheme } = await browser.open(web.url, { language: 'zh', sessionId: session.id });
      const counters = page.locator('.probe');
      await counters.getByText('计数 0').click();
      await expect.poll(() => counters.allInnerTexts()).toEqual(['计数 1']);

      const owners = await page
        .locator('style')
        .evaluateAll((sheets) =>
          sheets.filter((sheet) => sheet.textContent.includes('.probe')).map((sheet) => sheet.dataset.plugin),
        );
      expect(owners).toEqual(['gangway']);

      const colour = () => counters.evaluate((counter) => getComputedStyle(counter).color);
      const light = await colour();
      await setTheme('dark');
      await expect.poll(colour).not.toBe(light);

      await openSettings('探针');
      await expect.poll(() => counters.allInnerTexts()).toEqual(['计数 1', '计数 1']);
      await expect.poll(async () => (await seen()).polls).toBe(1);

      const setHidden = (value) =>
        page.evaluate((hidden) => {
          Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
          document.dispatchEvent(new Event('visibilitychange'));
        }, value);
      await setHidden(true);
      await expect.poll(async () => (await seen()).polls).toBe(0);
      await setHidden(false);
      await expect.poll(async () => (await seen()).polls).toBe(1);

      // As on a later DSH behind a proxy, which passes on only what lies below its path.
      const proxied = [];
      await page.route('**/api/probe/*', (route) => {
        const { pathname } = new URL(route.request().url());
        if (!pathname.startsWith('/dsh/')) return route.fulfill({ status: 404 });
        proxied.push(pathname);
        return route.continue({ url: web.url + pathname.slice('/dsh'.length) });
      });
      await page.evaluate(() => document.head.append(Object.assign(document.createElement('base'), { href: '/dsh/' })));
      await counters.first().dispatchEvent('click');
      await expect.poll(() => counters.allInnerTexts()).toEqual(['计数 2', '计数 2']);
      expect(proxied).toContain('/dsh/api/probe/bump');

      await web.stop();
      await expect.poll(() => counters.allInnerTexts()).toContain('offline');
      web = await web.restart();
      await expect.poll(() => counters.allInnerTexts(), { timeout: 90_000 }).toContain('计数 0');
    },
  );

  it('takes its tools, route and registered preset with it when it is switched off', async () => {
    // By rename, since DSH would switch the plugin on again if it read the file while that is empty.
    async function switchOff() {
      writeFiles(bed.dshHome, { 'off.yml': '- { id: probe, disabled: true }' });
      renameSync(join(bed.dshHome, 'off.yml'), join(bed.dshHome, 'profiles/web/cordis.patch.yml'));
      return (await post(web.port, 'echo')).status;
    }
    const hasPreset = async () => (await web.rpc('agentPreset.list')).presets.some(({ id }) => id === 'probed');
    await expect.poll(hasPreset).toBe(true);
    // DSH misses an edit made in the first moments after its boot.
    await expect.poll(switchOff, { interval: 500 }).toBe(404);
    await expect.poll(hasPreset).toBe(!isLater);
    const session = await web.createSession();
    await session.prompt('hello');
    expect(bed.model.turns(session.id)[0].tools).not.toContain('probe_facts');
  });
});
