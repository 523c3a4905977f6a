/** Keeps one task's log up to date from the feed, and finds out when the task has really come to rest. */
import {
  type Child,
  descendants,
  type DshHost,
  type Feed,
  type HostEvent,
  type Job,
  type PendingRequest,
  readEvents,
  type SessionEvent,
} from '@dsh-gangway/dsh-host';
import { type LogBookmark, logAt } from './bookmark.ts';
import { applyEvent, copyOf, emptyLog, expectsRequest, isOpen, type Log, queuedPrompts } from './log.ts';

/** Between a subagent or a job ending and the root waking, everything looks idle for a moment. */
const QUIET_MS = 250;
/** A subagent that has ended is saved to disk before DSH unloads it and tells its parent, and a disk can be slow. */
const SAVING_MS = 3000;
/** Nothing marks the end of the pending requests that a new connection is sent. */
const REQUEST_GRACE_MS = 2000;

export interface Standing {
  /** No turn runs and none is about to. A live job can still start one. */
  readonly atRest: boolean;
  readonly requests: PendingRequest[];
  readonly children: Child[];
  readonly liveJobs: Job[];
  /** As it was at `version`. */
  readonly log: Log;
  /** Counts changes. Pass it to `changeAfter`. */
  readonly version: number;
}

export interface Watch {
  readonly loaded: Promise<void>;
  readonly log: Log;
  includes(sessionId: string): boolean;
  /** All subagents, at any depth. Whether each runs can be out of date. */
  subagents(): Promise<Child[]>;
  hear(event: HostEvent): void;
  /** Reads what the feed has not brought yet: it can run behind the replies to calls. */
  catchUp(): Promise<void>;
  standing(): Promise<Standing>;
  version(): number;
  /** Resolves on the next change, or at once if there has been one. Never rejects. */
  changeAfter(version: number, signal: AbortSignal): Promise<void>;
  wake(): void;
}

interface Sources {
  readonly host: DshHost;
  readonly feed: Feed;
  readonly pending: ReadonlyMap<string, PendingRequest>;
}

export function watchTask({ host, feed, pending }: Sources, sessionId: string, bookmark?: LogBookmark): Watch {
  const log = emptyLog();
  const family = new Set([sessionId]);
  /** Subagents that were seen at work and have not been unloaded since. */
  const unsaved = new Set<string>();
  const waiters = new Set<() => void>();
  /** Live events that cannot be applied yet, because earlier ones are still to be read. */
  let early: SessionEvent[] = [];
  let isLoaded = false;
  let version = 0;
  let restProvenAt = -1;
  let graceSpentAt = -1;
  let children: Child[] = [];
  let liveJobs: Job[] = [];

  function wake(): void {
    version++;
    for (const waiter of waiters) waiter();
  }

  function take(events: SessionEvent[]): void {
    let changed = false;
    for (const event of events) {
      if (event.seq > log.last.seq + 1) changed = early.push(event) === 1 || changed;
      else if (event.seq > log.last.seq) changed = applyEvent(log, event) || changed;
    }
    if (changed) wake();
  }

  function takeEarly(): void {
    const waiting = early;
    early = [];
    take(waiting);
  }

  async function readSince(seq: number, tail: SessionEvent[]): Promise<SessionEvent[]> {
    return [...(await readEvents(host, sessionId, seq, tail[0]?.seq ?? 0)), ...tail];
  }

  async function load(): Promise<void> {
    const events = await readSince(bookmark?.readFrom ?? 0, (await feed.follow(sessionId)).events);
    const resumed = bookmark && logAt(bookmark, events);
    // A job or a subagent can have been heard of meanwhile.
    if (resumed)
      Object.assign(log, resumed, { mayWake: log.mayWake, mayHaveChild: log.mayHaveChild || resumed.mayHaveChild });
    take(resumed ? events : await readSince(0, events));
    isLoaded = true;
    takeEarly();
  }

  async function catchUp(): Promise<void> {
    const { events } = await host.history(sessionId, { maxMessages: 1 });
    take(await readSince(log.last.seq + 1, events));
    takeEarly();
  }

  function hear(event: HostEvent): void {
    if (event.type === 'event') return isLoaded ? take([event.event]) : void early.push(event.event);
    if (event.type === 'added' && event.origin === 'subagent' && family.has(event.parentSessionId ?? '')) {
      family.add(event.sessionId);
    }
    if (!('sessionId' in event) || !family.has(event.sessionId)) return;
    if (event.type === 'jobs')
      liveJobs = event.jobs.filter(({ status }) => status === 'running' || status === 'stopping');
    if (event.type === 'status' && event.running && event.sessionId !== sessionId) unsaved.add(event.sessionId);
    if (event.type === 'removed') unsaved.delete(event.sessionId);
    log.mayWake ||= event.type === 'jobs';
    log.mayHaveChild ||= event.sessionId !== sessionId;
    wake();
  }

  function changeAfter(seen: number, signal: AbortSignal): Promise<void> {
    if (version !== seen || signal.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const done = () => {
        waiters.delete(done);
        signal.removeEventListener('abort', done);
        resolve();
      };
      waiters.add(done);
      signal.addEventListener('abort', done);
    });
  }

  const requests = () =>
    [...pending.values()].filter((it) => (it.sessionId === sessionId ? isOpen(log) : family.has(it.sessionId)));

  /** True if any of them runs. */
  async function listChildren(): Promise<boolean> {
    const seen = version;
    children = await descendants(host, sessionId);
    for (const child of children) {
      family.add(child.sessionId);
      if (child.running && version === seen) unsaved.add(child.sessionId);
    }
    return children.some(({ running }) => running);
  }

  async function subagents(): Promise<Child[]> {
    if (log.mayHaveChild) await listChildren();
    return children;
  }

  /** Undefined if something changed while we looked. */
  async function isAtRest(): Promise<boolean | undefined> {
    const seen = version;
    const hasQueue = queuedPrompts(log).length > 0 || Boolean(log.inbox['next-turn']?.length);
    if (restProvenAt === seen) return true;
    if (log.mayHaveChild) {
      const childRuns = await listChildren();
      if (version !== seen) return undefined;
      if (childRuns) return false;
      log.mayHaveChild = false;
      log.mayWake ||= children.length > 0;
    }
    if (!log.mayWake && !hasQueue) return true;
    await changeAfter(seen, AbortSignal.timeout(unsaved.size > 0 ? SAVING_MS : QUIET_MS));
    // A slow feed is no reason to list every session.
    if (hasQueue && version === seen) await catchUp();
    if (version !== seen) return undefined;
    // A tree is listed a level at a time, so a subagent that its own subagent woke meanwhile can have been missed.
    if (children.some(({ hasChildren }) => hasChildren) && (await listChildren())) log.mayHaveChild = true;
    // The log does not say whether a queue is parked or about to run.
    const running = hasQueue && (await host.listSessions()).some((row) => row.sessionId === sessionId && row.running);
    await catchUp();
    if (version !== seen) return undefined;
    if (running || log.mayHaveChild) return false;
    restProvenAt = seen;
    unsaved.clear();
    log.mayWake = liveJobs.length > 0;
    return true;
  }

  async function standing(): Promise<Standing> {
    if (early.length > 0) await catchUp();
    if (expectsRequest(log) && requests().length === 0 && graceSpentAt !== version) {
      const grace = AbortSignal.timeout(REQUEST_GRACE_MS);
      while (!grace.aborted && expectsRequest(log) && requests().length === 0) await changeAfter(version, grace);
      graceSpentAt = version;
    }
    // On the gateway a request can overtake the tool call that it is about.
    if (requests().length > 0 && !expectsRequest(log)) await catchUp();
    for (;;) {
      const seen = version;
      const atRest = isOpen(log) || requests().length > 0 ? false : await isAtRest();
      if (atRest !== undefined && version === seen)
        return { atRest, requests: requests(), children, liveJobs, log: copyOf(log), version };
    }
  }

  return {
    loaded: load(),
    log,
    includes: (id) => family.has(id),
    subagents,
    hear,
    catchUp,
    standing,
    version: () => version,
    changeAfter,
    wake,
  };
}
