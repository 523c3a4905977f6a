import { LATEST_RUN, type UndoRequest, type UndoResult } from '@dsh-gangway/delegation/contract';
import { query, targetOf } from '../backend.ts';
import { changeList, shellPath } from '../terminal/changes.ts';
import { confirm } from '../terminal/confirm.ts';
import { count } from '../terminal/format.ts';
import { isInteractive, note, outColors, print, printJson, warn } from '../terminal/output.ts';

interface UndoOptions {
  readonly to?: string;
  readonly all?: boolean;
  readonly json?: boolean;
  readonly redo: boolean;
}

export async function undo(args: readonly string[], { to, all, json, redo }: UndoOptions): Promise<void> {
  const { runId, paths } = targetOf(args);
  if (to && runId !== LATEST_RUN) throw new Error('Two runs are named; give one, either after --to or without it.');
  const since = to !== undefined;

  async function attempt(request: UndoRequest): Promise<UndoResult> {
    const result = await query('undo', request, redo ? 'Redoing' : 'Undoing');
    if (json) printJson(result);
    else printUndo(result, since);
    return result;
  }

  let result = await attempt({ runId: to ?? runId, paths, all, redo, since });
  if (result.status === 'NEEDS_CONFIRMATION' && !json) {
    if (!isInteractive())
      note(`Name the paths to put back, or run "gangway undo ${since ? '--to ' : ''}${result.runId} --all".`);
    // By its id, since another run may have become the last one while the question was open.
    else if (await confirm(`Put back ${count(result.files.length, 'file')} anyway? "gangway redo" reverses that.`))
      result = await attempt({ runId: result.runId, all: true, since });
  }
  if (!result.ok) process.exitCode = 1;
}

function printUndo({ status, runId, cwd, message, files, left, warnings }: UndoResult, since: boolean): void {
  for (const warning of warnings) warn(warning);
  print(`Run ${runId}${since ? ' and those after it' : ''}: ${message}`);
  print(changeList(files, cwd, outColors, status === 'UNDONE'));
  if (since && status === 'UNDONE') note(`To bring them all back, run "gangway redo --to ${runId}".`);
  if (left.length === 0) return;
  print(`These ignored files are left as they are; "gangway undo ${runId} <path>" puts one back:`);
  print(left.map((path) => `  ${shellPath(cwd, path)}`).join('\n'));
}
