/**
 * Works out what brings the server's copy of a session up to date, and marks it as sent. Nothing here waits,
 * so an update describes one moment: a turn's last items come before its end, and its end before the idle state.
 */
import type { Bridge } from '../bridge.ts';
import { capabilitySet } from '../sessions/catalogs.ts';
import { isPending } from '../sessions/interactions.ts';
import type { SessionView, SourceState } from '../sessions/reader.ts';
import type { SessionLog } from '../sessions/log.ts';
import { noticeOf } from '../sessions/notices.ts';
import { metaOf, NO_SELECTIONS, stateOf } from '../sessions/state.ts';
import { type Entry, isoTime, pagesOf, wireItem } from '../timeline/entry.ts';
import { turnIdOf } from '../timeline/timeline.ts';
import { checkpointOf, resumePoint } from './checkpoint.ts';
import type { RemoteCopy } from './remote-copy.ts';
import type { Notification, Snapshot } from './uploader.ts';

const SNAPSHOT_PAGE_ITEMS = 250;

/** To be sent in this order. It has a snapshot or single items, never both. */
export interface Update {
  readonly snapshot?: Snapshot;
  readonly items: readonly Notification[];
  readonly notifications: readonly Notification[];
}

type TimelineUpdate = Pick<Update, 'snapshot' | 'items'>;

export function planUpdate(bridge: Bridge, copy: RemoteCopy, view: SessionView): Update {
  const { log, sourceState } = view;
  const { session } = copy;
  const hasSourceChanged = copy.sourceState !== undefined && copy.sourceState.reason !== sourceState.reason;
  const wasKnown = copy.isKnown;
  copy.sourceState = sourceState;

  let timeline: TimelineUpdate = { items: [] };
  const notifications: Notification[] = [];
  // A queued first message is not an item yet, and an empty snapshot would erase the phone's own copy of it.
  if (log?.isPrompted && log.timeline.entries().length > 0) {
    copy.isKnown = true;
    if (!copy.refusal) timeline = planTimeline(copy, log, bridge.reader.draftsOf(log), sourceState);
    notifications.push(...changedMeta(copy, log), ...changedNotices(bridge, copy, log), ...endedTurns(copy, log));
  }
  if (!copy.isKnown) return { ...timeline, notifications };
  if (hasSourceChanged) {
    const params = { ...session, ...sourceState, observationOrigin: 'event' };
    notifications.push({ method: 'session.source.updated', params });
  }
  if (hasSourceChanged && wasKnown) {
    const params = capabilitySet(bridge, { ...view, ...session });
    notifications.push({ method: 'session.capability.updated', params });
  }
  return { ...timeline, notifications: [...notifications, ...changedState(bridge, copy, view)] };
}

function planTimeline(copy: RemoteCopy, log: SessionLog, drafts: Entry[], sourceState: SourceState): TimelineUpdate {
  const { session, checkpoint, drafts: sentDrafts } = copy;
  const { sessionId, externalSessionId } = session;
  // DSH reads an unloaded log's open turn as interrupted. If another DSH was running it, real events replace that ending.
  const isRewritten = checkpoint && resumePoint(checkpoint, log, sessionId) === undefined;
  const sentThrough = isRewritten ? undefined : copy.throughSeq;
  const entries = log.timeline.entries();
  const changed = entries.filter(({ last }) => last.seq > (sentThrough ?? -1));
  const isKept = ({ id, orderSeq }: (typeof sentDrafts)[number]) =>
    [changed, drafts].some((items) => items.some((item) => item.id === id && item.orderSeq === orderSeq));
  const isUnsent = ({ id, contentHash }: Entry) =>
    !sentDrafts.some((sent) => sent.id === id && sent.contentHash === contentHash);

  copy.throughSeq = log.throughSeq;
  copy.drafts = drafts.map(({ id, orderSeq, contentHash }) => ({ id, orderSeq, contentHash }));
  copy.checkpoint = checkpointOf(log, sessionId);

  // The protocol cannot delete or move an item, so a draft that DSH has dropped takes a new snapshot.
  if (sentThrough !== undefined && sentDrafts.every(isKept)) {
    const upsert = (entry: Entry) => ({
      method: 'timeline.itemUpsert',
      params: { ...session, item: wireItem(entry, session) },
    });
    return { items: [...changed, ...drafts.filter(isUnsent)].map(upsert) };
  }
  const meta = metaOf(log);
  copy.sentMeta = JSON.stringify(meta);
  const pages = [...pagesOf([...entries, ...drafts], session, SNAPSHOT_PAGE_ITEMS)];
  return {
    snapshot: { sessionId, throughSeq: log.throughSeq, meta: { externalSessionId, ...meta, sourceState }, pages },
    items: [],
  };
}

function changedMeta(copy: RemoteCopy, log: SessionLog): Notification[] {
  const meta = metaOf(log);
  if (copy.sentMeta === JSON.stringify(meta)) return [];
  copy.sentMeta = JSON.stringify(meta);
  return [{ method: 'session.meta.upsert', params: { ...copy.session, ...meta } }];
}

function changedNotices({ interactions }: Bridge, copy: RemoteCopy, log: SessionLog): Notification[] {
  const sent = copy.notices;
  const current = interactions.of(copy.session.externalSessionId);
  copy.notices = new Map(current.map((interaction) => [interaction, interaction.status]));
  // We keep only the last few closed ones. After a long stall, one that the phone shows as open may be gone from them.
  return [...new Set([...sent.keys(), ...current])]
    .filter((interaction) => sent.get(interaction) !== interaction.status)
    .sort((a, b) => Number(isPending(a)) - Number(isPending(b)))
    .map((interaction) => ({ method: 'notice.upsert', params: noticeOf(interaction, copy.session, log.timeline) }));
}

function endedTurns(copy: RemoteCopy, log: SessionLog): Notification[] {
  const { session, turnEndsFrom } = copy;
  if (turnEndsFrom === undefined) return [];
  copy.turnEndsFrom = Math.max(turnEndsFrom, log.throughSeq + 1);
  return log.turnEnds
    .filter(({ seq }) => seq >= turnEndsFrom)
    .map(({ outcome, time, turn }) => {
      const turnId = turnIdOf(session.externalSessionId, turn);
      return { method: 'session.turnEnded', params: { ...session, outcome, sourceObservedAt: isoTime(time), turnId } };
    });
}

function changedState(bridge: Bridge, copy: RemoteCopy, view: SessionView): Notification[] {
  const state = stateOf(bridge, copy.session, view, copy.selections ?? NO_SELECTIONS);
  // Without the time of observation, which differs at every reading.
  const json = JSON.stringify({ ...state, sourceState: state.sourceState.reason });
  if (copy.sentState === json) return [];
  copy.sentState = json;
  return [{ method: 'session.state.updated', params: state }];
}
