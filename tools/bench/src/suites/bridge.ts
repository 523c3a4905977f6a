import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { call, createTestbed, script } from '@dsh-gangway/dsh-testbed';
import { packPackage } from '@dsh-gangway/test-kit';
import { prose } from '../support/inputs.ts';
import { amount, expectText, median, ratio, type Suite, timed } from '../support/measure.ts';

const TOKENS = 200;

/** Subscribes as a Connector does, acknowledges every batch at once, and resolves when the first sync is complete. */
function subscribe(dshHome: string, onBatch: (line: string) => void): Promise<{ destroy(): void }> {
  const path = join(dshHome, 'agents-anywhere', 'bridge', 'endpoint.json');
  const { port, token } = JSON.parse(readFileSync(path, 'utf8'));
  const socket = connect(port, '127.0.0.1').setNoDelay(true);
  let lastId = 0;
  const send = (method: string, params: object) =>
    socket.write(`${JSON.stringify({ jsonrpc: '2.0', id: `${++lastId}`, method, params })}\n`);
  send('initialize', {
    authToken: token,
    protocolVersion: '1.0',
    runtime: 'dsh',
    connectorId: 'bench',
    sessionNamespace: 'bench',
  });
  return new Promise((resolve, reject) => {
    createInterface({ input: socket })
      .on('error', reject)
      .on('line', (line) => {
        const { id, method, params, error } = JSON.parse(line);
        if (error) reject(new Error(error.message));
        if (id === '1') send('runtime.sync.subscribe', {});
        if (method !== 'runtime.sync.batch') return;
        onBatch(line);
        send('runtime.sync.ack', { streamId: params.streamId, batchSeq: params.batchSeq });
        if (line.includes('session.inventory.complete')) resolve(socket);
      });
  });
}

export const bridge: Suite = async function* () {
  const tokens = { text: Array.from({ length: TOKENS }, (_, index) => `tok${index}. `), paceMs: 20 };
  const bed = await createTestbed({
    plugins: [await packPackage('anywhere-bridge')],
    model: ({ purpose, prompt }) => (purpose === 'turn' && prompt === 'Talk.' ? tokens : undefined),
  });
  try {
    let web = await bed.web();
    let made = 0;
    const firstSync = async (sessions: number) => {
      for (; made < sessions; made++) {
        const session = await web.createSession({ title: `Session ${made}` });
        await session.prompt(script(call('job_list'), { text: Array.from({ length: 40 }, () => prose(6)) }));
      }
      const times: number[] = [];
      for (let round = 0; round < 3; round++) {
        // A new process, so that every log is cold.
        web = await web.restart();
        await sleep(2000);
        let batches = '';
        times.push(await timed(async () => (await subscribe(bed.dshHome, (line) => (batches += line))).destroy()));
        expectText(`${batches.split('snapshot.commit').length - 1}`, new RegExp(`^${sessions}$`));
      }
      return median(times);
    };
    const small = await firstSync(20);
    yield ratio("The bridge's first sync of 200 sessions", await firstSync(200), ['20 sessions', small], 12);

    const arrivals: number[] = [];
    const socket = await subscribe(bed.dshHome, (line) => {
      while (line.includes(`tok${arrivals.length}.`)) arrivals.push(Date.now());
    });
    const session = await web.createSession({ title: 'Tokens' });
    await session.prompt('Warm up.');
    const { events } = await session.prompt('Talk.');
    await sleep(500);
    socket.destroy();
    const logged = events.filter(
      ({ type, data }) => type === 'assistant/chunk' && JSON.stringify(data).includes('text-delta'),
    );
    const delays = logged.map(({ time }, index) => (arrivals[index] ?? Number.POSITIVE_INFINITY) - time);
    yield amount(
      `A token from DSH to the bridge's client, slowest of ${delays.length}`,
      Math.max(...delays),
      'ms',
      100,
      ['the median', median(delays)],
    );
  } finally {
    await bed.close();
  }
};
