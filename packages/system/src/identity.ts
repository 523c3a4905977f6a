import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { ifPresent } from './files.ts';

/** A pid alone could belong to a stranger after its process has gone. */
export interface ProcessIdentity {
  readonly pid: number;
  /** On Linux the boot and the start tick. Elsewhere, where asking costs a process, a time at which it was running. */
  readonly start: string;
}

const CLOCK_SLACK_MS = 2000;
const ASK_AGAIN_MS = 5000;
const startTimes = new Map<number, { startedAt: number; askedAt: number }>();
let bootId: string | undefined;
let self: ProcessIdentity | undefined;

export function identify(pid = process.pid): ProcessIdentity {
  const linux = process.platform === 'linux';
  if (pid !== process.pid) return { pid, start: linux ? (linuxStart(pid) ?? 'gone') : String(Date.now()) };
  self ??= { pid, start: (linux && linuxStart(pid)) || String(Math.round(performance.timeOrigin)) };
  return self;
}

export function isRunning({ pid, start }: ProcessIdentity, platform = process.platform, ask = askSystem): boolean {
  if (pid === process.pid) return start === identify().start;
  if (platform === 'linux') return linuxStart(pid) === start;
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  // An answer that cannot be read gives NaN, and the process counts as running.
  return !(ask(pid, platform) > Number(start) + CLOCK_SLACK_MS);
}

function linuxStart(pid: number): string | undefined {
  bootId ??= ifPresent(() => readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'))?.slice(0, 8);
  const stat = ifPresent(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const fields = stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
  return !fields || fields[0] === 'Z' || fields[0] === 'X' ? undefined : `${bootId}:${fields[19]}`;
}

function askSystem(pid: number, platform: NodeJS.Platform): number {
  const known = startTimes.get(pid);
  if (known && performance.now() - known.askedAt < ASK_AGAIN_MS) return known.startedAt;
  const [command, ...args] =
    platform === 'win32'
      ? (['powershell.exe', '-NoProfile', '-Command', `(Get-Process -Id ${pid}).StartTime.ToString('o')`] as const)
      : (['/bin/ps', '-o', 'lstart=', '-p', String(pid)] as const);
  try {
    const env = { ...process.env, LC_ALL: 'C' };
    const startedAt = Date.parse(execFileSync(command, args, { env, encoding: 'utf8', windowsHide: true }).trim());
    startTimes.set(pid, { startedAt, askedAt: performance.now() });
    return startedAt;
  } catch {
    return Number.NaN;
  }
}
