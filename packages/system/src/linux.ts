/** What Linux's /proc says about a process. */
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { ifPresent } from './files.ts';

interface Procfs {
  readonly boot: string | undefined;
  /** Our pid namespace. A sandbox or a container has its own, in which the same pids mean other processes. */
  readonly namespace: string | undefined;
  /** False in a sandbox that has no /proc, or kept the one from outside. */
  readonly usable: boolean;
}

export const UNKNOWN_NAMESPACE = 'unknown';

let known: Procfs | undefined;

export function procfs(): Procfs {
  if (known) return known;
  const usable = ifPresent(() => readlinkSync('/proc/self')) === String(process.pid);
  const namespace = usable ? ifPresent(() => readlinkSync('/proc/self/ns/pid')) : UNKNOWN_NAMESPACE;
  return (known = { boot: readProc('sys/kernel/random/boot_id')?.slice(0, 8), namespace, usable });
}

export function linuxPids(): number[] {
  if (!procfs().usable) throw new Error('/proc does not show the processes of this sandbox.');
  return readdirSync('/proc').map(Number).filter(Boolean);
}

/** Undefined for a zombie too: it does nothing, and may never be collected. */
export function readStat(pid: number): { parent: number; group: number; start: string } | undefined {
  const stat = readProc(`${pid}/stat`) ?? '';
  const [state, parent, group, ...rest] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (!state || state === 'Z' || state === 'X') return undefined;
  return { parent: Number(parent), group: Number(group), start: `${procfs().boot}:${rest[16]}` };
}

export function readProc(path: string): string | undefined {
  return ifPresent(() => readFileSync(`/proc/${path}`, 'latin1'));
}
