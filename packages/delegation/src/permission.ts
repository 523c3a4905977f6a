/** What a caller may have agy, a check, an undo or an apply do. */
import { basename } from 'node:path';
import { askPerson, type Services } from '@dsh-gangway/agy-access';
import type { Requester } from '@dsh-gangway/history';
import { accessTo, limitsInside } from '@dsh-gangway/mcp-kit/sandbox';
import { type Config, isInside, realPathIfAny, saveConfig } from '@dsh-gangway/store';
import type { Refusal } from '@dsh-gangway/tool-kit';
import type { Caller, Permission } from './contract/backend.ts';
import { refusal } from './contract/refusals.ts';

/** Codex keeps these read-only in every workspace, which would otherwise bar every run. */
const ALWAYS_PROTECTED = ['.git', '.agents', '.codex', '.aws'];

/** Reads the caller's permission as it is now, and refuses what it may not see. */
export async function permissionFor(
  caller: Caller,
  dirs: readonly string[],
  files: readonly string[] = [],
): Promise<Permission> {
  const permission = (await caller.permission?.()) ?? { edits: 'always' };
  const { sandbox } = permission;
  const workspace = permission.workspace && realPathIfAny(permission.workspace);
  const dir = workspace && dirs.find((each) => !isInside(workspace, each));
  if (workspace && dir) throw refusal('outside-workspace', { dir, workspace });
  if (sandbox && 'rules' in sandbox) {
    const inside = dirs.flatMap((each) => limitsInside(sandbox, each)).map(({ path }) => path);
    const path =
      [...dirs, ...files, ...inside].find((each) => accessTo(sandbox, each) === 'none') ??
      sandbox.deniedGlobs.find((glob) => dirs.some((each) => mayMatchInside(glob, each)));
    if (path) throw refusal('unreadable-path', { path });
  }
  return { ...permission, workspace };
}

function mayMatchInside(glob: string, dir: string): boolean {
  const base = glob.replace(/[^\\/]*[*?[{].*$/, '');
  return isInside(base, dir) || isInside(dir, base);
}

export function isTrusted({ trustedWorkspaces }: Config, dir: string): boolean {
  return trustedWorkspaces.some((trusted) => isInside(realPathIfAny(trusted), dir));
}

/** Why the caller may not edit these directories, or undefined if it may. Only `untrusted-workspace` can be lifted. */
export function editBar(
  { edits, workspace, sandbox }: Permission,
  config: Config,
  dirs: readonly string[],
): Refusal | undefined {
  if (edits === 'never' || sandbox?.mode === 'read-only') return refusal('read-only-session');
  if (sandbox) {
    const inside = dirs.flatMap((dir) => limitsInside(sandbox, dir)).map(({ path }) => path);
    const guarded = inside.filter((path) => !ALWAYS_PROTECTED.includes(basename(path)));
    const path = [...dirs, ...guarded].find((each) => accessTo(sandbox, each) !== 'write');
    if (path) return refusal('unwritable-path', { path });
  }
  if (edits === 'always' || dirs.every((dir) => isTrusted(config, dir))) return undefined;
  return refusal('untrusted-workspace', { workspace: workspace ?? dirs[0] ?? '' });
}

export const canBeLifted = (bar: Refusal) => bar.code === 'untrusted-workspace';

/** agy is not confined as DSH's own tools are, so editing a workspace needs a person's yes. Throws without it. */
export async function askToTrust(
  services: Services,
  caller: Caller,
  bar: Refusal,
  signal?: AbortSignal,
): Promise<void> {
  const workspace = String(bar.facts.workspace);
  const answer = await askPerson(caller, { kind: 'trust', workspace, choices: ['once', 'always', 'no'] }, signal);
  if (answer === 'always') {
    await saveConfig(services.home, ({ trustedWorkspaces = [] }) => ({
      trustedWorkspaces: [...new Set([...trustedWorkspaces, workspace])],
    }));
  }
  if (answer === 'no') throw refusal('trust-declined', { workspace });
  if (answer === undefined) throw bar;
}

/** A tree can reach beyond the caller's workspace, and so can the files that an undo or an apply would write. */
export async function requireWritable(caller: Caller, files: readonly string[]): Promise<void> {
  const { workspace, sandbox } = await permissionFor(caller, []);
  const dir = workspace && files.find((file) => !isInside(workspace, file));
  if (workspace && dir) throw refusal('outside-workspace', { dir, workspace });
  const path = sandbox && files.find((file) => accessTo(sandbox, file) !== 'write');
  if (path) throw refusal('unwritable-path', { path });
}

/** The caller as the history sees it. */
export function requesterOf(services: Services, caller: Caller, signal?: AbortSignal): Requester {
  let hasAgreed = false;
  return {
    cwd: caller.cwd,
    session: caller.session,
    signal,
    onStep: caller.onStep,
    requireRead: (dirs) => permissionFor(caller, dirs),
    async requireEdit(dirs, files, mayAsk) {
      const bar = editBar(await permissionFor(caller, dirs), await services.config(), dirs);
      if (bar && !canBeLifted(bar)) throw bar;
      await requireWritable(caller, files);
      if (!bar || hasAgreed || !mayAsk) return;
      await askToTrust(services, caller, bar, signal);
      hasAgreed = true;
    },
  };
}
