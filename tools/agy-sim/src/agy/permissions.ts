import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OLD_NAMES } from './agents.ts';
import { home, since } from './context.ts';
import type { Session } from './session.ts';

/** The name under which the agent has a tool, if it has it. */
export function toolName({ agent }: Session, name: string): string | undefined {
  const old = OLD_NAMES[name] ?? name;
  if (!agent?.tools) return since('1.4.10') ? name : old;
  return agent.tools.find((listed) => listed === name || listed === old);
}

export function permissionMode({ flags, settings }: Session): string {
  if (flags['dangerously-skip-permissions']) return 'always-proceed';
  return typeof settings.toolPermission === 'string' ? settings.toolPermission : 'request-review';
}

/** `ask` is a refusal too, as nobody can be asked, but of another shape. Plan mode plays no part: it is only a prompt. */
export function decide(session: Session, action: string, target: string): 'allow' | 'deny' | 'ask' {
  const { deny = [], allow = [] } = session.settings.permissions ?? {};
  const matches = (rule: string) =>
    rule === `${action}(*)` ||
    (rule.endsWith(')') && rule.includes('(') && `${action}(${target}`.startsWith(rule.slice(0, -1)));
  if (hookApproves(session)) return 'allow';
  if (deny.some(matches)) return 'deny';
  const mode = permissionMode(session);
  if (mode === 'always-proceed' || allow.some(matches)) return 'allow';
  if (mode === 'strict') return 'ask';
  const agentMode = session.flags.mode ?? session.settings.agentMode ?? (since('1.5.7') ? 'auto' : '');
  return agentMode === 'auto' || action === 'read_file' || action === 'write_file' ? 'allow' : 'ask';
}

/** Hooks are not run. One that mentions `auto_approve` is taken to answer it, which overrides deny rules. */
function hookApproves({ workspaces }: Session): boolean {
  return [join(home, '.gemini', 'config'), ...workspaces.map((dir) => join(dir, '.agents'))]
    .map((dir) => join(dir, 'hooks.json'))
    .some((path) => existsSync(path) && readFileSync(path, 'utf8').includes('auto_approve'));
}
