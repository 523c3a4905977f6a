/** When the plugin attaches, and what the settings page and the doctor say when it does not. On the real DSH. */
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from '@dsh-gangway/dsh-testbed';
import { readFeatureReports } from '@dsh-gangway/store';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { requestedIdOf } from '../src/wire/identity.ts';
import { bridgeBed, openPhone } from './support/bed.ts';

const OFFICIAL = '@agents-anywhere/dsh-bridge-next';
const officialRow = (disabled) => ({ insert: [{ id: 'agents-anywhere-bridge-next', name: OFFICIAL, disabled }] });
const ROW_WITH_OLD_SETTING = { id: 'gangway-anywhere', config: { userEndpoint: false } };
const LOG_IMPORTS = `--import=${new URL('fixtures/log-imports.mjs', import.meta.url).href}`;

let bed, web, browser, phone;
const row = (tab, name) => () => tab.page.getByRole('group', { name, exact: true }).innerText();
const toldToDoctor = () => readFeatureReports(bed.env.GANGWAY_HOME)[0];
const hasLoadedTheRest = (dsh) => dsh.output().includes('bridge imports attach-');

async function openSettings(dsh, options) {
  const tab = await browser.open(dsh.url, options);
  await tab.openSettings('Agents Anywhere');
  return tab;
}

beforeAll(async () => {
  [bed, browser] = await Promise.all([bridgeBed({ env: { NODE_OPTIONS: LOG_IMPORTS } }), launchBrowser()]);
  writeFiles(join(bed.dshHome, 'profiles', 'web', 'node_modules', OFFICIAL), {
    'package.json': JSON.stringify({ name: OFFICIAL, type: 'module', main: 'index.js' }),
    'index.js': 'export function apply() {}',
  });
  web = await bed.web({ patches: [ROW_WITH_OLD_SETTING, officialRow(true)] });
});
afterAll(() => Promise.all([browser?.close(), bed?.close(), phone?.close()]));

it('only waits until a Connector appears, and shows how far it is from then on', async () => {
  const cwd = join(scratchDir(), 'ungrouped');
  mkdirSync(cwd);
  const ungrouped = [requestedIdOf('conn_1', 'sess_old'), 'begun-in-dsh'];
  for (const sessionId of ungrouped) {
    await web.rpc('session.create', { sessionId, cwd });
    await web.session(sessionId).prompt('First');
  }
  const tab = await openSettings(web);
  await expect.poll(row(tab, 'Connector')).toContain('Not attached');
  expect([toldToDoctor().found.Connector, toldToDoctor().missing]).toEqual(['not started', {}]);
  expect([hasLoadedTheRest(web), existsSync(join(bed.env.HOME, '.agents-anywhere'))]).toEqual([false, false]);

  phone = await openPhone(bed);
  expect([hasLoadedTheRest(web), phone.session('sess_old').texts('user')]).toEqual([true, ['First']]);
  const grouped = async () => (await web.rpc('workspace.list')).items.find(({ path }) => path === cwd)?.sessionIds;
  await expect.poll(grouped).toEqual([ungrouped[0]]);
  await expect.poll(row(tab, 'Synced')).toContain('2 sessions');
  expect(await row(tab, 'Connector')()).toContain('Attached');
  await phone.session('sess_old').send(' ');
  await expect.poll(row(tab, 'Last fault')).toContain('The message is empty.');

  await phone.crash();
  await expect.poll(row(tab, 'Connector')).toContain('Not answering');
  expect(toldToDoctor().missing.Connector).toContain('Start it again.');
  expect(tab.errors).toEqual([]);
  await tab.close();
});

it('has a second DSH name the first and keep working, then take over when the first is killed', async () => {
  phone = await openPhone(bed);
  const second = await bed.web({ env: { GANGWAY_HOME: scratchDir() } });
  const tab = await openSettings(second, { language: 'zh' });
  await expect.poll(row(tab, '连接器')).toContain(`进程 ${web.pid}`);
  expect((await (await second.createSession()).prompt('Hello')).text).toBe('Heard: Hello');
  expect(phone.router().dials).toBe(2);

  await web.kill();
  await expect.poll(row(tab, '连接器')).toContain('已连接');
  await phone.session('sess_old').send('Second');
  await phone.session('sess_old').shows('Heard: Second');
  await tab.close();
  await second.stop();
  await phone.until(() => phone.router().received['server.drain']);
});

it("stays off where Agents Anywhere's own plugin is enabled", async () => {
  const { dials } = phone.router();
  web = await bed.web({ patches: [officialRow(false)] });
  const tab = await openSettings(web);
  const why = "Agents Anywhere's own plugin is enabled in this DSH. Remove one of the two.";
  await expect.poll(row(tab, 'Connector')).toContain(why);
  expect(toldToDoctor().missing).toEqual({ Connector: why });
  expect([phone.router().dials, hasLoadedTheRest(web)]).toEqual([dials, false]);
});
