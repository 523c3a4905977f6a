/** The page's calls of its host half. */
import { callRoute } from '@dsh-gangway/dsh-compat/browser';
import { useEffect, useState } from 'react';
import { type Operations, ROUTE } from '../wire.ts';

export function ask<Name extends keyof Operations>(
  operation: Name,
  input: Operations[Name]['input'],
  signal?: AbortSignal,
): Promise<Operations[Name]['reply']> {
  return callRoute(ROUTE, operation, input, signal);
}

/**
 * Asks now, again when `revision` changes, and `repeatMs` after each reply if that is given. The last reply stays
 * meanwhile, so that nothing flickers.
 */
export function useReply<Name extends keyof Operations>(
  operation: Name,
  input: Operations[Name]['input'],
  revision?: string,
  repeatMs?: number,
): { reply?: Operations[Name]['reply']; error?: string } {
  const [state, setState] = useState({});
  useEffect(() => {
    const leave = new AbortController();
    let timer: number | undefined;
    function load(): void {
      // Each reply costs the host some work, and nobody sees a hidden tab.
      if (repeatMs && document.hidden) return repeat();
      void ask(operation, input, leave.signal)
        .then(
          (reply) => leave.signal.aborted || setState({ reply }),
          (error: Error) => leave.signal.aborted || setState((last) => ({ ...last, error: error.message })),
        )
        .then(repeat);
    }
    function repeat(): void {
      if (repeatMs && !leave.signal.aborted) timer = window.setTimeout(load, repeatMs);
    }
    load();
    return () => {
      leave.abort();
      clearTimeout(timer);
    };
  }, [operation, JSON.stringify(input), revision]);
  return state;
}
