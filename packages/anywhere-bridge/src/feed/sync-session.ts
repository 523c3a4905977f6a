import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Bridge } from '../bridge.ts';
import { capabilitySet } from '../sessions/catalogs.ts';
import type { Sighting } from '../sessions/library.ts';
import type { SessionLog } from '../sessions/log.ts';
import { NO_SELECTIONS, selectionsOf, stateOf } from '../sessions/state.ts';
import { resumePoint } from './checkpoint.ts';
import {
  type Mirror,
  metaOperations,
  noticeOperations,
  stateOperations,
  timelineOperations,
  turnEndOperations,
} from './mirror.ts';
import { notification, type Operation, type Outbox } from './outbox.ts';

export interface Stream {
  readonly bridge: Bridge;
  readonly outbox: Outbox;
  readonly canSteer: boolean;
  readonly usesCheckpoints: boolean;
  readonly markStale: (externalId: string) => void;
}

export interface Staleness {
  /** The model or the permission may have changed. They cost too much to read for every token. */
  selections?: boolean;
  /** The client asked for a snapshot. */
  everything?: boolean;
}

/** Brings the client's copy of one session up to date. Whatever is wrong with that session stays with it. */
export async function syncSession(stream: Stream, mirror: Mirror, sighting: Sighting, stale: Staleness): Promise<void> {
  const { bridge, outbox, usesCheckpoints } = stream;
  const { sessionId, externalSessionId } = mirror.session;
  const { log } = sighting;

  if (stale.everything) Object.assign(mirror, { throughSeq: undefined, sentState: undefined, notices: new Map() });
  if (log?.isPrompted) {
    if (usesCheckpoints && !mirror.isKnown && !stale.everything) {
      await outbox.add({ kind: 'checkpoint.load', externalSessionId });
      mirror.throughSeq = resumePoint(await outbox.flush(), log, sessionId);
    }
    if (stale.selections || !mirror.selections) await readSelections(stream, mirror, log);
  }

  const before = { ...mirror };
  let operations: Operation[];
  try {
    operations = plan(stream, mirror, sighting);
  } catch (error) {
    Object.assign(mirror, before, { throughSeq: undefined });
    operations = plan(stream, mirror, bridge.library.unreadable(externalSessionId, error));
  }
  for (const operation of operations) await outbox.add(operation);
}

/** DSH names a loaded session's model only once every provider has listed its own. A late answer follows on its own. */
async function readSelections({ bridge, markStale }: Stream, mirror: Mirror, log: SessionLog): Promise<void> {
  mirror.selections ??= NO_SELECTIONS;
  const reading = mirror
    .readSelections(selectionsOf(bridge.host, log), (selections) => (mirror.selections = selections))
    .catch(bridge.status.fault);
  if ((await Promise.race([reading, nextTurn('late')])) === 'late') void reading.then(() => markStale(log.header.id));
}

/** Describes one moment, so that a turn's last items come before its end, and its end before the idle state. */
function plan({ bridge, canSteer, usesCheckpoints }: Stream, mirror: Mirror, sighting: Sighting): Operation[] {
  const { log, sourceState } = sighting;
  const { session } = mirror;
  const hasMoved = mirror.sourceState !== undefined && mirror.sourceState.reason !== sourceState.reason;
  const wasKnown = mirror.isKnown;
  mirror.sourceState = sourceState;

  const operations: Operation[][] = [];
  // A queued first message is not an item yet, and an empty snapshot would erase the client's own copy of it.
  if (log?.isPrompted && log.timeline.entries().length > 0) {
    mirror.isKnown = true;
    operations.push(
      timelineOperations(mirror, { log, sourceState }, bridge.library.draftsOf(log), usesCheckpoints),
      metaOperations(mirror, log),
      noticeOperations(bridge, mirror, log),
      turnEndOperations(mirror, log),
    );
  }
  if (!mirror.isKnown) return [];
  if (hasMoved) {
    operations.push([
      notification('session.source.updated', { ...session, ...sourceState, observationOrigin: 'event' }),
    ]);
  }
  if (hasMoved && wasKnown) {
    const capabilities = capabilitySet(bridge, canSteer, { ...sighting, ...session });
    operations.push([notification('session.capability.updated', capabilities)]);
  }
  operations.push(stateOperations(mirror, stateOf(bridge, session, sighting, mirror.selections ?? NO_SELECTIONS)));
  return operations.flat();
}
