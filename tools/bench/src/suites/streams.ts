/** A run that talks for hours must not fill the memory. */
import { script } from '@dsh-gangway/agy-sim';
import { amount, expectText, memoryOf, SUCCESS, type Suite } from '../support/measure.ts';
import { binOf, simulated, startMcp } from '../support/peers.ts';

async function peakUnder(megabytes: number): Promise<number> {
  const server = await startMcp([binOf('mcp-server')], simulated({}, { GANGWAY_PREWARM: 'off' }));
  const prompt = script({ floodEvents: megabytes, of: 'tools' });
  expectText(await server.call('agy_ask', { prompt, waitSec: 600 }), SUCCESS);
  const peak = memoryOf(server.pid, 'peak');
  await server.close();
  return peak;
}

export const streams: Suite = async function* () {
  const work = "A server's peak memory under 500 MB of agy's events";
  yield amount(work, await peakUnder(500), 'MiB', undefined, ['50 MB', await peakUnder(50)]);
};
