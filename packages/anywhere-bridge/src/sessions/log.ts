/** All that we know about a session, folded from its log. */
import type { ModelSelection } from '@dsh-gangway/dsh-host';
import { type LogEvent, loggedModelOf, type SessionHeader, type TurnFailure } from '@dsh-gangway/dsh-host/in-process';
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
  isTurnOpen: boolean;
  title?: string;
  model?: ModelSelection;
  permission?: string;
}

export function foldLog(header: SessionHeader, events: readonly LogEvent[]): SessionLog {
  const log: SessionLog = {
    header,
    timeline: createTimeline(header.id),
    rpcIds: new Set(),
    turnEnds: [],
    throughSeq: -1,
    lastActivity: header.createdAt,
    isPrompted: false,
    isTurnOpen: false,
  };
  for (const event of events) applyEvent(log, event);
  return log;
}

export function applyEvent(log: SessionLog, event: LogEvent): void {
  log.timeline.apply(event);
  log.throughSeq = event.seq;
  switch (event.type) {
    case 'agent/inbox/spliced':
    case 'user/message':
      for (const { source } of event.type === 'user/message' ? [event.data] : event.data.inserted) {
        if (source.kind !== 'user') continue;
        if (source.rpcId) log.rpcIds.add(source.rpcId);
        log.isPrompted = true;
        log.lastActivity = event.time;
      }
      return;
    case 'turn/start':
      log.isTurnOpen = true;
      return;
    case 'turn/end': {
      const { turn, reason } = event.data;
      const outcome = outcomeOf(reason.kind);
      log.turnEnds.push({ seq: event.seq, time: event.time, turn, outcome, failure: reason.error });
      log.isTurnOpen = false;
      log.lastActivity = event.time;
      return;
    }
    case 'session/title':
      log.title = clip(event.data.title, MAX_TITLE_CHARS);
      return;
    case 'permission/preset':
      log.permission = event.data.preset;
      return;
    default:
      log.model = loggedModelOf(event) ?? log.model;
  }
}

export function touchesSelections({ type }: LogEvent): boolean {
  return ['request/header', 'model/selection', 'permission/preset', 'sandbox/mode', 'approval/policy'].includes(type);
}

function outcomeOf(reason: string): TurnEnd['outcome'] {
  if (reason === 'error') return 'failed';
  return reason === 'aborted' || reason === 'interrupted' ? 'interrupted' : 'completed';
}
