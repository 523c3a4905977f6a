/** Finds programs, never in the current directory: the open project would supply them. */
import { accessSync, constants, statSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { ifPresent } from './files.ts';

export interface ProgramSearch {
  /** Whose PATH is searched. */
  readonly env?: NodeJS.ProcessEnv;
  /** Directories to search after PATH. */
  readonly alsoIn?: readonly string[];
  /** On Windows, also takes a `.cmd` or `.bat` file, which only a shell can start. */
  readonly scripts?: boolean;
}

/** The full path of a program, given its name or its path. */
export function findProgram(name: string, search: ProgramSearch = {}): string | undefined {
  return programCandidates(name, search).find(isExecutable);
}

export function programCandidates(
  name: string,
  { env = process.env, alsoIn = [], scripts }: ProgramSearch,
  platform = process.platform,
): string[] {
  const windows = platform === 'win32';
  const path = windows ? win32 : posix;
  const extensions = windows ? ['.exe', '.com', ...(scripts ? ['.cmd', '.bat'] : [])] : [''];
  const hasExtension = extensions.some((extension) => name.toLowerCase().endsWith(extension));
  const files = hasExtension ? [name] : extensions.map((extension) => name + extension);
  if (path.basename(name) !== name) return files.map((file) => path.resolve(file));

  const entries = (readVariable(env, 'PATH', platform) ?? (windows ? '' : '/usr/bin:/bin')).split(path.delimiter);
  return [...entries.map((entry) => (windows ? entry.replaceAll('"', '') : entry)), ...alsoIn]
    .filter((dir) => path.isAbsolute(dir))
    .flatMap((dir) => files.map((file) => path.join(dir, file)));
}

/** The full path of a program that comes with Windows, given its place below System32. */
export function windowsProgram(name: string, env: NodeJS.ProcessEnv = process.env): string {
  return win32.join(readVariable(env, 'SystemRoot', 'win32') ?? 'C:\\Windows', 'System32', name);
}

/** Windows ignores case in a variable's name, but a copy of `process.env` does not. */
export function readVariable(env: NodeJS.ProcessEnv, name: string, platform = process.platform): string | undefined {
  if (platform !== 'win32') return env[name];
  return env[name] ?? Object.entries(env).find(([key]) => key.toUpperCase() === name.toUpperCase())?.[1];
}

function isExecutable(path: string): boolean {
  const check = () => {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  };
  return ifPresent(check) ?? false;
}
