/** State is small JSON files, replaced by rename, so that a reader never sees half of one. */
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

const FORMAT = 1;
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
    renameSync(temporary, path);
  } catch (cause) {
    removeState(temporary);
    throw unwritable(path, cause);
  }
}

export function writeState(path: string, value: object): void {
  replaceFile(path, serialise(value));
}

/**
 * For state that may be missing for an instant, or after a crash. Renaming over a file makes ext4 flush it
 * to disk, which takes twenty times as long as the rest of a write.
 */
export function writeHint(path: string, value: object): void {
  removeState(path);
  writeState(path, value);
}

/** Adds a line that supersedes the earlier ones: as quick as `writeHint`, and never missing. For short-lived files. */
export function amendState(path: string, value: object): void {
  try {
    appendFileSync(path, `\n${serialise(value)}`, { mode: 0o600 });
  } catch (cause) {
    throw unwritable(path, cause);
  }
}

/** Undefined if the file is missing, was torn by a power cut, or is in a format that this version cannot read. */
export function readState<T>(path: string): T | undefined {
  const text = ifPresent(() => readFileSync(path, 'utf8'));
  if (text === undefined) return undefined;
  // The last line of an amended file may be only half written.
  for (const json of [text, ...text.split('\n').slice(-2).reverse()]) {
    try {
      const { format, ...value } = JSON.parse(json);
      return format === FORMAT ? value : undefined;
    } catch {
      // The next candidate, then.
    }
  }
  return undefined;
}

/** The names, without their extension, of the state files in a directory, sorted. */
export function listStates(dir: string, extension = '.json'): string[] {
  return namesIn(dir)
    .filter((name) => name.endsWith(extension))
    .map((name) => name.slice(0, -extension.length))
    .sort();
}

export function readStates<T>(dir: string, extension = '.json'): T[] {
  return listStates(dir, extension).flatMap((name) => readState<T>(join(dir, name + extension)) ?? []);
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

/** Undefined for what is gone or closed to us. Running out of handles says nothing about the file, and throws. */
export function ifPresent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (['EMFILE', 'ENFILE', 'ENOMEM', 'EIO'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    return undefined;
  }
}

function namesIn(dir: string): string[] {
  return ifPresent(() => readdirSync(dir)) ?? [];
}

function serialise(value: object): string {
  return JSON.stringify({ ...value, format: FORMAT });
}

function unwritable(path: string, cause: unknown): StoreError {
  const { code } = cause as NodeJS.ErrnoException;
  const remedy = code === 'ENOSPC' || code === 'EDQUOT' ? 'free some disk space' : 'make it a writable directory';
  return new StoreError(`Cannot write to ${dirname(path)} (${code}); ${remedy}, or set GANGWAY_HOME to another.`, {
    cause,
  });
}
