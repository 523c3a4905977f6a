/**
 * agy finishes its turn when its stdin closes, so a host that is killed would leave it editing files.
 * One small process, the watchdog, holds a pipe from the host, and ends the host's trees when that pipe closes.
 */
import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { extname, parse } from 'node:path';
import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';

export const watchdogProgram = () =>
  fileURLToPath(new URL(`watchdog-main${extname(import.meta.url)}`, import.meta.url));

/** It never keeps the host from exiting. */
export function startWatchdog(command: string, args: string[], stdout: 'pipe' | 'ignore'): ChildProcess {
  const child = spawn(command, args, {
    cwd: parse(process.execPath).root,
    // PowerShell starts slowly without the user's variables. Inside a desktop app, process.execPath is Electron.
    env: { ...(process.platform === 'win32' && process.env), NODE_OPTIONS: '', ELECTRON_RUN_AS_NODE: '1' },
    stdio: ['pipe', stdout, 'ignore'],
    detached: true,
    windowsHide: true,
  });
  for (const pipe of [child.stdin, child.stdout]) (pipe as Socket | null)?.on('error', () => {}).unref();
  child.unref();
  return child;
}

export function tell({ stdin }: ChildProcess, message: unknown): void {
  // ASCII only, since a shell may read bytes by its locale.
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  stdin?.write(`${JSON.stringify(message).replace(/[^ -~]/g, escape)}\n`);
}

/** One message to a line. Resolves when the other side has gone. */
export function onMessage<Message>(input: Readable, handle: (message: Message) => void): Promise<void> {
  let rest = '';
  input.setEncoding('utf8').on('data', (text: string) => {
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    // The other side can die in the middle of a line.
    rest = lines.pop() ?? '';
    for (const line of lines) handle(JSON.parse(line));
  });
  return finished(input, { writable: false }).catch(() => {});
}
