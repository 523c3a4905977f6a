import { setTimeout as sleep } from 'node:timers/promises';
import { amount, expectText, medians, memoryOf, ratio, type Suite, timed } from '../support/measure.ts';
import { binOf, runNode, simulated, startMcp } from '../support/peers.ts';

const BARE_RESPONDER = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id } = JSON.parse(line);
  if (id) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { tools: [] } }));
});`;

const SERVERS = [
  ['gangway-agy-mcp', [binOf('mcp-server')], 6],
  ['gangway mcp agy', [binOf('cli'), 'mcp', 'agy']],
  ['gangway-dsh-mcp', [binOf('orchestrator')], 8],
  ['gangway mcp dsh', [binOf('cli'), 'mcp', 'dsh']],
] as const;

export const start: Suite = async function* () {
  // Listing tools contacts no DSH; the address only makes sure of it.
  const place = simulated({}, { DSH_HOST_URL: 'http://127.0.0.1:0' });
  const toList = (args: readonly string[]) => async () => {
    const begun = performance.now();
    const server = await startMcp(args, place);
    await server.request('tools/list');
    const elapsed = performance.now() - begun;
    await server.close();
    return elapsed;
  };

  for (const [name, args, kilobytes] of SERVERS) {
    const { ours, bare } = await medians(21, { ours: toList(args), bare: toList(['-e', BARE_RESPONDER]) });
    yield ratio(`\`${name}\`, start to \`tools/list\``, ours, ['a bare responder', bare], 3);
    if (!kilobytes) continue;
    const server = await startMcp(args, place);
    yield amount(
      `\`${name}\`, size of \`tools/list\``,
      JSON.stringify(await server.request('tools/list')).length / 1000,
      'KB',
      kilobytes,
    );
    await sleep(1000);
    yield amount(`\`${name}\`, idle`, memoryOf(server.pid, 'now'), 'MiB', 70);
    await server.close();
  }

  expectText(await runNode([binOf('cli'), 'run', '--mode', 'plan', 'hello'], place), /Echo/);
  for (const [command, pattern] of [
    ['--help', /Usage/],
    ['status', /SUCCESS/i],
  ] as const) {
    const { ours, bare } = await medians(21, {
      ours: () => timed(async () => expectText(await runNode([binOf('cli'), command], place), pattern)),
      bare: () => timed(() => runNode(['-e', '0'], place)),
    });
    yield ratio(`\`gangway ${command}\``, ours, ['`node -e 0`', bare], 2.5);
  }
};
