/** State is small JSON files, replaced by rename, so that a reader never sees half of one. */
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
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
    const { code } = cause as NodeJS.ErrnoException;
    const remedy = code === 'ENOSPC' || code === 'EDQUOT' ? 'free some disk space' : 'make it a writable directory';
    throw new StoreError(`Cannot write to ${dirname(path)} (${code}); ${remedy}, or set GANGWAY_HOME to another.`, {
      cause,
    });
  }
}

export function writeState(path: string, value: object): void {
  replaceFile(path, JSON.stringify({ ...value, format: FORMAT }));
}

/** Undefined if the file is missing, was torn by a power cut, or is in a format that this version cannot read. */
export function readState<T>(path: string): T | undefined {
  try {
    const { format, ...value } = JSON.parse(readFileSync(path, 'utf8'));
    return format === FORMAT ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The names, without `.json`, of the state files in a directory, sorted. */
export function listStates(dir: string): string[] {
  return namesIn(dir)
    .filter((name) => name.endsWith('.json'))
    .map((name) => name.slice(0, -'.json'.length))
    .sort();
}

export function readStates<T>(dir: string): T[] {
  return listStates(dir).flatMap((name) => readState<T>(join(dir, `${name}.json`)) ?? []);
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

function namesIn(dir: string): string[] {
  try {
    return readdirSync(dir);
  } catch {
    return [];
  }
}
