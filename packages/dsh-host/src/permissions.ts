import * as z from 'zod/mini';
import { HostError } from './errors.ts';
import type { DshHost, HistoryPage } from './host.ts';

const Permissions = z.object({ currentValue: z.string() });

/** The session's permission preset, such as `read-only`, from the last page of its log. */
export function permissionOf(page: HistoryPage): string | undefined {
  return Permissions.safeParse(page.projections.permissions).data?.currentValue;
}

/** Sets one session's sandbox and approval policy the way DSH Web does, and throws unless DSH confirms it. */
export async function setPermission(host: DshHost, sessionId: string, preset: string): Promise<void> {
  const run = await host.runCommand(sessionId, `/permission ${preset}`);
  if (permissionOf(await host.history(sessionId, { maxMessages: 1 })) === preset) return;
  const reason = run?.result.text ?? 'it has no /permission command';
  throw new HostError('permission-unconfirmed', `DSH did not switch the session to ${preset}: ${reason}`);
}
