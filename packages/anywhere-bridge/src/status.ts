/** Gathers what the settings page shows. */
import { messageOf } from '@dsh-gangway/dsh-compat';
import type { Fault, Ownership, Report, SyncProgress } from './report.ts';
import { asBridgeError, type BridgeError } from './wire/errors.ts';

const MAX_CAUSE_CHARS = 600;
/** A first sync changes the report with every session, and a page need not draw each step. */
const NOTIFY_MS = 100;

export interface StatusBoard {
  /** The attached Connectors, each with a way to ask how far its feed is. */
  readonly connectors: Map<object, () => SyncProgress | undefined>;
  readonly update: (facts: { ownership: Ownership; hasNewerConnector?: boolean }) => void;
  /** Records an error as the last fault, and returns it in the words that may leave the machine. */
  readonly fault: (error: unknown) => BridgeError;
  readonly changed: () => void;
  readonly read: () => Report;
  readonly watch: (changed: () => void) => () => void;
}

export function createStatusBoard(endpointFile: string): StatusBoard {
  const connectors: StatusBoard['connectors'] = new Map();
  const watchers = new Set<() => void>();
  let ownership: Ownership = { role: 'starting' };
  let hasNewerConnector = false;
  let fault: Fault | undefined;
  let timer: NodeJS.Timeout | undefined;

  function changed(): void {
    if (watchers.size === 0) return;
    timer ??= setTimeout(() => {
      timer = undefined;
      for (const watcher of watchers) watcher();
    }, NOTIFY_MS).unref();
  }

  return {
    connectors,
    changed,
    update(facts) {
      ownership = facts.ownership;
      hasNewerConnector = facts.hasNewerConnector ?? hasNewerConnector;
      changed();
    },
    fault(thrown) {
      const error = asBridgeError(thrown);
      const cause = error.cause === undefined ? undefined : messageOf(error.cause).slice(0, MAX_CAUSE_CHARS);
      fault = { code: error.code, message: error.message, cause, time: Date.now() };
      changed();
      return error;
    },
    read() {
      const sync = [...connectors.values()].map((progress) => progress()).findLast(Boolean);
      return { ...ownership, endpointFile, connectors: connectors.size, sync, hasNewerConnector, fault };
    },
    watch(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
  };
}
