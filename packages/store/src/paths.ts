import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { readVariable } from '@dsh-gangway/system';

export function gangwayHome(env: NodeJS.ProcessEnv = process.env): string {
  return resolve(expandHome(env.GANGWAY_HOME || '~/.gangway', env));
}

/** No shell has seen a path that comes from a configuration file, so `~` is ours to expand. */
export function expandHome(path: string, env: NodeJS.ProcessEnv): string {
  if (!/^~($|[\\/])/.test(path)) return path;
  return join((process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir(), path.slice(1));
}

/** Whether `path` is `parent` or lies below it, by whole segments. Resolve symlinks first. */
export function isInside(parent: string, path: string): boolean {
  const route = relative(parent, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** Where Windows keeps itself and its programs. Temporary files lie below one of these, and are no program's. */
const PROGRAM_FOLDERS = ['SystemRoot', 'ProgramFiles', 'ProgramFiles(x86)', 'ProgramData', 'LOCALAPPDATA'];

/** Desktop hosts start their servers in the home, the root or a program's folder, which nobody means to hand over. */
export function isStrayDirectory(dir: string, env: NodeJS.ProcessEnv): boolean {
  const isBelow = (name: string) => {
    const folder = readVariable(env, name);
    return Boolean(folder && isInside(realPathIfAny(folder), dir));
  };
  const isProgramFolder = PROGRAM_FOLDERS.some(isBelow) && !isBelow('TEMP');
  return dirname(dir) === dir || dir === realPathIfAny(expandHome('~', env)) || isProgramFolder;
}

/** For comparing with real paths, where the path need not exist. */
export function realPathIfAny(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** The real path that a file has, or would have if it were created. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
  }
}

/** A file name that stands for any text, such as a directory. */
export function pathKey(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}
