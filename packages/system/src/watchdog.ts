/**
 * agy finishes its turn when its stdin closes, so a host that is killed would leave it editing files.
 * One small process holds a pipe from the host, and ends the host's trees when that pipe closes.
 */
import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { extname, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TreeNote } from './end-tree.ts';

// A shell waits in a fortieth of Node's memory, and starts Node only if there is something to end.
const WAIT_IN_SHELL = `trees='[]'
while IFS= read -r line; do trees=$line; done
[ "$trees" = '[]' ] || printf '%s\\n' "$trees" | "$@"`;

const trees = new Map<string, TreeNote>();
let watchdog: ChildProcess | undefined;

export function watchdogCommand(platform: NodeJS.Platform, node: string, program: string): [string, string[]] {
  return platform === 'win32'
    ? [node, [program]]
    : ['/bin/sh', ['-c', WAIT_IN_SHELL, 'gangway-watchdog', node, program]];
}

/** Returns the watchdog's pid. It lives until the last of these trees has gone. */
export function guardTree(tree: TreeNote): number | undefined {
  trees.set(tree.marker, tree);
  return tellWatchdog();
}

export function forgetTree({ marker }: TreeNote): void {
  trees.delete(marker);
  if (watchdog) tellWatchdog();
}

function tellWatchdog(): number | undefined {
  watchdog ??= startWatchdog();
  // ASCII only, since a shell may read bytes by its locale.
  const line = JSON.stringify([...trees.values()]).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  watchdog.stdin?.write(`${line}\n`);
  return watchdog.pid;
}

function startWatchdog(): ChildProcess {
  const program = fileURLToPath(new URL(`watchdog-main${extname(import.meta.url)}`, import.meta.url));
  const child = spawn(...watchdogCommand(process.platform, process.execPath, program), {
    cwd: parse(process.execPath).root,
    // Inside a desktop app, process.execPath is Electron.
    env: { ELECTRON_RUN_AS_NODE: '1', SystemRoot: process.env.SystemRoot },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  child.on('error', () => {
    watchdog = undefined;
  });
  child.on('exit', (_code, signal) => {
    watchdog = undefined;
    if (signal && trees.size > 0) tellWatchdog();
  });
  child.stdin?.on('error', () => {});
  (child.stdin as Socket | undefined)?.unref();
  child.unref();
  return child;
}
