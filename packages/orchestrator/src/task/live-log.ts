/** Keeps a session's folded log current, by merging the feed's events with pages of history. */
import { type DshHost, type Feed, readEvents, type SessionEvent } from '@dsh-gangway/dsh-host';
import { type LogBookmark, logAt } from './bookmark.ts';
import type { Changes } from './changes.ts';
import { applyEvent, emptyLog, type Log } from './log.ts';

export interface LiveLog {
  readonly loaded: Promise<void>;
  /** Changes in place. */
  readonly log: Log;
  add(event: SessionEvent): void;
  /** Whether the feed has brought events whose predecessors are still to be read. */
  hasGap(): boolean;
  /** Reads what the feed has not brought yet: it can run behind the replies to calls. */
  readonly catchUp: () => Promise<void>;
}

export function openLiveLog(
  { host, feed }: { host: DshHost; feed: Feed },
  sessionId: string,
  changes: Changes,
  bookmark?: LogBookmark,
): LiveLog {
  const log = emptyLog();
  let afterGap: SessionEvent[] = [];
  let isLoaded = false;

  function apply(events: SessionEvent[]): void {
    const hadGap = afterGap.length > 0;
    let changed = false;
    for (const event of events) {
      if (event.seq > log.last.seq + 1) afterGap.push(event);
      else if (event.seq > log.last.seq) changed = applyEvent(log, event) || changed;
    }
    if (changed || (!hadGap && afterGap.length > 0)) changes.notify();
  }

  function applyHistory(events: SessionEvent[]): void {
    const live = afterGap;
    afterGap = [];
    apply([...events, ...live]);
  }

  async function readSince(seq: number, lastPage: SessionEvent[]): Promise<SessionEvent[]> {
    return [...(await readEvents(host, sessionId, seq, lastPage[0]?.seq ?? 0)), ...lastPage];
  }

  async function load(): Promise<void> {
    const events = await readSince(bookmark?.readFrom ?? 0, (await feed.follow(sessionId)).events);
    const resumed = bookmark && logAt(bookmark, events);
    // The feed can have told of a job or a subagent meanwhile.
    if (resumed)
      Object.assign(log, resumed, { mayWake: log.mayWake, mayHaveChild: log.mayHaveChild || resumed.mayHaveChild });
    applyHistory(resumed ? events : await readSince(0, events));
    isLoaded = true;
  }

  return {
    loaded: load(),
    log,
    add: (event) => (isLoaded ? apply([event]) : void afterGap.push(event)),
    hasGap: () => afterGap.length > 0,
    async catchUp() {
      const { events } = await host.history(sessionId, { maxMessages: 1 });
      applyHistory(await readSince(log.last.seq + 1, events));
    },
  };
}
