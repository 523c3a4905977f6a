/** Runs a command line that a person or a model wrote, such as the check of a run. */
import { basename } from 'node:path';
import type { Exit } from './child.ts';
import { closedToCmd, environmentForCmd, isUnknownToCmd, misreadByCmd } from './cmd.ts';
import { type CommandOutcome, type CommandSpec, runCommand } from './command.ts';
import { findProgram, windowsProgram } from './programs.ts';

export interface Shell {
  readonly name: 'bash' | 'sh' | 'cmd.exe';
  readonly path: string;
}

export interface ShellSpec extends Omit<CommandSpec, 'command' | 'args' | 'shell' | 'dir' | 'mergeOutput'> {
  readonly line: string;
  /** A program with its arguments that is to start the shell, such as a sandbox. Not on Windows. */
  readonly launcher?: readonly string[];
}

export interface ShellOutcome extends Omit<Exit, 'error'>, Pick<CommandOutcome, 'stopped'> {
  /** The end of both streams. */
  readonly output: string;
  /** The line itself is at fault, so no change to the project would make it pass. `output` says more. */
  readonly couldNotRun?: 'not-found' | 'syntax' | 'no-shell';
}

/** The shell starts its own messages with this name, in every language. That tells them from a program's. */
const OWN_NAME = 'gangway-shell';
/** A missing `./test.sh` is left out: the work may have been to write it. */
const NOT_FOUND = new RegExp(`${OWN_NAME}: [^/\\n]*$`, 'm');
const SYNTAX = new RegExp(`${OWN_NAME}: (-c: |\\d+: Syntax error)`);

/** It costs a few stat calls. On Windows it is never Git's bash, whose descendants cannot be found and ended. */
export function findShell(env: NodeJS.ProcessEnv = process.env): Shell {
  if (process.platform === 'win32') return { name: 'cmd.exe', path: windowsProgram('cmd.exe') };
  const path = findProgram('bash', { env, alsoIn: ['/bin', '/usr/bin'] }) ?? '/bin/sh';
  return { name: basename(path) as Shell['name'], path };
}

/** One sentence with the remedy, if this machine's shell would take the line to mean something else than it says. */
export function refuseShellLine(line: string, { cwd, env }: Pick<ShellSpec, 'cwd' | 'env'>): string | undefined {
  return findShell(env).name === 'cmd.exe' ? (closedToCmd(cwd) ?? misreadByCmd(line)) : undefined;
}

export async function runShell(
  { line, launcher = [], ...spec }: ShellSpec,
  shell = findShell(spec.env),
): Promise<ShellOutcome> {
  const refusal = refuseShellLine(line, spec);
  if (refusal) return { exitCode: null, signal: null, output: refusal, couldNotRun: 'syntax' };
  // Without --norc, a bash that believes sshd started it reads ~/.bashrc.
  const flags = shell.name === 'bash' ? ['--norc', '-c'] : ['-c'];
  const [command, ...args] = [...launcher, shell.path, ...flags, '--', line, OWN_NAME];
  const start =
    shell.name === 'cmd.exe'
      ? { command: line.trim(), shell: true, env: environmentForCmd(spec.env) }
      : { command, args };
  const {
    stdout: output,
    exitCode,
    signal,
    stopped,
    error,
  } = await runCommand({ ...spec, ...start, mergeOutput: true });
  if (error) return { exitCode, signal, output: error.message, couldNotRun: 'no-shell' };
  const outcome = { exitCode, signal, stopped, output };
  if (!exitCode || stopped) return outcome;
  if (shell.name === 'cmd.exe' ? isUnknownToCmd(line, output, spec) : exitCode === 127 && NOT_FOUND.test(output)) {
    return { ...outcome, couldNotRun: 'not-found' };
  }
  return exitCode <= 2 && SYNTAX.test(output) ? { ...outcome, couldNotRun: 'syntax' } : outcome;
}
