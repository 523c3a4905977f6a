import { useEffect, useRef, useState } from 'react';

interface Progress<Result> {
  readonly busy?: boolean;
  readonly result?: Result;
  readonly error?: string;
}

interface Action<Result> extends Progress<Result> {
  /** Aborts the work before it. The signal also fires on `reset`, and when the component goes. */
  readonly start: (work: (signal: AbortSignal) => Promise<Result>) => void;
  readonly reset: () => void;
}

/** The state of something that a person has asked for, such as a call of a route. */
export function useAction<Result>(): Action<Result> {
  const [progress, setProgress] = useState<Progress<Result>>({});
  const current = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => current.current?.abort(), []);
  return {
    ...progress,
    start(work) {
      current.current?.abort();
      current.current = new AbortController();
      const { signal } = current.current;
      setProgress({ busy: true });
      work(signal).then(
        (result) => signal.aborted || setProgress({ result }),
        (error: Error) => signal.aborted || setProgress({ error: error.message }),
      );
    },
    reset() {
      current.current?.abort();
      setProgress({});
    },
  };
}
