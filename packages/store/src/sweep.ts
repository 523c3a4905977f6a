import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sweepTemporaryFiles } from './files.ts';
import { dropOldProjects } from './status.ts';

/** These hold no state files, and very many others. */
const UNSWEPT = ['checkpoints', 'copies'];

/** Removes old projects from the status, and what killed writers have left. */
export function sweepState(home: string, maxAgeMs: number): void {
  dropOldProjects(home, maxAgeMs);
  for (const dir of stateDirs(home)) sweepTemporaryFiles(dir);
}

function stateDirs(dir: string, depth = 2): string[] {
  const children = depth === 0 ? [] : readdirSync(dir, { withFileTypes: true });
  const below = children.filter((entry) => entry.isDirectory() && !UNSWEPT.includes(entry.name));
  return [dir, ...below.flatMap((entry) => stateDirs(join(dir, entry.name), depth - 1))];
}
