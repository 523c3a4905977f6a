/** One Connector process: its router, its file in the user's home, and its DSH runtime. */
import { randomBytes } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createMonitor } from './monitor.ts';
import { type Router, startRouter } from './router.ts';
import { createRuntime, type RuntimeOptions } from './runtime.ts';
import { createServer, type Server } from './server.ts';
import type { Conditions } from './subscription.ts';

export interface ConnectorOptions extends RuntimeOptions, Partial<Conditions> {
  /** That of an earlier Connector, to restart it. */
  readonly server?: Server;
}

export type Connector = Awaited<ReturnType<typeof startConnector>>;

export const connectorFile = (home: string) => join(home, '.agents-anywhere', 'dsh-bridge', 'connector.json');

/** `home` must be a scratch directory: any bridge that looks there will attach. */
export async function startConnector(home: string, options: ConnectorOptions = {}) {
  const { server = createServer() } = options;
  const instanceId = randomBytes(8).toString('hex');
  const key = `mk_dsh-bridge_${randomBytes(32).toString('hex')}`;
  const pipe = process.platform === 'win32' ? `agents-anywhere-${instanceId}` : undefined;
  // Under a scratch home, the path could pass the 103 bytes that a socket's may have.
  const path = pipe ? `\\\\.\\pipe\\${pipe}` : join(tmpdir(), `${instanceId}.sock`);
  const file = connectorFile(home);
  const monitor = createMonitor();
  const healthy = { isStalled: false, holdsCredit: false, isOffline: false, failsWith: undefined, draftHoldMs: 250 };
  const conditions: Conditions = { ...healthy, ...options };
  const runtime = createRuntime({ monitor, server, conditions, quarantine: new Map() }, () => router, options);
  const launchRouter = () => startRouter({ path, key, monitor, answer: runtime.answer });
  const stopping = new AbortController();
  let router: Router = await launchRouter();

  const endpoint = pipe ? { pipe } : { unixPath: path };
  const published = { version: 2, protocol: 'meshcall', instanceId, pid: process.pid, endpoint, key };
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(`${file}.tmp`, JSON.stringify(published), { mode: 0o600 });
  renameSync(`${file}.tmp`, file);
  runtime.run(stopping.signal).catch((fault: unknown) => stopping.signal.aborted || monitor.fail(fault));

  /** Leaves its file behind. Rejects if the bridge has broken a rule. */
  async function crash(): Promise<void> {
    if (!stopping.signal.aborted) {
      stopping.abort();
      await router.close();
    }
    if (monitor.fault) throw monitor.fault;
  }

  return {
    ...runtime.controls,
    server,
    file,
    published,
    until: monitor.until,
    router: () => router,
    /** The first rule that the bridge has broken. */
    fault: () => monitor.fault,
    set(changes: Partial<Conditions>): void {
      Object.assign(conditions, changes);
      monitor.changed();
    },
    /** With the same address and key, and so the same file. */
    async restartRouter(): Promise<void> {
      await router.close();
      router = await launchRouter();
    },
    crash,
    close: async (): Promise<void> => {
      if (!stopping.signal.aborted) rmSync(file, { force: true });
      await crash();
    },
  };
}
