/** Ends a process and all its descendants. Each function resolves when they are gone. */
import { spawnSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { listProcesses, type ProcessRow } from './process-table.ts';
import { windowsProgram } from './programs.ts';
import { activeNow } from './suspension.ts';
import { membersOf, orphansOf, type TreeNote } from './tree-members.ts';

const GRACE_MS = 2000;
const KILL_LIMIT_MS = 5000;

/** For a tree whose host has died unnoticed. `aliveAt` is that host's last sign of life. */
export async function endAbandonedTree(tree: TreeNote, aliveAt: number): Promise<void> {
  await (process.platform === 'win32' ? endWindowsOrphans(tree, aliveAt) : endPosixTree(tree, { abandoned: true }));
  await removePrivateDir(tree);
}

/** SIGTERM, a grace period, then SIGKILL. */
export async function endPosixTree(tree: TreeNote, { abandoned = false } = {}): Promise<void> {
  const begun = activeNow();
  const elapsed = () => activeNow() - begun;
  let members: ProcessRow[] = [];
  // A dying process can start another, so look at the whole table again until it shows none.
  for (let late = false; !late; ) {
    late = elapsed() > KILL_LIMIT_MS;
    members = membersOf(tree, await listProcesses(), { seen: members, abandoned });
    if (members.length === 0) return;
    const patient = elapsed() < GRACE_MS;
    const pids = members.map((member) => member.pid);
    signalAll(pids, patient ? 'SIGTERM' : 'SIGKILL');
    // A suspended process handles no signal.
    if (patient) signalAll(pids, 'SIGCONT');
    let pauseMs = 2;
    do {
      await sleep(Math.min((pauseMs *= 2), 50));
    } while (patient && elapsed() < GRACE_MS && (await listProcesses(pids)).length > 0);
  }
}

export async function endWindowsOrphans(tree: TreeNote, aliveAt: number): Promise<void> {
  const orphans = tree.root ? orphansOf(tree, await listProcesses(), aliveAt) : [];
  if (orphans.length > 0) taskkill(orphans.map(({ pid }) => pid));
}

/**
 * Ends living processes with their descendants, and says whether it could. It blocks on purpose: until the event loop
 * turns, Node keeps its handle to a child, and Windows cannot give that child's pid to a stranger.
 */
export function taskkill(pids: readonly number[]): boolean {
  const args = [...pids.flatMap((pid) => ['/pid', String(pid)]), '/T', '/F'];
  return (
    spawnSync(windowsProgram('taskkill.exe'), args, { stdio: 'ignore', windowsHide: true, timeout: 30_000 }).status ===
    0
  );
}

export async function removePrivateDir({ dir }: TreeNote): Promise<void> {
  if (dir) await rm(dir, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
}

export function signalAll(pids: readonly number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has just gone.
    }
  }
}
