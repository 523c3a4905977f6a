import { relative, resolve } from 'node:path';
import type { Change } from '@dsh-gangway/delegation/contract';
import { table } from './format.ts';
import { type Colors, visibleLine } from './output.ts';

/** What an undo has done to a file, by what the run had done to it. */
const UNDONE = { added: 'removed', deleted: 'restored', modified: 'reverted', renamed: 'renamed' };

/** As with Git, paths start from the shell's directory, so that each can be given to `diff` or `undo` as it stands. */
export function shellPath(runDir: string, path: string): string {
  return visibleLine((relative('.', resolve(runDir, path)) || '.') + (path.endsWith('/') ? '/' : ''));
}

export function changeList(changes: readonly Change[], runDir: string, colors: Colors, isUndone = false): string {
  const rows = changes.map(({ kind, path, from, added, removed, by, ignored }) => {
    const names = [from, path].flatMap((each) => (each === undefined ? [] : shellPath(runDir, each)));
    const [plus, minus] = isUndone ? [removed, added] : [added, removed];
    return [
      isUndone ? UNDONE[kind] : kind,
      plus + minus > 0 ? `${colors.green(`+${plus}`)} ${colors.red(`-${minus}`)}` : '',
      (isUndone ? names.toReversed() : names).join(' → ') +
        (ignored ? colors.dim('  (ignored)') : '') +
        (by === 'unknown' ? colors.yellow("  (not by the agent's edit tools)") : ''),
    ];
  });
  return table(rows, '  ');
}
