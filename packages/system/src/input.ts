import type { Writable } from 'node:stream';

/**
 * Writes the last of a child's input, and closes it. On Windows `end` would have a thread wait until the child has read
 * it all, and Wine 10 crashes if the child exits at that moment.
 */
export function endInput(stdin: Writable | null, input: string | Buffer = ''): void {
  // A broken pipe means that the child has ended, and its exit tells why.
  stdin?.on('error', () => {}).write(input, () => stdin.destroy());
}
