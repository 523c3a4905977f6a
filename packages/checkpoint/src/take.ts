import { messageOf } from '@dsh-gangway/text';
import { beginIdentities } from './arrivals.ts';
import { lookUp } from './disk.ts';
import { ExplainedError } from './errors.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { pathOf } from './paths.ts';
import { repairPacks } from './repair.ts';
import { dirOf, ensureRepository, type Tree } from './repository.ts';
import { scanTree } from './scan.ts';
import type { Scan } from './scan-result.ts';
import { readIndex } from './stat-index.ts';
import { storeScan } from './store-scan.ts';

export interface CheckpointOptions {
  /** The same run's first checkpoint. What it holds stays covered, what it ignored stays ignored, and what it left out stays out. */
  readonly since?: string | undefined;
  /** Is told, largest first, what the checkpoint cannot hold although it is not ignored. Called only if there is any. */
  readonly onLeftOut?: ((leftOut: LeftOut[]) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly limits?: Partial<Limits> | undefined;
}

export interface LeftOut {
  /** That of a directory ends in `/`. */
  readonly path: string;
  /** A file that another program has locked is unreadable. */
  readonly reason: 'tooLarge' | 'unreadable';
  readonly bytes?: number | undefined;
}

/** Records the tree and returns the checkpoint's id. Any number may be taken at once, but none during a pruning. */
export async function takeCheckpoint(tree: Tree, options: CheckpointOptions = {}): Promise<string> {
  const ended = new AbortController();
  const signal = AbortSignal.any(options.signal ? [options.signal, ended.signal] : [ended.signal]);
  try {
    signal.throwIfAborted();
    await ensureRepository(tree);
    await repairPacks(tree);
    const index = readIndex(tree);
    const limits = { ...DEFAULT_LIMITS, ...options.limits };
    const saveIdentities = options.since === undefined ? beginIdentities(tree) : undefined;
    const scan = await scanTree(tree, index, { since: options.since, limits, signal });
    const checkpoint = await storeScan(tree, scan, index, signal).catch(async (error: unknown) => {
      if (signal.aborted || index === undefined) throw error;
      // A pack can decay without a trace in its size or time.
      await repairPacks(tree, { all: true });
      return storeScan(tree, scan, undefined, signal);
    });
    await saveIdentities?.(checkpoint, scan);
    const leftOut = leftOutOf(tree, scan);
    if (leftOut.length > 0) options.onLeftOut?.(leftOut);
    return checkpoint;
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof ExplainedError) throw error;
    throw new Error(
      `Cannot save a checkpoint of ${tree.root} (${messageOf(error)}); check that ${tree.storeDir} is writable and its disk has room.`,
      { cause: error },
    );
  } finally {
    ended.abort();
  }
}

function leftOutOf(tree: Tree, { skipped }: Scan): LeftOut[] {
  const leftOut: LeftOut[] = [];
  for (const [key, { reason, size }] of skipped) {
    // A name that could not be examined is noted both as a file and as a directory. It may just have vanished.
    const isUnreadable =
      reason === 'unreadable' &&
      !(key.endsWith('/') && skipped.has(pathOf(key))) &&
      lookUp(dirOf(tree), key) !== 'absent';
    if (reason === 'tooLarge' || isUnreadable) leftOut.push({ path: key, reason, bytes: size });
  }
  return leftOut.sort((a, b) => (b.bytes ?? 0) - (a.bytes ?? 0));
}
