/** The system's list of processes, with what is needed to tell which of them we started. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { linuxPids, readProc, readStat } from './linux.ts';
import { endInput } from './pipes.ts';
import { windowsProgram } from './programs.ts';

export interface ProcessRow {
  readonly pid: number;
  /** On Windows it stays after the parent has gone, and the pid may then be a stranger's. */
  readonly parent: number;
  /** Windows has no groups. */
  readonly group?: number;
  /** Tells a process from a later one with the same pid: on Linux the boot and the tick, elsewhere the time in ms. */
  readonly start: string;
  /** Whether the process was started with this text in its environment. Windows does not say. */
  inherited(text: string): boolean;
}

const LIST_IN_POWERSHELL = `Get-CimInstance Win32_Process -Property ProcessId,ParentProcessId,CreationDate -ErrorAction Stop | ForEach-Object { '{0} {1} {2:o}' -f $_.ParentProcessId, $_.ProcessId, $_.CreationDate }`;

/** Every live process, or those of `pids`. */
export async function listProcesses(pids?: readonly number[]): Promise<ProcessRow[]> {
  if (process.platform === 'linux') return (pids ?? linuxPids()).flatMap((pid) => linuxRow(pid) ?? []);
  const rows = await (process.platform === 'win32' ? askWindows() : askPs());
  return rows.filter((row) => !pids || pids.includes(row.pid));
}

function linuxRow(pid: number): ProcessRow | undefined {
  const stat = readStat(pid);
  return stat && { pid, ...stat, inherited: (text) => readProc(`${pid}/environ`)?.includes(text) ?? false };
}

async function askPs(): Promise<ProcessRow[]> {
  const args = ['-axEww', '-o', 'pid=,ppid=,pgid=,stat=,lstart=,command='];
  return parsePs(await outputOf('/bin/ps', args, { LC_ALL: 'C', TZ: 'UTC0' }));
}

export function parsePs(output: string): ProcessRow[] {
  const rows = output.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w{3} \w{3} +\d+ [\d:]+ \d{4})(.*)$/gm);
  return [...rows].map(([, pid, parent, group, start, rest = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    start: String(Date.parse(`${start} UTC`)),
    inherited: (text) => rest.includes(text),
  }));
}

async function askWindows(): Promise<ProcessRow[]> {
  const powershell = windowsProgram('WindowsPowerShell\\v1.0\\powershell.exe');
  // The modules of PowerShell 7 would break the one that comes with Windows.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^PSModulePath$/i.test(name)));
  const rows = parseWindows(
    await outputOf(powershell, ['-NoProfile', '-NonInteractive', '-Command', LIST_IN_POWERSHELL], env),
  );
  if (rows.length > 0) return rows;
  // Only Wine's PowerShell succeeds without a word. Its wmic writes UTF-16, and knows no start times.
  const table = await outputOf(windowsProgram('wbem\\wmic.exe'), ['process', 'get', 'ParentProcessId,ProcessId']);
  return parseWindows(table.replaceAll('\0', ''));
}

export function parseWindows(output: string): ProcessRow[] {
  return [...output.matchAll(/^(\d+) +(\d+) *(\S*)/gm)].map(([, parent, pid, start = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    start: String(Date.parse(start)),
    inherited: () => false,
  }));
}

async function outputOf(program: string, args: string[], env = process.env): Promise<string> {
  const asking = promisify(execFile)(program, args, { env, windowsHide: true, timeout: 30_000, maxBuffer: 1 << 28 });
  // PowerShell waits for the end of its input.
  endInput(asking.child.stdin);
  return (await asking).stdout;
}
