/** State is small JSON files. Each kind of file has its own version, and a shape that every read checks. */
import { appendFileSync, constants, existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ifPresent, isBusy, retryWhileBusySync } from '@dsh-gangway/system';
import { type GenericSchema, is } from 'valibot';
import { namesIn, removeState, replaceFile, StoreError, unwritable } from './files.ts';

export interface StateKind<T> {
  /** Stored as `format`. Adding an optional field needs no new version: fields that the shape lacks are kept. */
  readonly version: number;
  readonly shape: GenericSchema<T>;
}

export type StateReading<T> =
  | { readonly found: 'value'; readonly value: T }
  /** `damaged`: torn by a power cut, of another shape, or closed to us. `newer`: written by a later Gangway. */
  | { readonly found: 'missing' | 'damaged' | 'newer'; readonly value?: undefined };

/** The type follows from the shape, or is named where the shape holds only the fields that readers rely on. */
export function stateKind<T>(version: number, shape: GenericSchema<T> | GenericSchema): StateKind<T> {
  return { version, shape: shape as GenericSchema<T> };
}

export function writeState<T>(kind: StateKind<T>, path: string, value: NoInfer<T>): void {
  replaceFile(path, serialise(kind, value));
}

/**
 * For state that may be missing for an instant, or after a crash. Renaming over a file makes ext4 flush it
 * to disk, which takes twenty times as long as the rest of a write.
 */
export function writeHint<T>(kind: StateKind<T>, path: string, value: NoInfer<T>): void {
  removeState(path);
  writeState(kind, path, value);
}

/** Adds a line that supersedes the earlier ones: as quick as `writeHint`, and never missing. For short-lived files. */
export function amendState<T>(
  kind: StateKind<T>,
  path: string,
  value: NoInfer<T>,
  when: 'always' | 'if-present',
): void {
  const flag = constants.O_WRONLY | constants.O_APPEND | (when === 'always' ? constants.O_CREAT : 0);
  try {
    retryWhileBusySync(() => appendFileSync(path, `\n${serialise(kind, value)}`, { mode: 0o600, flag: flag as never }));
  } catch (cause) {
    if (when === 'always' || (cause as NodeJS.ErrnoException).code !== 'ENOENT') throw unwritable(path, cause);
  }
}

/** As `writeState`, but where Windows refuses because someone has the file open, it answers false at once. */
export function tryWriteState<T>(kind: StateKind<T>, path: string, value: NoInfer<T>): boolean {
  try {
    replaceFile(path, serialise(kind, value), 0o600, renameSync);
    return true;
  } catch (error) {
    if (isBusy((error as StoreError).cause) && existsSync(path)) return false;
    throw error;
  }
}

/** For whoever would delete or replace the file, or has to say why it cannot be used. */
export function inspectState<T>({ version, shape }: StateKind<T>, path: string): StateReading<T> {
  const text = ifPresent(() => retryWhileBusySync(() => readFileSync(path, 'utf8')));
  if (text === undefined) return { found: existsSync(path) ? 'damaged' : 'missing' };
  const { format, ...value } = lastWholeObject(text) ?? {};
  if (typeof format === 'number' && format > version) return { found: 'newer' };
  return format === version && is(shape, value) ? { found: 'value', value: value as T } : { found: 'damaged' };
}

/** For state that can be done without. Undefined if the file is missing, damaged or newer. */
export function readState<T>(kind: StateKind<T>, path: string): T | undefined {
  return inspectState(kind, path).value;
}

/** For state that cannot be done without. Undefined only if the file is missing. Throws StoreError. */
export function requireState<T>(kind: StateKind<T>, path: string): T | undefined {
  const { found, value } = inspectState(kind, path);
  if (found === 'newer') throw new StoreError(`${path} was written by a later Gangway; update this one.`);
  if (found === 'damaged') throw new StoreError(`${path} is damaged or cannot be read; restore it, or delete it.`);
  return value;
}

/** The names, without their extension, of the state files in a directory, sorted. */
export function listStates(dir: string, extension = '.json'): string[] {
  return namesIn(dir)
    .filter((name) => name.endsWith(extension))
    .map((name) => name.slice(0, -extension.length))
    .sort();
}

export function readStates<T>(kind: StateKind<T>, dir: string, extension = '.json'): T[] {
  return listStates(dir, extension).flatMap((name) => readState(kind, join(dir, name + extension)) ?? []);
}

export interface Keeping {
  readonly count?: number;
  readonly maxAgeMs: number;
  /** Names, without their extension, that stay however old they are. */
  readonly spared?: readonly string[];
}

/** Removes the files of a directory that are too old or too many. One that cannot be read stays. */
export function keepNewest<T>(
  kind: StateKind<T>,
  dir: string,
  { count = Infinity, maxAgeMs, spared = [] }: Keeping,
): void {
  listStates(dir)
    .filter((name) => !spared.includes(name))
    .map((name) => join(dir, `${name}.json`))
    .map((path) => ({ path, ageMs: Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) }))
    .sort((a, b) => a.ageMs - b.ageMs)
    .filter(({ path, ageMs }, index) => (index >= count || ageMs > maxAgeMs) && readState(kind, path))
    .forEach(({ path }) => removeState(path));
}

function lastWholeObject(text: string): Record<string, unknown> | undefined {
  // The last line of an amended file may be only half written.
  for (const json of [text, ...text.split('\n').slice(-2).reverse()]) {
    try {
      return JSON.parse(json) ?? undefined;
    } catch {
      // The next candidate, then.
    }
  }
  return undefined;
}

function serialise<T>({ version }: StateKind<T>, value: T): string {
  return JSON.stringify({ ...value, format: version });
}
