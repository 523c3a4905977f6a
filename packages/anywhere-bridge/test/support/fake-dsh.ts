/** The bridge over logs that a test writes by hand, for sequences that a real DSH cannot be made to produce at will. */
import { scratchDir } from '@dsh-gangway/test-kit';
import { openBridge } from '../../src/bridge.ts';
import { serveClient } from '../../src/methods/serve.ts';
import { openOrigins } from '../../src/sessions/origins.ts';
import { createStatusBoard } from '../../src/status.ts';
import { sessionIdOf } from '../../src/wire/identity.ts';
import { listen } from '../../src/wire/server.ts';

/** What the default client calls the session `a`. */
export const A = sessionIdOf('conn_1', 'a');
export const never = () => new Promise(() => {});

export async function fakeDsh(overrides = {}, originsDir = scratchDir()) {
  const logs = new Map();
  const headerOf = (id) => ({ id, createdAt: 0, cwd: '/project' });
  const stopping = new AbortController();
  let hear;
  const host = {
    headers: async () => [...logs.keys()].map(headerOf),
    readLog: async (id) => ({ header: headerOf(id), events: [...logs.get(id)] }),
    activity: () => 'idle',
    isArchived: () => false,
    liveModel: async () => ({ provider: 'p', model: 'm' }),
    livePermission: () => 'read-only',
    permissions: () => [],
    async watch(listener) {
      hear = listener;
      return { close() {} };
    },
    ...overrides,
  };
  const status = createStatusBoard('');
  const bridge = await openBridge(
    { host, home: scratchDir(), status, origins: openOrigins(originsDir), endpointDirs: [] },
    stopping.signal,
  );
  const endpoint = await listen(
    { accept: (peer) => serveClient(bridge, peer), onFault: status.fault },
    stopping.signal,
  );

  function append(sessionId, type, data = {}) {
    const log = logs.get(sessionId) ?? [];
    const event = { type, data, seq: log.length, time: 1000 * log.length };
    logs.set(sessionId, log);
    log.push(event);
    hear({ type: 'event', sessionId, event });
  }

  return {
    endpoint,
    logs,
    status,
    append,
    hear: (event) => hear(event),
    begin(sessionId, text = 'Hello') {
      const turn = logs.get(sessionId)?.length ?? 0;
      append(sessionId, 'turn/start', { turn });
      append(sessionId, 'step/start');
      append(sessionId, 'user/message', {
        id: `m${turn}`,
        content: [{ type: 'text', text }],
        source: { kind: 'user' },
      });
    },
    say: (sessionId, text) =>
      append(sessionId, 'assistant/message', { message: { content: [{ type: 'text', text }] } }),
    end: (sessionId, kind = 'completed') => append(sessionId, 'turn/end', { turn: 0, reason: { kind } }),
    [Symbol.dispose]: () => stopping.abort(),
  };
}
