import { CheckpointUnavailableError } from './errors.ts';

export interface Limits {
  /** Files and directories that are not ignored. */
  readonly maxFiles: number;
  /** The size of those files together. The largest are left out until the rest fits. */
  readonly maxBytes: number;
  /** A larger file is left out. */
  readonly maxFileBytes: number;
  /** Ignored files whose content is held. */
  readonly ignoredFiles: number;
  /** The size of those together. No one file may take more than a quarter of it. */
  readonly ignoredBytes: number;
  /** What is looked at inside ignored directories. Build output may take a quarter of it. */
  readonly ignoredEntries: number;
  /** How long Git may take to say what one repository ignores. */
  readonly listingSec: number;
}

const MIB = 2 ** 20;

export const DEFAULT_LIMITS: Limits = {
  maxFiles: 200_000,
  maxBytes: 1024 * MIB,
  maxFileBytes: 256 * MIB,
  ignoredFiles: 2000,
  ignoredBytes: 64 * MIB,
  ignoredEntries: 20_000,
  listingSec: 15,
};

export function tooManyFiles(root: string, { maxFiles }: Limits): Error {
  return new CheckpointUnavailableError(
    `${root} holds more than ${maxFiles.toLocaleString('en')} files and directories, too much for a checkpoint; list what needs no undo in .gitignore.`,
  );
}
