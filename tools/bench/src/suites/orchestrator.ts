import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { call, createTestbed, script } from '@dsh-gangway/dsh-testbed';
import { scratchDir } from '@dsh-gangway/test-kit';
import { prose } from '../support/inputs.ts';
import { amount, expectText, medians, ratio, type Suite, timed } from '../support/measure.ts';
import { binOf, startMcp } from '../support/peers.ts';

const BIN = binOf('orchestrator');
const DONE = /execution=turn_completed settled=true/;

const taskOf = (result: string) => /task=(\S+)/.exec(result)?.[1] ?? '';
const steps = (count: number) =>
  script(...Array.from({ length: count }, (_, step) => call('glob', { pattern: `step-${step}-*` })), 'Done.');

/** The real DSH, reached through our server and through its own API. */
async function startHost() {
  const bed = await createTestbed();
  const web = await bed.web();
  const cwd = scratchDir('project');
  const serve = () => startMcp([BIN], { cwd, env: { ...bed.env, DSH_HOST_URL: web.url } });
  const server = await serve();

  const endings = new Map<string, () => void>();
  const mux = new WebSocket(`${web.url.replace('http', 'ws')}/api/events.mux`);
  mux.onmessage = ({ data }) => {
    const { sessionId, event } = JSON.parse(data).payload;
    if (event?.type === 'turn/end') endings.get(sessionId)?.();
  };
  await new Promise((resolve) => (mux.onopen = resolve));

  /** The least that a client can do. A title spares DSH a model request, as it does for us. */
  async function sendRaw(text: string) {
    const { sessionId } = await web.rpc<{ sessionId: string }>('session.create', { cwd });
    const ended = new Promise<void>((resolve) => endings.set(sessionId, resolve));
    await web.rpc('session.rename', { sessionId, title: 'Bench' });
    await web.rpc('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] });
    return { sessionId, ended };
  }

  return {
    bed,
    serve,
    server,
    sendRaw,
    runRaw: async () => (await sendRaw(prose(20))).ended,
    delegate: (prompt: string, waitSeconds?: number) => server.call('dsh_delegate', { prompt, cwd, waitSeconds }),
    sessionCount: async () => (await web.rpc<{ items: unknown[] }>('session.list')).items.length,
    async close() {
      mux.close();
      await server.close();
      await bed.close();
    },
  };
}
type Host = Awaited<ReturnType<typeof startHost>>;

/** Every sample leaves a session behind, so `sessions` is the number that the Host begins with. */
async function* shortTask(host: Host, sessions: number) {
  for (let count = await host.sessionCount(); count < sessions; count++) await host.runRaw();
  const { ours, raw } = await medians(7, {
    ours: () => timed(async () => expectText(await host.delegate(prose(20)), DONE)),
    raw: () => timed(() => host.runRaw()),
  });
  yield ratio(`A short task to DSH, from ${sessions} sessions`, ours, ['the raw Host API', raw], 2);

  /** From the model's last word to the caller's knowing of it. */
  const wakeUp = (begin: (prompt: string) => Promise<{ sessionId: string; ended: Promise<unknown> }>) => async () => {
    const hold = randomUUID();
    const { sessionId, ended } = await begin(script({ text: prose(20), hold }));
    while (host.bed.model.turns(sessionId).length === 0) await sleep(5);
    // Lets the streamed words arrive, so that only the ending is timed.
    await sleep(50);
    host.bed.model.release(hold);
    return timed(() => ended);
  };
  const woken = await medians(7, {
    raw: wakeUp(host.sendRaw),
    ours: wakeUp(async (prompt) => {
      const taskId = taskOf(await host.delegate(prompt, 0));
      const sessionId = /session=(\S+)/.exec(await host.server.call('dsh_status', { taskId }))?.[1] ?? '';
      return { sessionId, ended: host.server.call('dsh_wait', { taskId }).then((it) => expectText(it, DONE)) };
    }),
  });
  yield ratio(
    `Waking with DSH's answer, from ${sessions} sessions`,
    woken.ours,
    ['the raw event stream', woken.raw],
    2,
  );
}

async function* longTask(host: Host) {
  const results = [await host.delegate(steps(40))];
  const small = taskOf(results[0] ?? '');
  while (results.at(-1)?.includes('timedOut=true')) results.push(await host.server.call('dsh_wait', { taskId: small }));
  expectText(results.at(-1) ?? '', DONE);
  yield amount('Calls for a DSH task of 40 steps', results.length, 'call', 1);
  yield amount('Their results', Buffer.byteLength(results.join('')), 'bytes', 1024);

  const large = taskOf(expectText(await host.delegate(steps(400), 3600), DONE));
  for (const tool of ['dsh_status', 'dsh_tail']) {
    const read = (server: Host['server'], taskId: string) =>
      timed(async () =>
        expectText(await server.call(tool, { taskId, ...(tool === 'dsh_tail' && { maxEvents: 30 }) }), DONE),
      );
    const readAnew = async (taskId: string) => {
      const server = await host.serve();
      await server.call('dsh_host_status');
      return read(server, taskId).finally(server.close);
    };
    const known = await medians(21, { small: () => read(host.server, small), large: () => read(host.server, large) });
    yield ratio(`\`${tool}\` at 400 steps`, known.large, ['at 40', known.small], 1.5);
    const first = await medians(3, { small: () => readAnew(small), large: () => readAnew(large) });
    yield ratio(`\`${tool}\` at 400 steps, a new server's first`, first.large, ['at 40', first.small], 1.5);
  }
}

export const orchestrator: Suite = async function* () {
  const host = await startHost();
  try {
    for (const sessions of [5, 150]) yield* shortTask(host, sessions);
    yield* longTask(host);
  } finally {
    await host.close();
  }
};
