import { isRetentionDue } from '@dsh-gangway/history/due';
import { gangwayHome, hasDeadActivity } from '@dsh-gangway/store/status';

/** An agy whose host and watchdog were killed together would go on editing. */
export async function beforeCommand(): Promise<void> {
  if (hasDeadActivity(gangwayHome())) await (await import('@dsh-gangway/store')).endOrphans(gangwayHome());
}

/** Runs expire even if no other follows. Closing a backend removes them. */
export async function afterCommand(): Promise<void> {
  if (isRetentionDue(gangwayHome())) await (await import('./backend.ts')).withBackend(async () => {});
}
