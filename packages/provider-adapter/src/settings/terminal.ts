/** agy has no login command: it asks when a person starts it in a terminal. */
import { type SpawnOptions, spawn } from 'node:child_process';
import { win32 } from 'node:path';
import { userHome } from '@dsh-gangway/agy-runner';

interface Terminal extends Pick<SpawnOptions, 'env' | 'windowsVerbatimArguments'> {
  readonly command: string;
  readonly args: readonly string[];
}

/** Each with the flag after which it takes a program rather than a line for a shell. */
const LINUX_TERMINALS = {
  'xdg-terminal-exec': '--',
  'gnome-terminal': '--',
  ptyxis: '--',
  konsole: '-e',
  'xfce4-terminal': '-x',
  'x-terminal-emulator': '-e',
  kitty: '--',
  alacritty: '-e',
  foot: '--',
  xterm: '-e',
};

/** A terminal that cannot open its window exits within this time. */
const FAILS_WITHIN_MS = 1500;

/** The ways to open a terminal that runs agy and nothing else, best first. */
export function terminalsFor(agy: string, env: NodeJS.ProcessEnv, platform = process.platform): Terminal[] {
  if (platform === 'darwin') return [{ command: '/usr/bin/open', args: ['-a', 'Terminal', agy], env }];
  if (platform === 'win32') {
    // cmd expands a variable once, so the path stays text whatever it holds.
    const command = win32.join(env.SystemRoot ?? env.SYSTEMROOT ?? 'C:\\Windows', 'System32', 'cmd.exe');
    const args = ['/d', '/v:off', '/c', 'start "agy" "%GANGWAY_AGY_PATH%"'];
    return [{ command, args, env: { ...env, GANGWAY_AGY_PATH: agy }, windowsVerbatimArguments: true }];
  }
  if (!env.DISPLAY && !env.WAYLAND_DISPLAY) return [];
  const PATH = (env.PATH ?? '')
    .split(':')
    .filter((dir) => dir.startsWith('/'))
    .join(':');
  // Several terminals hand a lone argument to a shell after all, so the path goes as an argument of its own.
  const program = isPlain(agy) ? [agy] : ['/bin/sh', '-c', 'exec "$0"', agy];
  return Object.entries(LINUX_TERMINALS).map(([command, flag]) => {
    return { command, args: [flag, ...program], env: { ...env, PATH } };
  });
}

/** Whether a terminal opened. */
export async function openTerminal(agy: string, env: NodeJS.ProcessEnv): Promise<boolean> {
  for (const terminal of terminalsFor(agy, env)) {
    // Not in DSH's directory, since starting agy can run a project's hooks.
    if (await starts(terminal, userHome(env))) return true;
  }
  return false;
}

/** For a person to paste into their own shell: PowerShell on Windows, else a POSIX one. */
export function commandToType(agy: string, platform = process.platform): string {
  if (platform === 'win32') return `& '${agy.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
  return isPlain(agy) ? agy : `'${agy.replaceAll("'", "'\\''")}'`;
}

function isPlain(path: string): boolean {
  return /^[\w./-]+$/.test(path);
}

function starts({ command, args, ...options }: Terminal, cwd: string): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, FAILS_WITHIN_MS, true).unref();
    spawn(command, args, { ...options, cwd, detached: true, stdio: 'ignore' })
      .on('error', () => resolve(false))
      .on('exit', (code) => resolve(code === 0))
      .unref();
  });
}
