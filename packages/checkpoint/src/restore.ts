import { chmod, lstat, mkdir, open, rename, rm, rmdir, symlink, unlink } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { type BlobReader, openBlobs } from './blobs.ts';
import { type Found, isDir, lookUp } from './disk.ts';
import { hasCode, messageOf } from './errors.ts';
import { isSymlink, permissionsOf } from './listing.ts';
import { startPace } from './pace.ts';
import { childOf, onDisk, parentOf, TEMPORARY_NAME } from './paths.ts';
import type { Tree } from './repository.ts';
import { OPEN_TO_OWNER, planRestore, type RestorePlan, type RestoreRequest } from './restore-plan.ts';

export interface RestoreResult {
  /** Paths that match neither checkpoint, or have something unrecorded in their way. If any, nothing was touched. */
  readonly conflicts: string[];
  /** Paths that this call changed. Those that already matched `to` are not among them. */
  readonly restored: string[];
}

/** Makes these paths as in `to`. After a kill or an error, the same call finishes the work. Counts as a writer. */
export async function restoreFiles(tree: Tree, request: RestoreRequest): Promise<RestoreResult> {
  const plan = await planRestore(tree, request, startPace());
  if (plan.conflicts.length > 0) return { conflicts: plan.conflicts, restored: [] };
  const blobs = await openBlobs(
    tree,
    plan.writes.map(({ blob }) => blob),
  );
  try {
    if (!request.dryRun) await carryOut(tree.root, plan, blobs);
  } catch (error) {
    const message = `Could not put every file back in ${tree.root} (${messageOf(error)}); nothing is lost, so fix that and try again.`;
    throw new Error(message, { cause: error });
  } finally {
    await blobs.stop();
  }
  return { conflicts: [], restored: [...plan.deletions, ...plan.writes.map(({ path }) => path)].sort() };
}

async function carryOut(root: string, plan: RestorePlan, blobs: BlobReader): Promise<void> {
  const dirs = new Map(plan.presentDirs);
  for (const [dir, mode] of dirs) {
    // Windows gives directories no execute bit and ignores their read-only flag.
    if ((mode & OPEN_TO_OWNER) !== OPEN_TO_OWNER && process.platform !== 'win32') {
      await chmod(onDisk(root, dir), mode | OPEN_TO_OWNER);
      dirs.set(dir, mode | OPEN_TO_OWNER);
    }
    await rm(temporaryIn(root, dir), { force: true });
  }
  for (const path of plan.deletions) {
    assertUntouched(root, path, plan);
    await patiently(() => unlink(onDisk(root, path)));
  }

  const removed = new Set<string>();
  for (const dir of [...plan.spareDirs].sort().reverse()) if (await removeIfEmpty(onDisk(root, dir))) removed.add(dir);
  const wantedDirs = [...plan.wantedDirs].filter(([dir]) => !removed.has(dir));
  for (const [dir] of wantedDirs) {
    if (!dirs.has(dir) && !isDir(lookUp(root, dir))) await mkdir(onDisk(root, dir), OPEN_TO_OWNER);
  }

  for (const { path, mode } of plan.writes) {
    try {
      await writeTemporary(root, path, mode, blobs);
      assertUntouched(root, path, plan);
      await replace(temporaryIn(root, parentOf(path)), onDisk(root, path));
    } catch (error) {
      await rm(temporaryIn(root, parentOf(path)), { force: true });
      throw error;
    }
  }
  for (const [dir, mode] of wantedDirs.reverse()) if (mode !== dirs.get(dir)) await chmod(onDisk(root, dir), mode);
}

function temporaryIn(root: string, dir: string): string | Buffer {
  return onDisk(root, childOf(dir, TEMPORARY_NAME));
}

/** A large restore takes seconds. What the user saves meanwhile is in no checkpoint, so it must not be overwritten. */
function assertUntouched(root: string, path: string, plan: RestorePlan): void {
  const describe = (found: Found) =>
    typeof found === 'string' ? found : `${found.ino} ${found.size} ${found.mtimeMs}`;
  const now = lookUp(root, path);
  if (now !== 'absent' && describe(now) !== describe(plan.found(path))) throw new Error(`${path} changed meanwhile`);
}

async function writeTemporary(root: string, path: string, mode: number, blobs: BlobReader): Promise<void> {
  const temporary = temporaryIn(root, parentOf(path));
  if (isSymlink(mode)) {
    const pieces: Buffer[] = [];
    await blobs.next((bytes) => pieces.push(bytes));
    return symlink(Buffer.concat(pieces), temporary);
  }
  const file = await open(temporary, 'wx', 0o600);
  try {
    await blobs.next((bytes) => file.writeFile(bytes));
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

async function replace(temporary: string | Buffer, target: string | Buffer): Promise<void> {
  if (process.platform === 'win32') {
    // Windows does not replace a read-only file.
    const stats = await lstat(target).catch(() => undefined);
    if (stats?.isFile() && !(stats.mode & 0o200)) await chmod(target, 0o666);
  }
  await patiently(() => rename(temporary, target));
}

async function removeIfEmpty(dir: string | Buffer): Promise<boolean> {
  try {
    await rmdir(dir);
    return true;
  } catch (error) {
    if (hasCode(error, 'ENOTEMPTY', 'EEXIST', 'EBUSY')) return false;
    throw error;
  }
}

/** On Windows a virus scanner or an indexer holds a changed file for a moment. */
export async function patiently(action: () => Promise<void>, platform = process.platform): Promise<void> {
  for (let waitMs = 10; ; waitMs *= 2) {
    try {
      return await action();
    } catch (error) {
      if (platform !== 'win32' || waitMs > 2000 || !hasCode(error, 'EPERM', 'EACCES', 'EBUSY')) throw error;
      await setTimeout(waitMs);
    }
  }
}
