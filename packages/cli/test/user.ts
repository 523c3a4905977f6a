/** A user with a scratch home, a project and a simulated agy, who runs the built command. */
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { installSim } from '@dsh-gangway/agy-sim';
import { scratchDir, scratchEnv, writeFiles } from '@dsh-gangway/test-kit';

export const bin = join(import.meta.dirname, '../dist/bin.js');

export interface Invocation {
  readonly input?: string | Uint8Array;
  readonly env?: Record<string, string | undefined>;
  readonly cwd?: string;
}

export function launch(command: string, args: readonly string[], { input, env, cwd }: Invocation) {
  const child = spawn(command, args, { cwd, env, detached: process.platform !== 'win32' });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text: string) => (printed[name] += text));
  child.stdin.on('error', () => {});
  if (input !== undefined) child.stdin.end(input);
  const ended = new Promise<typeof printed & { code: number | null }>((resolve, reject) =>
    child.on('error', reject).on('close', (code) => resolve({ code, ...printed })),
  );
  return { child, printed, ended };
}

export function createUser(files: Record<string, string | Uint8Array> = {}) {
  const home = scratchDir('home');
  const project = writeFiles(scratchDir('项目 one'), files);
  const sim = installSim({ home });
  const env: Record<string, string | undefined> = {
    ...scratchEnv(home),
    GANGWAY_AGY_PATH: sim.path,
    GANGWAY_SIGN_IN: 'enterprise',
  };
  const within = (how: Invocation) => ({ cwd: project, ...how, env: { ...env, ...how.env } });
  const start = (args: readonly string[], how: Invocation = {}) =>
    launch(process.execPath, [bin, ...args], within(how));
  const gangway = (args: readonly string[], how: Invocation = {}) => start(args, { input: '', ...how }).ended;
  return {
    home,
    project,
    sim,
    env,
    start,
    gangway,
    json: async (args: readonly string[], how?: Invocation) =>
      JSON.parse((await gangway([...args, '--json'], how)).stdout),
    read: (path: string) => readFileSync(resolve(project, path), 'utf8'),
    /** On a real pseudo-terminal, through util-linux's `script`. What is written to the child's stdin is typed. */
    terminal: (args: readonly string[], how: Invocation = {}) => {
      const line = [process.execPath, bin, ...args].map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
      const sized = `stty cols 120 rows 50; exec ${line}`;
      return launch(
        'script',
        ['-qec', sized, '/dev/null'],
        within({ ...how, env: { TERM: 'xterm-256color', ...how.env } }),
      );
    },
  };
}

export const hasTerminal = process.platform === 'linux';
