import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { call, createTestbed, script } from '@dsh-gangway/dsh-testbed';
import { scratchDir } from '@dsh-gangway/test-kit';
import { prose } from '../support/inputs.ts';
import { added, amount, expectText, medians, type Suite, timed, wordOf } from '../support/measure.ts';
import { binOf, startMcp } from '../support/peers.ts';

const DONE = /execution=turn_completed settled=true/;
/** By then the last task's follower has gone, as it has between a caller's turns. */
const FOLLOWER_GONE_MS = 3000;

/** The real DSH, reached through our server and through its own API. */
async function startHost() {
  const bed = await createTestbed();
  const web = await bed.web();
  const cwd = scratchDir('project');
  const server = await startMcp([binOf('orchestrator')], { cwd, env: { ...bed.env, DSH_HOST_URL: web.url } });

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
    server,
    sendRaw,
    delegate: (prompt: string, waitSeconds?: number) => server.call('dsh_delegate', { prompt, cwd, waitSeconds }),
    async close() {
      mux.close();
      await server.close();
      await bed.close();
    },
  };
}
type Host = Awaited<ReturnType<typeof startHost>>;

async function shortTask(host: Host) {
  const { ours, raw } = await medians(5, {
    async ours() {
      await sleep(FOLLOWER_GONE_MS);
      return timed(async () => expectText(await host.delegate(prose(20)), DONE));
    },
    raw: () => timed(async () => (await host.sendRaw(prose(20))).ended),
  });
  return added('A short task to DSH, with both checkpoints', ours, ['the raw Host API', raw], 300);
}

async function ending(host: Host) {
  const timeEnding =
    (begin: (prompt: string) => Promise<{ sessionId: string; ended: Promise<unknown> }>) => async () => {
      const hold = randomUUID();
      const { sessionId, ended } = await begin(script({ text: prose(20), hold }));
      while (host.bed.model.turns(sessionId).length === 0) await sleep(5);
      // Lets the streamed words arrive, so that only the ending is timed.
      await sleep(200);
      host.bed.model.release(hold);
      return timed(() => ended);
    };
  const { ours, raw } = await medians(7, {
    raw: timeEnding(host.sendRaw),
    ours: timeEnding(async (prompt) => {
      const taskId = wordOf('task', await host.delegate(prompt, 0));
      const sessionId = wordOf('session', await host.server.call('dsh_status', { taskId })) ?? '';
      return { sessionId, ended: host.server.call('dsh_wait', { taskId }).then((it) => expectText(it, DONE)) };
    }),
  });
  return added("From DSH's last word to the result", ours, ['the raw event stream', raw], 100);
}

async function longTask(host: Host) {
  const steps = Array.from({ length: 40 }, (_, step) => call('write', { file_path: `file-${step}.txt`, content: 'x' }));
  const result = expectText(await host.delegate(script(...steps, 'Done.')), DONE);
  return amount('The one result of a DSH task that writes 40 files', Buffer.byteLength(result), 'bytes', 1024);
}

export const orchestrator: Suite = async function* () {
  const host = await startHost();
  try {
    for (const measure of [shortTask, ending, longTask]) yield await measure(host);
  } finally {
    await host.close();
  }
};
