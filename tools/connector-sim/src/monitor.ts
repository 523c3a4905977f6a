import { EventEmitter, once } from 'node:events';

const TIMEOUT_MS = 40_000;

/** Waiting for conditions. Once the bridge has broken a rule, every wait fails with that fault. */
export interface Monitor {
  fault: unknown;
  readonly fail: (fault: unknown) => void;
  readonly changed: () => void;
  /** Without a signal, it gives up after a while. */
  readonly until: <T>(find: () => T, signal?: AbortSignal) => Promise<NonNullable<Exclude<T, false>>>;
}

export function createMonitor(): Monitor {
  const changes = new EventEmitter().setMaxListeners(0);
  const monitor: Monitor = {
    fault: undefined,
    changed: () => void changes.emit('change'),
    fail(fault) {
      monitor.fault ??= fault;
      monitor.changed();
    },
    async until<T>(find: () => T, signal?: AbortSignal) {
      const limit = signal ?? AbortSignal.timeout(TIMEOUT_MS);
      for (;;) {
        if (monitor.fault) throw monitor.fault;
        const found = find();
        if (found) return found as NonNullable<Exclude<T, false>>;
        await once(changes, 'change', { signal: limit }).catch(() => {
          throw signal?.reason ?? new Error(`Waited in vain for ${String(find)}`);
        });
      }
    },
  };
  return monitor;
}
