/** The system's list of processes, with what is needed to tell which of them we started. */
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';

export interface ProcessRow {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  /** Tells a process from a later one with the same pid. */
  readonly start: string;
  /** Whether the process was started with this text in its environment. */
  inherited(text: string): boolean;
}

/** Every live process, or those of `pids`. Zombies are left out: they do nothing, and may never be collected. */
export async function listProcesses(pids?: readonly number[]): Promise<ProcessRow[]> {
  if (process.platform === 'linux') {
    return (pids ?? readdirSync('/proc').map(Number).filter(Boolean)).flatMap((pid) => linuxRow(pid) ?? []);
  }
  const args = ['-axEww', '-o', 'pid=,ppid=,pgid=,stat=,lstart=,command='];
  const { stdout } = await promisify(execFile)('/bin/ps', args, { env: { LC_ALL: 'C' }, maxBuffer: 1 << 28 });
  return parsePs(stdout).filter((row) => !pids || pids.includes(row.pid));
}

export function parsePs(output: string): ProcessRow[] {
  const rows = output.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w{3} \w{3} +\d+ [\d:]+ \d{4})(.*)$/gm);
  return [...rows].map(([, pid, parent, group, start = '', rest = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    start,
    inherited: (text) => rest.includes(text),
  }));
}

function linuxRow(pid: number): ProcessRow | undefined {
  const stat = readProc(pid, 'stat');
  const [state, parent, group, ...rest] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (!state || state === 'Z' || state === 'X') return undefined;
  return {
    pid,
    parent: Number(parent),
    group: Number(group),
    start: rest[16] ?? '',
    inherited: (text) => readProc(pid, 'environ').includes(text),
  };
}

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    // It has gone, or belongs to another user.
    return '';
  }
}
