import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { endTree, TREE_VARIABLE, type TreeNote } from './end-tree.ts';
import { forgetTree, guardTree } from './watchdog.ts';

export interface TreeSpec {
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

/** A child and all its descendants, which end together, and at the latest when this process does. */
export interface ProcessTree {
  /** The child, then the watchdog. After this process's death the tree is gone once both are. */
  readonly pids: readonly number[];
  /** The child has exited and its output has been read. A descendant that holds the pipes cannot delay this. */
  readonly exited: Promise<Exit>;
  write(text: string): void;
  /** An idle tree must not keep its host from exiting. */
  keepHostAlive(keep: boolean): void;
  end(): Promise<void>;
}

const DRAIN_MS = 100;

export function startTree({
  command,
  args = [],
  shell,
  cwd,
  env,
  stdin,
  dir,
  onStdout,
  onStderr,
}: TreeSpec): ProcessTree {
  let note: TreeNote = { marker: randomUUID(), dir };
  guardTree(note);
  const child = spawn(command, args, {
    cwd,
    shell,
    env: { ...env, PWD: cwd, [TREE_VARIABLE]: note.marker },
    stdio: [stdin, 'pipe', 'pipe'],
    // A group of its own, which the terminal's Ctrl-C does not reach. On Windows it would open a console.
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  note = { ...note, pid: child.pid };
  const watchdogPid = guardTree(note);

  const pipes = [child.stdin, child.stdout, child.stderr].filter(Boolean) as Socket[];
  // EPIPE after an early exit says less than the program's own output does.
  for (const pipe of pipes) pipe.on('error', () => {});
  child.stdout?.on('data', onStdout);
  child.stderr?.on('data', onStderr);

  const closed = new Promise((resolve) => child.on('close', resolve));
  const drained = () => Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false }).then(() => nextTurn())]);
  const exited = new Promise<Exit>((resolve) => {
    child.on('error', (error) => resolve({ exitCode: null, signal: null, error }));
    child.on('exit', (exitCode, signal) => void drained().then(() => resolve({ exitCode, signal })));
  });

  function keepHostAlive(keep: boolean): void {
    for (const handle of [child, ...pipes]) handle[keep ? 'ref' : 'unref']();
  }

  async function end(): Promise<void> {
    keepHostAlive(true);
    child.stdin?.end();
    const gone = child.exitCode !== null || child.signalCode !== null;
    // Windows hands a pid out again at once, and has no group that would hold it.
    await endTree(gone && process.platform === 'win32' ? { ...note, pid: undefined } : note).catch(() =>
      child.kill('SIGKILL'),
    );
    await exited;
    for (const pipe of pipes) pipe.destroy();
    forgetTree(note);
  }

  let ending: Promise<void> | undefined;
  return {
    pids: [child.pid, watchdogPid].filter((pid) => pid !== undefined),
    exited,
    write: (text) => void child.stdin?.write(text),
    keepHostAlive,
    end: () => (ending ??= end()),
  };
}
