import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, createTestbed, launchBrowser, script } from '@dsh-gangway/dsh-testbed';
import { packPackage, workspaceRoot } from '@dsh-gangway/test-kit';
import { expect, it, onTestFinished } from 'vitest';
import { openPhone } from '../../../packages/anywhere-bridge/test/support/bed.ts';
import { createUser, EDIT_TASK, run } from './outside.ts';

/** Each plugin, at its own job. */
const TASKS = {
  async preset({ web, user }) {
    const session = await web.createSession({ cwd: user.cwd, preset: 'agy-first', permission: 'danger-full-access' });
    const turn = await session.prompt(script(call('agy_run', { prompt: EDIT_TASK, background: false })));
    expect(turn.text).toContain('Edited.');
    expect(user.file()).toBe('after\n');
  },

  async indicator({ web, user }) {
    const session = await web.createSession({ cwd: user.cwd });
    await run('node', [join(workspaceRoot, 'packages/cli/dist/bin.js'), 'run', EDIT_TASK], user);
    async function ownProject() {
      const response = await fetch(`${web.url}/api/gangway-indicator/status`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', origin: web.url },
        body: JSON.stringify({ sessionId: session.id }),
      });
      return (await response.json()).value.value.projects[0];
    }
    await expect.poll(ownProject).toMatchObject({ path: user.cwd, lastStatus: 'SUCCESS' });
  },

  async 'anywhere-bridge'({ bed, web }) {
    const phone = await openPhone(bed, web);
    const session = await phone.start(script('Hello, phone.'));
    await session.ended();
    expect(session.texts('assistant')).toEqual(['Hello, phone.']);
    phone.socket.destroy();
  },

  async 'provider-adapter'({ web, user }) {
    const session = await web.createSession({ cwd: user.cwd });
    await session.selectModel('agy', 'gemini-3.8-flash');
    user.sim.configure({ replies: [{ reply: 'Answered by agy.' }] });
    expect((await session.prompt('Who answers?')).text).toContain('Answered by agy.');
    // DSH keeps the last choice as its default.
    await session.selectModel('deepseek-official', 'deepseek-v4-flash');
  },
};
const PLUGINS = Object.keys(TASKS);
const tarballs = Object.fromEntries(await Promise.all(PLUGINS.map(async (name) => [name, await packPackage(name)])));

async function dshWith(...plugins) {
  const bed = await createTestbed({ plugins: plugins.map((name) => tarballs[name]) });
  onTestFinished(() => bed.close());
  const user = createUser(bed.env);
  return { bed, user, web: await bed.web({ env: user.settings }) };
}

it.each(PLUGINS)('%s does its job alone, after "dsh plugin add"', async (name) => TASKS[name](await dshWith(name)));

it('all the plugins work together, and leave a healthy DSH when they are removed', { timeout: 300_000 }, async () => {
  const { bed, user, web } = await dshWith(...PLUGINS);
  for (const task of Object.values(TASKS)) await task({ bed, user, web });
  const session = await web.createSession({ preset: 'agy-first' });
  await session.prompt('Before');
  const toolsOf = ({ id }) => bed.model.turns(id).at(-1).tools;
  expect(toolsOf(session)).toContain('agy_run');

  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const before = await browser.open(web.url, { sessionId: session.id });
  await before.page.getByRole('button', { name: /AGY/ }).first().waitFor();
  await before.openSettings('Agents Anywhere');
  await before.page.getByText('Antigravity').first().waitFor();
  expect(before.errors).toEqual([]);
  await before.close();

  await web.stop();
  await bed.removePlugins('web', ...PLUGINS.map((name) => `@dsh-gangway/${name}`));
  expect(readFileSync(join(bed.dshHome, 'profiles/web/package.json'), 'utf8')).not.toContain('gangway');

  const plain = await bed.web();
  const echo = script(call('bash', { command: 'echo healthy', description: 'Check' }));
  for (const each of [await plain.createSession(), plain.session(session.id)]) {
    expect((await each.prompt(echo)).text).toContain('healthy');
    expect(toolsOf(each)).not.toContain('agy_run');
  }
  const after = await browser.open(plain.url, { sessionId: session.id });
  await after.page.getByText('healthy').first().waitFor();
  expect(after.errors).toEqual([]);
});
