import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';
import { findProgram, readVariable } from '@dsh-gangway/system';
import { AgyUnavailableError } from './errors.ts';

export function userHome(env: NodeJS.ProcessEnv, platform = process.platform): string {
  return readVariable(env, platform === 'win32' ? 'USERPROFILE' : 'HOME', platform) || homedir();
}

/** The places that agy's installers use, which a GUI host's PATH often lacks. */
export function installDirs(env: NodeJS.ProcessEnv, platform = process.platform): string[] {
  const home = userHome(env, platform);
  if (platform === 'win32') {
    const appData = readVariable(env, 'LOCALAPPDATA', platform) ?? win32.join(home, 'AppData', 'Local');
    return [win32.join(appData, 'agy', 'bin'), win32.join(home, '.gemini', 'bin')];
  }
  const homebrew = platform === 'darwin' ? ['/opt/homebrew/bin', '/usr/local/bin'] : [];
  return [posix.join(home, '.local', 'bin'), ...homebrew, posix.join(home, '.gemini', 'bin')];
}

/** The program's path, and a stamp that changes when agy updates itself. */
export function locateAgy(command: string | undefined, env: NodeJS.ProcessEnv): { path: string; stamp: string } {
  const path = findProgram(command ?? 'agy', { env, alsoIn: installDirs(env) });
  const stats = path && statSync(path, { throwIfNoEntry: false });
  if (path && stats) return { path, stamp: `${path}:${stats.size}:${stats.mtimeMs}` };
  throw new AgyUnavailableError('AGY_NOT_FOUND', whyMissing(command, env));
}

function whyMissing(command: string | undefined, env: NodeJS.ProcessEnv): string {
  const script = findProgram(command ?? 'agy', { env, scripts: true });
  if (script) {
    return `"${script}" is a script, whose shell would change agy's arguments; set agyPath (GANGWAY_AGY_PATH) to the full path of agy.exe.`;
  }
  const missing = command ? `There is no program "${command}"` : 'agy is not on PATH or where its installer puts it';
  return `${missing}; install the Antigravity CLI, or set agyPath (GANGWAY_AGY_PATH) to its full path.`;
}
