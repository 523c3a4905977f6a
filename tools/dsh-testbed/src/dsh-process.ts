/** One run of the `dsh` command. */
import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const dshBin = join(dirname(createRequire(import.meta.url).resolve('@deepseek-ai/dsh/package.json')), 'lib/bin.js');

export type Env = Readonly<Record<string, string | undefined>>;

export interface Exit {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface DshProcess {
  readonly pid: number;
  readonly exited: Promise<Exit>;
  isRunning(): boolean;
  /** Both outputs so far. */
  output(): string;
  end(signal: NodeJS.Signals): Promise<Exit>;
}

const STOP_GRACE_MS = 15_000;

export function spawnDsh(nodeArgs: readonly string[], args: readonly string[], cwd: string, env: Env): DshProcess {
  const child = spawn(process.execPath, [...nodeArgs, dshBin, ...args], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      printed[name] += text;
    });
  }
  const killOnExit = () => child.kill('SIGKILL');
  process.once('exit', killOnExit);
  const exited = new Promise<Exit>((resolve) => {
    child.on('error', (error) => {
      printed.stderr += error.message;
    });
    child.on('close', (code) => {
      process.off('exit', killOnExit);
      resolve({ code, ...printed });
    });
  });
  return {
    pid: child.pid ?? -1,
    exited,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    output: () => printed.stdout + printed.stderr,
    end(signal) {
      child.kill(signal);
      const force = setTimeout(killOnExit, STOP_GRACE_MS);
      return exited.finally(() => clearTimeout(force));
    },
  };
}
