/** Frees the checkpoints that no kept run needs. */
import { listTrees, pruneCheckpoints, type StoredTree, storeSize } from '@dsh-gangway/checkpoint';
import { ifUnclaimed } from '../claims.ts';
import { historyDir, treeAt } from '../layout.ts';
import { listJournalIds } from '../merging/transaction.ts';
import { type Entry, inspectSummary, listEntries } from '../records/files.ts';
import { entriesAround, listSummaries } from '../records/find.ts';

export interface Store extends StoredTree {
  readonly bytes: number;
  /** Its growth since it was last pruned. */
  readonly newBytes: number;
}

export async function listStores(home: string): Promise<Store[]> {
  const trees = await listTrees(historyDir(home, 'checkpoints'));
  return Promise.all(trees.map(async (tree) => ({ ...tree, ...(await storeSize(treeAt(home, tree))) })));
}

export const bytesOf = (items: readonly { bytes: number }[]) => items.reduce((sum, { bytes }) => sum + bytes, 0);

export function unreadableEntries(home: string, entries = listEntries(home)): Entry[] {
  return entries.filter((entry) => ['damaged', 'newer'].includes(inspectSummary(home, entry).found));
}

/** Says whether it did. A store is left alone while it is in use, or a record that cannot be read may need it. */
export async function pruneStore(home: string, root: string): Promise<boolean> {
  const prune = async () => {
    const all = listEntries(home);
    const entries = [...entriesAround([root], all), ...all.filter(({ isWide }) => isWide)];
    if (unreadableEntries(home, entries).length > 0 || listJournalIds(home).length > 0) return false;
    const keep = listSummaries(home, entries).flatMap(({ checkpoints }) => checkpoints[root] ?? []);
    await pruneCheckpoints(treeAt(home, { root }), [...new Set(keep)]);
    return true;
  };
  // One store that cannot be pruned, as on a full disk, must not keep the others from it.
  return (await ifUnclaimed(home, root, prune).catch(() => false)) ?? false;
}
