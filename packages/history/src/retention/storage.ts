/** How much room the history takes, and freeing it on request. */
import { listCopies } from '@dsh-gangway/working-copy';
import { entryPath } from '../records/files.ts';
import { listSummaries } from '../records/find.ts';
import { removeOldStore } from '../records/migration.ts';
import { catchUp } from '../recovery.ts';
import { droppableFamilies, dropRuns, removeIdleCopies } from './retention.ts';
import { bytesOf, listStores, pruneStore, unreadableEntries } from './stores.ts';

export interface Storage {
  /** Largest first. */
  readonly trees: readonly {
    readonly root: string;
    readonly bytes: number;
    /** The runs that could be deleted: those that have ended and hold no work. */
    readonly runIds: readonly string[];
  }[];
  readonly historyBytes: number;
  readonly copyBytes: number;
  /** The files of records that cannot be read. Checkpoints that they may need are never freed. */
  readonly unreadable: readonly string[];
}

/** Writes nothing. */
export async function readStorage(home: string): Promise<Storage> {
  const families = droppableFamilies(listSummaries(home));
  const trees = (await listStores(home)).map(({ root, bytes }) => {
    const here = families.filter((family) => family.some(({ checkpoints }) => root in checkpoints));
    return { root, bytes, runIds: here.flat().map(({ runId }) => runId) };
  });
  return {
    trees: trees.sort((a, b) => b.bytes - a.bytes),
    historyBytes: bytesOf(trees),
    copyBytes: bytesOf(listCopies(home)),
    unreadable: unreadableEntries(home).map((entry) => entryPath(home, entry)),
  };
}

/** Frees what can be made again, and deletes the named runs unless they hold work. Gives the bytes freed. */
export async function clean(home: string, runIds: readonly string[] = []): Promise<number> {
  await catchUp(home);
  const stores = await listStores(home);
  const named = new Set(runIds);
  dropRuns(
    home,
    droppableFamilies(listSummaries(home))
      .flat()
      .filter(({ runId }) => named.has(runId)),
  );
  const copyBytes = await removeIdleCopies(home, 0);
  for (const { root } of stores) await pruneStore(home, root);
  await removeOldStore(home);
  return copyBytes + Math.max(0, bytesOf(stores) - bytesOf(await listStores(home)));
}
