/** Watches one task, and finds out whether it is at rest. The end of a turn does not tell: DSH can wake the session. */
import type { Child, DshHost, Feed, HostEvent, Job, PendingRequest } from '@dsh-gangway/dsh-host';
import type { LogBookmark } from './bookmark.ts';
import { type Changes, countChanges } from './changes.ts';
import { trackFamily } from './family.ts';
import { type LiveLog, openLiveLog } from './live-log.ts';
import { copyOf, endOpenTurn, expectsRequest, isOpen, type Log, queuedPrompts } from './log.ts';

/** Between a subagent or a job ending and the root waking, everything looks idle for a moment. */
const QUIET_MS = 250;
/** A subagent that has ended is saved to disk before DSH unloads it and tells its parent, and a disk can be slow. */
const SAVING_MS = 3000;
/** A longer pause between two steps can be a compaction, or a cancelled turn whose end DSH has failed to log. */
const BETWEEN_STEPS_MS = 1000;
/** Nothing marks the end of the pending requests that a new connection is sent. */
const REQUEST_GRACE_MS = 2000;

export interface TaskSnapshot {
  /** No turn runs and none is about to. A live job can still start one. */
  readonly atRest: boolean;
  readonly requests: PendingRequest[];
  readonly children: Child[];
  readonly liveJobs: Job[];
  readonly log: Log;
  /** The count of changes when it was taken. */
  readonly version: number;
}

export interface Watch extends Pick<LiveLog, 'loaded' | 'log' | 'catchUp'> {
  readonly changes: Changes;
  /** The task's session and those of its subagents. */
  readonly sessionIds: ReadonlySet<string>;
  /** All subagents, at any depth. Whether each runs can be out of date. */
  subagents(): Promise<Child[]>;
  onEvent(event: HostEvent): void;
  snapshot(): Promise<TaskSnapshot>;
}

interface Sources {
  readonly host: DshHost;
  readonly feed: Feed;
  readonly pending: ReadonlyMap<string, PendingRequest>;
}

/** A state either decides whether the task is at rest, or names the step that finds out more. */
type State = readonly [name: string, holds: () => boolean, next: 'busy' | 'at rest' | (() => Promise<void>)];

export function watchTask(sources: Sources, sessionId: string, bookmark?: LogBookmark): Watch {
  const { host, pending } = sources;
  const changes = countChanges();
  const live = openLiveLog(sources, sessionId, changes, bookmark);
  const { log, catchUp } = live;
  const family = trackFamily(host, sessionId, log, changes);
  /** The counts of changes at which each of these was last found to hold. */
  const foundAt = { rest: -1, running: -1, noRequest: -1 };

  const isCurrent = (finding: keyof typeof foundAt) => foundAt[finding] === changes.count();
  const hasQueue = () => queuedPrompts(log).length > 0 || Boolean(log.inbox['next-turn']?.length);
  const mayHaveLeftTurn = () => isOpen(log) && !log.isInStep && !isCurrent('running');
  const requests = () =>
    [...pending.values()].filter((it) =>
      it.sessionId === sessionId ? isOpen(log) : family.sessionIds.has(it.sessionId),
    );

  /** The first state that holds applies. Each step is taken once, and any change starts the table again. */
  const states: readonly State[] = [
    ['is between two steps', mayHaveLeftTurn, waitForStep],
    ['has stayed between two steps', mayHaveLeftTurn, askWhetherRunning],
    ['is idle, and the feed may be slow to tell how the turn ended', mayHaveLeftTurn, catchUp],
    ['has left its turn without an end', mayHaveLeftTurn, endLeftTurn],
    ['in a turn, or waiting for an answer', () => isOpen(log) || requests().length > 0, 'busy'],
    ['unchanged since it came to rest', () => isCurrent('rest'), 'at rest'],
    ['may have a subagent', () => log.mayHaveChild, family.list],
    ['has a subagent at work', () => log.mayHaveChild, 'busy'],
    ['left nothing that could wake it', () => !log.mayWake && !hasQueue(), 'at rest'],
    ['may be woken in a moment', () => true, waitForQuiet],
    // A tree is listed a level at a time, so a subagent that its own subagent woke meanwhile can have been missed.
    ['has subagents of subagents', () => family.children.some(({ hasChildren }) => hasChildren), family.list],
    ['has a queue that the feed may be slow to tell of', hasQueue, catchUp],
    ['has a queue, parked or about to run', hasQueue, askWhetherRunning],
    ['has a queue that is about to run', () => isCurrent('running'), 'busy'],
    ['may have been woken, with the feed behind', () => true, catchUp],
  ];

  function waitForQuiet(): Promise<void> {
    return changes.after(changes.count(), AbortSignal.timeout(family.unsaved.size > 0 ? SAVING_MS : QUIET_MS));
  }

  async function waitForStep(): Promise<void> {
    const leftMs = Math.min(BETWEEN_STEPS_MS, Math.round(log.last.time + BETWEEN_STEPS_MS - Date.now()));
    if (leftMs > 0) await changes.after(changes.count(), AbortSignal.timeout(leftMs));
  }

  async function endLeftTurn(): Promise<void> {
    endOpenTurn(log);
    changes.notify();
  }

  async function askWhetherRunning(): Promise<void> {
    const seen = changes.count();
    const runs = (await host.listSessions()).some((row) => row.sessionId === sessionId && row.running);
    foundAt.running = runs ? seen : -1;
  }

  /** Undefined if something changed on the way. */
  async function isAtRest(): Promise<boolean | undefined> {
    const seen = changes.count();
    const taken = new Set<State>();
    while (changes.count() === seen) {
      const state = states.find((each) => !taken.has(each) && each[1]());
      if (!state) return noteRest();
      const [, , next] = state;
      if (typeof next === 'string') return next === 'at rest';
      taken.add(state);
      await next();
    }
    return undefined;
  }

  /** Every step was taken and nothing stirred. From here on only a live job can wake the task. */
  function noteRest(): true {
    foundAt.rest = changes.count();
    family.unsaved.clear();
    log.mayWake = family.liveJobs.length > 0;
    return true;
  }

  /** The log and the pending requests reach us by different ways, and either can come first. */
  async function matchLogAndRequests(): Promise<void> {
    if (live.hasGap()) await catchUp();
    const lacksRequest = () => expectsRequest(log) && requests().length === 0;
    if (lacksRequest() && !isCurrent('noRequest')) {
      const grace = AbortSignal.timeout(REQUEST_GRACE_MS);
      while (!grace.aborted && lacksRequest()) await changes.after(changes.count(), grace);
      foundAt.noRequest = changes.count();
    }
    if (requests().length > 0 && !expectsRequest(log)) await catchUp();
  }

  return {
    loaded: live.loaded,
    log,
    catchUp,
    changes,
    sessionIds: family.sessionIds,
    onEvent: (event) => (event.type === 'event' ? live.add(event.event) : family.onEvent(event)),
    async subagents() {
      if (log.mayHaveChild) await family.list();
      return family.children;
    },
    async snapshot() {
      await matchLogAndRequests();
      for (;;) {
        const version = changes.count();
        const atRest = await isAtRest();
        if (atRest === undefined || changes.count() !== version) continue;
        const { children, liveJobs } = family;
        return { atRest, requests: requests(), children, liveJobs, log: copyOf(log), version };
      }
    },
  };
}
