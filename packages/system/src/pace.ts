import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 8;

export interface Pace {
  due(): boolean;
  rest(): Promise<void>;
}

/**
 * Shares the event loop during synchronous file calls, which are several times faster than the thread pool's.
 * A loop says `if (pace.due()) await pace.rest()`, since even an idle await for each file would show.
 */
export function startPace(signal?: AbortSignal, sliceMs = SLICE_MS): Pace {
  let restedAt = performance.now();
  return {
    due: () => performance.now() - restedAt > sliceMs,
    async rest() {
      await setImmediate();
      signal?.throwIfAborted();
      restedAt = performance.now();
    },
  };
}
