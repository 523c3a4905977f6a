import { createHash } from 'node:crypto';
import type { PollReply } from '../wire.ts';
import type { Operation } from './answer.ts';

export interface Watched<Value> {
  /** The same state must give the same JSON, so leave the current time out of it. `input` is unchecked. */
  read(input: unknown): Value | Promise<Value>;
  /** Calls `changed` whenever the value may have changed, until the returned function is called. */
  watch(changed: () => void): () => void;
}

/** Under the minute after which proxies tend to give up. */
const HOLD_MS = 45_000;

/** The operation behind a page's `liveValue`: it answers as soon as the value differs from the one that the page has. */
export function longPoll<Value>(watched: Watched<Value>, holdMs = HOLD_MS): Operation {
  return async (input, signal): Promise<PollReply<Value>> => {
    const since = (input as { since?: unknown } | null)?.since;
    let isOver = signal.aborted;
    let wake = () => {};
    const end = () => {
      isOver = true;
      wake();
    };
    const stopWatching = watched.watch(() => wake());
    const timer = setTimeout(end, holdMs);
    signal.addEventListener('abort', end);
    try {
      for (;;) {
        // Armed before the read, so that a change during it is not missed.
        const woken = new Promise<void>((resolve) => {
          wake = resolve;
        });
        const value = await watched.read(input);
        const version = createHash('sha256')
          .update(JSON.stringify([value]))
          .digest('base64url');
        if (version !== since) return { version, value };
        if (isOver) return { version };
        await woken;
      }
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      stopWatching();
    }
  };
}
