/** What makes a read-only task unable to write. Every check fails closed. */
import { type DshHost, permissionOf, type SessionSummary, setPermission } from '@dsh-gangway/dsh-host';
import { Refusal } from '../refusal.ts';
import type { TaskRecord } from './records.ts';

/**
 * DSH's sandbox binds only the tools that heed it. The editor of `minimal` and the programs that `code` and `cordis`
 * run do not, and DSH does not tell what another preset holds.
 */
export const READ_ONLY_PRESET = 'standard';

export function requireReadOnlyPreset(preset: string | undefined, remedy: string): void {
  if (preset === READ_ONLY_PRESET) return;
  const why = `Only the preset ${READ_ONLY_PRESET} is known to stay inside DSH's read-only sandbox, not ${JSON.stringify(preset)}.`;
  throw new Refusal('preset_not_read_only', `${why} ${remedy}`);
}

/** For a session that was not read-only from its start. */
export async function requireConfinable(host: DshHost, { sessionId, agentPreset }: SessionSummary): Promise<void> {
  const remedy = 'Start a read-only task with dsh_delegate instead.';
  requireReadOnlyPreset(agentPreset, remedy);
  if ((await host.children(sessionId)).some(({ mode }) => mode === 'continuable')) {
    throw new Refusal('session_has_subagents', `The session's subagents would keep their right to write. ${remedy}`);
  }
}

/** Runs before every prompt, since the sandbox can also be changed in DSH Web. */
export async function confine(host: DshHost, { mode, sessionId }: TaskRecord): Promise<void> {
  if (mode !== 'read-only' || permissionOf(await host.history(sessionId, { maxMessages: 1 })) === 'read-only') return;
  await setPermission(host, sessionId, 'read-only');
}
