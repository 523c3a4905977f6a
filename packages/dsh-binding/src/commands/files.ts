/** As in a terminal, paths start from the session's directory, so that a listed one can be typed as it stands. */
import { type Change, runAndPaths } from '@dsh-gangway/delegation/contract';
import { listOf, type Request } from './command.ts';

const isAbsolute = (path: string) => /^([a-z]:)?[\\/]/i.test(path);
const namesIn = (path: string) => path.split(/[\\/]/).filter(Boolean);

export function contains(dir: string, path: string): boolean {
  const names = namesIn(path);
  return namesIn(dir).every((name, index) => name === names[index]);
}

/** Reads `[run] [paths]`. */
export function targetOf({ words, cwd }: Request): { runId: string; paths?: string[] } {
  const { runId, paths } = runAndPaths(words);
  return paths.length > 0
    ? { runId, paths: paths.map((path) => (isAbsolute(path) ? path : `${cwd}/${path}`)) }
    : { runId };
}

/** `path` starts from the run's directory. */
export function shownPath({ cwd }: Request, runDir: string, path: string): string {
  if (isAbsolute(path)) return path;
  const below = contains(cwd, runDir) ? namesIn(runDir).slice(namesIn(cwd).length) : [runDir];
  const shown = [...below, path].join('/');
  return /\p{Cc}/u.test(shown) ? JSON.stringify(shown) : shown;
}

/** With `isUndone`, each line says what the undo did, and not what the run had done. */
export function fileList(request: Request, runDir: string, changes: readonly Change[], isUndone = false): string[] {
  const { say } = request;
  const verbs = {
    added: isUndone ? say('removed', '已移除') : say('added', '新增'),
    deleted: isUndone ? say('restored', '已恢复') : say('deleted', '删除'),
    modified: isUndone ? say('reverted', '已还原') : say('modified', '修改'),
    renamed: say('renamed', '重命名'),
  };
  const lines = changes.map(({ kind, path, from, added, removed, by, ignored }) => {
    const names = [from, path].flatMap((each) => (each === undefined ? [] : shownPath(request, runDir, each)));
    const parts = [
      verbs[kind],
      (isUndone ? names.toReversed() : names).join(' → '),
      !isUndone && added + removed > 0 && `+${added} −${removed}`,
      ignored && say('(ignored by Git)', '（被 Git 忽略）'),
      !isUndone && by === 'unknown' && say('(author unknown)', '（来源不明）'),
    ];
    return parts.filter(Boolean).join(' ');
  });
  return listOf(request, lines);
}
