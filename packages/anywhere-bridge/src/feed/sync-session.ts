import type { Bridge } from '../bridge.ts';
import { capabilitySet } from '../sessions/catalogs.ts';
import type { Sighting } from '../sessions/library.ts';
import { type Selections, selectionsOf, stateOf } from '../sessions/state.ts';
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
}

export interface Staleness {
  /** The model or the permission may have changed. They cost too much to read for every token. */
  selections?: boolean;
  /** The client asked for a snapshot. */
  everything?: boolean;
}

const NO_SELECTIONS: Selections = { model: null, permission: null };

/** Brings the client's copy of one session up to date. Whatever is wrong with that session stays with it. */
export async function syncSession(stream: Stream, mirror: Mirror, stale: Staleness): Promise<void> {
  const { bridge, outbox, usesCheckpoints } = stream;
  const { sessionId, externalSessionId } = mirror.session;
  const sighting = await bridge.library.look(externalSessionId);
  const { log } = sighting;

  if (stale.everything) Object.assign(mirror, { throughSeq: undefined, sentState: undefined, notices: new Map() });
  if (log?.isPrompted) {
    if (usesCheckpoints && !mirror.isKnown && !stale.everything) {
      await outbox.add({ kind: 'checkpoint.load', externalSessionId });
      mirror.throughSeq = resumePoint(await outbox.flush(), log, sessionId);
    }
    if (stale.selections || !mirror.selections) {
      mirror.selections = await selectionsOf(bridge.host, log).catch((error: unknown) => {
        bridge.status.fault(error);
        return mirror.selections;
      });
    }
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
