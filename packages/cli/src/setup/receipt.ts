/** What setup has done, so that the doctor can check it and `--uninstall` can take it back without being told. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isInside, pathKey, requireState, stateKind, writeState } from '@dsh-gangway/store';
import * as v from 'valibot';
import { type Profile, profileDir } from './machine.ts';
import { type Edit, isSameSetting, type Setting } from './setting.ts';
import { followLinks, type UserFile } from './user-file.ts';

export interface FileReceipt {
  readonly settings: readonly Edit[];
  /** The backup of the file as setup first found it. Absent if setup made the file. */
  readonly original?: string;
  /** A digest of what setup last wrote. Absent once someone else has written in between. */
  readonly written?: string;
  /** The topmost directory that setup made for the file. */
  readonly madeDir?: string;
}

export interface ProfileReceipt extends Profile {
  /** The program that manages it. */
  readonly dsh: string;
}

interface Receipt {
  /** By real path. */
  readonly files: Record<string, FileReceipt | undefined>;
  readonly profiles: Record<string, ProfileReceipt | undefined>;
}

const RECEIPT = stateKind<Receipt>(
  1,
  v.object({
    files: v.record(v.string(), v.object({ settings: v.array(v.object({})) })),
    profiles: v.record(v.string(), v.object({ dsh: v.string() })),
  }),
);

const receiptPath = (home: string) => join(home, 'setup', 'receipt.json');

export function readReceipt(home: string): Receipt {
  const receipt = requireState(RECEIPT, receiptPath(home)) ?? { files: {}, profiles: {} };
  // A file may have moved into the user's dotfiles since, and left a link behind.
  const files = Object.entries(receipt.files).map(([path, file]) => [
    followLinks(path),
    file?.madeDir ? { ...file, madeDir: followLinks(file.madeDir) } : file,
  ]);
  return { ...receipt, files: Object.fromEntries(files) };
}

/** An entry that `change` sets to undefined is dropped. */
function updateReceipt(home: string, change: (receipt: Receipt) => void): void {
  const receipt = readReceipt(home);
  change(receipt);
  writeState(RECEIPT, receiptPath(home), receipt);
}

export const recordedSettings = (home: string): Setting[] =>
  Object.values(readReceipt(home).files).flatMap((file) => file?.settings ?? []);

export const recordedSetting = (home: string, setting: Setting) =>
  recordedSettings(home).find((each) => isSameSetting(each, setting));

const digest = (bytes: Buffer | undefined) => bytes && pathKey(bytes.toString('latin1'));

/** Whether nobody but setup has written the file since its `original`. */
export const isUntouched = ({ written }: FileReceipt, { bytes }: UserFile) =>
  written !== undefined && written === digest(bytes);

export function recordWrite(
  home: string,
  file: UserFile,
  backup: string | undefined,
  edits: readonly Edit[],
  bytes: Buffer,
): void {
  updateReceipt(home, ({ files }) => {
    const earlier = file.bytes && files[file.path];
    if (earlier) {
      const others = earlier.settings.filter((each) => !edits.some((edit) => isSameSetting(each, edit)));
      files[file.path] = withSettings(earlier, file, [...others, ...edits], bytes);
      return;
    }
    const madeDirs = Object.values(files).map((other) => other?.madeDir);
    const madeDir = madeDirs.find((dir) => dir && isInside(dir, file.path)) ?? topmostMissing(dirname(file.path));
    files[file.path] = { settings: edits, original: backup, written: digest(bytes), madeDir };
  });
}

export function recordRemoval(home: string, file: UserFile, kept: readonly Edit[], bytes: Buffer | undefined): void {
  updateReceipt(home, ({ files }) => {
    const earlier = files[file.path];
    files[file.path] = earlier && kept.length > 0 ? withSettings(earlier, file, kept, bytes) : undefined;
  });
}

export function recordProfile(home: string, profile: ProfileReceipt): void {
  updateReceipt(home, ({ profiles }) => (profiles[profileDir(profile)] = profile));
}

function withSettings(
  earlier: FileReceipt,
  file: UserFile,
  settings: readonly Edit[],
  bytes: Buffer | undefined,
): FileReceipt {
  return { ...earlier, settings, written: isUntouched(earlier, file) ? digest(bytes) : undefined };
}

function topmostMissing(dir: string): string | undefined {
  return existsSync(dir) || dirname(dir) === dir ? undefined : (topmostMissing(dirname(dir)) ?? dir);
}
