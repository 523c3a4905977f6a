import { listRuns } from '@dsh-gangway/delegation';
import type { RunSummary } from '@dsh-gangway/delegation/contract';
import { gangwayHome } from '@dsh-gangway/store';
import { oneLine } from '@dsh-gangway/text';
import { ago, count, table } from '../terminal/format.ts';
import { note, outColors as colors, print, printJson, visibleLine } from '../terminal/output.ts';

interface RunsOptions {
  readonly all?: boolean;
  readonly limit: number;
  readonly json?: boolean;
}

const TITLE_LENGTH = 60;

export async function runs({ all, limit, json }: RunsOptions): Promise<void> {
  const here = process.cwd();
  const found = await listRuns(gangwayHome(), { cwd: all ? undefined : here, limit });
  if (json) return printJson(found);
  if (found.length === 0)
    return note(all ? 'No run is kept.' : 'No run in this directory is kept; "gangway runs --all" looks everywhere.');

  const rows = found.map((run) => [
    run.runId,
    ago(run.startedAt),
    (run.status === 'SUCCESS' ? colors.green : colors.red)(run.status),
    changesOf(run),
    oneLine(run.title, TITLE_LENGTH) + (run.cwd === here ? '' : colors.dim(`  in ${visibleLine(run.cwd)}`)),
  ]);
  print(table([['RUN', 'STARTED', 'STATUS', 'CHANGES', 'TASK'].map(colors.bold), ...rows]));
}

function changesOf({ mode, changes, undone }: RunSummary): string {
  if (mode === 'plan') return 'read-only';
  const files = count(changes.length, 'file');
  if (undone.length === 0) return files;
  return `${files}, ${undone.length < changes.length ? `${undone.length} ` : ''}undone`;
}
