import { setTimeout as sleep } from 'node:timers/promises';
import { type Connector, startConnector } from '@dsh-gangway/connector-sim';
import { call, createTestbed, script, type Web } from '@dsh-gangway/dsh-testbed';
import { packPackage } from '@dsh-gangway/test-kit';
import { prose } from '../support/inputs.ts';
import { amount, expectText, median, ratio, type Suite, timed } from '../support/measure.ts';

const TOKENS = 200;
/** A real Connector takes a streaming answer only four times a second. That wait is not the bridge's, and is left out. */
const WITHOUT_WAITS = { draftHoldMs: 0, subscribes: false };

/** For each token of one answer, the time from DSH's log to the Connector. */
async function tokenDelays(web: Web, connector: Connector): Promise<number[]> {
  await connector.subscribe();
  const known = new Set(connector.server.sessions.keys());
  const session = await web.createSession({ title: 'Tokens' });
  await session.prompt('Warm up.');
  const id = await connector.until(() => [...connector.server.sessions.keys()].find((each) => !known.has(each)));
  const arrivals: number[] = [];
  const allArrived = connector.until(() => {
    const answer = JSON.stringify(connector.server.items(id).at(-1)?.content);
    while (answer.includes(`tok${arrivals.length}.`)) arrivals.push(Date.now());
    return arrivals.length === TOKENS;
  });
  const [{ events }] = await Promise.all([session.prompt('Talk.'), allArrived]);
  return events
    .filter(({ type, data }) => type === 'assistant/chunk' && JSON.stringify(data).includes('text-delta'))
    .map(({ time }, index) => (arrivals[index] ?? Number.POSITIVE_INFINITY) - time);
}

export const bridge: Suite = async function* () {
  const tokens = { text: Array.from({ length: TOKENS }, (_, index) => `tok${index}. `), paceMs: 20 };
  const bed = await createTestbed({
    plugins: [await packPackage('anywhere-bridge')],
    model: ({ purpose, prompt }) => (purpose === 'turn' && prompt === 'Talk.' ? tokens : undefined),
  });
  const connector = await startConnector(String(bed.env.HOME), WITHOUT_WAITS);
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
        // A new DSH has loaded no session, and without checkpoints each is uploaded whole.
        web = await web.restart({ port: 0 });
        connector.server.checkpoints.clear();
        await connector.until(() => connector.router().bridge);
        await sleep(2000);
        times.push(await timed(() => connector.subscribe()));
        expectText(`${(await connector.synced()).snapshots.length}`, new RegExp(`^${sessions}$`));
        await connector.unsubscribe();
      }
      return median(times);
    };
    const small = await firstSync(20);
    yield ratio("The bridge's first sync of 200 sessions", await firstSync(200), ['20 sessions', small], 12);

    const delays = await tokenDelays(web, connector);
    const work = `A token from DSH to the Connector, slowest of ${delays.length}`;
    yield amount(work, Math.max(...delays), 'ms', 100, ['the median', median(delays)]);
  } finally {
    await Promise.all([bed.close(), connector.close()]);
  }
};
