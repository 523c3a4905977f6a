// Replaces one file by rename, so that a kill leaves either its old content or its new one.
import { closeSync, fchmodSync, fchownSync, lstatSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { chmod, lstat, rename, rm, unlink } from 'node:fs/promises';
import { resolve } from 'node:path';
import { createLink, decodePath, ifPresent, retryWhileBusy } from '@dsh-gangway/system';
import type { BlobReader } from './blobs.ts';
import { isSymlink, permissionsOf } from './listing.ts';
import { childOf, onDisk, parentOf, TEMPORARY_NAME } from './paths.ts';

interface Replacement {
  readonly blobs: BlobReader;
  readonly blobIndex: number;
  /** Called at the last moment. It throws to keep the file as it is. */
  readonly beforeReplacing: () => void;
}

export function temporaryIn(root: string, dir: string): string | Buffer {
  return onDisk(root, childOf(dir, TEMPORARY_NAME));
}

export async function replaceWithBlob(root: string, path: string, mode: number, source: Replacement): Promise<void> {
  const [temporary, target] = [temporaryIn(root, parentOf(path)), onDisk(root, path)];
  try {
    if (isSymlink(mode)) await linkTemporary(resolve(root, parentOf(path)), source);
    else await writeTemporary(root, path, mode, source);
    await retryWhileBusy(async () => {
      // Whoever had the file open may have been saving it.
      source.beforeReplacing();
      if (process.platform === 'win32') await replaceOnWindows(temporary, target, mode);
      else renameSync(temporary, target);
    });
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

/** Windows replaces no read-only file, and a link to a directory neither replaces nor is replaced. */
async function replaceOnWindows(temporary: string | Buffer, target: string | Buffer, mode: number): Promise<void> {
  const stats = await lstat(target).catch(() => undefined);
  const isReadOnly = stats?.isFile() && !(stats.mode & 0o200);
  if (stats && (stats.isSymbolicLink() || isSymlink(mode))) await unlink(target);
  else if (isReadOnly) await chmod(target, 0o666);
  try {
    await rename(temporary, target);
  } catch (error) {
    if (isReadOnly) await chmod(target, 0o444).catch(() => {});
    throw error;
  }
}

async function linkTemporary(dir: string, { blobs, blobIndex }: Replacement): Promise<void> {
  const target = decodePath(await blobs.read(blobIndex));
  createLink(resolve(dir, TEMPORARY_NAME), target, resolve(dir, target));
}

async function writeTemporary(root: string, path: string, mode: number, source: Replacement): Promise<void> {
  const file = openSync(temporaryIn(root, parentOf(path)), 'wx', 0o600);
  try {
    await source.blobs.send(source.blobIndex, (bytes) => writeFileSync(file, bytes));
    if (process.getuid?.() === 0) keepOwner(file, root, path);
    fchmodSync(file, permissionsOf(mode));
  } finally {
    closeSync(file);
  }
}

/** Root, as in a container, would otherwise take the file from its owner. */
function keepOwner(file: number, root: string, path: string): void {
  const { uid, gid } =
    ifPresent(() => lstatSync(onDisk(root, path), { throwIfNoEntry: false })) ??
    lstatSync(onDisk(root, parentOf(path)));
  try {
    fchownSync(file, uid, gid);
  } catch {
    // Some mounts decide the owner themselves.
  }
}
