import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { scratchDir, scratchEnv } from '@dsh-gangway/test-kit';
import { onTestFinished } from 'vitest';

export const WINDOWS = process.platform === 'win32';
export const limits = () => ({ cwd: scratchDir('a 目录'), env: scratchEnv(), timeoutMs: 60_000, maxBytes: 4000 });

/** Like agy with a command in the background: it prints both pids, and exits at the end of its input. */
export const AGENT = `const idle = ['-e', 'setTimeout(() => {}, 100000)'];
  const child = require('child_process').spawn(process.execPath, idle, { detached: true, stdio: 'ignore' });
  child.unref();
  console.log(JSON.stringify([process.pid, child.pid]));
  process.stdin.resume();`;

/** The command line of a Node that has this package as `system`, and `startAgent`. */
export function hostCommand(code) {
  const program = `import * as system from '${new URL('../src/index.ts', import.meta.url).href}';
    const startAgent = (from = system, platform) => new Promise((resolve) => {
      const tree = from.startTree({ command: process.execPath, args: ['-e', ${JSON.stringify(AGENT)}], cwd: '/',
        env: process.env, stdin: 'pipe', onStderr() {}, onStdout: (line) => resolve({ tree, pids: JSON.parse(line) }) }, platform);
    });
    const say = (value) => console.log(JSON.stringify(value));
    ${code}`;
  return [process.execPath, '--input-type=module', '-e', program];
}

export function start([command, ...args], options = {}) {
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'], ...options });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, hear: () => once(child.stdout, 'data').then(([data]) => JSON.parse(data)) };
}
