const BURST_MS = 100;
/** Clients give up on a silent call, and a model can think for minutes. */
const HEARTBEAT_MS = 15_000;

/** Thins a stream of messages out, and repeats the last one while nothing happens. */
export function paceProgress(send: (message: string) => void): { report(message: string): void; stop(): void } {
  let latest = 'working';
  let unsent = false;
  let cooling: NodeJS.Timeout | undefined;
  let stopped = false;
  const heartbeat = setInterval(() => send(latest), HEARTBEAT_MS);

  function flush(): void {
    cooling = unsent ? setTimeout(flush, BURST_MS) : undefined;
    if (unsent) send(latest);
    unsent = false;
  }

  return {
    report(message) {
      latest = message;
      unsent = true;
      if (!cooling && !stopped) flush();
    },
    stop() {
      stopped = true;
      clearTimeout(cooling);
      clearInterval(heartbeat);
    },
  };
}
