/** Merges held work into the user's tree, and proves it there. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { compareCheckpoints } from '@dsh-gangway/checkpoint';
import { bestEffort } from '@dsh-gangway/store';
import { foldChanges } from '../changes/fold.ts';
import { choosePaths, shownChanges } from '../changes/paths.ts';
import { closeSegments, openSegmentsIn } from '../changes/segments.ts';
import { warnOf } from '../changes/warnings.ts';
import { type CheckRequest, runCheck } from '../check.ts';
import { treeAt } from '../layout.ts';
import { saveRun } from '../records/files.ts';
import { nextOrder } from '../records/order.ts';
import { refusal } from '../refusals.ts';
import type { Change, CheckResult } from '../result.ts';
import { heldChanges, idOf, pathsOf, type Run, type TreeChange, type Work } from '../run.ts';
import { forwards, planSteps } from './plan.ts';
import { carryOut } from './transaction.ts';

export interface MergedWork {
  /** As they stand now. */
  readonly runs: readonly Run[];
  /** What has reached the tree. */
  readonly files: readonly Change[];
  /** With any of these, nothing has been touched. */
  readonly conflicts: readonly Change[];
  /** The agent could merge all of them, since none is in a file that is binary, removed or out of reach. */
  readonly isResolvable?: boolean;
}

export interface HeldPiece {
  readonly run: Run;
  readonly work: Work;
  readonly changes: readonly TreeChange[];
}

/** The runs share one directory, from which `paths` start. */
export function heldPieces(runs: readonly Run[], paths?: readonly string[]): HeldPiece[] {
  const last = runs.at(-1);
  const choice = choosePaths(last?.cwd ?? '', paths);
  const pieces = runs.flatMap((run) =>
    run.work ? [{ run, work: run.work, changes: choice.filter(run.work.root, heldChanges(run)) }] : [],
  );
  const path = choice.firstUnmatched();
  if (last && path !== undefined) throw refusal('unchanged-path', { runId: idOf(last), path });
  return pieces.filter(({ changes }) => changes.length > 0);
}

export const changesIn = (pieces: readonly HeldPiece[]) =>
  foldChanges(pieces.flatMap(({ run, work, changes }) => shownChanges(run.cwd, work.root, changes)));

/** The full paths that merging would write. */
export const filesIn = (pieces: readonly HeldPiece[]) =>
  pieces.flatMap(({ work, changes }) => pathsOf(changes).map((path) => join(work.root, path)));

/** Applies the runs' held work in this order, all or nothing. Hold the claim on their tree. */
export async function mergeWork(home: string, runs: readonly Run[], paths?: readonly string[]): Promise<MergedWork> {
  const pieces = heldPieces(runs, paths);
  if (pieces.length === 0) return { runs, files: [], conflicts: [] };
  const marked = among(
    pieces,
    pieces.flatMap(({ work }) => work.unresolved),
  );
  if (marked.length > 0) return { runs, files: [], conflicts: marked, isResolvable: true };
  const dir = pieces.map(({ work }) => work.root).find((root) => !existsSync(root));
  if (dir) throw refusal('no-tree', { dir });
  const steps = pieces.map(({ work, changes }) => ({
    ...forwards({ ...work, paths: pathsOf(changes) }),
    root: work.root,
  }));
  const plan = await planSteps(home, steps);

  const applied = new Map<Run, Run>();
  const merged: HeldPiece[] = [];
  for (const [index, { run, work, changes: asked }] of plan.conflicts.length > 0 ? [] : pieces.entries()) {
    const { before, after } = plan.pairs[index] ?? work;
    const differences = await compareCheckpoints(treeAt(home, work), before, after);
    const changes = differences.map((change) => ({ ...change, by: run.agent }));
    const order = nextOrder(home);
    const segments = [...run.segments, { root: work.root, before, after, order, changes }];
    const done = [...work.applied, ...asked.map(({ path }) => path)];
    applied.set(run, { ...run, order, segments, work: { ...work, applied: done } });
    merged.push({ run, work, changes });
  }
  const { conflicts } = plan.conflicts.length > 0 ? plan : await carryOut(home, plan, [...applied.values()]);
  if (conflicts.length === 0)
    return { runs: runs.map((run) => applied.get(run) ?? run), files: changesIn(merged), conflicts: [] };
  const named = among(pieces, conflicts);
  const isResolvable = conflicts.every(({ reason = 'overlap' }) => reason === 'overlap');
  return { runs, files: [], conflicts: named.length > 0 ? named : changesIn(pieces), isResolvable };
}

function among(pieces: readonly HeldPiece[], conflicts: readonly { path: string }[]): Change[] {
  const blocked = new Set(conflicts.map(({ path }) => path));
  const isBlocked = (change: TreeChange) => pathsOf([change]).some((path) => blocked.has(path));
  return changesIn(pieces.map((piece) => ({ ...piece, changes: piece.changes.filter(isBlocked) })));
}

/**
 * Runs the check in the user's own tree, which may lack what the agent installed in its copy. What it writes belongs
 * to the run, which is saved. Hold the claim on the tree.
 */
export async function checkInTree(
  home: string,
  run: Run,
  request: CheckRequest,
): Promise<{ run: Run; check: CheckResult }> {
  const opened = await openSegmentsIn(home, run, [{ root: run.roots[0] }]);
  saveRun(home, opened);
  const check = await runCheck(request);
  const closed = await closeSegments(home, opened);
  bestEffort(() => saveRun(home, closed));
  return { run: closed, check };
}

/** What to tell someone whose check fails only after applying. */
export function warnOfStayed(runs: readonly Run[]): string[] {
  const stayed = new Set(runs.flatMap(({ work }) => work?.stayed ?? []));
  return warnOf('These stayed in the copy, and the check may need them', [...stayed]);
}
