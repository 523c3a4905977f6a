/**
 * The one way in which Gangway changes a user's tree: all steps or none. The plan is written down before the first
 * file is touched, so that whoever comes after a kill can finish it.
 */
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { RestoreError, restoreFiles, restoreIndex } from '@dsh-gangway/checkpoint';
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
import { backwards, type Conflict, forwards, type Plan, planSteps } from './plan.ts';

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
  const takeBack = () =>
    restoreFiles(tree, backwards(first)).catch((cause: unknown) => {
      // As a RestoreError it would say that nothing has changed.
      throw new Error(`The changes in ${first.root} could not be taken back.`, { cause });
    });
  const later = await restoreAll(home, rest).catch(async (error: unknown) => {
    await takeBack();
    throw error;
  });
  if (later.length > 0) await takeBack();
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
  if (conflicts.length > 0) await mergeAll(home, withoutConflicts(trees, conflicts), backwards);
  else await conclude(home, { ...journal, runs: journal.runs.map((run) => withEnding(home, run)) });
  removeState(journalPath(home, id));
}

async function mergeAll(home: string, trees: Plan['trees'], direction: typeof forwards): Promise<readonly Conflict[]> {
  const steps = trees.map((tree) => ({ ...direction(tree), root: tree.root }));
  const plan = await planSteps(home, steps);
  return plan.conflicts.length > 0 ? plan.conflicts : restoreAll(home, plan.trees);
}

/** A file in conflict holds the user's edit, and would conflict the other way too. */
function withoutConflicts(trees: Plan['trees'], conflicts: readonly Conflict[]): Plan['trees'] {
  const edited = new Set(conflicts.map(({ root, path }) => join(root, path)));
  return trees.map((tree) => ({ ...tree, paths: tree.paths.filter((path) => !edited.has(join(tree.root, path))) }));
}

/** A run that was under way when its journal was written may have been recorded since. */
function withEnding(home: string, run: Run): Run {
  const now = findRun(home, idOf(run));
  return now && hasEnded(now) ? { ...run, result: now.result } : run;
}
