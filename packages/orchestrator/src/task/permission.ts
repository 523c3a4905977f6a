/** What the caller's own sandbox lets a task do. Codex does not confine a server, so a task must not be a way out. */
import { basename } from 'node:path';
import type { DshHost } from '@dsh-gangway/dsh-host';
import { accessTo, limitsInside, type Sandbox } from '@dsh-gangway/mcp-kit/sandbox';
import { Refusal } from '../refusal.ts';
import type { TaskRecord, WorkspaceMode } from './records.ts';
import { type Confinement, isConfined, ownConfinement, requireSandboxedPreset } from './sandbox.ts';

/** Codex keeps these read-only in every directory that it may write. DSH's sandbox cannot make such an exception. */
const ALWAYS_PROTECTED = new Set(['.git', '.agents', '.codex', '.aws']);

export const isRestricted = (sandbox: Sandbox) => 'rules' in sandbox;

export function notPermitted(sandbox: Sandbox, cwd: string, message: string): Refusal {
  return new Refusal('not_permitted', message, { sandbox: sandbox.mode, cwd });
}

function mayWrite(sandbox: Sandbox, cwd: string): boolean {
  const hasOwnLimits = limitsInside(sandbox, cwd).some(({ path }) => !ALWAYS_PROTECTED.has(basename(path)));
  return accessTo(sandbox, cwd) === 'write' && !hasOwnLimits;
}

function hidesFiles(sandbox: Sandbox): boolean {
  if (!isRestricted(sandbox)) return false;
  const { elsewhere, rules, deniedGlobs } = sandbox;
  return elsewhere === 'none' || deniedGlobs.length > 0 || rules.some(({ access }) => access === 'none');
}

/** The mode that was asked for, or else the widest that the caller has in that directory. */
export function permittedMode(sandbox: Sandbox, cwd: string, wanted: WorkspaceMode | undefined): WorkspaceMode {
  if (hidesFiles(sandbox)) {
    const why = 'Your sandbox hides some files from you, and DSH cannot be kept from reading them.';
    throw notPermitted(sandbox, cwd, `${why} The user can give DSH this work in DSH Web.`);
  }
  if (mayWrite(sandbox, cwd)) return wanted ?? 'exclusive-write';
  if (wanted !== 'exclusive-write') return 'read-only';
  const why = `Your sandbox does not let you write all of ${cwd}, so a task may not.`;
  throw notPermitted(sandbox, cwd, `${why} Use a read-only task, or ask the user to let you write there.`);
}

/** For a diff, which shows the content of any file that changed. */
export function requireReadable(sandbox: Sandbox, [cwd = '']: readonly string[]): void {
  if (hidesFiles(sandbox))
    throw notPermitted(
      sandbox,
      cwd,
      'Your sandbox hides some files from you. The user can run "gangway diff" or "gangway undo".',
    );
}

/** For an undo. A tree can reach beyond the directory of its task, and so can the files. */
export function requireWritable(sandbox: Sandbox, dirs: readonly string[], files: readonly string[]): void {
  const barred = [...dirs, ...files].find((path) => accessTo(sandbox, path) !== 'write');
  if (barred)
    throw notPermitted(
      sandbox,
      dirs[0] ?? '',
      `Your sandbox does not let you write ${barred}. The user can run "gangway undo".`,
    );
}

/** The sandbox that a new task's session must have. */
export function confinementFor(sandbox: Sandbox, mode: WorkspaceMode): Confinement | undefined {
  return ownConfinement({ mode }) ?? (isRestricted(sandbox) ? 'workspace-write' : undefined);
}

/** Before anything that sets an existing task to work. Narrowing it now would not bind the subagents that it has. */
export async function requirePermitted(sandbox: Sandbox, host: DshHost, task: TaskRecord): Promise<void> {
  const { cwd, sessionId } = task;
  if (permittedMode(sandbox, cwd, task.mode) === 'read-only' || !isRestricted(sandbox)) return;
  const remedy = 'Start a new task with dsh_delegate.';
  const preset = task.preset ?? (await host.listSessions()).find((row) => row.sessionId === sessionId)?.agentPreset;
  requireSandboxedPreset(preset, 'workspace-write', remedy);
  if (await isConfined(host, sessionId, 'workspace-write')) return;
  throw notPermitted(sandbox, cwd, `The task's session has more access than your sandbox gives you. ${remedy}`);
}
