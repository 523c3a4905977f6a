import type { DshHost, SessionRef } from './host.ts';
import type { SessionEvent } from './shapes.ts';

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
