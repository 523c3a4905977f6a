import { rmSync } from 'node:fs';
import { scratchDir } from './scratch.ts';

/** Gives a vitest run, and every program that it starts, one temporary directory, and removes it afterwards. */
export function setup(): () => void {
  const dir = scratchDir('gw');
  Object.assign(process.env, { TMPDIR: dir, TEMP: dir, TMP: dir });
  return () => rmSync(dir, { recursive: true, force: true, maxRetries: 10 });
}
