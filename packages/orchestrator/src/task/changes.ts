/** Counts changes, so that a reader can tell whether one came while it was busy, and can wait for the next. */
export interface Changes {
  count(): number;
  notify(): void;
  /** Resolves once the count has passed `seen`, or on an abort. Never rejects. */
  after(seen: number, signal: AbortSignal): Promise<void>;
}

export function countChanges(): Changes {
  const waiters = new Set<() => void>();
  let count = 0;
  return {
    count: () => count,
    notify() {
      count++;
      for (const waiter of waiters) waiter();
    },
    async after(seen, signal) {
      if (count !== seen || signal.aborted) return;
      await new Promise<void>((resolve) => {
        const done = () => {
          waiters.delete(done);
          signal.removeEventListener('abort', done);
          resolve();
        };
        waiters.add(done);
        signal.addEventListener('abort', done);
      });
    },
  };
}
