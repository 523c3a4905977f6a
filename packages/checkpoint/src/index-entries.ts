// The entries of a Git index, without the times and sizes that every `git status` may renew.
import { decodePath } from '@dsh-gangway/system';
import type { UserRepository } from './user-repository.ts';

export interface IndexEntry {
  readonly mode: string;
  readonly object: string;
  /** Above 0 for the sides of an unresolved conflict. */
  readonly stage: string;
  readonly flags: number;
}

export const ASSUME_UNCHANGED = 1 << 15;
export const INTENT_TO_ADD = 1 << 29;
export const SKIP_WORKTREE = 1 << 30;

/** Gives `<mode> <object> <stage>\t<path>\0<flags>\0` for each entry. */
export async function listIndex(repository: UserRepository): Promise<Buffer> {
  // Only `--debug` shows the flag of `git add --intent-to-add`.
  const output = await repository.git(['ls-files', '--stage', '--debug', '-z']);
  const lasting = (flags: string) => Number.parseInt(flags, 16) & (ASSUME_UNCHANGED | INTENT_TO_ADD | SKIP_WORKTREE);
  const listing = output
    .toString('latin1')
    .replace(/(?<=\0) {2}ctime: [^]*?\tflags: (\w+)\n/g, (_, flags: string) => `${lasting(flags)}\0`);
  return Buffer.from(listing, 'latin1');
}

export function parseIndex(listing: Buffer): Map<string, IndexEntry[]> {
  const entries = new Map<string, IndexEntry[]>();
  const fields = decodePath(listing).split('\0');
  for (let i = 0; i + 1 < fields.length; i += 2) {
    const [, mode = '', object = '', stage = '', path = ''] = /^(\d+) (\w+) (\d)\t(.*)/s.exec(fields[i] ?? '') ?? [];
    entries.set(path, [...(entries.get(path) ?? []), { mode, object, stage, flags: Number(fields[i + 1]) }]);
  }
  return entries;
}
