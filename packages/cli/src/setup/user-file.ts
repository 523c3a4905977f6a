/** Reading and replacing a file that belongs to the user or to another program. */
import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmdirSync,
  rmSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { decodeText, isInside, pathKey, replaceFile } from '@dsh-gangway/store';
import { ifPresent, retryWhileBusySync } from '@dsh-gangway/system';

export interface UserFile {
  readonly path: string;
  /** Undefined if there is no such file. */
  readonly bytes: Buffer | undefined;
  /** Without a byte-order mark. */
  readonly text: string;
}

const BOM = Buffer.from('\uFEFF');

/** The file that a write to this path must replace, so that a link into the user's dotfiles stays. It need not exist. */
export function followLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    // Reading the file reports any other fault.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path) return path;
    const dir = followLinks(dirname(path));
    const target = ifPresent(() => readlinkSync(path));
    return target ? followLinks(resolve(dir, target)) : join(dir, basename(path));
  }
}

export function readUserFile(path: string): UserFile {
  let bytes: Buffer;
  try {
    bytes = retryWhileBusySync(() => readFileSync(path));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'ENOENT') return { path, bytes: undefined, text: '' };
    throw new Error(`Cannot read ${path} (${code}); make it a readable file.`, { cause });
  }
  return { path, bytes, text: decodeText(bytes, path) };
}

/** A new text for this file, with a byte-order mark if it had one. */
export function encodeLike({ bytes }: UserFile, text: string): Buffer {
  return Buffer.from(bytes?.subarray(0, BOM.length).equals(BOM) ? `\uFEFF${text}` : text);
}

const sameBytes = (a: Buffer | undefined, b: Buffer | undefined) => (a && b ? a.equals(b) : a === b);

/** A rename would go through, and defeat what the user arranged. */
export function requireWritable({ path, bytes }: UserFile): void {
  try {
    if (bytes) accessSync(path, constants.W_OK);
  } catch (cause) {
    throw new Error(`${path} is read-only; make it writable, or leave that part out.`, { cause });
  }
}

/** Kept privately, since a caller's configuration can hold keys. Returns the copy's path. */
export function backUp(home: string, { path, bytes }: UserFile): string | undefined {
  if (!bytes) return undefined;
  const copy = join(
    backupsDir(home),
    `${new Date().toISOString().replaceAll(':', '-')}-${pathKey(path).slice(0, 6)}-${basename(path)}`,
  );
  replaceFile(copy, bytes);
  return copy;
}

export const backupsDir = (home: string) => join(home, 'setup', 'backups');

export function requireUnchanged({ path, bytes }: UserFile): void {
  if (!sameBytes(readUserFile(path).bytes, bytes))
    throw new Error(`${path} has changed since setup read it, and is left alone; run setup again.`);
}

/** By rename and with the same mode. Undefined removes the file. */
export function replaceUserFile(file: UserFile, bytes: Buffer | undefined, modeIfNew: number): void {
  const { path } = file;
  requireUnchanged(file);
  try {
    if (bytes) {
      const mode = file.bytes && lstatSync(path).mode & 0o7777;
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, bytes, mode ?? modeIfNew);
      // Creating a file applies the umask.
      if (mode !== undefined) retryWhileBusySync(() => chmodSync(path, mode));
    } else retryWhileBusySync(() => rmSync(path, { force: true }));
  } catch (error) {
    const { code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    const remedy = 'close any program that has it open, make its directory writable, or free some disk space';
    throw new Error(`Cannot write ${path} (${code}); ${remedy}.`, { cause: error });
  }
  if (!sameBytes(readUserFile(path).bytes, bytes))
    throw new Error(`Another program wrote ${path} at the same moment; run setup again.`);
}

/** Those around a file that is gone, up to and with `top`. */
export function removeEmptyDirs(path: string, top: string | undefined): void {
  try {
    for (let dir = dirname(path); top && isInside(top, dir); dir = dirname(dir)) rmdirSync(dir);
  } catch {
    // Something else lives there.
  }
}
