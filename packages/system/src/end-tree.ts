import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { listProcesses, type ProcessRow } from './process-table.ts';

/** Set for everything that we start. It finds descendants that left their group, and stops runs inside runs. */
export const TREE_VARIABLE = 'GANGWAY_TREE';

/** What it takes to find a process tree again, also from another process. */
export interface TreeNote {
  readonly marker: string;
  /** The root, which leads a process group of its own. */
  readonly pid?: number;
  /** A private directory that goes with the tree. */
  readonly dir?: string;
}

const GRACE_MS = 2000;
const KILL_LIMIT_MS = 5000;

/** Ends a process and all its descendants: SIGTERM, a grace period, then SIGKILL. Resolves when they are gone. */
export async function endTree(tree: TreeNote): Promise<void> {
  await (process.platform === 'win32' ? endWindowsTree(tree) : endPosixTree(tree));
  if (tree.dir) await rm(tree.dir, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
}

/** The rows that belong to a tree: by its group, its marker, an earlier sighting, or a parent that does. */
export function membersOf(tree: TreeNote, table: readonly ProcessRow[], seen: readonly ProcessRow[]): ProcessRow[] {
  const belongs = (row: ProcessRow) =>
    row.group === tree.pid ||
    seen.some(({ pid, start }) => pid === row.pid && start === row.start) ||
    row.inherited(`${TREE_VARIABLE}=${tree.marker}`);
  const members = new Set(table.filter(belongs));
  for (const member of members) {
    for (const row of table) if (row.parent === member.pid) members.add(row);
  }
  return [...members];
}

export function taskkillCommand(pid: number, env: NodeJS.ProcessEnv): [string, string[]] {
  return [join(env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe'), ['/pid', String(pid), '/T', '/F']];
}

async function endPosixTree(tree: TreeNote): Promise<void> {
  const begun = performance.now();
  const elapsed = () => performance.now() - begun;
  let members: ProcessRow[] = [];
  // A dying process can start another, so look at the whole table again until it shows none.
  while (elapsed() < KILL_LIMIT_MS) {
    members = membersOf(tree, await listProcesses(), members);
    if (members.length === 0) return;
    const patient = elapsed() < GRACE_MS;
    for (const { pid } of members) signal(pid, patient ? 'SIGTERM' : 'SIGKILL');
    const pids = members.map((member) => member.pid);
    let pauseMs = 2;
    do {
      await sleep(Math.min((pauseMs *= 2), 50));
    } while (patient && elapsed() < GRACE_MS && (await listProcesses(pids)).length > 0);
  }
}

function endWindowsTree({ pid }: TreeNote): Promise<void> {
  return new Promise((resolve) => {
    if (pid === undefined) resolve();
    else execFile(...taskkillCommand(pid, process.env), { windowsHide: true }, () => resolve());
  });
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has just gone.
  }
}
