import { relative, resolve } from 'node:path';
import type { Change } from '@dsh-gangway/delegation/contract';
import { table } from './format.ts';
import { type Colors, visibleLine } from './output.ts';

/** As with Git, paths start from the shell's directory, so that each can be given to `diff` or `undo` as it stands. */
export function changeList(changes: readonly Change[], runDir: string, colors: Colors): string {
  const rows = changes.map(({ kind, path, added, removed, by }) => [
    kind,
    added + removed > 0 ? `${colors.green(`+${added}`)} ${colors.red(`-${removed}`)}` : '',
    visibleLine(relative('.', resolve(runDir, path))) +
      (by === 'agy' ? '' : colors.yellow("  (not by agy's edit tools)")),
  ]);
  return table(rows, '  ');
}
