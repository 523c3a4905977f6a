import { classifyReport, type Failure } from '@dsh-gangway/failure-classifier';
import { parseReport } from '@dsh-gangway/stream-json';
import { runCommand } from '@dsh-gangway/system';
import type { Agy } from './agy.ts';
import { settingsArguments } from './command-line.ts';
import { agyEnvironment } from './environment.ts';
import { createPrivateDir } from './private-dir.ts';
import { readAgySettings } from './settings.ts';
import { signInSettings } from './sign-in.ts';

export interface ReportOptions {
  /** Default: `agyEnvironment()`. */
  readonly env?: NodeJS.ProcessEnv;
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

export type Report<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly failure: Failure };

const CANCELLED = { ok: false, failure: { kind: 'cancelled', message: 'The request was cancelled.' } } as const;

/** Runs a command that agy answers itself, in JSON and at no token cost, and returns its name and data. */
export async function runReport(
  agy: Agy,
  args: readonly string[],
  { env = agyEnvironment(), timeoutMs = 45_000, signal }: ReportOptions = {},
): Promise<Report<{ readonly name: string; readonly data: unknown }>> {
  if (signal?.aborted) return CANCELLED;
  let settings: object;
  try {
    settings = signInSettings(agy, env, readAgySettings(env));
  } catch (error) {
    return { ok: false, failure: { kind: 'invalid-request', message: (error as Error).message } };
  }
  // An empty directory, since starting agy can run the hooks of the one that it is in.
  const dir = createPrivateDir();
  const outcome = await runCommand({
    command: agy.path,
    args: [...settingsArguments(dir, settings), ...args],
    cwd: dir,
    dir,
    env,
    timeoutMs,
    signal,
    maxBytes: 1 << 20,
  });
  const result = parseReport(outcome.stdout);
  const failure = classifyReport({ ...outcome, result, now: Date.now() });
  if (!failure && result?.command) return { ok: true, value: result.command };
  if (outcome.stopped === 'cancelled') return CANCELLED;
  const silent: Failure = { kind: 'timeout', message: `agy gave no answer in ${timeoutMs / 1000} seconds; try again.` };
  return { ok: false, failure: outcome.stopped || !failure ? silent : failure };
}
