import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { script as agyScript } from '@dsh-gangway/agy-sim';
import { call, createTestbed, launchBrowser, script } from '@dsh-gangway/dsh-testbed';
import { gate, packPackage, workspaceRoot } from '@dsh-gangway/test-kit';
import { expect, it, onTestFinished } from 'vitest';
import { openPhone } from '../../../packages/anywhere-bridge/test/support/bed.ts';
import { createUser, EDIT_TASK, run } from './outside.ts';

const CLI = join(workspaceRoot, 'packages/cli/dist/bin.js');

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
    await run('node', [CLI, 'run', EDIT_TASK], user);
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

  async 'anywhere-bridge'({ bed }) {
    const phone = await openPhone(bed);
    const session = await phone.start(script('Hello, phone.'));
    await session.ended();
    expect(session.texts('assistant')).toEqual(['Hello, phone.']);
    await phone.close();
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

async function dshWith(...plugins) {
  const bed = await createTestbed({ plugins: await Promise.all(plugins.map(packPackage)) });
  onTestFinished(() => bed.close());
  const user = createUser(bed.env);
  return { bed, user, web: await bed.web({ env: user.settings }) };
}

it.each(PLUGINS)('%s does its job alone, after "dsh plugin add"', async (name) => TASKS[name](await dshWith(name)));

it('a run from the terminal and a turn of agy as the model each show as a light', async () => {
  const { user, web } = await dshWith('indicator', 'provider-adapter');
  const session = await web.createSession({ cwd: user.cwd });
  await session.prompt('Draw the header');
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { page, errors } = await browser.open(web.url, { sessionId: session.id });
  const light = page.getByRole('button', { name: /^AGY/ });

  async function expectLight(title, start) {
    const end = gate();
    const ended = start(`Wait a while\n${agyScript(end.wait, { say: 'Done.' })}\n`);
    await light.getByText('Running').click();
    await page.getByRole('region', { name: 'Now' }).getByText(title).waitFor();
    await page.keyboard.press('Escape');
    end.open();
    await Promise.all([ended, light.getByText('Done').waitFor()]);
  }

  await expectLight('Wait a while', (prompt) => run('node', [CLI, 'run', prompt], user));
  await session.selectModel('agy', 'gemini-3.8-flash');
  await expectLight("agy as DSH's model", (prompt) => session.prompt(prompt));
  expect(errors).toEqual([]);
});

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
