/** All that we know about a session, worked out from its log. */
import { decodeEvent, type ModelSelection, type SessionEvent, type TurnFailure } from '@dsh-gangway/dsh-host';
import type { SessionHeader } from '@dsh-gangway/dsh-host/in-process';
import { clip } from '../timeline/bounded.ts';
import { createTimeline, type Timeline } from '../timeline/timeline.ts';

const MAX_TITLE_CHARS = 400;

export interface TurnEnd {
  readonly seq: number;
  readonly time: number;
  readonly turn: number;
  readonly outcome: 'completed' | 'interrupted' | 'failed';
  readonly failure: TurnFailure | undefined;
}

export interface SessionLog {
  readonly header: SessionHeader;
  readonly timeline: Timeline;
  /** The ids of all messages that DSH has accepted, queued ones included. */
  readonly rpcIds: Set<string>;
  readonly turnEnds: TurnEnd[];
  throughSeq: number;
  lastActivity: number;
  isPrompted: boolean;
  /** The number of the turn that has begun and not ended. */
  openTurn?: number;
  title?: string;
  model?: ModelSelection;
  permission?: string;
}

export function replayLog(header: SessionHeader, events: readonly SessionEvent[]): SessionLog {
  const log: SessionLog = {
    header,
    timeline: createTimeline(header.id),
    rpcIds: new Set(),
    turnEnds: [],
    throughSeq: -1,
    lastActivity: header.createdAt,
    isPrompted: false,
  };
  for (const event of events) applyEvent(log, event);
  return log;
}

/** Throws on an event that cannot be read, since a history with a hole must not pass for whole. */
export function applyEvent(log: SessionLog, event: SessionEvent): void {
  const { seq, time } = event;
  const fact = decodeEvent(event);
  if (fact?.kind === 'malformed') throw new Error(`The event ${seq} (${event.type}) has an unexpected shape.`);
  if (fact) log.timeline.apply(fact, { seq, time });
  log.throughSeq = seq;
  switch (fact?.kind) {
    case 'queue-change':
    case 'prompt':
      for (const { requestId } of fact.kind === 'prompt' ? [fact] : fact.items.filter((item) => item.isPrompt)) {
        if (requestId) log.rpcIds.add(requestId);
        log.isPrompted = true;
        log.lastActivity = time;
      }
      return;
    case 'turn-start':
      log.openTurn = fact.turn;
      return;
    case 'turn-end': {
      // The phone shows a stop by the user as `interrupted`.
      const outcome = fact.outcome === 'canceled' ? 'interrupted' : fact.outcome;
      endTurn(log, { seq, time, turn: fact.turn, outcome, failure: fact.failure });
      log.lastActivity = time;
      return;
    }
    case 'title':
      log.title = clip(fact.title, MAX_TITLE_CHARS);
      return;
    case 'permission':
      log.permission = fact.preset ?? log.permission;
      return;
    case 'model-request':
    case 'model-selected':
      log.model = fact.model ?? log.model;
  }
}

export function endTurn(log: SessionLog, end: TurnEnd): void {
  log.turnEnds.push(end);
  log.openTurn = undefined;
}

export function touchesSelections(event: SessionEvent): boolean {
  const kind = decodeEvent(event)?.kind;
  return kind === 'model-request' || kind === 'model-selected' || kind === 'permission';
}
