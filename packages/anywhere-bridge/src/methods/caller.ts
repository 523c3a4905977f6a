import type { Bridge } from '../bridge.ts';
import type { Feed } from '../feed/feed.ts';
import { createSessionIds, type SessionIds } from '../sessions/session-ids.ts';
import type { Entry } from '../timeline/entry.ts';
import type { Call } from '../wire/outgoing-calls.ts';
import { type Cursors, createCursors } from './cursors.ts';

/** A timeline as it was when its first page was read, and how much of it has been sent. */
export interface Capture {
  readonly entries: readonly Entry[];
  readonly offset: number;
  readonly throughSeq: number;
  readonly isWhole: boolean;
}

/** All calls that name one namespace. The Connector probes under one of its own, and so disturbs no feed. */
export interface Caller {
  readonly bridge: Bridge;
  readonly namespace: string;
  readonly callSync: Call;
  readonly sessionIds: SessionIds;
  readonly listCursors: Cursors<readonly string[]>;
  readonly snapshotCursors: Cursors<Capture>;
  feed?: Feed;
  feedFailedAt?: number;
}

export function createCaller(bridge: Bridge, namespace: string, callSync: Call): Caller {
  const sessionIds = createSessionIds(bridge.host, bridge.origins, namespace);
  return { bridge, namespace, callSync, sessionIds, listCursors: createCursors(), snapshotCursors: createCursors() };
}
