import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from './scratch.ts';

/** `wait` is an action at which the simulated agy waits until `open` is called. */
export function gate() {
  const path = join(scratchDir('gate'), 'open');
  return { wait: { waitForFile: path }, open: () => writeFileSync(path, '') };
}
