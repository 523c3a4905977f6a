import { inBackground, type Services } from '@dsh-gangway/agy-access';
import { applyRetention } from '@dsh-gangway/history';
import { dropOldConversations } from './conversations.ts';
import { dropOldCorrections } from './run/corrections.ts';

/** A configuration that cannot be read must not cost anyone their history. */
const NO_LIMITS = { storageLimit: Infinity, maxConcurrent: Infinity };

/** Removes what has expired. Never rejects: it is tried again after the next run. */
export function tidyUp(services: Services): Promise<void> {
  const { home } = services;
  async function tidy(): Promise<void> {
    const kept = await applyRetention(home, await services.config().catch(() => NO_LIMITS));
    dropOldConversations(
      home,
      kept.flatMap(({ heldFiles, conversationId }) => (heldFiles > 0 && conversationId) || []),
    );
    dropOldCorrections(home);
  }
  return inBackground(services, 'retention', () => tidy().catch(() => {}));
}
