/** Keeps GANGWAY_HOME bounded: old runs go, and with them the checkpoints that nothing else needs. */
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listTrees, pruneCheckpoints, type StoredTree } from '@dsh-gangway/checkpoint';
import {
  listActivities,
  listStates,
  projectsDir,
  readState,
  readStates,
  removeState,
  sweepTemporaryFiles,
} from '@dsh-gangway/store';
import { queueFor } from './claims.ts';
import {
  checkpointsDir,
  conversationsDir,
  RUN,
  type RunRecord,
  recordPaths,
  removeRecord,
  revisionsDir,
  SHELVES,
  type Shelf,
  shelfDir,
  treeAt,
} from './records.ts';
import { recoverRuns } from './recovery.ts';

const RUNS_PER_SHELF = 200;
const CONVERSATIONS = 1000;
const PROJECTS = 200;
const DAY_MS = 86_400_000;
const MAX_AGE_MS = 30 * DAY_MS;
/** Pruning rewrites a tree's whole repository, so it waits for this many runs, or a day. */
const RUNS_PER_PRUNE = 25;

export async function applyRetention(home: string, signal?: AbortSignal): Promise<void> {
  await recoverRuns(home, undefined, signal);
  for (const shelf of SHELVES) dropOldRuns(home, shelf);
  for (const dir of [conversationsDir(home), revisionsDir(home)]) keepNewest(dir, CONVERSATIONS);
  keepNewest(projectsDir(home), PROJECTS);
  for (const dir of stateDirs(home)) sweepTemporaryFiles(dir);

  const trees = await listTrees(checkpointsDir(home));
  const runs = trees.length > 0 ? editingRuns(home) : [];
  for (const tree of trees) if (isDue(tree, runs)) await prune(home, tree.root);
}

function dropOldRuns(home: string, shelf: Shelf): void {
  const paths = recordPaths(home, shelf);
  for (const [index, path] of paths.entries()) {
    const record = readState(RUN, path);
    const expired = record !== undefined && Date.now() - Date.parse(record.startedAt) > MAX_AGE_MS;
    if (!expired && paths.length - index <= RUNS_PER_SHELF) return;
    removeRecord(path, record);
  }
}

function keepNewest(dir: string, count: number): void {
  const files = listStates(dir)
    .map((name) => join(dir, `${name}.json`))
    .map((path) => ({ path, ageMs: Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) }))
    .sort((a, b) => a.ageMs - b.ageMs);
  for (const [index, { path, ageMs }] of files.entries()) if (index >= count || ageMs > MAX_AGE_MS) removeState(path);
}

function stateDirs(dir: string, depth = 2): string[] {
  const children = depth === 0 ? [] : readdirSync(dir, { withFileTypes: true });
  const below = children.filter((entry) => entry.isDirectory() && entry.name !== 'checkpoints');
  return [dir, ...below.flatMap((entry) => stateDirs(join(dir, entry.name), depth - 1))];
}

/** Live ones first: a run that ends in between is then seen twice, rather than not at all. */
function editingRuns(home: string): RunRecord[] {
  const live = listActivities<RunRecord>(home).flatMap(({ draft }) => draft ?? []);
  return [...live, ...readStates(RUN, shelfDir(home, 'editing'))];
}

function isDue({ root, prunedAt }: StoredTree, runs: readonly RunRecord[]): boolean {
  const here = runs.filter((run) => run.trees.some((tree) => tree.root === root));
  const since = here.filter((run) => run.startedAt > prunedAt).length;
  return here.length === 0 || since >= RUNS_PER_PRUNE || Date.now() - Date.parse(prunedAt) > DAY_MS;
}

async function prune(home: string, root: string): Promise<void> {
  const claim = queueFor(home, { paths: [root] });
  try {
    if (claim.blockers().length > 0) return;
    const needed = editingRuns(home).flatMap((run) => run.trees.filter((tree) => tree.root === root));
    const keep = needed.flatMap(({ before, after }) => (after ? [before, after] : [before]));
    await pruneCheckpoints(treeAt(home, root), keep);
  } finally {
    claim.release();
  }
}
