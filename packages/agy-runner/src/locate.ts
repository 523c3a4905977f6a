import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';
import { AgyUnavailableError } from './errors.ts';

export function userHome(env: NodeJS.ProcessEnv, platform = process.platform): string {
  return (platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir();
}

/** Where to look, in order: PATH, then the places that agy's installers use, which a GUI host's PATH often lacks. */
export function candidatePaths(
  command: string | undefined,
  env: NodeJS.ProcessEnv,
  platform = process.platform,
): string[] {
  const windows = platform === 'win32';
  const path = windows ? win32 : posix;
  if (command && path.basename(command) !== command) return [path.resolve(command)];

  const name = command ?? 'agy';
  // A .cmd shim would need a shell, which mangles arguments.
  const file = windows && !name.endsWith('.exe') ? `${name}.exe` : name;
  const home = userHome(env, platform);
  const installed = windows
    ? [path.join(env.LOCALAPPDATA ?? path.join(home, 'AppData', 'Local'), 'agy', 'bin')]
    : [path.join(home, '.local', 'bin'), ...(platform === 'darwin' ? ['/opt/homebrew/bin', '/usr/local/bin'] : [])];
  // A relative PATH entry would let the open project supply the program.
  const searched = (env.PATH ?? env.Path ?? '').split(path.delimiter).filter((dir) => path.isAbsolute(dir));
  return [...searched, ...installed, path.join(home, '.gemini', 'bin')].map((dir) => path.join(dir, file));
}

/** The program's path, and a stamp that changes when agy updates itself. */
export function locateAgy(command: string | undefined, env: NodeJS.ProcessEnv): { path: string; stamp: string } {
  for (const path of candidatePaths(command, env)) {
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats?.isFile()) continue;
      accessSync(path, constants.X_OK);
      return { path, stamp: `${path}:${stats.size}:${stats.mtimeMs}` };
    } catch {
      // Not ours to run; a later place may be.
    }
  }
  const missing = command ? `There is no program "${command}"` : 'agy is not on PATH or where its installer puts it';
  throw new AgyUnavailableError(
    'AGY_NOT_FOUND',
    `${missing}; install the Antigravity CLI, or set agyPath (GANGWAY_AGY_PATH) to its full path.`,
  );
}
