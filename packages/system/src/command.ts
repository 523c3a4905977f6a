import type { Exit, TreeSpec } from './child.ts';
import { decodeOutput } from './decode.ts';
import { startTree } from './process-tree.ts';
import { setActiveTimeout } from './suspension.ts';
import { createTail } from './tail.ts';

export interface CommandSpec extends Pick<TreeSpec, 'command' | 'args' | 'shell' | 'cwd' | 'env' | 'dir'> {
  readonly timeoutMs: number;
  /** How much of the end of each stream is kept. */
  readonly maxBytes: number;
  /** Puts stderr into `stdout`, in the order of arrival. */
  readonly mergeOutput?: boolean;
  readonly signal?: AbortSignal;
  /** Gets the pids that would outlive this process's death for a moment. */
  readonly onStart?: (pids: readonly number[]) => void;
}

export interface CommandOutcome extends Exit {
  readonly stdout: string;
  readonly stderr: string;
  readonly stopped?: 'cancelled' | 'deadline';
}

/**
 * Runs a program with no input, a deadline and bounded output. It resolves once all descendants are gone too.
 * On Windows, one that has let go of the output is ended a moment later.
 */
export async function runCommand({
  timeoutMs,
  maxBytes,
  mergeOutput,
  signal,
  onStart,
  ...spec
}: CommandSpec): Promise<CommandOutcome> {
  if (signal?.aborted) return { exitCode: null, signal: null, stdout: '', stderr: '', stopped: 'cancelled' };
  const stdout = createTail(maxBytes);
  const stderr = createTail(maxBytes);
  const tree = startTree({
    ...spec,
    stdin: 'ignore',
    onStdout: stdout.add,
    onStderr: (mergeOutput ? stdout : stderr).add,
  });
  let stopped: CommandOutcome['stopped'];
  const stop = (reason: typeof stopped) => {
    stopped ??= reason;
    void tree.end();
  };
  const cancel = () => stop('cancelled');
  const cancelDeadline = setActiveTimeout(() => stop('deadline'), timeoutMs);
  signal?.addEventListener('abort', cancel);
  try {
    onStart?.(tree.pids);
    const exit = await tree.exited;
    return { ...exit, stopped, stdout: await decodeOutput(stdout), stderr: await decodeOutput(stderr) };
  } finally {
    cancelDeadline();
    signal?.removeEventListener('abort', cancel);
    await tree.end();
  }
}
