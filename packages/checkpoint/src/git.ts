import { spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { closeAtEnd, endInput, findProgram, hasCode } from '@dsh-gangway/system';
import { CheckpointUnavailableError } from './errors.ts';

export interface GitOptions {
  readonly cwd: string;
  readonly signal?: AbortSignal | undefined;
  /** Lets Git read the user's configuration, for the sake of their ignore rules. */
  readonly userConfig?: boolean;
  readonly env?: NodeJS.ProcessEnv | undefined;
}

export interface GitProcess {
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** Rejects unless Git exits with 0. */
  readonly finished: Promise<void>;
  /** Ends Git if it still runs, and waits until it has. */
  stop(): Promise<void>;
}

const CONFIG_LOCATION = /^GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$/i;
const NO_CONFIG = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' };
// Reading an index can start a file monitor or, in a partial clone, a fetch. Both would run configured commands.
const NO_COMMANDS = ['-c', 'core.fsmonitor=', '-c', 'core.hooksPath=/dev/null'];
// Git for Windows otherwise passes over a path of more than 260 characters.
const LONG_PATHS = ['-c', 'core.longpaths=true'];
const NO_FETCH = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };
const COMMAND_LINE_CHARS = 24_000; // Windows allows 32,767.

export function startGit(args: readonly string[], options: GitOptions): GitProcess {
  const { cwd, signal } = options;
  // Its own process group keeps a terminal's Ctrl-C from the checkpoint that reports the cancelled run.
  const detached = process.platform !== 'win32';
  const program = findProgram('git');
  if (program === undefined) throw gitMissing();
  const child = spawn(program, [...NO_COMMANDS, ...LONG_PATHS, ...args], {
    cwd,
    env: gitEnv(options),
    detached,
    windowsHide: true,
  });
  const kill = () => void child.kill('SIGKILL');
  signal?.addEventListener('abort', kill);
  if (signal?.aborted) kill();

  let stderr = '';
  const finished = new Promise<void>((resolve, reject) => {
    child.on('error', (error) => reject(hasCode(error, 'ENOENT', 'EACCES') ? gitMissing() : error));
    child.on('close', (code, killedBy) => {
      signal?.removeEventListener('abort', kill);
      if (code === 0) resolve();
      else reject(signal?.aborted ? signal.reason : gitFailure(stderr, killedBy ?? code));
    });
  });
  const settled = finished.catch(() => {}); // Callers await `finished` only once they are done with the pipes.
  // Out of file handles, Node gives the child no pipes at all.
  if (!child.stdin) throw new Error('git could not be started, because too many files are open');
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-2000);
  });
  child.stdin.on('error', () => {}); // A broken pipe means that Git died, and its exit tells why.
  const stop = () => {
    kill();
    child.stdout.destroy();
    return settled;
  };
  return { stdin: child.stdin, stdout: closeAtEnd(child.stdout), finished, stop };
}

export async function runGit(
  args: readonly string[],
  options: GitOptions,
  input: string | Buffer = '',
): Promise<Buffer> {
  return outputOf(startGit(args, options), input);
}

/** Must be called as soon as Git has started: Node discards what an exited child wrote to an unread pipe. */
export async function outputOf(git: GitProcess, input: string | Buffer = ''): Promise<Buffer> {
  endInput(git.stdin, input);
  const [output] = await Promise.all([buffer(git.stdout), git.finished]);
  return output;
}

export function linesOf(output: Buffer): string[] {
  return output.toString().split('\n').slice(0, -1);
}

/** Splits the items so that each batch fits a command line. */
export function* batchesOf<T>(items: readonly T[], argumentOf: (item: T) => string): Generator<T[]> {
  let batch: T[] = [];
  let chars = 0;
  for (const item of items) {
    batch.push(item);
    chars += argumentOf(item).length + 1;
    if (chars < COMMAND_LINE_CHARS) continue;
    yield batch;
    batch = [];
    chars = 0;
  }
  if (batch.length > 0) yield batch;
}

function gitEnv({ cwd, userConfig, env }: GitOptions): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^GIT_/i.test(name) || (userConfig && CONFIG_LOCATION.test(name)),
  );
  const isolation = userConfig ? {} : { ...NO_CONFIG, HOME: cwd, XDG_CONFIG_HOME: cwd };
  return { ...Object.fromEntries(kept), ...isolation, ...NO_FETCH, GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C', ...env };
}

function gitMissing(): Error {
  return new CheckpointUnavailableError('Checkpoints need the git program; install Git and put it on PATH.');
}

function gitFailure(stderr: string, ending: string | number | null): Error {
  // Without Apple's developer tools, macOS has a `git` that only offers to install them.
  if (/^(xcode-select|xcrun):|Xcode.* license/m.test(stderr)) return gitMissing();
  const reason = /^(?:fatal|error): (.*)/m.exec(stderr)?.[1] ?? stderr.trim();
  const error = new Error(reason ? `git: ${reason}` : `git ended with ${ending}`);
  return Object.assign(error, { exitCode: typeof ending === 'number' ? ending : undefined });
}
