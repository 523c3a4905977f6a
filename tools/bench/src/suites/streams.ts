import { script } from '@dsh-gangway/agy-sim';
import { amount, expectText, median, medians, memoryOf, ratio, type Suite, timed } from '../support/measure.ts';
import { binOf, RESIDENT_FLAGS, simulated, startMcp } from '../support/peers.ts';

/** Speaks just enough MCP to be driven like our server: it passes the prompt on, and splits and parses what comes back. */
const BARE_LOOP = `const agy = require('child_process').spawn(process.env.GANGWAY_AGY_PATH, ${JSON.stringify(RESIDENT_FLAGS)});
let rest = '', waiting;
const reply = (id) => console.log(JSON.stringify({ id, result: { content: [{ text: 'status=SUCCESS' }] } }));
agy.stdout.setEncoding('utf8').on('data', (text) => {
  const lines = (rest + text).split('\\n');
  rest = lines.pop();
  for (const line of lines) if (JSON.parse(line).event === 'result') reply(waiting);
});
require('readline').createInterface({ input: process.stdin }).on('close', () => agy.stdin.end()).on('line', (line) => {
  const { id, params } = JSON.parse(line);
  if (!params?.arguments) return id && reply(id);
  waiting = id;
  agy.stdin.write(JSON.stringify({ event: 'user', message: { content: params.arguments.prompt } }) + '\\n');
});`;

export const streams: Suite = async function* () {
  const peaks: Record<string, number> = {};
  for (const [megabytes, of] of [
    [50, 'tools'],
    [500, 'tools'],
    [50, 'text'],
  ] as const) {
    const seen = { ours: [] as number[], bare: [] as number[] };
    const flood = (args: string[], memory: number[]) => async () => {
      const server = await startMcp(args, simulated({}, { GANGWAY_PREWARM: 'off' }));
      await server.call('agy_run', { prompt: 'Begin.', mode: 'plan' });
      const request = { prompt: script({ floodEvents: megabytes, of }), latest: true, waitSec: 600 };
      const elapsed = await timed(async () =>
        expectText(await server.call('agy_continue', request), /^status=SUCCESS/),
      );
      memory.push(memoryOf(server.pid, 'peak'));
      await server.close();
      return elapsed;
    };
    const { ours, bare } = await medians(megabytes > 50 ? 1 : 7, {
      ours: flood([binOf('mcp-server')], seen.ours),
      bare: flood(['-e', BARE_LOOP], seen.bare),
    });
    const work = `${megabytes} MB of ${of === 'tools' ? 'tool' : 'text'} events over MCP`;
    yield ratio(work, ours, ['a bare parsing loop', bare], 1.25);
    const [oursPeak, barePeak] = [median(seen.ours), median(seen.bare)];
    if (megabytes === 50) {
      yield amount(`${work}, peak memory`, oursPeak, 'MiB', 120, ['that loop', barePeak]);
      Object.assign(peaks, { oursPeak, barePeak });
    } else {
      const bareGrowth = barePeak - (peaks.barePeak ?? 0);
      yield amount('Growth of that peak from 50 to 500 MB', oursPeak - (peaks.oursPeak ?? 0), 'MiB', bareGrowth, [
        'that loop',
        bareGrowth,
      ]);
    }
  }
};
