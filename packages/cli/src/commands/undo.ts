import { createServices, type UndoRequest, undoRun } from '@dsh-gangway/delegation';
import type { UndoResult } from '@dsh-gangway/delegation/contract';
import { changeList } from '../terminal/changes.ts';
import { count } from '../terminal/format.ts';
import { catchInterrupt } from '../terminal/interrupt.ts';
import { errColors, isInteractive, note, outColors, print, printJson, warn } from '../terminal/output.ts';
import { directoryOf, runAndPaths } from './target.ts';

interface UndoOptions {
  readonly all?: boolean;
  readonly json?: boolean;
  readonly redo: boolean;
}

export async function undo(args: readonly string[], { all, json, redo }: UndoOptions): Promise<void> {
  const { runId, paths } = runAndPaths(args);
  const services = createServices({ oneShot: true });
  const interrupt = catchInterrupt();
  const caller = { cwd: process.cwd(), onStep: (step: string) => note(errColors.dim(`· ${step}`)) };

  async function attempt(request: UndoRequest): Promise<UndoResult> {
    const result = await undoRun(services, request, caller, interrupt);
    if (json) printJson(result);
    else printUndo(result, await directoryOf(services.home, result.runId));
    return result;
  }

  let result = await attempt({ runId, paths: paths.length > 0 ? paths : undefined, all, redo });
  if (result.status === 'NEEDS_CONFIRMATION' && !json) {
    if (!isInteractive()) note(`Name the paths to put back, or run "gangway undo ${result.runId} --all".`);
    // By its id, since another run may have become the last one while the question was open.
    else if (await confirmAll(result, interrupt)) result = await attempt({ runId: result.runId, all: true });
  }
  if (!result.ok) process.exitCode = 1;
}

async function confirmAll({ files }: UndoResult, signal: AbortSignal): Promise<boolean> {
  const { confirm } = await import('@clack/prompts');
  const message = `Put back ${count(files.length, 'file')} anyway? "gangway redo" reverses that.`;
  return (await confirm({ message, initialValue: false, signal })) === true;
}

function printUndo({ runId, message, files, warnings }: UndoResult, runDir: string): void {
  for (const warning of warnings) warn(warning);
  print(`Run ${runId}: ${message}`);
  print(changeList(files, runDir, outColors));
}
