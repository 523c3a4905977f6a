/** The right to one process of a pool, for one or more turns of one conversation. */
import type { FailureKind } from '@dsh-gangway/failure-classifier';
import { activeNow } from '@dsh-gangway/system';
import type { LaunchPlan } from './launch.ts';
import {
  addSlot,
  type Conversation,
  findWarm,
  inTheWay,
  type Limits,
  mayIdle,
  park,
  retire,
  type Slot,
  type Slots,
  wake,
} from './slots.ts';
import { isUsable, wasDisplaced } from './resident.ts';
import { runTurn, type TurnOptions, type TurnOutcome } from './turn.ts';

export interface LeaseTurnOptions extends TurnOptions {
  /** Gets the pids that would outlive this process's death for a moment, before the prompt is sent to them. */
  readonly onProcess?: (pids: readonly number[]) => void;
  /** Whether a prompt that agy never took may be sent once more, to a new process. Default true. */
  readonly resend?: boolean;
}

export interface Lease {
  /** The process was running before it was leased. */
  readonly warm: boolean;
  /** Resolves when agy's start-up is over, however it went. */
  readonly started: Promise<void>;
  /** A turn after a failed one resumes the conversation in a new process. */
  run(prompt: string, options?: LeaseTurnOptions): Promise<TurnOutcome & { readonly resent: boolean }>;
  /** Keeps a healthy process for the conversation's next turn, at this revision. */
  release(revision?: string): void;
  /** Ends the process instead. */
  discard(): Promise<void>;
}

interface LeaseSpec {
  readonly slots: Slots;
  readonly limits: Limits;
  readonly plan: LaunchPlan;
  readonly conversation: Conversation | undefined;
  readonly isClosed: () => boolean;
  readonly onEnd: () => void;
}

/** What a process that sat idle can fail with although a new one would not, such as a stale sign-in. */
const STALE: readonly FailureKind[] = ['auth', 'crash', 'cancelled', 'network', 'server', 'unknown'];

export function openLease({ slots, limits, plan, conversation, isClosed, onEnd }: LeaseSpec): Lease {
  const found = findWarm(slots, plan, conversation);
  let reused = found !== undefined;
  let current = found ? Promise.resolve(wake(found)) : startFresh();
  let slot = found;
  let advanced = false;
  let ended = false;

  async function startFresh(): Promise<Slot> {
    for (let other; (other = inTheWay(slots, limits, conversation)); ) await retire(slots, other);
    if (isClosed()) throw new Error('Gangway is shutting down, and starts no more runs.');
    return addSlot(slots, plan, conversation);
  }

  async function attempt(prompt: string, options: LeaseTurnOptions): Promise<TurnOutcome> {
    slot = await current;
    const displaced = wasDisplaced(slot.resident);
    if (displaced) await retire(slots, slot);
    if (slot.state === 'ending' && (displaced || reused || slot.resident.turnsSent > 0)) slot = await restart();
    options.onProcess?.(slot.resident.tree.pids);
    const outcome = await runTurn(slot.resident, prompt, options);
    advanced = true;
    if (outcome.conversationId) conversation = slot.conversation = { id: outcome.conversationId };
    if (!outcome.ok) await retire(slots, slot);
    return outcome;
  }

  function restart(): Promise<Slot> {
    reused = false;
    current = startFresh();
    return current;
  }

  async function run(prompt: string, options: LeaseTurnOptions = {}): ReturnType<Lease['run']> {
    const begun = activeNow();
    const first = await attempt(prompt, options);
    const untouched =
      !first.accepted && !first.sideEffects && !first.stopped && options.resend !== false && !isClosed();
    const worthResending = !first.ok && (first.retry === 'resend' || (reused && STALE.includes(first.failure.kind)));
    reused = true;
    if (!untouched || !worthResending) return { ...first, resent: false };
    await restart();
    const timeoutMs = options.timeoutMs && Math.max(1, options.timeoutMs - (activeNow() - begun));
    return { ...(await attempt(prompt, { ...options, timeoutMs })), resent: true };
  }

  const retireCurrent = () => current.then((last) => retire(slots, last)).catch(() => {});

  return {
    warm: found !== undefined,
    started: current.then((first) => first.resident.started).catch(() => {}),
    run,
    release(revision) {
      if (ended) return;
      ended = true;
      // A process that was started for a prompt that never came is not a spare that anyone asked for.
      const keep = slot && (found || advanced) && isUsable(slot.resident) && !slot.resident.hasSchedule && !isClosed();
      if (slot && keep && mayIdle(plan)) {
        if (advanced && conversation) slot.conversation = { ...conversation, revision };
        park(slots, slot, limits.idleMs);
      } else {
        void retireCurrent();
      }
      onEnd();
    },
    async discard() {
      if (ended) return;
      ended = true;
      await retireCurrent();
      onEnd();
    },
  };
}
