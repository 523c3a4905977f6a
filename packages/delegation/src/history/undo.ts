/** Puts a run's changes back, or brings them back again. Both sides are checkpoints, so neither is ever lost. */
import { resolve } from 'node:path';
import { restoreFiles } from '@dsh-gangway/checkpoint';
import { readState, writeState } from '@dsh-gangway/store';
import { renewUndoMark } from '@dsh-gangway/store/status';
import type { Caller } from '../contract/backend.ts';
import type { Change, UndoResult } from '../contract/results.ts';
import type { Arguments } from '../contract/tools.ts';
import { askToTrust, editRight, editsForbidden, permissionFor } from '../permission.ts';
import { bestEffort, chore, type Services } from '../services.ts';
import { headMoved, pathsInTree } from './changes.ts';
import { RUN, type RunRecord, treeAt } from './records.ts';
import { claimAtRest } from './recovery.ts';
import { chooseChanges, dirsOf, openRun, requireCheckpoints } from './review.ts';

export type UndoRequest = Arguments<'agy_undo'>;

export async function undoRun(
  services: Services,
  request: UndoRequest,
  caller: Caller,
  signal?: AbortSignal,
): Promise<UndoResult> {
  const { home } = services;
  const { path, record } = await openRun(home, request.runId, caller);
  requireCheckpoints(record);
  const chosen = chooseChanges(record, request.paths);
  // A work tree can reach beyond the session's workspace, and so can a run's changes.
  const touched = [...dirsOf(record), ...chosen.map((change) => resolve(record.cwd, change.path))];
  const permitted = async () => {
    const permission = await permissionFor(caller, touched);
    const right = editRight(permission, await services.config(), dirsOf(record));
    if (right === 'forbidden') throw editsForbidden('Undo');
    return { right, workspace: permission.workspace ?? record.cwd };
  };

  const { right, workspace } = await permitted();
  const early = withoutTouching(record, request, chosen);
  if (early) return early;
  if (right === 'untrusted') await askToTrust(services, caller, workspace, signal);

  const wanted = { paths: record.trees.map((tree) => tree.root), owner: record.result.runId };
  const claim = await claimAtRest(home, wanted, signal, () => caller.onStep?.('waiting for a run in this tree'));
  try {
    await permitted();
    services.closing.throwIfAborted();
    // As a chore, so that a host that closes now still finishes it.
    return await chore(services, claim.id, () => restore(home, path, readState(RUN, path) ?? record, request, chosen));
  } finally {
    bestEffort(() => renewUndoMark(home));
    claim.release();
  }
}

function outcome(
  record: RunRecord,
  status: UndoResult['status'],
  files: readonly Change[],
  message: string,
): UndoResult {
  const warnings = record.trees.filter((tree) => tree.after && tree.headAfter !== tree.headBefore).map(headMoved);
  return {
    ok: status !== 'CONFLICT' && status !== 'NEEDS_CONFIRMATION',
    status,
    runId: record.result.runId,
    files,
    message,
    warnings,
  };
}

function withoutTouching(
  record: RunRecord,
  { paths, all, redo }: UndoRequest,
  chosen: readonly Change[],
): UndoResult | undefined {
  if (!record.editing) return outcome(record, 'NOTHING_TO_DO', [], 'This run could not edit anything.');
  if (redo)
    return record.undone ? undefined : outcome(record, 'NOTHING_TO_DO', [], 'Nothing of this run stands undone.');
  if (paths || all) return undefined;
  if (chosen.length === 0) return outcome(record, 'NOTHING_TO_DO', [], 'This run changed no files that undo covers.');
  const doubts = [
    record.recovered && "the run's changes could be listed only later",
    record.trees.some((tree) => tree.after && tree.headAfter !== tree.headBefore) && 'HEAD moved during the run',
    chosen.some((change) => change.by !== 'agy') && "some changes were not made by agy's edit tools",
  ];
  const doubt = doubts.find(Boolean);
  return doubt
    ? outcome(record, 'NEEDS_CONFIRMATION', chosen, `Nothing was touched: ${doubt}, so these may include other work.`)
    : undefined;
}

async function restore(
  home: string,
  path: string,
  record: RunRecord,
  request: UndoRequest,
  asked: readonly Change[],
): Promise<UndoResult> {
  const { redo } = request;
  const undone = new Set(record.undone);
  const chosen = redo ? asked.filter((change) => undone.has(change.path)) : asked;
  const steps = record.trees.flatMap((tree) => {
    const changes = pathsInTree(tree, record, chosen);
    if (!tree.after || (changes.size === 0 && request.paths)) return [];
    const [from, to] = redo ? [tree.before, tree.after] : [tree.after, tree.before];
    const run = (dryRun: boolean) =>
      restoreFiles(treeAt(home, tree.root), { from, to, paths: [...changes.keys()], dryRun });
    return [{ run, changesAt: (paths: readonly string[]) => paths.flatMap((each) => changes.get(each) ?? []) }];
  });
  const conflict = (files: Change[]) =>
    outcome(
      record,
      'CONFLICT',
      files,
      'Nothing was touched, because these files have changed since; choose other paths, or edit them by hand.',
    );

  for (const step of steps) {
    const { conflicts } = await step.run(true);
    if (conflicts.length > 0) return conflict(step.changesAt(conflicts));
  }
  // Noted before an undo and cleared after a redo, so that a kill in between leaves every file within a redo's reach.
  const note = () => writeState(RUN, path, { ...record, undone: redo && undone.size === 0 ? undefined : [...undone] });
  for (const change of chosen) undone[redo ? 'delete' : 'add'](change.path);
  if (!redo) note();
  const restored: Change[] = [];
  for (const step of steps) {
    const result = await step.run(false);
    if (result.conflicts.length > 0) return conflict(step.changesAt(result.conflicts));
    for (const change of step.changesAt(result.restored)) restored.push(change);
  }
  if (redo) note();

  if (restored.length === 0)
    return outcome(
      record,
      'NOTHING_TO_DO',
      [],
      `These files are already as they were ${redo ? 'after' : 'before'} the run.`,
    );
  return redo
    ? outcome(record, 'REDONE', restored, "The run's changes to these files are back.")
    : outcome(record, 'UNDONE', restored, 'These files are as they were before the run. Redo brings the changes back.');
}
