/** Cancellation and delays that also work in a dynamic plugin's sandbox, which has neither. */
import type { Dispose } from './context.ts';
import { type Dsh, service } from './plugin.ts';

const isSandboxed = () => typeof AbortController === 'undefined';

/** An AbortController. In the sandbox its signal has only `aborted`, `reason`, `throwIfAborted` and listeners. */
export function createAbortController(): AbortController {
  if (!isSandboxed()) return new AbortController();
  const listeners = new Set<() => void>();
  const signal = {
    aborted: false,
    reason: undefined as unknown,
    addEventListener: (_type: string, listener: () => void) => listeners.add(listener),
    removeEventListener: (_type: string, listener: () => void) => listeners.delete(listener),
    throwIfAborted() {
      if (signal.aborted) throw signal.reason;
    },
  };
  return {
    signal: signal as unknown as AbortSignal,
    abort(reason: unknown = new Error('The operation was aborted.')) {
      if (signal.aborted) return;
      Object.assign(signal, { aborted: true, reason });
      for (const listener of listeners) listener();
    },
  };
}

/** Calls `expire` after the delay, unless the returned function is called first. */
export function startTimer(dsh: Dsh, delayMs: number, expire: () => void): Dispose {
  if (!isSandboxed()) {
    const timer = setTimeout(expire, delayMs);
    return () => clearTimeout(timer);
  }
  const timers = service<{ timeout(expire: () => void, delayMs: number): Dispose }>(dsh, 'timer');
  if (!timers) throw new Error('This DSH has no "timer" service.');
  return timers.timeout(expire, delayMs);
}

/** Whether a call's or a job's signal fired because its session or DSH itself is ending, and not because someone stopped it. */
export function isTeardown({ reason }: AbortSignal): boolean {
  return reason === 'owner disposed' || reason === 'jobs service disposed' || reason?.kind === 'disposed';
}

/** Whether a job's signal fired because of the stop button that later versions have, and not because of `job_kill`. */
export function isStoppedByPerson({ reason }: AbortSignal): boolean {
  return reason === 'cancelled by the user';
}
