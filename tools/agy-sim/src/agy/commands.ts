/** Real commands. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { agyPath, appendLog } from '../state.ts';
import { home, since } from './context.ts';
import type { Turn } from './steps.ts';

const MAX_OUTPUT = 16_384;

/** Before 1.5 the current directory alone does not make a workspace, and work lands in a scratch folder. */
export function workingDir({ session }: Turn): string {
  if (session.flags.addDirs.length > 0 || since('1.5.0')) return process.cwd();
  mkdirSync(agyPath(home, 'scratch'), { recursive: true });
  return agyPath(home, 'scratch');
}

/** Like agy's, a command has a session of its own, so a signal to agy's process group does not reach it. */
export async function runCommand(turn: Turn, command: string, background: boolean): Promise<string> {
  const child = spawn(command, {
    cwd: workingDir(turn),
    shell: true,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  const pid = Number(child.pid);
  appendLog(home, 'children', { pid, parentPid: process.pid, kind: 'command' });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-MAX_OUTPUT);
    });
  }
  const kill = () => process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  turn.signal.addEventListener('abort', kill);
  child.once('exit', () => turn.signal.removeEventListener('abort', kill));
  if (background) return 'The command runs in the background.';
  // A descendant may keep the pipes open for ever.
  await Promise.race([once(child, 'close'), once(child, 'exit').then(() => sleep(200))]);
  return `Command exited with code ${child.exitCode}.\n\nCommand output:\n${output.replaceAll('\n', '\r\n')}`;
}
