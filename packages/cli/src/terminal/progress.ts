import { duration } from './format.ts';
import { errColors, note, visibleLine } from './output.ts';

interface Progress {
  /** Leaves a line above the spinner. */
  readonly step: (text: string, isWaiting?: boolean) => void;
  readonly stop: () => void;
}

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** Live steps on a terminal, and in a pipe only what is waited for. It leaves stdin and the signals alone, unlike a prompt library. */
function showProgress(label: string): Progress {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb')
    return { step: (text, isWaiting) => isWaiting && note(visibleLine(text)), stop() {} };
  const began = performance.now();
  function spinner(): string {
    const elapsed = performance.now() - began;
    const line = `${FRAMES.charAt((elapsed / FRAME_MS) % FRAMES.length)} ${duration(elapsed, 2)}  ${label}`;
    // A line that wraps cannot be cleared.
    return errColors.cyan(line.slice(0, (stderr.columns || 80) - 1));
  }
  const timer = setInterval(() => stderr.write(`${CLEAR_LINE}${spinner()}`), FRAME_MS).unref();
  return {
    step: (text) => void stderr.write(`${CLEAR_LINE}${errColors.dim(`· ${visibleLine(text)}`)}\n${spinner()}`),
    stop() {
      clearInterval(timer);
      stderr.write(CLEAR_LINE);
    },
  };
}

export async function withProgress<T>(label: string, work: (step: Progress['step']) => Promise<T>): Promise<T> {
  const { step, stop } = showProgress(label);
  try {
    return await work(step);
  } finally {
    stop();
  }
}
