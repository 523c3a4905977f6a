/** What a client has of one session, and the operations that bring it up to date. Nothing here waits. */
import { randomUUID } from 'node:crypto';
import type { Bridge } from '../bridge.ts';
import { type Interaction, isPending } from '../sessions/interactions.ts';
import type { SourceState } from '../sessions/library.ts';
import type { SessionLog } from '../sessions/log.ts';
import { noticeOf } from '../sessions/notices.ts';
import { metaOf, type Selections, type stateOf } from '../sessions/state.ts';
import { type Entry, isoTime, pagesOf, type SessionRef, wireItem } from '../timeline/entry.ts';
import { turnIdOf } from '../timeline/timeline.ts';
import { checkpointOf, resumePoint } from './checkpoint.ts';
import { newestAnswer } from './newest-answer.ts';
import { notification, type Operation } from './outbox.ts';

const SNAPSHOT_PAGE_ITEMS = 250;

export interface Mirror {
  session: SessionRef;
  /** The client has every item up to this seq. Undefined until it has had a snapshot. */
  throughSeq?: number;
  /** Turns that ended before this seq are history, and nobody is notified of them. */
  turnEndsFrom?: number;
  drafts: readonly Pick<Entry, 'id' | 'orderSeq' | 'contentHash'>[];
  /** Whether the client's checkpoint claims that no turn is open. */
  isSettled: boolean;
  /** What the client had when it was last sent a log with no open turn. */
  settledAt?: ReturnType<typeof checkpointOf>;
  selections?: Selections;
  readonly readSelections: ReturnType<typeof newestAnswer<Selections>>;
  /** Whether the client knows the session. To tell it about one that it does not know would create it there. */
  isKnown: boolean;
  sourceState?: SourceState;
  sentMeta?: string;
  sentState?: string;
  notices: ReadonlyMap<Interaction, Interaction['status']>;
}

export function createMirror(session: SessionRef): Mirror {
  return { session, drafts: [], isSettled: true, isKnown: false, notices: new Map(), readSelections: newestAnswer() };
}

export function timelineOperations(
  mirror: Mirror,
  { log, sourceState }: { log: SessionLog; sourceState: SourceState },
  drafts: readonly Entry[],
  usesCheckpoints: boolean,
): Operation[] {
  const { session, settledAt } = mirror;
  const { sessionId, externalSessionId } = session;
  // DSH makes up an ending for a cold log's open turn. If another DSH was running it, real events take those numbers.
  const isRewritten = settledAt && resumePoint(settledAt, log, sessionId) === undefined;
  const throughSeq = isRewritten ? undefined : mirror.throughSeq;
  const entries = log.timeline.entries();
  const changed = entries.filter(({ last }) => last.seq > (throughSeq ?? -1));
  const isKept = ({ id, orderSeq }: Mirror['drafts'][number]) =>
    [changed, drafts].some((items) => items.some((item) => item.id === id && item.orderSeq === orderSeq));
  const isNew = ({ id, contentHash }: Entry) =>
    !mirror.drafts.some((sent) => sent.id === id && sent.contentHash === contentHash);

  // An item cannot be deleted or moved, so a draft that was dropped takes a new snapshot.
  const operations =
    throughSeq === undefined || !mirror.drafts.every(isKept)
      ? snapshot(mirror, log, [...entries, ...drafts], sourceState)
      : [...changed, ...drafts.filter(isNew)].map((entry) =>
          notification('timeline.itemUpsert', { ...session, item: wireItem(entry, session) }),
        );
  mirror.throughSeq = log.throughSeq;
  mirror.drafts = drafts.map(({ id, orderSeq, contentHash }) => ({ id, orderSeq, contentHash }));

  const isSettled = !log.isTurnOpen;
  mirror.settledAt = isSettled ? checkpointOf(log, sessionId) : undefined;
  const isDue = isSettled ? operations.length > 0 || !mirror.isSettled : operations.length > 0 && mirror.isSettled;
  if (!usesCheckpoints || !isDue) return operations;
  mirror.isSettled = isSettled;
  const checkpoint = mirror.settledAt ?? checkpointOf(log, sessionId);
  const save = { kind: 'checkpoint.save', externalSessionId, checkpoint } as const;
  // Wherever the connection breaks, the checkpoint must not promise more than the client has.
  return isSettled ? [...operations, save] : [save, ...operations];
}

function snapshot(mirror: Mirror, log: SessionLog, items: readonly Entry[], sourceState: SourceState): Operation[] {
  const { sessionId, externalSessionId } = mirror.session;
  const ids = { sessionId, snapshotId: randomUUID() };
  const { throughSeq } = log;
  const meta = metaOf(log);
  mirror.sentMeta = JSON.stringify(meta);
  const pages = [...pagesOf(items, mirror.session, SNAPSHOT_PAGE_ITEMS)];
  return [
    { kind: 'snapshot.begin', ...ids, throughSeq, meta: { externalSessionId, ...meta, sourceState } },
    ...pages.map((page) => ({ kind: 'snapshot.items', ...ids, items: page }) as const),
    { kind: 'snapshot.commit', ...ids, throughSeq, totalItems: items.length },
  ];
}

export function metaOperations(mirror: Mirror, log: SessionLog): Operation[] {
  const meta = metaOf(log);
  if (mirror.sentMeta === JSON.stringify(meta)) return [];
  mirror.sentMeta = JSON.stringify(meta);
  return [notification('session.meta.upsert', { ...mirror.session, ...meta })];
}

export function noticeOperations({ interactions }: Bridge, mirror: Mirror, log: SessionLog): Operation[] {
  const sent = mirror.notices;
  const current = interactions.of(mirror.session.externalSessionId);
  mirror.notices = new Map(current.map((interaction) => [interaction, interaction.status]));
  // One that a slow client still has open may have left the list of closed ones by now.
  return [...new Set([...sent.keys(), ...current])]
    .filter((interaction) => sent.get(interaction) !== interaction.status)
    .sort((a, b) => Number(isPending(a)) - Number(isPending(b)))
    .map((interaction) => notification('notice.upsert', noticeOf(interaction, mirror.session, log.timeline)));
}

export function turnEndOperations(mirror: Mirror, log: SessionLog): Operation[] {
  const { session, turnEndsFrom } = mirror;
  if (turnEndsFrom === undefined) return [];
  mirror.turnEndsFrom = Math.max(turnEndsFrom, log.throughSeq + 1);
  return log.turnEnds
    .filter(({ seq }) => seq >= turnEndsFrom)
    .map(({ outcome, time, turn }) => {
      const turnId = turnIdOf(session.externalSessionId, turn);
      return notification('session.turnEnded', { ...session, outcome, sourceObservedAt: isoTime(time), turnId });
    });
}

export function stateOperations(mirror: Mirror, state: ReturnType<typeof stateOf>): Operation[] {
  const fingerprint = JSON.stringify({ ...state, sourceState: state.sourceState.reason });
  if (mirror.sentState === fingerprint) return [];
  mirror.sentState = fingerprint;
  return [notification('session.state.updated', state)];
}
