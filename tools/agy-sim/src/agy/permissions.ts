import { isAbsolute, sep } from 'node:path';
import { ALWAYS_OFFERED, OLD_NAMES, SEARCH_TOOLS } from './agents.ts';
import { since } from './context.ts';
import type { Session } from './session.ts';

/** The name under which the agent has a tool, if it has it. */
export function toolName({ agent }: Session, name: string): string | undefined {
  const old = OLD_NAMES[name] ?? name;
  if (ALWAYS_OFFERED.includes(name)) return name;
  if (SEARCH_TOOLS.includes(name) && since(agent?.tools ? '1.5.16' : '1.4.10')) return undefined;
  if (agent?.tools && !agent.tools.includes(name) && !agent.tools.includes(old)) return undefined;
  return since('1.4.10') ? name : old;
}

export function permissionMode({ flags, settings }: Session): string {
  if (flags['dangerously-skip-permissions']) return 'always-proceed';
  return typeof settings.toolPermission === 'string' ? settings.toolPermission : 'request-review';
}

/** Approving everything overrides `--sandbox`. */
export function isConfined(session: Session): boolean {
  return session.flags.sandbox !== undefined && permissionMode(session) !== 'always-proceed';
}

/** `ask` is a refusal too, as nobody can be asked, but of another shape. Plan mode plays no part: it is only a prompt. */
export function decide(session: Session, action: string, target: string): 'allow' | 'deny' | 'ask' {
  const { settings, flags } = session;
  const { deny = [], allow = [] } = settings.permissions ?? {};
  const matches = (rule: string) => ruleMatches(rule, action, target);
  if (deny.some(matches)) return 'deny';
  const mode = permissionMode(session);
  if (mode === 'always-proceed' || allow.some(matches)) return 'allow';
  if (mode === 'strict') return 'ask';
  if (action === 'command' && mode === 'proceed-in-sandbox' && isConfined(session))
    return session.options().noSandbox ? 'ask' : 'allow';
  // Reports on whether file tools are confined conflict, so each goes the way that is worse for the caller.
  if (action === 'read_file')
    return settings.allowNonWorkspaceAccess === false && isOutside(session, target) ? 'ask' : 'allow';
  const agentMode = flags.mode ?? settings.agentMode ?? (since('1.5.7') ? 'auto' : '');
  return agentMode === 'auto' || action === 'write_file' ? 'allow' : 'ask';
}

/** A rule that cannot be parsed, or that has a relative path, is ignored. */
function ruleMatches(rule: string, action: string, target: string): boolean {
  const [, kind, pattern = ''] = /^(\w+)\((.+)\)$/.exec(rule) ?? [];
  if (kind !== action && !(kind === 'command' && action === 'unsandboxed')) return false;
  if (pattern !== '*' && action.endsWith('_file') && !isAbsolute(pattern)) return false;
  return target.startsWith(pattern.replace(/\*$/, ''));
}

function isOutside({ workspaces }: Session, path: string): boolean {
  return !workspaces.some((dir) => (path + sep).startsWith(dir + sep));
}
