import { CheckpointUnavailableError } from './errors.ts';

export interface Limits {
  /** Files and directories that are not ignored. */
  readonly maxFiles: number;
  /** The size of those files together. */
  readonly maxBytes: number;
  /** How long Git may take to say what one repository ignores. */
  readonly listingSec: number;
}

export const DEFAULT_LIMITS: Limits = { maxFiles: 200_000, maxBytes: 2 ** 30, listingSec: 15 };

export function assertWithin(limits: Limits, root: string, found: { files: number; bytes: number }): void {
  if (found.files <= limits.maxFiles && found.bytes <= limits.maxBytes) return;
  const excess =
    found.files > limits.maxFiles
      ? `${limits.maxFiles.toLocaleString('en')} files and directories`
      : `${(limits.maxBytes / 2 ** 20).toLocaleString('en')} MiB`;
  throw new CheckpointUnavailableError(
    `${root} holds more than ${excess}, too much for a checkpoint; list what needs no undo in .gitignore.`,
  );
}
