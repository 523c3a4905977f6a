/**
 * The one way in which Gangway changes a user's tree: all steps or none. The plan is written down before the first
 * file is touched, so that whoever comes after a kill can finish it.
 */
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import {
  type CheckpointPair,
  type MergeConflict,
  type MergeStep,
  planMerge,
  RestoreError,
  restoreFiles,
  restoreIndex,
} from '@dsh-gangway/checkpoint';
import {
  bestEffort,
  listStates,
  readState,
  removeState,
  renewHistoryMark,
  stateKind,
  writeState,
} from '@dsh-gangway/store';
import { identify, isRunning, type ProcessIdentity } from '@dsh-gangway/system';
import { messageOf } from '@dsh-gangway/text';
import * as v from 'valibot';
import { warnOf } from '../changes/warnings.ts';
import { historyDir, treeAt } from '../layout.ts';
import { runShape, saveRun } from '../records/files.ts';
import { findRun } from '../records/find.ts';
import { refusal } from '../refusals.ts';
import { hasEnded, idOf, type Run } from '../run.ts';

export interface Step extends MergeStep {
  readonly root: string;
  /** The two states of Git between which the index entries of `paths` follow. */
  readonly git?: { readonly from: string; readonly to: string };
}

export interface Conflict {
  readonly root: string;
  readonly path: string;
  /** Absent for a file that was saved after the plan had been made. */
  readonly reason?: MergeConflict['reason'];
}

export interface Plan {
  readonly steps: readonly Step[];
  /** With any of these, nothing else of the plan counts. */
  readonly conflicts: readonly Conflict[];
  /** For each step, the files that it will replace and what they become. */
  readonly pairs: readonly CheckpointPair[];
  /** The same for all steps of each tree together. */
  readonly trees: readonly (CheckpointPair & { readonly root: string })[];
}

interface Journal extends Pick<Plan, 'steps' | 'trees'> {
  readonly id: string;
  /** The runs as they stand once the trees have been changed. */
  readonly runs: readonly Run[];
  /** Absent once its writer has given up. */
  readonly holder?: ProcessIdentity;
}

const JOURNAL = stateKind<Journal>(
  1,
  v.object({
    id: v.string(),
    steps: v.array(v.object({ root: v.string() })),
    trees: v.array(v.object({ root: v.string(), before: v.string(), after: v.string(), paths: v.array(v.string()) })),
    runs: v.array(runShape),
  }),
);

const journalPath = (home: string, id: string) => join(historyDir(home, 'journal'), `${id}.json`);
export const forwards = ({ before, after, paths }: CheckpointPair): MergeStep => ({ from: before, to: after, paths });
const backwards = ({ before, after, paths }: CheckpointPair): MergeStep => ({ from: after, to: before, paths });

/** Hold the claim on the trees. It touches nothing in them. */
export async function planSteps(home: string, steps: readonly Step[]): Promise<Plan> {
  const conflicts: Conflict[] = [];
  const pairs = new Map<Step, CheckpointPair | undefined>();
  const trees: Plan['trees'][number][] = [];
  for (const root of new Set(steps.map((step) => step.root))) {
    const here = steps.filter((step) => step.root === root);
    const merge = await planMerge(treeAt(home, { root }), here);
    for (const { path, reason } of merge.conflicts) conflicts.push({ root, path, reason });
    if (!merge.ok) continue;
    here.forEach((step, index) => pairs.set(step, merge.steps[index]));
    trees.push({ ...merge.whole, root });
  }
  return { steps, conflicts, pairs: steps.flatMap((step) => pairs.get(step) ?? []), trees };
}

/** Changes the trees and saves `runs`. With conflicts, a file was saved since the plan, and nothing has changed. */
export async function carryOut(
  home: string,
  { steps, trees }: Plan,
  runs: readonly Run[],
): Promise<{ conflicts: readonly Conflict[]; warnings: string[] }> {
  const journal: Journal = { id: randomUUID(), steps, trees, runs, holder: identify() };
  const path = journalPath(home, journal.id);
  writeState(JOURNAL, path, journal);
  try {
    const conflicts = await restoreAll(home, trees);
    const warnings = conflicts.length > 0 ? [] : await conclude(home, journal);
    removeState(path);
    return { conflicts, warnings };
  } catch (error) {
    // Only what has been left half done is for the next process to finish.
    if (error instanceof RestoreError && error.changed.length === 0) {
      removeState(path);
      throw error;
    }
    bestEffort(() => writeState(JOURNAL, path, { ...journal, holder: undefined }));
    throw refusal('half-done', { cause: messageOf(error) });
  }
}

async function restoreAll(home: string, [first, ...rest]: Plan['trees']): Promise<readonly Conflict[]> {
  if (!first) return [];
  const tree = treeAt(home, first);
  const { conflicts } = await restoreFiles(tree, forwards(first));
  if (conflicts.length > 0) return conflicts.map((path) => ({ root: first.root, path }));
  const later = await restoreAll(home, rest).catch(async (error: unknown) => {
    await restoreFiles(tree, backwards(first)).catch((cause: unknown) => {
      throw new Error(messageOf(error), { cause });
    });
    throw error;
  });
  if (later.length > 0) await restoreFiles(tree, backwards(first));
  return later;
}

async function conclude(home: string, { steps, runs }: Journal): Promise<string[]> {
  const stillStaged: string[] = [];
  for (const { root, git, paths } of steps) {
    if (!git || git.from === git.to) continue;
    const { left } = await restoreIndex(treeAt(home, { root }), { ...git, paths });
    // After a commit the index is the commit's, and nothing of the run is staged.
    for (const { path, reason } of left) if (reason !== 'head-moved') stillStaged.push(path);
  }
  for (const run of runs) saveRun(home, run);
  renewHistoryMark(home);
  return warnOf("Git's index has changed since or is in use, so these stay staged as they are", stillStaged);
}

export const listJournalIds = (home: string) => listStates(historyDir(home, 'journal'));
const readJournal = (home: string, id: string) => readState(JOURNAL, journalPath(home, id));

export function abandonedJournals(home: string): Pick<Journal, 'id' | 'trees'>[] {
  const journals = listJournalIds(home).flatMap((id) => readJournal(home, id) ?? []);
  return journals.filter(({ holder }) => !holder || !isRunning(holder));
}

/**
 * Hold the claim on its trees. The user may have edited them since, so the rest is merged. Where that conflicts, the
 * part that was done is taken back instead, and the runs stay as they were.
 */
export async function finishJournal(home: string, id: string): Promise<void> {
  const journal = readJournal(home, id);
  if (!journal) return;
  const { trees } = journal;
  const isDone = (await restoreAll(home, trees)).length === 0;
  const conflicts = isDone ? [] : await mergeAll(home, trees, forwards);
  if (conflicts.length === 0)
    await conclude(home, { ...journal, runs: journal.runs.map((run) => withEnding(home, run)) });
  else
    await mergeAll(
      home,
      trees.map((tree) => withoutConflicts(tree, conflicts)),
      backwards,
    );
  removeState(journalPath(home, id));
}

async function mergeAll(home: string, trees: Plan['trees'], direction: typeof forwards): Promise<readonly Conflict[]> {
  const steps = trees.map((tree) => ({ ...direction(tree), root: tree.root }));
  const plan = await planSteps(home, steps);
  return plan.conflicts.length > 0 ? plan.conflicts : restoreAll(home, plan.trees);
}

/** A file in conflict holds the user's edit, and would conflict the other way too. */
function withoutConflicts(tree: Plan['trees'][number], conflicts: readonly Conflict[]): Plan['trees'][number] {
  const edited = new Set(conflicts.filter(({ root }) => root === tree.root).map(({ path }) => path));
  return { ...tree, paths: tree.paths.filter((path) => !edited.has(path)) };
}

/** A run that was under way when its journal was written may have been recorded since. */
function withEnding(home: string, run: Run): Run {
  const now = findRun(home, idOf(run));
  return now && hasEnded(now) ? { ...run, result: now.result } : run;
}
