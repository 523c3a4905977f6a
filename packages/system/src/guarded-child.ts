/** On Linux and macOS the host starts a tree itself, and tells the watchdog how to find it. */
import type { ChildProcess } from 'node:child_process';
import { startChild, type TreeSpec } from './child.ts';
import { signalAll } from './end-tree.ts';
import { listProcesses, type ProcessRow } from './process-table.ts';
import { suspendWithHost } from './suspension.ts';
import { membersOf, type TreeNote } from './tree-members.ts';
import { startWatchdog, tell, watchdogProgram } from './watchdog.ts';

// A shell waits in a fortieth of Node's memory, and starts Node only if there is something to end.
const WAIT_IN_SHELL = `trees='[]'
while IFS= read -r line; do trees=$line; done
[ "$trees" = '[]' ] || printf '%s\\n' "$trees" | "$@"`;

/** A directory is guarded before its tree starts. Both have the same key, so the tree's note replaces the other. */
const trees = new Map<string, TreeNote>();
let watchdog: ChildProcess | undefined;

export function startGuarded(spec: TreeSpec, planned: TreeNote) {
  guard(planned);
  const child = startChild(spec, planned);
  guard(child.note);
  const leave = suspendWithHost(() => suspend(child.note));
  async function end(): Promise<void> {
    await child.end();
    leave();
    release(keyOf(planned));
  }
  return { child: { ...child, end }, pids: [child.note.root?.pid, watchdog?.pid] };
}

const keyOf = ({ dir, marker }: TreeNote) => dir ?? marker;

export function guard(tree: TreeNote): void {
  trees.set(keyOf(tree), tree);
  tellWatchdog();
}

export function release(key: string): void {
  trees.delete(key);
  if (watchdog) tellWatchdog();
}

function tellWatchdog(): void {
  const args = ['-c', WAIT_IN_SHELL, 'gangway-watchdog', process.execPath, watchdogProgram(), 'end'];
  watchdog ??= startWatchdog('/bin/sh', args, 'ignore')
    .on('error', () => {
      watchdog = undefined;
    })
    .on('exit', (_code, signal) => {
      watchdog = undefined;
      if (signal && trees.size > 0) tellWatchdog();
    });
  tell(watchdog, [...trees.values()]);
}

/** Returns the function that resumes the tree. */
async function suspend(tree: TreeNote): Promise<() => void> {
  const stopped: ProcessRow[] = [];
  // A process can start another just before it is stopped.
  for (let round = 0; round < 10; round++) {
    const members = membersOf(tree, await listProcesses().catch(() => []), { seen: stopped });
    const running = members.filter((member) => !stopped.some(({ pid }) => pid === member.pid));
    if (running.length === 0) break;
    signalAll(pidsOf(running), 'SIGSTOP');
    stopped.push(...running);
  }
  return () => {
    // Hours may have passed, so only those that are still the same processes.
    const isSame = (row: ProcessRow) => stopped.some(({ pid, start }) => pid === row.pid && start === row.start);
    void listProcesses(pidsOf(stopped))
      .then(
        (rows) => rows.filter(isSame),
        () => stopped,
      )
      .then((rows) => signalAll(pidsOf(rows).reverse(), 'SIGCONT'));
  };
}

const pidsOf = (rows: readonly ProcessRow[]) => rows.map(({ pid }) => pid);
