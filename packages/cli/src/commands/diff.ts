import { query, targetOf } from '../backend.ts';
import { changeList } from '../terminal/changes.ts';
import { outColors as colors, errColors, note, print, visible } from '../terminal/output.ts';

export async function diff(args: readonly string[]): Promise<void> {
  const { runId, paths = [] } = targetOf(args);
  if (paths.length > 1)
    throw new Error('diff takes a run from "gangway runs" and one path; give a directory to see several files.');
  const found = await query('diff', { runId, path: paths[0] });
  const patch = Buffer.from(found.patch, found.encoding);
  if (found.isLive) note(`Run ${found.runId} is under way; these are its changes so far.`);
  else if (found.changes.length === 0) note(`Run ${found.runId} has no recorded changes.`);
  // In a pipe it is a patch, so every byte stays.
  if (!process.stdout.isTTY) process.stdout.write(patch);
  else print(visible(patch.toString()).replace(/^.+/gm, colorLine));

  const unshown = found.changes.filter(({ ignored, path }) => ignored || path.endsWith('/'));
  if (unshown.length > 0) note(`No diff shows these:\n${changeList(unshown, found.cwd, errColors)}`);
  if (!process.stdout.isTTY && patch.includes('\nBinary files '))
    note('This patch leaves out binary files; "gangway undo" and "redo" cover them.');
}

function colorLine(line: string): string {
  if (/^(diff |(\+\+\+|---) ("?[ab]\/|\/dev\/null))/.test(line)) return colors.bold(line);
  if (line.startsWith('@@')) return colors.cyan(line);
  if (line.startsWith('+')) return colors.green(line);
  return line.startsWith('-') ? colors.red(line) : line;
}
