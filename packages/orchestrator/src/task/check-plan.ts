/** A check is the caller's own command, so it may do no more than the caller. */
import type { Sandbox } from '@dsh-gangway/mcp-kit/sandbox';
import { findProgram, refuseShellLine, runShell } from '@dsh-gangway/system';
import { ArgumentError } from '@dsh-gangway/tool-kit';
import { Refusal } from '../refusal.ts';
import { isRestricted, notPermitted } from './permission.ts';
import type { TaskRecord } from './records.ts';

export interface CheckPlan {
  readonly command: string;
  /** Starts its shell inside the caller's sandbox. */
  readonly launcher?: readonly string[];
}

const TRIAL_MS = 20_000;

export async function planCheck(
  sandbox: Sandbox,
  { cwd, mode }: Pick<TaskRecord, 'cwd' | 'mode'>,
  command: string | undefined,
  env: NodeJS.ProcessEnv,
): Promise<CheckPlan | undefined> {
  if (!command) return undefined;
  if (mode === 'read-only')
    throw new ArgumentError('check', 'runs after edits, which a read-only task cannot make; leave it out.');
  const fault = refuseShellLine(command, { cwd, env });
  if (fault) throw new Refusal('invalid_input', fault, { parameter: 'check' });
  if (!isRestricted(sandbox)) return { command };

  const launcher = await codexSandbox(sandbox.state, cwd, env);
  if (launcher) return { command, launcher };
  const why = 'A check cannot be run inside your sandbox here. Leave it out, and run the command yourself.';
  throw notPermitted(sandbox, cwd, why);
}

/** It is tried first, so that a Codex that cannot do this is not taken for a failing check. */
async function codexSandbox(state: string | undefined, cwd: string, env: NodeJS.ProcessEnv) {
  const codex = findProgram('codex', { env });
  if (!state || !codex || process.platform === 'win32') return undefined;
  // Codex starts the command in its session's directory.
  const inDirectory = ['/bin/sh', '-c', 'cd "$0" && exec "$@"', cwd];
  const launcher = [codex, 'sandbox', '--sandbox-state-json', state, '--', ...inDirectory];
  const { exitCode } = await runShell({ line: 'true', launcher, cwd, env, timeoutMs: TRIAL_MS, maxBytes: 1000 });
  return exitCode === 0 ? launcher : undefined;
}
