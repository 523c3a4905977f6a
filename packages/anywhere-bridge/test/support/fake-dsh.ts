/** The bridge over logs that a test writes by hand, for sequences that a real DSH cannot be made to produce at will. */
import { dirname } from 'node:path';
import { connectorFile, startConnector } from '@dsh-gangway/connector-sim';
import { collectFeatures } from '@dsh-gangway/dsh-compat';
import { scratchDir } from '@dsh-gangway/test-kit';
import { openBridge } from '../../src/bridge.ts';
import { keepAttached } from '../../src/keep-attached.ts';
import { findOfficialPlugin } from '../../src/official-plugin.ts';
import { openOrigins } from '../../src/sessions/origins.ts';
import { createStatus } from '../../src/status.ts';
import { sessionIdOf } from '../../src/wire/identity.ts';
import { asPhone } from './phone.ts';

/** What the phone calls the session `a`. */
export const A = sessionIdOf('conn_1', 'a');
export const never = () => new Promise(() => {});

export async function fakeDsh(overrides = {}, { home = scratchDir(), originsDir = scratchDir() } = {}) {
  const logs = new Map();
  const headerOf = (id) => ({ id, createdAt: 0, cwd: '/project' });
  let emit;
  const host = {
    headers: async () => [...logs.keys()].map(headerOf),
    readLog: async (id) => ({ header: headerOf(id), events: [...logs.get(id)] }),
    activity: () => 'idle',
    isArchived: () => false,
    liveModel: async () => ({ provider: 'p', model: 'm' }),
    livePermission: () => 'read-only',
    permissions: () => [],
    presets: async () => [],
    catalog: async () => ({ groups: [] }),
    workspaces: () => ({ items: [], archivedSessionIds: [] }),
    async watch(listener) {
      emit = listener;
      return { close() {} };
    },
    ...overrides,
  };
  const file = connectorFile(home);
  const connectorDir = dirname(file);
  const features = collectFeatures();
  const status = createStatus(file, features);
  const bridge = await openBridge({ host, home: scratchDir(), status, origins: openOrigins(originsDir), connectorDir });
  const stopping = new AbortController();
  const findOfficial = () => findOfficialPlugin({ ctx: new Map() }, connectorDir);
  const running = keepAttached(bridge, { connectorFile: file, pollMs: 5, findOfficial }, stopping.signal);
  const connectors = [];

  /** Starts a Connector, and waits until the bridge has registered with it. */
  async function attach(options) {
    const connector = await startConnector(home, { subscribes: false, draftHoldMs: 0, ...options });
    connectors.push(connector);
    await connector.until(() => connector.router().bridge);
    return asPhone(connector, home);
  }

  async function stop() {
    stopping.abort();
    await running;
  }

  function append(sessionId, type, data = {}) {
    const log = logs.get(sessionId) ?? [];
    const event = { type, data, seq: log.length, time: 1000 * log.length };
    logs.set(sessionId, log);
    log.push(event);
    emit({ type: 'event', sessionId, event });
  }

  return {
    home,
    host,
    features,
    attach,
    stop,
    /** Also waits for the first sync. */
    async follow(options) {
      const phone = await attach(options);
      await phone.subscribe();
      return phone;
    },
    logs,
    status,
    append,
    emit: (event) => emit(event),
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
    /** Fails the test if the bridge has broken a rule. */
    async [Symbol.asyncDispose]() {
      await Promise.all([...connectors.map((connector) => connector.close()), stop()]);
    },
  };
}
