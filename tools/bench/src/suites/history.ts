/** A full history must not slow down what has nothing to do with it. */
import { script } from '@dsh-gangway/agy-sim';
import { scratchDir, writeFiles } from '@dsh-gangway/test-kit';
import { makeRepository } from '../support/inputs.ts';
import { amount, expectText, medians, memoryOf, ratio, SUCCESS, type Suite, timed } from '../support/measure.ts';
import { binOf, type Place, runNode, simulated, startMcp } from '../support/peers.ts';

const RUNS = 200;
const CHANGES = 5000;
const COPIES = 40;

const REWRITE = `for (let n = 0; n < ${CHANGES}; n++) require('fs').writeFileSync('file-' + n, process.argv[2] + '\\n');`;

async function fillHistory({ env }: Place): Promise<void> {
  const cwd = writeFiles(scratchDir('busy'), { 'rewrite.cjs': REWRITE });
  const server = await startMcp([binOf('mcp-server')], { cwd, env });
  for (let run = 0; run < RUNS; run++) {
    const prompt = script({ run: `node rewrite.cjs ${run}` });
    expectText(await server.call('agy_run', { prompt, waitSec: 600 }), SUCCESS);
  }
  // Each of these projects keeps four idle copies.
  for (let project = 0; project < COPIES / 4; project++) {
    const place = { cwd: scratchDir('other'), env };
    const prompts = makeRepository(place, 200).map((path) => script({ write: path, content: 'new' }));
    expectText(await server.call('agy_parallel', { prompts: prompts.slice(0, 4), cwd: place.cwd }), SUCCESS);
  }
  await server.close();
}

export const history: Suite = async function* () {
  const [empty, full] = [simulated(), simulated()];
  for (const place of [empty, full]) makeRepository(place, 200);
  await fillHistory(full);

  const command = (place: Place, args: string[], expected: RegExp) => () =>
    timed(async () => expectText(await runNode([binOf('cli'), ...args], place), expected));
  for (const [work, args, expected] of [
    ['`gangway run --mode plan`', ['run', '--mode', 'plan', 'Hello.'], /Echo/],
    ['`gangway runs`', ['runs'], /SUCCESS/],
  ] as const) {
    const times = await medians(15, {
      full: command(full, [...args], expected),
      empty: command(empty, [...args], expected),
    });
    yield ratio(`${work} beside a full history`, times.full, ['an empty one', times.empty], 1.5);
  }

  async function peakOfRun(place: Place): Promise<number> {
    const server = await startMcp([binOf('mcp-server')], place);
    expectText(await server.call('agy_ask', { prompt: 'Hello.' }), SUCCESS);
    // Tidying up follows the answer, and counts too.
    await server.call('agy_status');
    const peak = memoryOf(server.pid, 'peak');
    await server.close();
    return peak;
  }
  const peaks = await medians(3, { full: () => peakOfRun(full), empty: () => peakOfRun(empty) });
  yield amount("A server's peak memory beside it", peaks.full, 'MiB', undefined, ['an empty one', peaks.empty]);
};
