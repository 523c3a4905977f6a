import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { script as agy, installSim } from '@dsh-gangway/agy-sim';
import { startConnector } from '@dsh-gangway/connector-sim';
import { call, createTestbed, launchBrowser, script } from '@dsh-gangway/dsh-testbed';
import { scratchDir, scratchEnv, writeFiles } from '@dsh-gangway/test-kit';
import { expect, it, onTestFinished } from 'vitest';

/** A user with an agy of their own, which here is a second simulator. */
function user(config = '') {
  const env = scratchEnv();
  const ownAgy = installSim({ home: env.HOME });
  const saved = `agyPath: ${JSON.stringify(ownAgy.path)}\n${config}`;
  writeFiles(env.GANGWAY_HOME, { 'config.yaml': saved });
  return { env, ownAgy, saved };
}

function startDemo(env, ...args) {
  const child = spawn(process.execPath, [join(import.meta.dirname, '../src/main.ts'), ...args], { env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const code = once(child, 'close').then(([status]) => status);
  onTestFinished(async () => {
    child.kill();
    await code;
  });
  const sampleFile = (name) => readFileSync(join(/^Sample: +(.*), where/m.exec(output)[1], name), 'utf8');
  return { child, code, sampleFile, output: () => output };
}

it('fixes the sample in parallel with simulations, and says so first, while no sign-in is chosen', async () => {
  const { env, ownAgy } = user();
  const demo = startDemo(env, '- Fix median.js and slug.js in parallel');
  expect(await demo.code, demo.output()).toBe(0);
  expect(demo.output()).toMatch(/^agy: +SIMULATED.*\nModel: +SIMULATED/);
  expect(demo.output()).toMatch(/"node --test" fails.*status=SUCCESS .*check=passed.*"node --test" passes now/s);
  expect(demo.output()).toMatch(/orders numbers as text.*\n.*lacks the g flag/s);
  expect(demo.sampleFile('median.js')).toContain('a - b');
  expect(demo.sampleFile('slug.js')).toContain('/g,');
  expect(ownAgy.log().starts).toEqual([]);
});

it("uses the user's own agy, HOME and model, and leaves their Gangway and DSH homes alone", async () => {
  const { env, ownAgy, saved } = user('signIn: personal\n');
  const deepseek = await createTestbed();
  onTestFinished(() => deepseek.close());
  const { DEEPSEEK_API_KEY, DEEPSEEK_BASE_URL, DEEPSEEK_SEARCH_BASE_URL } = deepseek.env;
  const prompt = agy({ edit: 'median.js', find: 'toSorted()', replace: 'toSorted((x, y) => x - y)' });
  const demo = startDemo(
    { ...env, DEEPSEEK_API_KEY, DEEPSEEK_BASE_URL, DEEPSEEK_SEARCH_BASE_URL },
    script(call('agy_run', { prompt })),
  );
  expect(await demo.code, demo.output()).toBe(0);
  expect(demo.output()).toMatch(/^agy: +your own.*\nModel: +DeepSeek/);
  expect(deepseek.model.turns()[0].system).toContain('You can delegate to agy');
  expect(demo.sampleFile('median.js')).toContain('x - y');
  expect(ownAgy.log().starts[0].env.HOME).toBe(env.HOME);
  expect(readFileSync(join(env.GANGWAY_HOME, 'config.yaml'), 'utf8')).toBe(saved);
  expect([join(env.GANGWAY_HOME, 'features'), join(env.HOME, '.dsh')].filter(existsSync)).toEqual([]);
});

it('opens DSH Web, where one message fixes the sample, and ends it on Ctrl+C', async () => {
  const env = scratchEnv();
  const usersConnector = await startConnector(env.HOME);
  onTestFinished(usersConnector.close);
  const demo = startDemo({ ...env, GANGWAY_AGY_PATH: join(scratchDir(), 'missing') });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  await expect.poll(demo.output, { timeout: 90_000 }).toMatch(/^DSH Web: http/m);
  const url = /^DSH Web: (\S+)/m.exec(demo.output())[1];

  const { page, send } = await browser.open(url);
  await send('Fix the failing test');
  await page.getByText('I gave the task to agy').waitFor();
  expect(demo.sampleFile('median.js')).toContain('a - b');
  expect(usersConnector.router().dials).toBe(0);

  demo.child.kill('SIGINT');
  expect(await demo.code).toBe(0);
  expect(demo.output()).toContain('"node --test" passes now');
  await expect(fetch(url)).rejects.toThrow();
});

it('refuses an empty task, an option and a bad config.yaml in one sentence each', async () => {
  const empty = startDemo(user().env, ' ');
  const option = startDemo(user().env, '--help');
  const misconfigured = startDemo(user('signin: personal\n').env);
  expect([await empty.code, await option.code, await misconfigured.code]).toEqual([1, 1, 1]);
  expect(empty.output()).toMatch(/^That is not a task; .*\n$/);
  expect(option.output()).toBe(empty.output());
  expect(misconfigured.output()).toMatch(/^.*config\.yaml, line 2: .*"signIn".*\n$/);
});
