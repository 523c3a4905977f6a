/** Ctrl-Z reaches only the terminal's process group. This takes others along, and keeps the time out of deadlines. */
import { setImmediate as nextTurn } from 'node:timers/promises';

/** Suspends something, and gives the function that resumes it. */
type Companion = () => Promise<() => void>;

interface Suspension {
  readonly suspendedMs: () => number;
  /** Until the returned function is called. */
  readonly takeAlong: (companion: Companion) => () => void;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

// Several plugins in one host each bundle this module, and only one of them may answer the signal.
const shared = globalThis as { [key: symbol]: Suspension | undefined };
const suspension = () => (shared[Symbol.for('gangway.suspension.1')] ??= createSuspension());

export const suspendWithHost = (companion: Companion) => suspension().takeAlong(companion);

/** `performance.now()`, without the time that this process was suspended while it had a tree or a timeout. */
export function activeNow(): number {
  return performance.now() - suspension().suspendedMs();
}

/** `setTimeout` by `activeNow`. Returns the function that cancels it. */
export function setActiveTimeout(callback: () => void, ms: number): () => void {
  const dueAt = activeNow() + ms;
  const leave = suspendWithHost(async () => () => {});
  let timer = setTimeout(check, Math.min(ms, LONGEST_TIMER_MS));
  function check(): void {
    const leftMs = dueAt - activeNow();
    if (leftMs > 0) {
      timer = setTimeout(check, Math.min(leftMs, LONGEST_TIMER_MS));
      return;
    }
    leave();
    callback();
  }
  return () => {
    clearTimeout(timer);
    leave();
  };
}

function createSuspension(): Suspension {
  const companions = new Set<Companion>();
  let suspendedMs = 0;
  let state: 'running' | 'suspending' | 'continued' = 'running';

  function listen(wanted: boolean): void {
    process.off('SIGTSTP', onStop).off('SIGCONT', onContinue);
    if (wanted) process.prependListener('SIGTSTP', onStop).on('SIGCONT', onContinue);
  }

  function onContinue(): void {
    if (state === 'suspending') state = 'continued';
  }

  function onStop(): void {
    // A host with a listener of its own decides by itself. To be suspended, it removes that and signals again.
    if (state !== 'running' || process.listenerCount('SIGTSTP') > 1) return;
    state = 'suspending';
    void suspend();
  }

  async function suspend(): Promise<void> {
    const begun = performance.now();
    const resumes = await Promise.all([...companions].map((companion) => companion().catch(() => undefined)));
    // A busy process can hear of Ctrl-Z when `fg` has already followed.
    await nextTurn();
    listen(false);
    // Without a listener, this call returns only once the process has been continued.
    if (state === 'suspending') process.kill(process.pid, 'SIGTSTP');
    suspendedMs += performance.now() - begun;
    state = 'running';
    listen(companions.size > 0);
    for (const resume of resumes) resume?.();
  }

  return {
    suspendedMs: () => suspendedMs,
    takeAlong(companion) {
      if (process.platform === 'win32') return () => {};
      if (companions.add(companion).size === 1) listen(true);
      return () => {
        if (companions.delete(companion) && companions.size === 0) listen(false);
      };
    },
  };
}
