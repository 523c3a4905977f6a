/** What all connections share: DSH, the sessions read from it, and who wants to hear of changes. */
import type { InProcessHost, LiveEvent, LiveFeed } from '@dsh-gangway/dsh-host/in-process';
import { createInteractions, type Interactions } from './sessions/interactions.ts';
import { createLibrary, type Library } from './sessions/library.ts';
import type { Origins } from './sessions/origins.ts';
import type { StatusBoard } from './status.ts';

/** `selected` is our own choice of a model, which DSH does not announce. */
export type Change = LiveEvent | { readonly type: 'selected'; readonly sessionId: string };

export interface Bridge {
  readonly host: InProcessHost;
  /** GANGWAY_HOME. */
  readonly home: string;
  readonly library: Library;
  readonly interactions: Interactions;
  readonly origins: Origins;
  readonly status: StatusBoard;
  /** The directories beside which a Connector may stage attachments. */
  readonly endpointDirs: readonly string[];
  readonly listeners: Set<(change: Change) => void>;
  /** The slash commands that run or wait, each with the client's id for its session. */
  readonly commands: Map<AbortController, string>;
  readonly answer: LiveFeed['answer'];
  commandsRevision: number;
  announce(change: Change): void;
  /** Runs tasks with the same key one at a time, in the order given. */
  inOrder<T>(key: string, task: () => Promise<T>): Promise<T>;
}

type Given = Pick<Bridge, 'host' | 'home' | 'origins' | 'status' | 'endpointDirs'>;

export async function openBridge(given: Given, stopped: AbortSignal): Promise<Bridge> {
  const { host, status } = given;
  const lastTasks = new Map<string, Promise<unknown>>();
  const bridge: Bridge = {
    ...given,
    library: createLibrary(host, status.fault),
    interactions: createInteractions(),
    listeners: new Set(),
    commands: new Map(),
    answer: (requestId, reply) => live.answer(requestId, reply),
    commandsRevision: Date.now(),
    announce(change) {
      for (const listener of bridge.listeners) listener(change);
    },
    inOrder(key, task) {
      const result = (lastTasks.get(key) ?? Promise.resolve()).then(task);
      const done: Promise<unknown> = result
        .catch(() => {})
        .then(() => lastTasks.get(key) === done && lastTasks.delete(key));
      lastTasks.set(key, done);
      return result;
    },
  };

  function hear(event: LiveEvent): void {
    if (event.type === 'changed' && event.what === 'commands') bridge.commandsRevision += 1;
    bridge.library.hear(event);
    bridge.interactions.hear(event);
    bridge.announce(event);
  }

  const live = await host.watch(hear, { isAttended: () => status.connectors.size > 0, onError: status.fault });
  if (stopped.aborted) live.close();
  else stopped.addEventListener('abort', () => live.close());
  return bridge;
}
