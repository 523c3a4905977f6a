/** The sample project, whose tests fail until someone fixes `median.js` and `slug.js`. */
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';

export const TEST_COMMAND = 'node --test';
export const SUGGESTED_TASK = 'Fix the failing tests';
export const PARALLEL_TASK = 'Fix median.js and slug.js in parallel';

export function copySample(project: string): void {
  cpSync(join(import.meta.dirname, '../sample'), project, { recursive: true });
}

export function testPasses(project: string): boolean {
  return spawnSync(TEST_COMMAND, { cwd: project, shell: true, stdio: 'ignore', timeout: 60_000 }).status === 0;
}
