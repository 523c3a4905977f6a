/** What the Connector asks about DSH as a whole. */
import * as z from 'zod/mini';
import manifest from '../../package.json' with { type: 'json' };
import { PROJECTION_VERSION } from '../feed/checkpoint.ts';
import { capabilitySet, modelCatalog, permissionCatalog, presetCatalog } from '../sessions/catalogs.ts';
import { BridgeError } from '../wire/errors.ts';
import { limit, type Methods, matches, method, optionalText } from './method.ts';

const none = z.object({});
const search = z.object({ query: optionalText, limit: limit(10_000) });
const greeting = z.object({ runtime: z.literal('dsh'), protocolVersion: z.string().check(z.startsWith('2.')) });

export function initialize(payload: unknown) {
  if (!greeting.safeParse(payload).success) {
    throw new BridgeError('PROTOCOL_VERSION_MISMATCH', 'This bridge works with Connector 2.1 and 2.2. Update Gangway.');
  }
  return {
    identity: {
      runtime: 'dsh',
      // DSH tells its plugins no version.
      runtimeVersion: 'unknown',
      bridgeVersion: manifest.version,
      protocolVersion: '2.0',
      displayName: 'DeepSeek Harness',
    },
    storage: { mode: 'dsh-native', sameSessionWriterLimit: 1, crossProcessWriterExclusion: false },
    features: {
      // The protocol's schema fixes this at false. Images are offered by the capability runtime.attachment.
      attachments: false,
      sessionDiscovery: true,
      timelineSuffixRead: false,
      approval: true,
      userQuestions: true,
      readOnly: false,
      snapshotPagination: true,
      syncMode: 'events',
      projectionVersion: PROJECTION_VERSION,
    },
  };
}

export const RUNTIME_READS: Methods = {
  ping: method(none, () => ({ ok: true })),
  getRuntimeConfig: method(none, () => ({ runtime: 'dsh', revision: 0, values: {}, metadata: {} })),
  getRuntimeCapabilities: method(none, ({ bridge }) => capabilitySet(bridge)),
  listModels: method(search, async ({ bridge }, { query, limit }) => {
    const catalog = await modelCatalog(bridge.host);
    const found = catalog.models.filter(({ metadata }) => matches(query, ...Object.values(metadata)));
    return { ...catalog, models: found.slice(0, limit ?? undefined) };
  }),
  listPermissions: method(search, ({ bridge }, { query, limit }) => {
    const catalog = permissionCatalog(bridge.host);
    const found = catalog.permissions.filter(({ title, metadata }) => matches(query, title, metadata.preset));
    return { ...catalog, permissions: found.slice(0, limit ?? undefined) };
  }),
  listAgentPresets: method(none, ({ bridge }) => presetCatalog(bridge.host)),
  listWorkspaces: method(none, ({ bridge, sessionIds }) => ({
    workspaces: bridge.host.workspaces().items.map(({ workspaceId, title, path, sessionIds: externalIds }) => ({
      id: workspaceId,
      title,
      path,
      sessionIds: externalIds.map((id) => sessionIds.refOf(id).sessionId),
    })),
  })),
};
