/** Runs packed code in a process of its own, with an empty home and no program on its PATH. */
import { execFile } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Packed } from '../release.ts';

const HANG_MS = 60_000;

export function runNode(packed: Packed, args: readonly string[], cwd?: string) {
  const home = mkdtempSync(`${packed.dir}-home-`);
  const env = { HOME: home, USERPROFILE: home, PATH: home, SystemRoot: process.env.SystemRoot };
  return promisify(execFile)(process.execPath, args, { cwd: cwd ?? home, env, timeout: HANG_MS });
}
