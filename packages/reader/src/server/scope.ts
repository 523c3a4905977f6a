/** What the tools may look at. */
import { statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { isInside, realPathOf } from '@dsh-gangway/store';
import { ifPresent } from '@dsh-gangway/system';
import { oneLine } from '@dsh-gangway/text';
import picomatch from 'picomatch';
import { ReaderError } from '../errors.ts';

export interface Scope {
  /** Real paths, the working directory first. */
  readonly dirs: readonly string[];
  /** What the user's own `read_file` deny rules name. */
  readonly denied: readonly string[];
}

export interface Target {
  /** The one of the run's directories that holds it. */
  readonly dir: string;
  /** From `dir`, with forward slashes. Empty for `dir` itself. */
  readonly path: string;
}

/** Follows links, and throws unless the path ends up in the scope. It need not exist, since history may have it. */
export function locate({ dirs }: Scope, given = '.'): Target {
  const real = realPathOf(resolve(dirs[0] ?? '', given));
  // The innermost, since the ignore rules of an outer one may hide it.
  const dir = dirs.filter((each) => isInside(each, real)).sort((a, b) => b.length - a.length)[0];
  if (dir) return { dir, path: withSlashes(relative(dir, real)) };
  throw new ReaderError(
    'BAD_PATH',
    `"${oneLine(given, 200)}" leads outside the workspace; stay in ${dirs.join(' or ')}.`,
  );
}

/** The nearest directory that exists, which tells the repository that a path belongs to. */
export function nearestDirectory(path: string): string {
  return ifPresent(() => statSync(path).isDirectory()) || dirname(path) === path
    ? path
    : nearestDirectory(dirname(path));
}

/** Whether the user's own rules forbid reading an absolute path. agy does not apply them to a server's tools. */
export function denialsOf({ dirs, denied }: Scope): (path: string) => boolean {
  if (denied.includes('*')) return () => true;
  if (denied.length === 0) return () => false;
  const paths = denied.flatMap((rule) => dirs.map((dir) => realPathOf(resolve(dir, rule))));
  const matchesGlob = picomatch(
    paths.flatMap((path) => [withSlashes(path), `${withSlashes(path)}/**`]),
    { dot: true },
  );
  return (path) => paths.some((each) => isInside(each, path)) || matchesGlob(withSlashes(path));
}

export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}
