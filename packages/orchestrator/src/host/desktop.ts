/** Finds the Host inside DSH Desktop on Windows, from that program's own listeners. No port is ever scanned or guessed. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { windowsProgram } from '@dsh-gangway/system';
import { Refusal } from '../refusal.ts';

export interface Machine {
  readonly platform: NodeJS.Platform;
  /** Runs a program below System32 and gives its output. */
  runSystem(program: string, args: string[]): Promise<string>;
}

const thisMachine: Machine = {
  platform: process.platform,
  async runSystem(program, args) {
    const options = { windowsHide: true, timeout: 20_000, maxBuffer: 2 ** 25 };
    return (await promisify(execFile)(windowsProgram(program), args, options)).stdout;
  },
};

const LIST_PROCESSES = `Get-Process | Where-Object Name -ceq 'DSH Desktop' | ForEach-Object { '{0} {1}' -f $_.Id, $_.Path }`;
const DESKTOP_PROCESS = /^(\d+) .*\\DSH Desktop\.exe\s*$/gm;
// The state column is translated, so a listener is told by its empty remote address.
const LOOPBACK_LISTENER = /^\s*TCP\s+((?:127\.0\.0\.1|\[::1\]):\d+)\s+(?:0\.0\.0\.0|\[::\]):0\s.*\s(\d+)\s*$/gm;

export async function findDesktop(
  isHost: (origin: string) => Promise<boolean>,
  machine = thisMachine,
): Promise<string> {
  if (machine.platform !== 'win32') {
    throw new Refusal(
      'unsupported_platform',
      'DSH_HOST_MODE=desktop-auto works only on Windows. Set DSH_HOST_URL instead.',
    );
  }
  const powershell = 'WindowsPowerShell\\v1.0\\powershell.exe';
  const processes = await machine.runSystem(powershell, ['-NoProfile', '-NonInteractive', '-Command', LIST_PROCESSES]);
  const pids = new Set([...processes.matchAll(DESKTOP_PROCESS)].map(([, pid]) => pid));
  if (pids.size === 0)
    throw new Refusal(
      'desktop_not_running',
      'DSH Desktop is not running. Start it, or run "dsh web": DeepSeek\'s own desktop app cannot be reached from outside.',
    );

  const listeners = [...(await machine.runSystem('netstat.exe', ['-ano'])).matchAll(LOOPBACK_LISTENER)];
  const origins = [
    ...new Set(listeners.filter(([, , pid]) => pids.has(pid)).map(([, address]) => `http://${address}`)),
  ];
  const answers = await Promise.all(origins.map(isHost));
  const [found, ...others] = origins.filter((_, index) => answers[index]);
  if (!found) {
    throw new Refusal(
      'desktop_host_not_found',
      'DSH Desktop runs, but its Host does not answer. Let it finish starting, or set DSH_HOST_URL.',
    );
  }
  if (others.length === 0) return found;
  throw new Refusal(
    'ambiguous_desktop_host',
    `Several Hosts answer: ${[found, ...others].join(', ')}. Set DSH_HOST_URL to one.`,
  );
}
