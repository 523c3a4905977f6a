/** Which agy is installed, and what it can do. */
import { tmpdir } from 'node:os';
import { redact } from '@dsh-gangway/failure-classifier';
import { runCommand } from '@dsh-gangway/system';
import { agyEnvironment } from './environment.ts';
import { AgyUnavailableError } from './errors.ts';
import { locateAgy } from './locate.ts';

export interface Agy {
  readonly path: string;
  /** Changes when the program is replaced. */
  readonly stamp: string;
  /** As `agy --version` prints it; empty if that held no number. */
  readonly version: string;
}

export interface FindOptions {
  /** A full path, or a name to look for in place of `agy`. */
  readonly command?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Remembers the version between processes, which saves starting agy to ask. */
  readonly cache?: { read(): Agy | undefined; write(agy: Agy): void };
}

const FIRST_VERSION_WITH = {
  residentMode: '1.1.15',
  gateway: '1.2.15',
  /** They need `--settings`, as do the sandbox and a key for one run. */
  denyRules: '1.4.10',
  /** In an added directory, without a prompt to trust it. */
  hooks: '1.5.4',
  usageCommand: '1.5.22',
};

const VERSION_TIMEOUT_MS = 30_000;
let lastFound: { stamp: string; agy: Promise<Agy> } | undefined;

/** Cheap after the first call, and notices an update. Throws AgyUnavailableError. */
export async function findAgy({ command, env = process.env, cache }: FindOptions = {}): Promise<Agy> {
  const located = locateAgy(command, env);
  if (lastFound?.stamp !== located.stamp) {
    const cached = cache?.read();
    const agy = cached?.stamp === located.stamp ? Promise.resolve(cached) : askVersion(located, env, cache);
    lastFound = { stamp: located.stamp, agy };
    agy.catch(() => {
      lastFound = undefined;
    });
  }
  const agy = await lastFound.agy;
  requireFeature(agy, 'residentMode', 'Gangway');
  return agy;
}

/** An unknown version counts as new, since agy refuses a flag that it does not know. It would ignore a hook. */
export function supports({ version }: Agy, feature: keyof typeof FIRST_VERSION_WITH): boolean {
  if (version === '') return feature !== 'hooks';
  const own = version.split('.').map(Number);
  const differences = FIRST_VERSION_WITH[feature].split('.').map((part, index) => (own[index] ?? 0) - Number(part));
  return (differences.find((difference) => difference !== 0) ?? 0) >= 0;
}

export function requireFeature(agy: Agy, feature: keyof typeof FIRST_VERSION_WITH, use: string): void {
  if (supports(agy, feature)) return;
  const needs = `${use} needs agy ${FIRST_VERSION_WITH[feature]} or later, and this is ${agy.version}`;
  throw new AgyUnavailableError('AGY_TOO_OLD', `${needs}; run "agy update".`);
}

async function askVersion(
  located: Omit<Agy, 'version'>,
  env: NodeJS.ProcessEnv,
  cache: FindOptions['cache'],
): Promise<Agy> {
  const { stdout, stderr, exitCode, error } = await runCommand({
    command: located.path,
    args: ['--version'],
    cwd: tmpdir(),
    env: agyEnvironment(env),
    timeoutMs: VERSION_TIMEOUT_MS,
    maxBytes: 4096,
  });
  if (exitCode !== 0) {
    const reason =
      error?.message ?? (redact(stderr).trim().split('\n').at(-1)?.slice(0, 300) || `exit code ${exitCode}`);
    const failed = `"${located.path} --version" failed (${reason})`;
    throw new AgyUnavailableError('AGY_BROKEN', `${failed}; install agy again, or set agyPath to one that works.`);
  }
  // agy prints the bare number. A wrapper may print the version of something else around it.
  const [version = ''] = /^\d+\.\d+\.\d+/m.exec(stdout) ?? /\d+\.\d+\.\d+/.exec(stdout) ?? [];
  const agy = { ...located, version };
  cache?.write(agy);
  return agy;
}
