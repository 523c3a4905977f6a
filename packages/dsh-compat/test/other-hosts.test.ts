/** Hosts that neither rc.8 nor the double can stand for: versions in between, and ones that lack a service. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { normalizeRequest, permissionOf, registerTool, rerouteFailedTurns, safeApply } from '../src/index.ts';
import { longPoll, serveRoute } from '../src/route/index.ts';
import { post } from './probe.ts';

function hostWith(services, listeners = {}) {
  let host;
  const ctx = {
    get: (name) => services[name],
    effect: (start) => start(),
    on: (event, listener) => (listeners[event] = listener),
  };
  safeApply((dsh) => (host = dsh))(ctx);
  return host;
}

const agentWith = (header, events = []) => ({ id: 'a', session: { id: 'a', header, events } });

describe('permission', () => {
  const sandboxPolicy = { resolve: () => ({ mode: 'danger-full-access' }) };

  it.each([
    ['no calling agent', { sandboxPolicy }, undefined],
    ['no sandbox policy', {}, agentWith({})],
    ['an unknown mode', { sandboxPolicy: { resolve: () => ({ mode: 'auto' }) } }, agentWith({})],
    ['a parent that is gone', { sandboxPolicy }, agentWith({ origin: 'subagent', parentSession: 'gone' })],
    ['no way to read plan mode', { sandboxPolicy }, agentWith({}, null)],
  ])('is read-only, and says why, with %s', (_case, services, agent) => {
    const dsh = hostWith(services);
    expect(permissionOf(dsh, agent).mode).toBe('read-only');
    expect(dsh.features.findings().missing).toHaveProperty('permission');
  });

  it('counts plan mode from the moment that it is asked for', () => {
    const planMode = { get: () => ({ active: false, pending: true }) };
    expect(permissionOf(hostWith({ sandboxPolicy, planMode }), agentWith({})).mode).toBe('read-only');
  });
});

it('reports a missing service, and survives a report that cannot be saved', async () => {
  const dsh = hostWith({});
  const saved = [];
  dsh.features.reportTo((findings) => Promise.reject(new Error(`Disk full after ${saved.push(findings)}`)));
  registerTool(dsh, { name: 'x' });
  await expect.poll(() => saved).toEqual([{ found: {}, missing: { 'tool x': 'This DSH has no "tools" service.' } }]);
});

it.each([
  [
    'admit',
    { admit: ({ headers }) => (headers.cookie ? { peer: {} } : { rejection: 401 }), requestRejection: () => 500 },
  ],
  ['requestRejection', { requestRejection: ({ headers }) => (headers.cookie ? undefined : 401) }],
])("puts a raw route behind DSH's login through %s", async (_name, connection) => {
  const server = createServer();
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const webServer = { register: ({ handler }) => server.on('request', handler) };
  serveRoute(hostWith({ connection, webServer }), 'probe', { echo: (input) => input });
  expect((await post(server.address().port, 'echo')).status).toBe(401);
  expect((await post(server.address().port, 'echo', { headers: { cookie: 'a=b' } })).status).toBe(200);
});

it('holds a long poll through changes that change nothing, and misses none during a read', async () => {
  const { signal } = new AbortController();
  const { version } = await longPoll({ read: () => 'old', watch: () => () => {} })({}, signal);
  expect(await longPoll({ read: () => 'old', watch: () => () => {} }, 1)({ since: version }, signal)).toEqual({
    version,
  });

  const values = ['old', 'old', 'new'];
  let changed;
  const watched = {
    read() {
      changed();
      return values.shift();
    },
    watch(listener) {
      changed = listener;
      return () => {};
    },
  };
  expect(await longPoll(watched, 1e9)({ since: version }, signal)).toMatchObject({ value: 'new' });
});

it.each(['turn/end', 'turn/start'])('diverts a rerouted turn, but not its side requests, until %s', async (type) => {
  const on = {};
  const agent = { id: 's', session: { id: 's' } };
  const llm = { stream: ({ provider }) => [{ type: 'text-delta', text: provider }] };
  const answer = async (extra) => {
    const own = () => llm.stream({ provider: 'agy' });
    return (await Array.fromAsync(on['llm/stream']({ sessionId: 's', provider: 'agy', ...extra }, own)))[0].text;
  };
  rerouteFailedTurns(hostWith({ llm }, on), async () => ({ provider: 'deepseek' }));
  await on['agent/request-error']({ agent, signal: {} }, async () => undefined);
  expect([await answer(), await answer({ purpose: 'compaction' })]).toEqual(['deepseek', 'agy']);
  on['session/event'](agent.session, { type });
  expect(await answer()).toBe('agy');
});

it('keeps an update of the system prompt in its place, and names blocks that it does not know', () => {
  const text = (...texts) => texts.map((each) => ({ type: 'text', text: each }));
  const { system, messages } = normalizeRequest({
    messages: [
      { role: 'system', content: text('One', 'Two') },
      { role: 'user', content: [{ type: 'audio' }] },
      { role: 'system', content: text('Three') },
      { role: 'narrator', content: text('Later') },
    ],
  });
  expect(system).toBe('One\n\nTwo');
  expect(messages).toEqual([
    { role: 'user', fromPerson: true, content: [{ type: 'other', kind: 'audio' }] },
    { role: 'system', content: text('Three') },
    { role: 'user', fromPerson: false, content: text('Later') },
  ]);
});
