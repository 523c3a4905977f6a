/** The page's calls of its host half. */
import { callRoute } from '@dsh-gangway/dsh-compat/browser';
import { useEffect, useState } from 'react';
import { type Operations, ROUTE } from '../wire.ts';

export function ask<Name extends keyof Operations>(
  operation: Name,
  input: Operations[Name]['input'],
  signal: AbortSignal,
): Promise<Operations[Name]['reply']> {
  return callRoute(ROUTE, operation, input, signal);
}

/** Asks now, and again when `revision` changes. The last reply stays meanwhile, so that nothing flickers. */
export function useReply<Name extends keyof Operations>(
  operation: Name,
  input: Operations[Name]['input'],
  revision?: string,
): { reply?: Operations[Name]['reply']; error?: string } {
  const [state, setState] = useState({});
  useEffect(() => {
    const leave = new AbortController();
    ask(operation, input, leave.signal).then(
      (reply) => leave.signal.aborted || setState({ reply }),
      (error: Error) => leave.signal.aborted || setState((last) => ({ ...last, error: error.message })),
    );
    return () => leave.abort();
  }, [operation, JSON.stringify(input), revision]);
  return state;
}
