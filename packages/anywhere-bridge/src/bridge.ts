/** What outlasts a connection: DSH, the sessions read from it, and the listeners to its changes. */
import type { InProcessHost, LiveEvent, LiveFeed } from '@dsh-gangway/dsh-host/in-process';
import { createInteractions, type Interactions } from './sessions/interactions.ts';
import { createSessionReader, type SessionReader } from './sessions/reader.ts';
import type { Origins } from './sessions/origins.ts';
import type { Status } from './status.ts';

export type Change =
  | LiveEvent
  /** Our own choice of a model, which DSH does not announce. */
  | { readonly type: 'selected'; readonly sessionId: string }
  | { readonly type: 'turn-ended'; readonly sessionId: string; readonly seq: number };

export interface Bridge {
  readonly host: InProcessHost;
  /** GANGWAY_HOME. */
  readonly home: string;
  readonly reader: SessionReader;
  readonly interactions: Interactions;
  readonly origins: Origins;
  readonly status: Status;
  /** Holds the Connector's file, and the images that it passes on. */
  readonly connectorDir: string;
  readonly listeners: Set<(change: Change) => void>;
  /** The slash commands that run or wait, each with the Connector's id for its session. */
  readonly commands: Map<AbortController, string>;
  readonly answer: LiveFeed['answer'];
  commandsRevision: number;
  announce(change: Change): void;
  /** Runs tasks with the same key one at a time, in the order given. */
  inOrder<T>(key: string, task: () => Promise<T>): Promise<T>;
  close(): void;
}

type Given = Pick<Bridge, 'host' | 'home' | 'origins' | 'status' | 'connectorDir'>;

export async function openBridge(given: Given): Promise<Bridge> {
  const { host, status } = given;
  const lastTasks = new Map<string, Promise<unknown>>();
  const bridge: Bridge = {
    ...given,
    reader: createSessionReader(host, status.fault, (sessionId, seq) =>
      bridge.announce({ type: 'turn-ended', sessionId, seq }),
    ),
    interactions: createInteractions(),
    listeners: new Set(),
    commands: new Map(),
    answer: (requestId, reply) => live.answer(requestId, reply),
    close: () => live.close(),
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

  function onEvent(event: LiveEvent): void {
    if (event.type === 'changed' && event.what === 'commands') bridge.commandsRevision += 1;
    bridge.reader.onEvent(event);
    bridge.interactions.onEvent(event);
    bridge.announce(event);
  }

  const live = await host.watch(onEvent, { isAttended: () => status.feeds.size > 0, onError: status.fault });
  return bridge;
}
