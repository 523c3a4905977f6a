/** Keeping a task inside DSH's own sandbox. Every check fails closed. */
import { type DshHost, permissionOf, type SessionSummary, setPermission } from '@dsh-gangway/dsh-host';
import { Refusal } from '../refusal.ts';
import type { TaskRecord } from './records.ts';

/** DSH's permission presets that keep a sandbox, the narrowest first. */
const CONFINEMENTS = ['read-only', 'workspace-write'] as const;
export type Confinement = (typeof CONFINEMENTS)[number];

/**
 * DSH's sandbox binds only the tools that heed it. The editor of `minimal` and the programs that `code` and `cordis`
 * run do not, and DSH does not tell what another preset holds. `agy-first` is Gangway's copy of `standard`.
 */
export const SANDBOXED_PRESET = 'standard';
export const isSandboxedPreset = (preset: string | undefined) => preset === SANDBOXED_PRESET || preset === 'agy-first';

export function requireSandboxedPreset(preset: string | undefined, confinement: Confinement, remedy: string): void {
  if (isSandboxedPreset(preset)) return;
  const why = `The preset ${JSON.stringify(preset)} is not known to stay inside DSH's ${confinement} sandbox, as ${SANDBOXED_PRESET} is.`;
  throw new Refusal(confinement === 'read-only' ? 'preset_not_read_only' : 'not_permitted', `${why} ${remedy}`, {
    preset,
  });
}

/** For a session that was not read-only from its start. */
export async function requireCanBeReadOnly(host: DshHost, { sessionId, agentPreset }: SessionSummary): Promise<void> {
  const remedy = 'Start a read-only task with dsh_delegate instead.';
  requireSandboxedPreset(agentPreset, 'read-only', remedy);
  if ((await host.children(sessionId)).some(({ mode }) => mode === 'continuable')) {
    throw new Refusal('session_has_subagents', `The session's subagents would keep their right to write. ${remedy}`);
  }
}

/** Whether the session's sandbox is this one or a narrower one. It can be changed in DSH Web at any time. */
export async function isConfined(host: DshHost, sessionId: string, confinement: Confinement): Promise<boolean> {
  const now = permissionOf(await host.history(sessionId, { maxMessages: 1 }));
  return CONFINEMENTS.slice(0, CONFINEMENTS.indexOf(confinement) + 1).some((allowed) => allowed === now);
}

/** Narrows the session's sandbox if it is wider, and never widens it. */
export async function confine(host: DshHost, sessionId: string, confinement: Confinement | undefined): Promise<void> {
  if (confinement && !(await isConfined(host, sessionId, confinement)))
    await setPermission(host, sessionId, confinement);
}

export const ownConfinement = ({ mode }: Pick<TaskRecord, 'mode'>) => (mode === 'read-only' ? mode : undefined);
