// Replaces one file by rename, so that a kill leaves either its old content or its new one.
import { chmod, lstat, open, rename, rm, symlink } from 'node:fs/promises';
import { retryWhileBusy } from '@dsh-gangway/system';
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
    if (isSymlink(mode)) await symlink(await source.blobs.read(source.blobIndex), temporary);
    else await writeTemporary(root, path, mode, source);
    source.beforeReplacing();
    if (process.platform === 'win32') {
      // Windows does not replace a read-only file.
      const stats = await lstat(target).catch(() => undefined);
      if (stats?.isFile() && !(stats.mode & 0o200)) await chmod(target, 0o666);
    }
    await retryWhileBusy(() => rename(temporary, target));
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

async function writeTemporary(root: string, path: string, mode: number, source: Replacement): Promise<void> {
  const file = await open(temporaryIn(root, parentOf(path)), 'wx', 0o600);
  try {
    await source.blobs.send(source.blobIndex, (bytes) => file.writeFile(bytes));
    if (process.getuid?.() === 0) {
      // Root, as in a container, would otherwise take the file from its owner.
      const { uid, gid } = await lstat(onDisk(root, path)).catch(() => lstat(onDisk(root, parentOf(path))));
      await file.chown(uid, gid).catch(() => {}); // Some mounts decide the owner themselves.
    }
    await file.chmod(permissionsOf(mode));
  } finally {
    await file.close();
  }
}
