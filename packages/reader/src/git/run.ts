/** Git, without any program that a repository's configuration names. */
import { execFile } from 'node:child_process';
import { endInput, findProgram } from '@dsh-gangway/system';
import { oneLine } from '@dsh-gangway/text';
import { ReaderError } from '../errors.ts';

/** Where Git runs. */
export interface Place {
  /** Paths are given and printed relative to this. */
  readonly dir: string;
  readonly gitDir: string;
  readonly workTree: string;
  /** Each as `name=value`. */
  readonly settings?: readonly string[];
  readonly signal?: AbortSignal;
}

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const TIMEOUT_MS = 30_000;

const SETTINGS = [
  'core.fsmonitor=',
  'core.hooksPath=/dev/null',
  'core.longpaths=true',
  'core.quotePath=false',
  'log.showSignature=false',
  'mailmap.file=',
];
// In a partial clone, a missing object would start a fetch, and with it a configured program.
const NO_FETCH = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };
/** The user's own configuration says what they ignore. */
const CONFIG_LOCATION = /^GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$/i;

/** Resolves to undefined if Git exits with 1, which is how it says "not found". */
export function runGit(place: Place, args: readonly string[]): Promise<string | undefined> {
  const { dir, gitDir, workTree, settings = [], signal } = place;
  const git = findProgram('git');
  if (!git)
    return Promise.reject(new ReaderError('GIT_FAILED', 'This needs the git program; install Git and put it on PATH.'));
  const global = [
    '--no-pager',
    '--literal-pathspecs',
    `--git-dir=${gitDir}`,
    `--work-tree=${workTree}`,
    ...[...SETTINGS, ...settings].flatMap((setting) => ['-c', setting]),
  ];
  const limits = { maxBuffer: MAX_OUTPUT_BYTES, timeout: TIMEOUT_MS, killSignal: 'SIGKILL', signal } as const;
  return new Promise((resolve, reject) => {
    const options = { cwd: dir, env: gitEnvironment(), windowsHide: true, ...limits };
    const child = execFile(git, [...global, ...args], options, (error, stdout, stderr) => {
      if (!error || error.code === 1) return resolve(error ? undefined : stdout);
      if (signal?.aborted) return reject(signal.reason);
      if (error.killed || error.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER')
        return reject(
          new ReaderError('TOO_LARGE', 'That is more than Git can give at once; name a smaller range or directory.'),
        );
      const reason = /^(?:fatal|error): (.*)/m.exec(stderr)?.[1] ?? error.message;
      reject(new ReaderError('GIT_FAILED', `Git failed: ${oneLine(reason, 300)}`));
    });
    endInput(child.stdin);
  });
}

/** The records of an output that `-z` separates. */
export async function gitRecords(place: Place, args: readonly string[]): Promise<string[]> {
  return (await runGit(place, args))?.split('\0').slice(0, -1) ?? [];
}

function gitEnvironment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name) || CONFIG_LOCATION.test(name));
  return { ...Object.fromEntries(inherited), ...NO_FETCH, GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
}
