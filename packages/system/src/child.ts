/** A child of this very process, with its descendants. Nothing here guards against this process's own death. */
import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { basename } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { endPosixTree, endWindowsOrphans, removePrivateDir, signalAll, taskkill } from './end-tree.ts';
import { identify } from './identity.ts';
import { closeAtEnd } from './pipes.ts';
import { findProgram, windowsProgram } from './programs.ts';
import { TREE_VARIABLE, type TreeNote } from './tree-members.ts';

export interface TreeSpec {
  /** A path, or a name to find on the PATH of `env`. */
  readonly command: string;
  readonly args?: readonly string[];
  /** Runs `command` through the system's shell. */
  readonly shell?: boolean;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly stdin: 'pipe' | 'ignore';
  /** A private directory to remove once the tree has gone. */
  readonly dir?: string;
  readonly onStdout: (chunk: Buffer) => void;
  readonly onStderr: (chunk: Buffer) => void;
}

export interface Exit {
  readonly exitCode: number | null;
  readonly signal: NodeJS.Signals | null;
  /** Why the program could not be started. */
  readonly error?: Error;
}

export interface Child {
  readonly note: TreeNote;
  /** The child has exited and its output has been read. A descendant that holds the pipes cannot delay this. */
  readonly exited: Promise<Exit>;
  readonly write: (text: string) => void;
  /** An idle tree must not keep its host from exiting. */
  readonly keepHostAlive: (keep: boolean) => void;
  readonly end: () => Promise<void>;
}

const WINDOWS = process.platform === 'win32';
const DRAIN_MS = 100;

export function startChild(spec: TreeSpec, planned: TreeNote): Child {
  let child: ChildProcess;
  try {
    child = spawnMarked(spec, planned.marker);
  } catch (error) {
    const exited = Promise.resolve({ exitCode: null, signal: null, error: error as Error });
    return { note: planned, exited, write() {}, keepHostAlive() {}, end: () => removePrivateDir(planned) };
  }
  const { pid } = child;
  const note = pid === undefined ? planned : { ...planned, root: identify(pid) };

  const pipes = [child.stdin, child.stdout, child.stderr].filter(Boolean) as Socket[];
  // EPIPE after an early exit says less than the program's own output does.
  for (const pipe of pipes) pipe.on('error', () => {});
  if (child.stdout) closeAtEnd(child.stdout).on('data', spec.onStdout);
  if (child.stderr) closeAtEnd(child.stderr).on('data', spec.onStderr);

  let exitedAt: number | undefined;
  const closed = new Promise((resolve) => child.on('close', resolve));
  const drained = () => Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false }).then(() => nextTurn())]);
  const exited = new Promise<Exit>((resolve) => {
    child.on('error', (error) => resolve({ exitCode: null, signal: null, error }));
    child.on('exit', (exitCode, signal) => {
      exitedAt = Date.now();
      void drained().then(() => resolve({ exitCode, signal }));
    });
  });

  function keepHostAlive(keep: boolean): void {
    for (const handle of [child, ...pipes]) handle[keep ? 'ref' : 'unref']();
  }

  async function endOnWindows(root: number): Promise<void> {
    // Its input stays open: at the end of that it would exit, and only a living root leads to its descendants.
    if (exitedAt === undefined && taskkill([root])) return;
    child.kill();
    await exited;
    const searched = endWindowsOrphans(note, exitedAt ?? 0).catch(() => {});
    // The search takes a second, and the watchdog finishes it in any case. Whatever cmd.exe leaves behind holds its
    // output open, so a command whose output has closed need not wait.
    if (spec.stdin === 'pipe' || !child.stdout?.closed || !child.stderr?.closed) await searched;
  }

  async function endOnPosix(root: number): Promise<void> {
    child.stdin?.end();
    // Without a process table, the group is all that can be reached.
    await endPosixTree(note).catch(() => signalAll([-root], 'SIGKILL'));
  }

  async function end(): Promise<void> {
    keepHostAlive(true);
    if (pid !== undefined) await (WINDOWS ? endOnWindows(pid) : endOnPosix(pid));
    await exited;
    for (const pipe of pipes) pipe.destroy();
    await removePrivateDir(note);
  }

  return { note, exited, write: (text) => void child.stdin?.write(text), keepHostAlive, end };
}

function spawnMarked({ command, args = [], shell, cwd, env, stdin }: TreeSpec, marker: string): ChildProcess {
  const program = shell || basename(command) !== command ? command : findProgram(command, { env });
  if (!program) throw Object.assign(new Error(`spawn ${command} ENOENT`), { code: 'ENOENT' });
  return spawn(program, args, {
    cwd,
    shell: shell && WINDOWS ? windowsProgram('cmd.exe') : shell,
    env: { ...env, PWD: cwd, [TREE_VARIABLE]: marker },
    stdio: [stdin, 'pipe', 'pipe'],
    // A group of its own, which the terminal's Ctrl-C does not reach. On Windows it would open a console.
    detached: !WINDOWS,
    windowsHide: true,
  });
}
