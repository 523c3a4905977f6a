/** Mixed runs over three servers, with cancels, kills and failures. It counts what must not happen. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Action, script } from '@dsh-gangway/agy-sim';
import { isAlive, scratchDir } from '@dsh-gangway/test-kit';
import { pick, random } from '../support/inputs.ts';
import { amount, memoryOf, type Suite } from '../support/measure.ts';
import { binOf, simulated, startMcp } from '../support/peers.ts';

const RUNS = 2000;
const FAILURES: Action[] = [
  { fail: 'server' },
  { fail: 'network' },
  { fail: 'capacity' },
  { fail: 'empty' },
  { crash: 9 },
];

const wordOf = (key: string, text: string) => new RegExp(`\\b${key}=(\\S+)`).exec(text)?.[1];

export const soak: Suite = async function* () {
  const temporary = scratchDir();
  const place = simulated({}, { TMPDIR: temporary, NODE_DISABLE_COMPILE_CACHE: '1' });
  const start = () => startMcp([binOf('mcp-server')], place);
  const trees = [scratchDir(), scratchDir(), scratchDir(), scratchDir()];
  // Never killed, so that its memory can be watched. It also asks after the runs of those that are.
  const steady = await start();
  const samples: { memory: number; descriptors: number }[] = [];
  const wrong: string[] = [];
  let begun = 0;

  async function work(server: typeof steady): Promise<void> {
    let conversationId: string | undefined;
    while (begun < RUNS) {
      const number = ++begun;
      if (number % 20 === 0)
        samples.push({
          memory: memoryOf(steady.pid, 'now'),
          descriptors: readdirSync(`/proc/${steady.pid}/fd`).length,
        });
      const dice = random();
      const fate =
        dice < 0.02 && server !== steady ? 'kill' : dice < 0.07 ? 'cancel' : dice < 0.14 ? 'fail' : 'succeed';
      const ending = {
        kill: { hang: true },
        cancel: { hang: true },
        fail: pick(FAILURES),
        succeed: { say: `answer ${number}.` },
      } as const;
      const prompt = script({ write: `file-${number % 50}`, content: `${number}` }, ending[fate]);
      const request = { prompt, waitSec: fate === 'kill' || fate === 'cancel' ? 0 : 600 };
      let text = await (conversationId && random() < 0.8
        ? server.call('agy_continue', { ...request, conversationId })
        : server.call('agy_run', { ...request, cwd: pick(trees), mode: pick(['plan', 'accept-edits']) }));

      const runId = wordOf('run', text);
      if (request.waitSec === 0) await sleep(random() * 150);
      if (fate === 'cancel') text = await steady.call('agy_cancel', { runId });
      if (fate === 'kill') {
        process.kill(server.pid, 'SIGKILL');
        await server.exited;
        server = await start();
        text = await steady.call('agy_wait', { runId });
      }
      const expected = {
        kill: /^status=ERROR.*failure=crash/,
        cancel: /^status=CANCELLED/,
        fail: /^status=ERROR/,
        succeed: new RegExp(`^status=SUCCESS[^]*\\nanswer ${number}\\.$`),
      };
      if (!expected[fate].test(text)) wrong.push(`${fate} ${number}: ${text}`);
      conversationId = wordOf('conversation', text);
    }
    if (server !== steady) await server.close();
  }

  await Promise.all([work(steady), start().then(work), start().then(work)]);
  await steady.call('agy_run', { prompt: 'The last.', mode: 'plan' });
  await steady.close();
  await sleep(5000);

  for (const text of wrong.slice(0, 5)) console.error(text);
  const { starts, probes } = place.sim.log();
  const home = place.env.GANGWAY_HOME;
  const litter = [temporary, join(home, 'live'), join(home, 'claims', 'agy')].flatMap((dir) => readdirSync(dir));
  const peak = (key: 'memory' | 'descriptors', quarter: number) =>
    Math.max(
      ...samples
        .slice((samples.length * (quarter - 1)) / 4, (samples.length * quarter) / 4)
        .map((sample) => sample[key]),
    );
  yield amount(`Soak of ${RUNS} runs: lost, swapped or wrong results`, wrong.length, 'runs', 0);
  yield amount('Soak: left running', [...starts, ...probes].filter(({ pid }) => isAlive(pid)).length, 'processes', 0);
  yield amount('Soak: temporary files, live runs and claims left', litter.length, 'files', 0);
  yield amount("Soak: a server's memory in the last quarter", peak('memory', 4), 'MiB', undefined, [
    'the second quarter',
    peak('memory', 2),
  ]);
  yield amount('Soak: its descriptors in the last quarter', peak('descriptors', 4), 'open', undefined, [
    'the second quarter',
    peak('descriptors', 2),
  ]);
};
