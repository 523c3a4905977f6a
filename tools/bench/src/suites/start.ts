/** What each new session of a host pays before any work. */
import { setTimeout as sleep } from 'node:timers/promises';
import { amount, medians, memoryOf, ratio, type Suite } from '../support/measure.ts';
import { binOf, simulated, startMcp } from '../support/peers.ts';

const BARE_RESPONDER = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id } = JSON.parse(line);
  if (id) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { tools: [] } }));
});`;

export const start: Suite = async function* () {
  // Listing tools contacts no DSH; the address only makes sure of it.
  const place = simulated({}, { DSH_HOST_URL: 'http://127.0.0.1:0' });
  const agy = [binOf('cli'), 'mcp', 'agy'];
  const toList = (args: readonly string[]) => async () => {
    const begun = performance.now();
    const server = await startMcp(args, place);
    await server.request('tools/list');
    const elapsed = performance.now() - begun;
    await server.close();
    return elapsed;
  };
  const times = await medians(21, {
    agy: toList(agy),
    dsh: toList([binOf('cli'), 'mcp', 'dsh']),
    bare: toList(['-e', BARE_RESPONDER]),
  });
  const slower = Math.max(times.agy, times.dsh);
  yield ratio('Start to `tools/list`, the slower MCP server', slower, ['a bare Node server', times.bare]);

  const server = await startMcp(agy, place);
  const kilobytes = Buffer.byteLength(JSON.stringify(await server.request('tools/list'))) / 1000;
  yield amount('The `agy_*` tools, which a model reads at each turn', kilobytes, 'KB', 8);
  await sleep(1000);
  yield amount('Memory of that server while idle', memoryOf(server.pid, 'now'), 'MiB');
  await server.close();
};
