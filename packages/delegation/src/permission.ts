/** What a caller may have agy, a check or an undo do. */
import { type Config, isInside, realPathIfAny, saveConfig } from '@dsh-gangway/store';
import { askPerson } from './ask.ts';
import type { Caller, Permission } from './contract/backend.ts';
import { Refusal } from './refusal.ts';
import type { Services } from './services.ts';

export type EditRight = 'granted' | 'forbidden' | 'untrusted';

/** Reads the caller's permission as it is now, and refuses directories outside its workspace. */
export async function permissionFor(caller: Caller, dirs: readonly string[]): Promise<Permission> {
  const { edits, workspace: named } = (await caller.permission?.()) ?? { edits: 'always' };
  const workspace = named === undefined ? undefined : realPathIfAny(named);
  const outside = workspace && dirs.find((dir) => !isInside(workspace, dir));
  if (outside) {
    throw new Refusal(
      'NOT_PERMITTED',
      `${outside} is outside this session's workspace; stay inside ${workspace}, or ask the user for full access.`,
    );
  }
  return { edits, workspace };
}

export function isTrusted({ trustedWorkspaces }: Config, dir: string): boolean {
  return trustedWorkspaces.some((trusted) => isInside(realPathIfAny(trusted), dir));
}

export function editRight({ edits }: Permission, config: Config, dirs: readonly string[]): EditRight {
  if (edits === 'always') return 'granted';
  if (edits !== 'trusted') return 'forbidden';
  return dirs.every((dir) => isTrusted(config, dir)) ? 'granted' : 'untrusted';
}

export function editsForbidden(what: string): Refusal {
  return new Refusal(
    'NOT_PERMITTED',
    `${what} is not allowed while this session is read-only or planning; ask the user to change that first.`,
  );
}

/** agy is not confined as DSH's own tools are, so editing a workspace needs a person's yes. Throws without it. */
export async function askToTrust(
  services: Services,
  caller: Caller,
  workspace: string,
  signal?: AbortSignal,
): Promise<void> {
  const answer = await askPerson(caller, { kind: 'trust', workspace, choices: ['once', 'always', 'no'] }, signal);
  if (answer === 'always') {
    await saveConfig(services.home, ({ trustedWorkspaces = [] }) => ({
      trustedWorkspaces: [...new Set([...trustedWorkspaces, workspace])],
    }));
  }
  if (answer === 'no')
    throw new Refusal('NOT_PERMITTED', `The user declined to let agy edit ${workspace}; do the work without it.`);
  if (answer === undefined) throw new Refusal('NOT_PERMITTED', untrustedMessage(workspace));
}

export function untrustedMessage(workspace: string): string {
  return `Nobody has agreed to agy editing ${workspace}; the user can add it to trustedWorkspaces in Gangway's config.yaml.`;
}
