import { diffRun } from '@dsh-gangway/delegation';
import { gangwayHome } from '@dsh-gangway/store';
import { note, outColors as colors, print, visible } from '../terminal/output.ts';
import { runAndPaths } from './target.ts';

export async function diff(args: readonly string[]): Promise<void> {
  const { runId, paths } = runAndPaths(args);
  if (paths.length > 1)
    throw new Error('diff takes a run from "gangway runs" and one path; give a directory to see several files.');
  const found = await diffRun(gangwayHome(), { runId, path: paths[0] }, { cwd: process.cwd() });
  if (found.changes.length === 0) note(`Run ${found.runId} has no recorded changes.`);
  if (process.stdout.isTTY) return print(visible(found.diff.toString()).replace(/^.+/gm, colorLine));
  // In a pipe it is a patch, so every byte stays.
  process.stdout.write(found.diff);
  if (found.diff.includes('\nBinary files '))
    note('This patch leaves out binary files; "gangway undo" and "redo" cover them.');
}

function colorLine(line: string): string {
  if (/^(diff |(\+\+\+|---) ("?[ab]\/|\/dev\/null))/.test(line)) return colors.bold(line);
  if (line.startsWith('@@')) return colors.cyan(line);
  if (line.startsWith('+')) return colors.green(line);
  return line.startsWith('-') ? colors.red(line) : line;
}
