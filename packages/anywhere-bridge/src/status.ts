/** Gathers what the settings page shows, and tells the doctor. */
import { type Dsh } from '@dsh-gangway/dsh-compat';
import { messageOf } from '@dsh-gangway/text';
import { TEXTS } from './client/texts.ts';
import type { Fault, LinkStatus, Report, SyncProgress } from './report.ts';
import { asBridgeError, type BridgeError } from './wire/errors.ts';

const FEATURE = 'Connector';
const MAX_CAUSE_CHARS = 600;
/** A first sync changes the report with every session, and a page need not draw each step. */
const NOTIFY_MS = 100;

export interface Status {
  /** For each running feed, a function that says how far it is. */
  readonly feeds: Set<() => SyncProgress>;
  readonly setLink: (link: LinkStatus) => void;
  /** Records an error as the last fault, and returns it in the words that may leave the machine. */
  readonly fault: (error: unknown) => BridgeError;
  /** The bridge cannot work, for this reason. */
  readonly fail: (error: unknown) => void;
  readonly changed: () => void;
  readonly read: () => Report;
  readonly watch: (changed: () => void) => () => void;
}

export function createStatus(connectorFile: string, features: Dsh['features']): Status {
  const feeds: Status['feeds'] = new Set();
  const watchers = new Set<() => void>();
  let link: LinkStatus = { state: 'waiting' };
  let lastFault: Fault | undefined;
  let timer: NodeJS.Timeout | undefined;

  function changed(): void {
    if (watchers.size === 0) return;
    timer ??= setTimeout(() => {
      timer = undefined;
      for (const watcher of watchers) watcher();
    }, NOTIFY_MS).unref();
  }

  function fault(thrown: unknown): BridgeError {
    const error = asBridgeError(thrown);
    const cause = error.cause === undefined ? undefined : messageOf(error.cause).slice(0, MAX_CAUSE_CHARS);
    lastFault = { code: error.code, message: error.message, cause, time: Date.now() };
    changed();
    return error;
  }

  return {
    feeds,
    changed,
    fault,
    setLink({ state, pid }) {
      if (state !== link.state || pid !== link.pid) changed();
      link = { state, pid };
      if (state === 'waiting') features.found(FEATURE, 'not started');
      else if (state === 'attached') features.found(FEATURE, 'attached');
      else features.missing(FEATURE, TEXTS.en[`${state}Note`].replace('{pid}', String(pid)));
    },
    fail(error) {
      fault(error);
      link = { state: 'failed' };
      features.missing(FEATURE, error);
    },
    read: () => ({ ...link, connectorFile, sync: [...feeds].at(-1)?.(), fault: lastFault }),
    watch(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
  };
}
