/** Private files, replaced by rename, so that a reader never sees half of one. */
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ifPresent, renameFileSync, retryWhileBusySync } from '@dsh-gangway/system';

const TEMPORARY_FILE = /^\.\d+\.tmp$/;
const REMOVE_AGAIN_MS = 10_000;

export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly code = 'STORE_UNUSABLE';
}

/** Writes a private file whole or not at all, and creates its directories. */
export function replaceFile(path: string, content: string | Uint8Array, mode = 0o600, rename = renameFileSync): void {
  const temporary = join(dirname(path), `.${process.pid}.tmp`);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(temporary, content, { mode });
    rename(temporary, path);
  } catch (cause) {
    removeState(temporary);
    throw unwritable(path, cause);
  }
}

export function removeState(path: string): void {
  try {
    retryWhileBusySync(() => rmSync(path, { force: true }));
  } catch {
    // Whatever stays behind is held by a process and so expires with it, or is swept later.
  }
}

/** For a file whose name is never used again, and which would count for as long as this process lives. */
export function removeEventually(path: string): void {
  removeState(path);
  if (existsSync(path)) setTimeout(removeEventually, REMOVE_AGAIN_MS, path).unref();
}

/** Removes what writers left when they were killed between writing and renaming. */
export function sweepTemporaryFiles(dir: string): void {
  for (const name of namesIn(dir).filter((each) => TEMPORARY_FILE.test(each))) {
    const written = statSync(join(dir, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > 60_000) removeState(join(dir, name));
  }
}

export function namesIn(dir: string): string[] {
  return ifPresent(() => readdirSync(dir)) ?? [];
}

export function unwritable(path: string, cause: unknown): StoreError {
  const { code } = cause as NodeJS.ErrnoException;
  const remedy = code === 'ENOSPC' || code === 'EDQUOT' ? 'free some disk space' : 'make it a writable directory';
  return new StoreError(`Cannot write to ${dirname(path)} (${code}); ${remedy}, or set GANGWAY_HOME to another.`, {
    cause,
  });
}

/** For caches and hints, whose loss costs only time. */
export function bestEffort(write: () => void): void {
  try {
    write();
  } catch {
    // A home that cannot be written is reported where it matters: before a run.
  }
}
