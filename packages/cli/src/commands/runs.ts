import type { RunRow } from '@dsh-gangway/delegation/contract';
import { oneLine } from '@dsh-gangway/text';
import { query } from '../backend.ts';
import { ago, count, table } from '../terminal/format.ts';
import { outColors as colors, note, print, printJson, visibleLine } from '../terminal/output.ts';

interface RunsOptions {
  readonly all?: boolean;
  readonly limit?: number;
  readonly since?: string;
  readonly json?: boolean;
}

const TITLE_LENGTH = 60;

export async function runs({ all, since, limit = since ? Infinity : 20, json }: RunsOptions): Promise<void> {
  const filter = { cwd: all ? undefined : process.cwd(), limit, since };
  if (json) {
    const found = await query('runDetails', filter);
    return printJson(found.map(({ row, changes, undone }) => ({ ...row, changes, undone })));
  }
  const found = await query('runs', filter);
  if (found.length === 0) {
    const when = since ? ' from that time' : '';
    return note(
      all
        ? `No run${when} is kept.`
        : `No run${when} in this directory is kept; "gangway runs --all" looks everywhere.`,
    );
  }

  const rows = found.flatMap((run) => [rowOf(run, ''), ...(run.parts ?? []).map((part) => rowOf(part, '  '))]);
  print(table([['RUN', 'STARTED', 'AGENT', 'STATUS', 'CHANGES', 'TOKENS', 'TASK'].map(colors.bold), ...rows]));
  const tokens = found.reduce((sum, run) => sum + run.totalTokens, 0);
  print(colors.dim(`${count(found.length, 'run')}, ${count(tokens, 'token')}`));
}

function rowOf(run: RunRow, indent: string): string[] {
  return [
    indent + run.runId,
    ago(run.startedAt),
    visibleLine(run.agent),
    (run.status === 'SUCCESS' ? colors.green : colors.red)(run.status),
    changesOf(run),
    String(run.totalTokens),
    oneLine(run.title, TITLE_LENGTH) + (run.cwd === process.cwd() ? '' : colors.dim(`  in ${visibleLine(run.cwd)}`)),
  ];
}

function changesOf({ mode, files, undoneFiles, heldFiles, fate }: RunRow): string {
  if (mode === 'plan') return 'read-only';
  const share = (some: number, state: string) => some > 0 && (some < files ? `${some} ${state}` : state);
  const held = share(heldFiles, 'held');
  return [count(files, 'file'), held && colors.yellow(held), share(undoneFiles, 'undone'), fate]
    .filter(Boolean)
    .join(', ');
}
