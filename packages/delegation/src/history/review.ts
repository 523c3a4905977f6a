/** Looking at past runs. */
import { basename, resolve } from 'node:path';
import { diffCheckpoints, findRoot } from '@dsh-gangway/checkpoint';
import { isInside, listActivities, readActivity, readState, realPathIfAny, writeState } from '@dsh-gangway/store';
import type { Caller } from '../contract/backend.ts';
import type { Change, RunSummary } from '../contract/results.ts';
import { LATEST_RUN } from '../contract/tools.ts';
import { permissionFor } from '../permission.ts';
import { Refusal } from '../refusal.ts';
import { pathsInTree } from './changes.ts';
import { findRecord, RUN, type RunRecord, recordPaths, SHELVES, treeAt } from './records.ts';
import { claimAtRest, completeRecord, openRoots, recoverRuns } from './recovery.ts';

export interface RunFilter {
  /** Only runs in, or around, this directory. */
  readonly cwd?: string;
  readonly limit?: number;
}

const MAX_DIFF_BYTES = 64 * 1024 * 1024;

const isNear = (dir: string, { cwd }: RunRecord) => isInside(dir, cwd) || isInside(cwd, dir);

export const dirsOf = ({ cwd, addDirs }: Pick<RunRecord, 'cwd' | 'addDirs'>) => [cwd, ...addDirs];

/** Finished runs, newest first. */
export async function listRuns(home: string, { cwd, limit = 20 }: RunFilter = {}): Promise<RunSummary[]> {
  await recoverRuns(home);
  const dir = cwd && realPathIfAny(cwd);
  const paths = SHELVES.flatMap((shelf) => recordPaths(home, shelf)).sort((a, b) =>
    basename(a) < basename(b) ? 1 : -1,
  );
  const runs: RunSummary[] = [];
  for (const path of paths) {
    if (runs.length >= limit) break;
    const record = readState(RUN, path);
    if (record && (!dir || isNear(dir, record))) runs.push(summaryOf(record));
  }
  return runs;
}

function summaryOf({ result, cwd, title, startedAt, undone = [] }: RunRecord): RunSummary {
  const { runId, status, mode, conversationId, durationSeconds, changes } = result;
  return { runId, status, mode, conversationId, durationSeconds, changes, cwd, title, startedAt, undone };
}

/** A finished run that this caller may see. */
export async function openRun(
  home: string,
  runId: string,
  caller: Caller,
): Promise<{ path: string; record: RunRecord }> {
  await recoverRuns(home);
  const found = runId === LATEST_RUN ? await lastEditingRun(home, realPathIfAny(caller.cwd)) : findRecord(home, runId);
  if (!found) throw readActivity(home, runId) ? unfinishedRun(runId) : unknownRun(runId);
  await permissionFor(caller, dirsOf(found.record));
  return openRoots(found.record).length > 0
    ? { ...found, record: await complete(home, found.path, found.record) }
    : found;
}

/** A run can outgrow the limits or fill the disk. Once that is mended, its first checkpoint still serves. */
async function complete(home: string, path: string, record: RunRecord): Promise<RunRecord> {
  const claim = await claimAtRest(home, { paths: openRoots(record), owner: record.result.runId });
  try {
    const completed = await completeRecord(home, readState(RUN, path) ?? record);
    if (openRoots(completed).length > 0) throw new Error(completed.result.warnings.at(-1));
    writeState(RUN, path, completed);
    return completed;
  } finally {
    claim.release();
  }
}

/** "Nothing changed" would be untrue of an editing run that had none. */
export function requireCheckpoints({ editing, trees, result }: RunRecord): void {
  if (!editing || trees.length > 0) return;
  throw new Refusal(
    'BAD_ARGS',
    `Run ${result.runId} had no checkpoints, so its changes are unknown; use your own version control.`,
  );
}

function unfinishedRun(runId: string): Refusal {
  return new Refusal('BAD_ARGS', `Run ${runId} has not ended; wait for it, or cancel it.`);
}

export function unknownRun(runId: string): Refusal {
  return new Refusal('BAD_ARGS', `There is no run ${runId}; "gangway runs" lists those that are kept.`);
}

/** The changes at or below these paths, which are relative to the run's directory. */
export function chooseChanges({ result, cwd }: RunRecord, paths: readonly string[] | undefined): readonly Change[] {
  if (!paths) return result.changes;
  const byPath = new Map(result.changes.map((change) => [resolve(cwd, change.path), change]));
  const chosen = paths.flatMap((path) => {
    const full = resolve(cwd, path);
    const exact = byPath.get(full);
    const matches = exact ? [exact] : [...byPath].filter(([each]) => isInside(full, each)).map(([, change]) => change);
    if (matches.length > 0) return matches;
    throw new Refusal(
      'BAD_ARGS',
      `Run ${result.runId} did not change ${JSON.stringify(path)}; give a path from its changes.`,
    );
  });
  return [...new Set(chosen)];
}

/** A unified diff, whose paths start at the root of each work tree. */
export async function diffRun(
  home: string,
  request: { readonly runId: string; readonly path?: string; readonly maxBytes?: number },
  caller: Caller,
): Promise<{ runId: string; changes: readonly Change[]; diff: Buffer }> {
  const { record } = await openRun(home, request.runId, caller);
  requireCheckpoints(record);
  const changes = chooseChanges(record, request.path === undefined ? undefined : [request.path]);
  let diff = Buffer.alloc(0);
  for (const tree of record.trees) {
    const paths = [...pathsInTree(tree, record, changes).keys()];
    const maxBytes = (request.maxBytes ?? MAX_DIFF_BYTES) - diff.length;
    if (!tree.after || paths.length === 0) continue;
    const part = await diffCheckpoints(treeAt(home, tree.root), tree.before, tree.after, { paths, maxBytes });
    diff = Buffer.concat([diff, part]);
  }
  return { runId: record.result.runId, changes, diff };
}

async function lastEditingRun(home: string, dir: string): Promise<{ path: string; record: RunRecord }> {
  // From a directory above several projects, no one of them is meant.
  const isMeant = async (record: RunRecord) =>
    isNear(dir, record) && isInside(await findRoot(record.cwd).catch(() => record.cwd), dir);
  for (const { id, draft } of listActivities<RunRecord>(home)) {
    if (draft?.editing && (await isMeant(draft)) && !findRecord(home, id)) throw unfinishedRun(id);
  }
  for (const path of recordPaths(home, 'editing').reverse()) {
    const record = readState(RUN, path);
    if (record && (await isMeant(record))) return { path, record };
  }
  throw new Refusal(
    'BAD_ARGS',
    `No editing run in ${dir} is kept; name a run from "gangway runs", or go to its directory.`,
  );
}
