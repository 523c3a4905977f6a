/** The bookkeeping of a pool: which processes exist, which are idle, and who gives way to whom. */
import { isAbsolute, relative, sep } from 'node:path';
import type { LaunchPlan } from './launch.ts';
import { isUsable, type Resident, startResident, wasDisplaced } from './resident.ts';

export interface Limits {
  /** Idle ones included. */
  maxProcesses: number;
  idleMs: number;
}

export interface Conversation {
  readonly id: string;
  /** Any mark of its last turn. A process is reused only at the revision at which it was released. */
  readonly revision?: string;
}

export interface Slot {
  readonly resident: Resident;
  readonly key: string;
  state: 'busy' | 'idle' | 'ending';
  /** A spare has none. */
  conversation?: Conversation;
  idleTimer?: NodeJS.Timeout;
  /** Called once, when a spare is taken or ended. */
  onSpent?: () => void;
}

/** In the order of their last use. */
export type Slots = Set<Slot>;

const keyOf = (plan: LaunchPlan) => JSON.stringify(plan);
export const idleSlots = (slots: Slots) => [...slots].filter((slot) => slot.state === 'idle');

export function addSlot(slots: Slots, plan: LaunchPlan, conversation?: Conversation): Slot {
  const slot: Slot = { resident: startResident(plan, conversation?.id), key: keyOf(plan), state: 'busy', conversation };
  slots.add(slot);
  void slot.resident.tree.exited.then(() => retire(slots, slot));
  return slot;
}

export function findWarm(slots: Slots, plan: LaunchPlan, conversation?: Conversation): Slot | undefined {
  const key = keyOf(plan);
  return idleSlots(slots).find(
    (slot) =>
      slot.key === key &&
      slot.conversation?.id === conversation?.id &&
      slot.conversation?.revision === conversation?.revision &&
      isUsable(slot.resident) &&
      !wasDisplaced(slot.resident),
  );
}

export function wake(slot: Slot): Slot {
  leaveIdle(slot, 'busy');
  slot.resident.tree.keepHostAlive(true);
  return slot;
}

/** On Windows nobody can delete or rename a process's directory. Only the host's own is locked in any case. */
export function mayIdle({ cwd }: LaunchPlan): boolean {
  if (process.platform !== 'win32' || cwd === undefined) return true;
  const route = relative(cwd, process.cwd());
  return !isAbsolute(route) && route.split(sep)[0] !== '..';
}

export function park(slots: Slots, slot: Slot, idleMs: number): void {
  if (slot.state === 'ending') return;
  clearTimeout(slot.idleTimer);
  slots.delete(slot);
  slots.add(slot);
  slot.state = 'idle';
  slot.idleTimer = setTimeout(() => void retire(slots, slot), idleMs).unref();
  slot.resident.tree.keepHostAlive(false);
}

export async function retire(slots: Slots, slot: Slot): Promise<void> {
  leaveIdle(slot, 'ending');
  await slot.resident.tree.end();
  slots.delete(slot);
}

function leaveIdle(slot: Slot, state: Slot['state']): void {
  clearTimeout(slot.idleTimer);
  slot.state = state;
  slot.onSpent?.();
  slot.onSpent = undefined;
}

/** The process that has to go before another may start: one of the same conversation, or one that takes the room. */
export function inTheWay(slots: Slots, limits: Limits, conversation?: Conversation): Slot | undefined {
  const all = [...slots];
  // agy does not lock a conversation, and two processes on one lose writes.
  const twin = conversation && all.find((slot) => slot.conversation?.id === conversation.id);
  if (twin || slots.size < limits.maxProcesses) return twin;
  return all.find((slot) => slot.state === 'ending') ?? idleSlots(slots)[0];
}
