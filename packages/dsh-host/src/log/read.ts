/** Reading stretches of logs from a running DSH. */
import type { Child, DshHost, SessionRef } from '../host.ts';
import type { SessionEvent } from '../shapes.ts';
import { decodeEvent } from './decode.ts';
import { type Edit, editsIn } from './tool-calls.ts';

const MOST_MESSAGES_PER_PAGE = 256;

/**
 * The log from `fromSeq` to just before `beforeSeq`, in order. DSH pages only backwards and only by whole messages,
 * so the result can begin earlier than asked. Pages start small and grow, which keeps the cost near that of the range.
 */
export async function readEvents(
  host: DshHost,
  session: SessionRef,
  fromSeq: number,
  beforeSeq: number,
): Promise<SessionEvent[]> {
  const pages: SessionEvent[][] = [];
  let maxMessages = fromSeq <= 0 ? MOST_MESSAGES_PER_PAGE : 4;
  while (beforeSeq > Math.max(fromSeq, 0)) {
    const { events, hasMore } = await host.history(session, { beforeSeq, maxMessages });
    pages.unshift(events);
    const first = events[0];
    if (!hasMore || !first || first.seq >= beforeSeq) break;
    beforeSeq = first.seq;
    maxMessages = Math.min(maxMessages * 4, MOST_MESSAGES_PER_PAGE);
  }
  return pages.flat();
}

/** A session's own events from a time on, in order. The result can begin earlier than asked. */
export async function readEventsSince(host: DshHost, session: SessionRef, time: number): Promise<SessionEvent[]> {
  let events: SessionEvent[] = [];
  for (let maxMessages = 2, hasMore = true; hasMore && !(events[0] && events[0].time < time); maxMessages *= 4) {
    const page = await host.history(session, { beforeSeq: events[0]?.seq, maxMessages });
    events = [...page.events, ...events];
    hasMore = page.hasMore && page.events.length > 0;
  }
  // A forked subagent's log begins with a copy of its parent's.
  return events.slice(events.findLastIndex((event) => decodeEvent(event)?.kind === 'subagent-start') + 1);
}

/** A session's subagents, at any depth. */
export async function descendants(host: DshHost, parent: SessionRef): Promise<Child[]> {
  const children = await host.children(parent);
  const deeper = await Promise.all(children.filter((it) => it.hasChildren).map((child) => descendants(host, child)));
  return [...children, ...deeper.flat()];
}

/** What DSH's edit tools have written in these sessions from a time on, in order. A shell's writes are not in the log. */
export async function readEdits(host: DshHost, sessions: readonly SessionRef[], time: number): Promise<Edit[]> {
  const logs = await Promise.all(sessions.map((session) => readEventsSince(host, session, time)));
  const edits = logs.flatMap((events) => editsIn(events.filter((event) => event.time >= time)));
  return edits.sort((a, b) => a.endedAt - b.endedAt);
}
