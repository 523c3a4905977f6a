/** A value that follows a `longPoll` operation of the host half. */
import { messageOf } from '@dsh-gangway/text';
import { useSyncExternalStore } from 'react';
import type { PollReply } from '../wire.ts';
import { callRoute } from './call.ts';

export interface Live<Value> {
  /** The latest value, kept while there is an error. */
  readonly value?: Value;
  readonly error?: string;
}

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30_000;

/** Makes a hook. All the components that use it share one poll, which runs only while one is mounted. */
export function liveValue<Value>(route: string, operation: string, input: object = {}): () => Live<Value> {
  const listeners = new Set<() => void>();
  let live: Live<Value> = {};
  let polling: AbortController | undefined;

  function publish(next: Live<Value>): void {
    live = next;
    for (const listener of listeners) listener();
  }

  async function poll(signal: AbortSignal): Promise<void> {
    let since: string | undefined;
    let retryMs = FIRST_RETRY_MS;
    while (!signal.aborted) {
      try {
        const { version, value } = await callRoute<PollReply<Value>>(route, operation, { ...input, since }, signal);
        if (version !== since) publish({ value });
        since = version;
        retryMs = FIRST_RETRY_MS;
      } catch (error) {
        if (signal.aborted) return;
        publish({ value: live.value, error: messageOf(error) });
        since = undefined;
        await new Promise((resolve) => setTimeout(resolve, retryMs));
        retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
      }
    }
  }

  // A browser opens only six connections to a host, so hidden tabs that each held one would starve DSH's own calls.
  function startOrStop(): void {
    if (listeners.size === 0 || document.hidden) {
      polling?.abort();
      polling = undefined;
    } else if (!polling) {
      polling = new AbortController();
      void poll(polling.signal);
    }
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    document.addEventListener('visibilitychange', startOrStop);
    startOrStop();
    return () => {
      listeners.delete(listener);
      if (listeners.size === 0) document.removeEventListener('visibilitychange', startOrStop);
      startOrStop();
    };
  }

  return () => useSyncExternalStore(subscribe, () => live);
}
