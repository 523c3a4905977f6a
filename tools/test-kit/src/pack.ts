import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { scratchDir } from './scratch.ts';

export const workspaceRoot = resolve(import.meta.dirname, '../../..');

const tarballs = new Map<string, Promise<string>>();

/** Packs `packages/<name>`, as last built, the way a release does, and returns the tarball's path. Packs each only once. */
export function packPackage(name: string): Promise<string> {
  const tarball = tarballs.get(name) ?? pack(name);
  tarballs.set(name, tarball);
  return tarball;
}

async function pack(name: string): Promise<string> {
  const tarball = join(scratchDir('pack'), `${name}.tgz`);
  await promisify(execFile)('pnpm', ['pack', '--out', tarball], {
    cwd: join(workspaceRoot, 'packages', name),
    shell: process.platform === 'win32',
  });
  return tarball;
}
