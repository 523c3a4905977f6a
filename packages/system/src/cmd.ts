/** What Windows's cmd.exe makes of a line that may have been written for bash. */
import { statSync } from 'node:fs';
import { win32 } from 'node:path';
import { ifPresent } from './files.ts';
import { readVariable } from './programs.ts';

const QUOTED = /"(?:\\"|[^"])*"/g;

/** cmd.exe complains of none of these. It passes them on as text, so that a failing command can succeed. */
const MISREADINGS = [
  { anywhere: /[\r\n]/, what: 'runs only the first line', remedy: 'join the commands with &&' },
  { unquoted: /'/, what: 'takes single quotes as text', remedy: 'use double quotes' },
  {
    unquoted: /;/,
    what: 'does not split commands at ";"',
    remedy: 'join them with &&, or put the argument in double quotes',
  },
  { unquoted: /\$[\w({?]|`/, what: 'does not expand $ or `', remedy: 'write a variable as %NAME%' },
  { unquoted: /(^|\s)#/, what: 'has no # comments', remedy: 'leave the comment out' },
];

const BUILT_IN =
  /^(assoc|break|call|cd|chdir|cls|color|copy|date|del|dir|echo|else|endlocal|erase|exit|for|ftype|goto|if|md|mkdir|mklink|move|path|pause|popd|prompt|pushd|rd|rem|ren|rename|rmdir|set|setlocal|shift|start|time|title|type|ver|verify|vol)\b/i;

export function misreadByCmd(line: string): string | undefined {
  const bare = line.trim().replace(QUOTED, '""');
  const found = MISREADINGS.find(({ anywhere, unquoted }) => anywhere?.test(line.trim()) ?? unquoted?.test(bare));
  return found && `On Windows the command runs in cmd.exe, which ${found.what}; ${found.remedy}.`;
}

/** cmd.exe would say so in passing, and then run the line in the directory of Windows. */
export function closedToCmd(cwd: string): string | undefined {
  if (!cwd.startsWith('\\\\')) return undefined;
  return `On Windows the command runs in cmd.exe, which cannot work in the network directory ${cwd}; leave the command out, or use a local directory.`;
}

/** Has cmd.exe look in the current directory last instead of first, so that a project's `node.exe` is not `node`. */
export function environmentForCmd(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const others = Object.entries(env).filter(([name]) => name.toUpperCase() !== 'PATH');
  const dirs = (readVariable(env, 'PATH', 'win32') ?? '').split(';').filter((dir) => dir !== '' && dir !== '.');
  return { ...Object.fromEntries(others), PATH: [...dirs, '.'].join(';'), NoDefaultCurrentDirectoryInExePath: '1' };
}

/** Whether a failed line names a program that does not exist. cmd.exe says so only in the system's language. */
export function isUnknownToCmd(line: string, output: string, { cwd, env }: { cwd: string; env: NodeJS.ProcessEnv }) {
  const dirs = [cwd, ...(readVariable(env, 'PATH', 'win32') ?? '').replaceAll('"', '').split(';')];
  const extensions = ['', ...(readVariable(env, 'PATHEXT', 'win32') ?? '.COM;.EXE;.BAT;.CMD').split(';')];
  const isFile = (path: string) => ifPresent(() => statSync(path, { throwIfNoEntry: false })?.isFile());
  const exists = (name: string) =>
    dirs.some((dir) => extensions.some((extension) => isFile(win32.resolve(cwd, dir, name + extension))));
  const words = line.replace(QUOTED, '""').matchAll(/(?:^|[&|])[\s(@]*([a-z][\w.+-]*)(?=[\s&|)=]|$)/gi);
  const isQuotedIn = (name: string) => output.includes(`'${name}`) || output.includes(`"${name}"`);
  return [...words].some(([, name = '']) => !BUILT_IN.test(name) && isQuotedIn(name) && !exists(name));
}
