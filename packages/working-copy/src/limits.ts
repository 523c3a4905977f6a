import { statfsSync } from 'node:fs';
import { hasCode } from '@dsh-gangway/system';
import type { Entry } from './entry.ts';
import { CopyError, type SizedPath } from './errors.ts';
import { type Layout, relativePath } from './layout.ts';

export const MAX_BYTES = 10e9;
export const MAX_NEIGHBOUR_BYTES = 1e9;
/** Left free for the run, and for everything else on the disk. */
const SPARE_BYTES = 200e6;

/** What the copies that this process is filling will still take from the disk, at most. */
let reservedBytes = 0;

export function refuseIfTooLarge(tree: Entry, layout: Layout): void {
  if (tree.bytes <= MAX_BYTES) return;
  const cause = `${layout.root} is over ${formatBytes(MAX_BYTES)}, which is too large to copy`;
  throw refusal('COPY_TOO_LARGE', cause, '', tree, layout);
}

/** Runs `fill` if the disk has room for the tree, of which the copy already holds `presentBytes`. */
export async function withRoomFor<T>(
  tree: Entry,
  presentBytes: number,
  layout: Layout,
  fill: () => Promise<T>,
): Promise<T> {
  const needed = Math.max(0, tree.bytes - presentBytes);
  const noSpace = () => {
    const cause = `The disk of GANGWAY_HOME has no room for a copy of ${layout.root} (${formatBytes(tree.bytes)})`;
    return refusal('COPY_NO_SPACE', cause, 'free some space, for example with "gangway clean", or ', tree, layout);
  };
  const { bavail, blocks, bsize } = statfsSync(layout.slotDir);
  // Some virtual file systems report no size at all.
  if (needed > 0 && blocks > 0 && needed + reservedBytes + SPARE_BYTES > bavail * bsize) throw noSpace();
  reservedBytes += needed;
  try {
    return await fill();
  } catch (error) {
    throw hasCode(error, 'ENOSPC', 'EDQUOT') ? noSpace() : error;
  } finally {
    reservedBytes -= needed;
  }
}

function refusal(code: CopyError['code'], cause: string, otherRemedy: string, tree: Entry, layout: Layout): CopyError {
  const largest = largestIn(tree, layout);
  const named = largest.map(({ path, bytes }) => `${path} (${formatBytes(bytes)})`).join(', ');
  const remedy = `${otherRemedy}list what a run does not need under copyExclude in the configuration`;
  return new CopyError(code, `${cause}; ${remedy}. Largest: ${named}.`, { largest });
}

function largestIn(tree: Entry, { root, base }: Layout): SizedPath[] {
  const narrow = (entry: Entry, path: string): SizedPath => {
    const bulk =
      entry.name !== '.git' && entry.children?.find((each) => each.children && each.bytes > 0.9 * entry.bytes);
    return bulk ? narrow(bulk, `${path}/${bulk.name}`) : { path, bytes: entry.bytes };
  };
  return (tree.children ?? [])
    .flatMap((top) =>
      top.name === base
        ? (top.children ?? []).map((entry) => narrow(entry, entry.name))
        : { path: relativePath(root, top.from), bytes: top.bytes },
    )
    .filter(({ bytes }) => bytes > 0)
    .sort((a, b) => b.bytes - a.bytes)
    .slice(0, 3);
}

function formatBytes(bytes: number): string {
  return bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${Number((bytes / 1e9).toFixed(1))} GB`;
}
