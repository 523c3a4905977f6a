/** Keeps GANGWAY_HOME bounded: old runs go, and with them the checkpoints that nothing else needs. Held work stays. */
import { dropStatIndexes } from '@dsh-gangway/checkpoint';
import { type Config, renewHistoryMark, sweepState } from '@dsh-gangway/store';
import { listCopies, pruneCopies } from '@dsh-gangway/working-copy';
import { treeAt } from '../layout.ts';
import { listEntries, openEntries, removeRun } from '../records/files.ts';
import { listSummaries } from '../records/find.ts';
import { removeOldRuns, removeOldStore } from '../records/migration.ts';
import type { RunSummary } from '../records/summary.ts';
import { catchUp, isUnderWay } from '../recovery.ts';
import { setRetentionDue } from './due.ts';
import { bytesOf, listStores, pruneStore, type Store } from './stores.ts';

/** Runs that changed something are counted apart, so that many questions cannot push an undo out. */
const RUNS_OF_EACH_KIND = 200;
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
export const MAX_AGE_MS = 30 * DAY_MS;
/** Pruning rewrites a tree's whole store, so it waits for this many runs, this much growth, or a day. */
const RUNS_PER_PRUNE = 25;
const BYTES_PER_PRUNE = 64 * 1024 * 1024;

/** A parallel call with its parts, or any other run alone. They are kept or dropped together. */
type Family = readonly RunSummary[];

/** Work that was held for long counts from when it was applied, so that it can still be undone. */
const lastUseOf = ({ startedAt, order, isolated }: RunSummary) => (isolated ? order : Date.parse(startedAt));
const expiryOf = (family: Family) => Math.max(...family.map(lastUseOf)) + MAX_AGE_MS;
const rootsOf = (runs: Family) => runs.flatMap(({ checkpoints }) => Object.keys(checkpoints));

/** Newest first, without those that are under way or hold work. */
export function droppableFamilies(runs: readonly RunSummary[]): Family[] {
  const families = new Map<string, RunSummary[]>();
  for (const run of runs) {
    const key = run.partOf ?? run.runId;
    families.set(key, [...(families.get(key) ?? []), run]);
  }
  return [...families.values()].filter((family) =>
    family.every((run) => run.status !== 'RUNNING' && run.heldFiles === 0 && !run.isInCopy),
  );
}

/** Gives the runs that it has looked at and not found too old or too many. */
export async function applyRetention(
  home: string,
  limits: Pick<Config, 'storageLimit' | 'maxConcurrent'>,
): Promise<RunSummary[]> {
  await catchUp(home);
  const runs = listSummaries(home);
  const families = droppableFamilies(runs);
  const expired = families.filter((family) => expiryOf(family) <= Date.now());
  const surplus = [true, false].flatMap((changed) =>
    families.filter((family) => family.some((run) => run.changed) === changed).slice(RUNS_OF_EACH_KIND),
  );
  const dropped = new Set([...expired, ...surplus].flat());
  dropRuns(home, [...dropped]);

  const kept = runs.filter((run) => !dropped.has(run));
  // What has expired must not stay readable in the store until the next prune.
  const urgent = new Set(rootsOf(expired.flat()));
  for (const store of await listStores(home)) {
    if (urgent.has(store.root) || isDue(store, kept)) await pruneStore(home, store.root);
  }
  await keepStorageLimit(home, limits.storageLimit);
  await removeIdleCopies(home, limits.maxConcurrent);
  await removeOldStore(home);
  sweepState(home, MAX_AGE_MS);
  const expiries = families.filter((family) => !expired.includes(family)).map(expiryOf);
  setRetentionDue(home, Math.min(Date.now() + HOUR_MS, ...expiries));
  return kept;
}

export function dropRuns(home: string, runs: readonly RunSummary[]): void {
  if (runs.length === 0) return;
  const ids = new Set(runs.map(({ runId }) => runId));
  // First, or the run would be taken over again.
  removeOldRuns(home, ids);
  for (const entry of listEntries(home)) if (ids.has(entry.runId)) removeRun(home, entry);
  renewHistoryMark(home);
}

/** Gives the bytes that this has freed. The copy of a dead host's run stays until its work has been saved. */
export async function removeIdleCopies(home: string, maxIdle: number): Promise<number> {
  if (listSummaries(home, openEntries(home)).some(({ runId, isolated }) => isolated && !isUnderWay(home, runId)))
    return 0;
  const removed = await pruneCopies(home, { maxIdle });
  for (const root of new Set(removed.map((copy) => copy.root))) {
    const left = listCopies(home).filter((copy) => copy.root === root);
    await dropStatIndexes(
      treeAt(home, { root }),
      left.map(({ key }) => key),
    );
  }
  return bytesOf(removed);
}

function isDue({ root, prunedAt, newBytes }: Store, runs: readonly RunSummary[]): boolean {
  const here = runs.filter(({ checkpoints }) => root in checkpoints);
  const since = here.filter(({ startedAt }) => startedAt > prunedAt).length;
  const isStale = newBytes > 0 && Date.now() - Date.parse(prunedAt) > DAY_MS;
  return here.length === 0 || since >= RUNS_PER_PRUNE || newBytes > BYTES_PER_PRUNE || isStale;
}

/** Packs what is new, and then drops the oldest runs, but never the newest that changed a tree. */
async function keepStorageLimit(home: string, limit: number): Promise<void> {
  const busy = new Set<string>();
  let stores = await listStores(home);
  let toPrune = stores.filter(({ newBytes }) => newBytes > 0).map(({ root }) => root);
  while (bytesOf(stores) > limit) {
    for (const root of new Set(toPrune)) if (!(await pruneStore(home, root))) busy.add(root);
    stores = await listStores(home);
    const excess = 1 - limit / bytesOf(stores);
    const runs = listSummaries(home);
    const changing = runs.filter((run) => run.changed && run.heldFiles === 0 && run.status !== 'RUNNING');
    const newest = stores.map(({ root }) => changing.find(({ checkpoints }) => root in checkpoints));
    const candidates = droppableFamilies(runs).filter((family) => {
      const roots = rootsOf(family);
      return roots.length > 0 && !roots.some((root) => busy.has(root)) && !family.some((run) => newest.includes(run));
    });
    if (excess <= 0 || candidates.length === 0) return;
    // Half of the share that the excess suggests, since runs differ in size and a dropped one is gone.
    const oldest = candidates.slice(-Math.max(1, Math.floor((candidates.length * excess) / 2))).flat();
    dropRuns(home, oldest);
    toPrune = rootsOf(oldest);
  }
}
