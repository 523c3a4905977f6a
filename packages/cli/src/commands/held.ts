/** Deciding about work that a run has made in a copy. */
import { type ApplyResult, LATEST_RUN } from '@dsh-gangway/delegation/contract';
import { query, targetOf } from '../backend.ts';
import { printCheck } from '../run/report.ts';
import { changeList } from '../terminal/changes.ts';
import { count } from '../terminal/format.ts';
import { note, outColors, print, printJson, warn } from '../terminal/output.ts';

interface Options {
  readonly json?: boolean;
}

export async function apply(args: readonly string[], options: Options): Promise<void> {
  report(await query('apply', targetOf(args), 'Applying'), options);
}

export async function drop(runId: string | undefined, options: Options): Promise<void> {
  report(await query('drop', { runId: runId ?? LATEST_RUN }), options);
}

function report(result: ApplyResult, { json }: Options): void {
  const { ok, status, runId, cwd, files, held, conflict, check, message, warnings } = result;
  if (!ok) process.exitCode = 1;
  if (json) return printJson(result);
  for (const warning of warnings) warn(warning);
  print(`Run ${runId}: ${message}`);
  print(changeList(files, cwd, outColors));
  printCheck(check);
  if (check?.passed) print('The check passed.');
  if (status === 'APPLIED' && held > 0) print(`${count(held, 'file')} still held.`);
  if (status === 'CHECK_FAILED') note(`"gangway undo ${runId}" takes them back.`);
  if (conflict) note(remedyFor(runId, conflict));
}

function remedyFor(runId: string, { remedy, holders }: NonNullable<ApplyResult['conflict']>): string {
  if (remedy === 'one-by-one') return `Apply its parts one at a time: ${holders.join(', ')}.`;
  if (remedy === 'follow-up') return `"gangway steer ${holders[0]} 'Merge your work'" has agy resolve it.`;
  return `A file that is binary or was removed cannot be merged; "gangway apply ${runId} <paths>" applies the others.`;
}
