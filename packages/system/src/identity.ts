/** Whether a process that wrote its name somewhere is still there. No answer ever waits for another program. */
import { procfs, readStat, UNKNOWN_NAMESPACE } from './linux.ts';
import { listProcesses, type ProcessRow } from './process-table.ts';

/** A pid alone could belong to a stranger after its process has gone. */
export interface ProcessIdentity {
  readonly pid: number;
  /** On Linux the boot and the start tick. Elsewhere, where asking costs a process, a time at which it was running. */
  readonly start: string;
  /** On Linux, the pid namespace in which `pid` means this process. */
  readonly namespace?: string;
  /** When it last gave a sign of life. Whoever reads an identity from a file that its process touches adds this. */
  readonly seenAt?: number;
}

/** How often a process should give a sign of life. */
export const SIGN_OF_LIFE_MS = 2000;
const OUT_OF_SIGHT_LIMIT_MS = 60_000;
const ASK_AFTER_MS = 10_000;
const ASK_AGAIN_MS = 30_000;
const CLOCK_SLACK_MS = 2000;

let self: ProcessIdentity | undefined;
let table: readonly ProcessRow[] = [];
let lastAsking: { readonly at: number; readonly answered: Promise<unknown> } | undefined;

export function identify(pid = process.pid): ProcessIdentity {
  return pid === process.pid ? (self ??= identityOf(pid, performance.timeOrigin)) : identityOf(pid, Date.now());
}

function identityOf(pid: number, runningAt: number): ProcessIdentity {
  const time = String(Math.round(runningAt));
  if (process.platform !== 'linux') return { pid, start: time };
  const { namespace, usable } = procfs();
  return { pid, start: usable ? (readStat(pid)?.start ?? 'gone') : time, namespace };
}

/** When in doubt, it runs. */
export function isRunning(identity: ProcessIdentity, platform = process.platform): boolean {
  const { pid, start, seenAt } = identity;
  if (pid === process.pid && start === identify().start) return true;
  const silentMs = seenAt === undefined ? undefined : Math.abs(Date.now() - seenAt);
  if (platform === 'linux') {
    return isOutOfSight(identity) ? (silentMs ?? 0) < OUT_OF_SIGHT_LIMIT_MS : readStat(pid)?.start === start;
  }
  if (pid === process.pid || !exists(pid)) return false;
  if (silentMs === undefined || silentMs > ASK_AFTER_MS) askWhoIsWho();
  return !table.some((row) => row.pid === pid && Number(row.start) > Number(start) + CLOCK_SLACK_MS);
}

/** As `isRunning`, but where the system has to be asked whose pid this is, it waits for the answer. */
export async function confirmRunning(identity: ProcessIdentity, platform = process.platform): Promise<boolean> {
  if (!isRunning(identity, platform)) return false;
  await lastAsking?.answered;
  return isRunning(identity, platform);
}

/** Whether its pid means nothing here. One from an earlier boot is simply gone. */
function isOutOfSight({ start, namespace }: ProcessIdentity): boolean {
  if (start === 'gone') return false;
  const own = procfs();
  if (!own.usable || namespace === UNKNOWN_NAMESPACE) return true;
  return namespace !== undefined && namespace !== own.namespace && start.startsWith(`${own.boot}:`);
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    // It belongs to another user, or runs elevated.
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function askWhoIsWho(): void {
  if (lastAsking && performance.now() - lastAsking.at < ASK_AGAIN_MS) return;
  const answered = listProcesses().then(
    (rows) => (table = rows),
    () => {},
  );
  lastAsking = { at: performance.now(), answered };
}
