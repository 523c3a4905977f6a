/** Keeps agy processes warm between turns, within a limit. An idle one never keeps its host from exiting. */
import { EventEmitter, once } from 'node:events';
import { type Launch, planLaunch } from './launch.ts';
import { type Lease, openLease } from './lease.ts';
import {
  addSlot,
  type Conversation,
  findWarm,
  idleSlots,
  type Limits,
  mayIdle,
  park,
  retire,
  type Slot,
  type Slots,
} from './slots.ts';
import type { TurnOptions, TurnOutcome } from './turn.ts';

export interface Pool {
  /** Runs one turn, waiting for room if it has to. Give `conversationId` for a follow-up. */
  run(
    launch: Launch,
    prompt: string,
    options?: TurnOptions & { readonly conversationId?: string },
  ): Promise<TurnOutcome>;
  /** Takes a warm process or starts one. Undefined if all are busy, or if the conversation is in a turn. */
  lease(launch: Launch, conversation?: Conversation): Lease | undefined;
  /** A place in the line for a process, for a caller that also waits for other things. */
  place(): Place;
  /** Resolves when a lease may have become possible. An abort rejects. */
  nextRelease(signal?: AbortSignal): Promise<unknown>;
  /**
   * Starts the pool's one spare, so that a new conversation with this launch pays no start-up.
   * `onSpent` is called when it stops being a spare, or at once if none was started.
   */
  prewarm(launch: Launch, onSpent?: () => void): Promise<void>;
  /** Whether there is a spare for this launch. If so, its idle time begins again. */
  keepSpare(launch: Launch): boolean;
  configure(limits: Partial<Limits>): void;
  /** Ends the idle processes, or only that of one conversation. */
  endIdle(conversationId?: string): Promise<void>;
  /** Ends every process, busy ones too. */
  close(): Promise<void>;
}

export interface Place {
  /** As the pool's own. After a refusal, those who came later are refused too until this place has been served. */
  lease: Pool['lease'];
  /** Lets later ones go first until the next `lease`. Call it when giving up, too. */
  stepAside(): void;
}

export function createPool(initial: Partial<Limits> = {}): Pool {
  const limits: Limits = { maxProcesses: 4, idleMs: 300_000, ...initial };
  const slots: Slots = new Set();
  const leased = new Set<{ conversationId?: string }>();
  const releases = new EventEmitter().setMaxListeners(0);
  /** The arrival numbers of the places that wait for nothing but room. */
  const line = new Set<number>();
  let arrivals = 0;
  let closed = false;

  const nextRelease = (signal?: AbortSignal) => once(releases, 'release', { signal });
  const retireAll = async (which: Iterable<Slot>) => {
    await Promise.all([...which].map((slot) => retire(slots, slot)));
  };

  function lease(launch: Launch, conversation?: Conversation, arrival = Number.POSITIVE_INFINITY): Lease | undefined {
    const plan = planLaunch(launch);
    const inTurn = conversation && [...leased].some(({ conversationId }) => conversationId === conversation.id);
    const ahead = [...line].filter((other) => other < arrival).length;
    if (inTurn || leased.size + ahead >= limits.maxProcesses) return undefined;
    const mark = { conversationId: conversation?.id };
    leased.add(mark);
    const onEnd = () => {
      leased.delete(mark);
      releases.emit('release');
    };
    return openLease({ slots, limits, plan, conversation, isClosed: () => closed, onEnd });
  }

  function place(): Place {
    const arrival = ++arrivals;
    return {
      lease(launch, conversation) {
        const held = lease(launch, conversation, arrival);
        line[held ? 'delete' : 'add'](arrival);
        return held;
      },
      stepAside() {
        if (line.delete(arrival)) releases.emit('release');
      },
    };
  }

  async function run(...[launch, prompt, options = {}]: Parameters<Pool['run']>): Promise<TurnOutcome> {
    const conversation = options.conversationId === undefined ? undefined : { id: options.conversationId };
    let held: Lease | undefined;
    while (!(held = lease(launch, conversation))) await nextRelease(options.signal);
    try {
      return await held.run(prompt, options);
    } finally {
      held.release();
    }
  }

  function keepSpare(launch: Launch): boolean {
    const spare = findWarm(slots, planLaunch(launch));
    if (spare) park(slots, spare, limits.idleMs);
    return spare !== undefined;
  }

  async function prewarm(launch: Launch, onSpent?: () => void): Promise<void> {
    const plan = planLaunch(launch);
    while (!closed && mayIdle(plan) && !findWarm(slots, plan) && leased.size < limits.maxProcesses) {
      const idle = idleSlots(slots);
      const full = slots.size >= limits.maxProcesses;
      // The latest conversation is the likeliest to go on, so it never gives way to a mere spare.
      const makesRoom = [...slots].find((slot) => slot.state === 'ending') ?? idle.slice(0, -1)[0];
      const other = idle.find((slot) => !slot.conversation) ?? (full ? makesRoom : undefined);
      if (other) {
        await retire(slots, other);
        continue;
      }
      if (full) break;
      park(slots, Object.assign(addSlot(slots, plan), { onSpent }), limits.idleMs);
      return;
    }
    onSpent?.();
  }

  return {
    run,
    lease,
    place,
    nextRelease,
    prewarm,
    keepSpare,
    configure: (changes) => void Object.assign(limits, changes),
    endIdle: (id) => retireAll(idleSlots(slots).filter((slot) => id === undefined || slot.conversation?.id === id)),
    close() {
      closed = true;
      return retireAll(slots);
    },
  };
}
