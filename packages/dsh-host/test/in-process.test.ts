/** Cases that neither the real DSH nor its double produces. The bridge's tests run the rest on both. */
import { expect, it, vi } from 'vitest';
import { inProcessHost } from '../src/in-process/index.ts';

const agent = { id: 's', status: 'idle', session: { id: 's', header: {} } };
const never = () => new Promise(() => {});

function laterDsh(services = {}) {
  const listeners = new Map();
  const all = { workspaceRegistry: { archivedSessionIds: [] }, ...services };
  const on = (name, listener) => {
    listeners.set(name, listener);
    return () => listeners.delete(name);
  };
  return {
    host: inProcessHost({ get: (name) => all[name], on }),
    fire: (name, ...args) => listeners.get(name)(...args),
  };
}

async function watched(isAttended) {
  const { host, fire } = laterDsh();
  const events = [];
  const feed = await host.watch((event) => events.push(event), { isAttended: () => isAttended, onError() {} });
  return { fire, events, feed };
}

it('puts the default model back on versions whose agents have no model of their own', async () => {
  const usersDefault = { provider: 'p', model: 'small' };
  let saved = usersDefault;
  const chosen = [];
  const groups = [{ id: 'p', models: [{ id: 'small' }, { id: 'large' }] }];
  const { host } = laterDsh({
    agentDefaultModel: { currentSelection: () => saved, saveSelection: async (selection) => void (saved = selection) },
    agents: { get: () => agent },
    sessionController: {
      async *follow() {
        const next = { provider: 'p', model: 'large' };
        yield { records: [], hasMore: false, projections: { values: { modelSelection: { next } } } };
      },
      resolveAgent: async () => ({ agent }),
      modelCatalog: async () => ({ groups, failures: [], default: saved, routableProviders: ['p'] }),
      async selectModel({ sessionId, ...selected }) {
        chosen.push(sessionId);
        saved = selected;
        return { selected };
      },
    },
  });
  await Promise.all(['a', 'b'].map((id) => host.chooseModel(id, { provider: 'p', model: 'large' })));
  expect([chosen, saved]).toEqual([['a', 'b'], usersDefault]);
  expect(await host.liveModel('a')).toEqual({ provider: 'p', model: 'large' });
});

it('holds an approval that no browser can answer only while someone is attached', async () => {
  const request = () => ({ agent, toolName: 'bash' });
  expect(await (await watched(false)).fire('approval/request', request(), async () => 'unavailable')).toBe(
    'unavailable',
  );

  const { fire, events, feed } = await watched(true);
  const outcome = fire('approval/request', request(), async () => 'unavailable');
  await new Promise(setImmediate);
  expect(await feed.answer(events[0].request.requestId, { kind: 'approval', outcome: 'rejected' })).toBe(true);
  expect(await outcome).toBe('rejected');
});

it("holds no request that the attached client cannot see, such as a subagent's", async () => {
  const { host, fire } = laterDsh({ workspaceRegistry: { archivedSessionIds: ['s'] } });
  await host.watch(() => {}, { isAttended: () => true, onError() {} });
  const child = { id: 'child', session: { header: { origin: 'subagent' } } };
  for (const asker of [child, agent]) {
    expect(await fire('approval/request', { agent: asker }, async () => 'unavailable')).toBe('unavailable');
  }
});

it('lets go of the requests that it holds when the plugin stops', async () => {
  const { fire, feed } = await watched(true);
  const approval = fire('approval/request', { agent }, async () => 'unavailable');
  const question = fire('user-questions/request', { agent }, () => Promise.reject({ code: 'NO_PROVIDER' }));
  await new Promise(setImmediate);
  feed.close();
  await expect(question).rejects.toMatchObject({ code: 'NO_PROVIDER' });
  expect(await approval).toBe('unavailable');
});

it('withdraws a question when its turn ends, and leaves a timed one to the browser', async () => {
  const { fire, events } = await watched(true);
  const timed = { agent, questions: [], wait: { timed: {} } };
  expect(await fire('user-questions/request', timed, async () => 'from the browser')).toBe('from the browser');

  const turn = new AbortController();
  const asked = fire('user-questions/request', { agent, questions: [], signal: turn.signal }, never);
  turn.abort();
  await expect(asked).rejects.toMatchObject({ code: 'ASK_ABORTED' });
  expect(events).toMatchObject([{ type: 'requested' }, { type: 'resolved', cancelled: true }]);
});

it('reports nothing of a subagent or of a side conversation', async () => {
  const { fire, events } = await watched(true);
  for (const origin of ['subagent', 'side', undefined])
    fire('session/event', { id: `${origin}`, header: { origin } }, {});
  expect(events.map(({ sessionId }) => sessionId)).toEqual(['undefined']);
});

it("keeps a listener's failure from the turn that caused the event", async () => {
  const { host, fire } = laterDsh();
  const errors = [];
  const failing = () => {
    throw new Error('broken');
  };
  await host.watch(failing, { isAttended: () => false, onError: (error) => errors.push(error.message) });
  fire('session/event', agent.session, { type: 'turn/start' });
  expect(errors).toEqual(['broken']);
});

it('tells unreadable logs from a missing one without listing all sessions for each', async () => {
  const listSessions = vi.fn(async () => ['a', 'b'].map((id) => ({ header: { id } })));
  const { host } = laterDsh({
    sessionQuery: { listSessions, readSession: () => Promise.reject(new Error('damaged')) },
  });
  for (const { id } of await host.headers()) await expect(host.readLog(id)).rejects.toThrow('damaged');
  expect(listSessions).toHaveBeenCalledOnce();
  await expect(host.readLog('c')).rejects.toMatchObject({ code: 'session-not-found' });
});

it('does not call a session unreadable that was created while it was being looked for', async () => {
  const header = { id: 'new' };
  const readSession = vi.fn(async () => ({ session: header, events: [] })).mockRejectedValueOnce(new Error('absent'));
  const { host } = laterDsh({ sessionQuery: { listSessions: async () => [{ header }], readSession } });
  expect(await host.readLog('new')).toEqual({ header, events: [] });
});
