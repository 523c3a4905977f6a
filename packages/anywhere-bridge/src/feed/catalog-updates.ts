/** The part of a feed that belongs to no session: models, permissions and the runtime's capabilities. */
import { capabilitySet, modelCatalog, permissionCatalog } from '../sessions/catalogs.ts';
import { newestAnswer } from './newest-answer.ts';
import type { FeedContext } from './sync-session.ts';

interface Catalog {
  readonly revision: number;
}

export function createCatalogUpdates({ bridge, uploader }: FeedContext, wake: () => void) {
  const stale = new Set<'models' | 'commands' | 'settings'>();
  const unsent = new Map<string, Catalog>();
  const contents = new Map<string, string>();
  const readModels = newestAnswer<Catalog>();

  function offer(method: string, catalog: Catalog): void {
    const content = JSON.stringify({ ...catalog, revision: 0 });
    if (contents.get(method) === content) return;
    contents.set(method, content);
    unsent.set(method, catalog);
    wake();
  }

  async function send(): Promise<void> {
    if (stale.has('models') || stale.has('settings')) {
      // DSH asks every provider for its models, and no session should wait for the slowest.
      readModels(modelCatalog(bridge.host), (models) => offer('catalog.model.update', models)).catch(
        bridge.status.fault,
      );
      offer('catalog.permission.update', permissionCatalog(bridge.host));
    }
    if (stale.has('commands')) offer('runtime.capability.updated', capabilitySet(bridge));
    stale.clear();
    for (const [method, catalog] of unsent) {
      unsent.delete(method);
      await uploader.notify({ method, params: catalog });
    }
  }

  return { stale, send, hasChanges: () => stale.size + unsent.size > 0 };
}
