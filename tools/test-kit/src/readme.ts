import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { workspaceRoot } from './pack.ts';
import { scratchEnv } from './scratch.ts';

/** Runs the first TypeScript block of a package's README, as written, and returns what it prints. */
export async function readmeExample(name: string, env: NodeJS.ProcessEnv = scratchEnv()): Promise<string> {
  const cwd = join(workspaceRoot, 'packages', name);
  const code = /```ts\n(.*?)```/s.exec(readFileSync(join(cwd, 'README.md'), 'utf8'))?.[1];
  if (code === undefined) throw new Error(`The README of ${name} has no ts block.`);
  const args = ['--input-type=module-typescript', '--eval', code];
  return (await promisify(execFile)(process.execPath, args, { cwd, env })).stdout;
}
