/** Private files, replaced by rename, so that a reader never sees half of one. */
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ifPresent, renameFileSync } from '@dsh-gangway/system';

const TEMPORARY_FILE = /^\.\d+\.tmp$/;

export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly code = 'STORE_UNUSABLE';
}

/** Writes a private file whole or not at all, and creates its directories. */
export function replaceFile(path: string, content: string | Uint8Array, mode = 0o600): void {
  const temporary = join(dirname(path), `.${process.pid}.tmp`);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(temporary, content, { mode });
    renameFileSync(temporary, path);
  } catch (cause) {
    removeState(temporary);
    throw unwritable(path, cause);
  }
}

export function removeState(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // Whatever stays behind is held by a process and so expires with it, or is swept later.
  }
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
