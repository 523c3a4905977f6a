import { statSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '@dsh-gangway/agy-sim';
import { createTestbed, launchBrowser } from '@dsh-gangway/dsh-testbed';
import { packPackage, scratchDir } from '@dsh-gangway/test-kit';
import { random } from '../support/inputs.ts';
import { amount, expectText, median, type Suite } from '../support/measure.ts';
import { binOf, simulated, startMcp } from '../support/peers.ts';

const STEPS = 40;
const PROJECTS = 50;

/** Notes the animation frame that first draws each step. */
const WATCH_STEPS = `window.drawn = {};
new MutationObserver(() => {
  const steps = [...document.querySelectorAll('.agy-steps li')].map((step) => step.textContent);
  requestAnimationFrame(() => steps.forEach((step) => (window.drawn[step] ??= Date.now())));
}).observe(document.body, { subtree: true, childList: true, characterData: true });`;

export const indicator: Suite = async function* () {
  const bed = await createTestbed({ plugins: [await packPackage('indicator')] });
  const browser = await launchBrowser();
  const place = simulated({}, { GANGWAY_HOME: bed.env.GANGWAY_HOME, GANGWAY_PREWARM: 'off' });
  const server = await startMcp([binOf('mcp-server')], place);
  const run = async (prompt: string, cwd = place.cwd) =>
    expectText(await server.call('agy_run', { prompt, cwd }), /^status=SUCCESS/);
  try {
    const web = await bed.web();
    const session = await web.createSession({ cwd: place.cwd });
    await session.prompt('Hello');
    const { page } = await browser.open(web.url, { sessionId: session.id });
    await run('Begin.');
    await page.locator('.agy-lights button').click();
    await page.evaluate(WATCH_STEPS);

    for (let known = 1; known < PROJECTS; known++) await run('Elsewhere.', scratchDir());
    // The simulator touches a file just before it prints each step.
    const marks = scratchDir();
    const tools = Array.from({ length: STEPS }, (_, index) => `step_${index}`);
    const actions = tools.flatMap((tool) => [{ sleep: 250 + random() * 100 }, { touch: join(marks, tool) }, { tool }]);
    await run(script({ sleep: 1000 }, ...actions, { sleep: 1000 }));
    const drawn = await page.evaluate<Record<string, number>>('window.drawn');
    const delays = tools.map((tool) => (drawn[tool] ?? Number.POSITIVE_INFINITY) - statSync(join(marks, tool)).mtimeMs);
    const work = `A step of agy's to DSH's panel, slowest of ${STEPS}`;
    yield amount(work, Math.max(...delays), 'ms', 150, ['the median', median(delays)]);
  } finally {
    await Promise.all([server.close(), browser.close(), bed.close()]);
  }
};
