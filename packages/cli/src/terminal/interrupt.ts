import { constants } from 'node:os';

// npx passes on the Ctrl-C that the terminal has already sent to the whole process group.
const SAME_KEYPRESS_MS = 1000;

/**
 * Turns Ctrl-C, SIGTERM and a closed terminal into an abort, so that the command can finish what it must,
 * and sets the exit code that shells expect. A second one ends the process at once.
 */
export function catchInterrupt(): AbortSignal {
  const controller = new AbortController();
  let firstAt: number | undefined;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      firstAt ??= performance.now();
      process.exitCode = 128 + constants.signals[name];
      if (performance.now() - firstAt > SAME_KEYPRESS_MS) process.exit();
      controller.abort(new Error('Cancelled.', { cause: name }));
    });
  }
  return controller.signal;
}
