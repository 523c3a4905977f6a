/**
 * Closes a child's pipes outright. Node would first shut them down, which on Windows has a thread wait for the child,
 * and crashes Wine 10 if the pipe is closed at that moment.
 */
import type { Readable, Writable } from 'node:stream';

/** Writes the last of a child's input. */
export function endInput(stdin: Writable | null, input: string | Buffer = ''): void {
  // A broken pipe means that the child has ended, and its exit tells why.
  stdin?.on('error', () => {}).write(input, () => stdin.destroy());
}

export function closeAtEnd(output: Readable): Readable {
  return output.once('end', () => output.destroy());
}
