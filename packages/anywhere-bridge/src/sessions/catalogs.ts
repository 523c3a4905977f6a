/** What the phone may choose from, and what it may do. */
import type { Catalog } from '@dsh-gangway/dsh-host';
import type { InProcessHost } from '@dsh-gangway/dsh-host/in-process';
import type { Bridge } from '../bridge.ts';
import { type ModelChoice, modelSelectionId, permissionSelectionId } from '../wire/identity.ts';
import type { SessionView } from './reader.ts';

export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'] as const;

let lastRevision = 0;

/** The server drops a lower revision and refuses new content under an old one. The time still grows after a restart. */
function nextRevision(): number {
  lastRevision = Math.max(Date.now(), lastRevision + 1);
  return lastRevision;
}

export async function modelCatalog(host: InProcessHost) {
  const { groups } = await host.catalog();
  const models = groups.flatMap((group) =>
    group.models.map(({ id: model, name, description, reasoning }) => {
      const selectionId = modelSelectionId({ provider: group.id, model });
      return {
        id: selectionId,
        title: name || model,
        selectionId,
        enabled: true,
        description,
        reasoningItems: (reasoning?.efforts ?? []).map((effort) => ({
          id: effort.id,
          title: effort.name || effort.id,
          selectionId: modelSelectionId({ provider: group.id, model, reasoningEffort: effort.id }),
          enabled: true,
        })),
        metadata: { provider: group.id, providerName: group.name ?? group.id, model, modelName: name ?? model },
      };
    }),
  );
  return { runtime: 'dsh', revision: nextRevision(), models };
}

/** Matching against the catalog refuses unknown models, which DSH would accept, and ids in another spelling. */
export function findModel({ groups }: Catalog, selectionId: string): ModelChoice | undefined {
  return groups
    .flatMap(({ id: provider, models }) =>
      models.flatMap(({ id: model, reasoning }) =>
        [undefined, ...(reasoning?.efforts ?? [])].map((effort) => ({ provider, model, reasoningEffort: effort?.id })),
      ),
    )
    .find((choice) => modelSelectionId(choice) === selectionId);
}

export function permissionCatalog(host: InProcessHost) {
  const permissions = host.permissions().map(({ preset, name, description }) => {
    const selectionId = permissionSelectionId(preset);
    return { id: selectionId, title: name || preset, selectionId, enabled: true, description, metadata: { preset } };
  });
  return { runtime: 'dsh', revision: nextRevision(), permissions };
}

export async function presetCatalog(host: InProcessHost) {
  const found = await host.presets();
  const presets = found.map(({ id, name, description, broken }) => ({
    id,
    name: name || id,
    description,
    enabled: !broken,
    disabledReason: broken && 'This preset cannot be loaded. DSH shows why in its settings.',
  }));
  const usable = found.filter(({ broken }) => !broken);
  return {
    runtime: 'dsh',
    revision: nextRevision(),
    presets,
    configField: {
      type: 'string',
      title: 'Agent preset',
      enum: usable.map(({ id }) => id),
      default: usable.find(({ isDefault }) => isDefault)?.id,
    },
    uiField: {
      component: 'select',
      options: presets.map(({ id, name, description = '', enabled }) => ({
        value: id,
        label: name,
        description,
        disabled: !enabled,
      })),
    },
  };
}

export function capabilitySet(bridge: Bridge, session?: SessionView & { sessionId: string }) {
  const support = {
    'runtime.config': true,
    'session.send_message': true,
    'session.interrupt': true,
    // The Connector has no call for it.
    'session.steer': false,
    'session.commands': true,
    'session.interaction.approval': true,
    'catalog.model': true,
    'catalog.effort': true,
    'catalog.permission': bridge.host.permissions().length > 0,
    'runtime.attachment': true,
  };
  const metadata: Readonly<Record<string, object>> = {
    'session.commands': { catalogRevision: String(bridge.commandsRevision) },
    'runtime.attachment': { allowedMimeTypes: IMAGE_TYPES },
  };
  const blockedBy = session && !session.log ? session.sourceState.reason : undefined;
  const capabilities = Object.entries(support).map(([capabilityId, supported]) => ({
    capabilityId,
    runtime: 'dsh',
    scope: session ? 'session' : 'runtime',
    supported,
    available: supported && !blockedBy,
    allowed: supported,
    unavailableReason: supported ? blockedBy : 'unsupported',
    metadata: metadata[capabilityId],
  }));
  return { runtime: 'dsh', revision: nextRevision(), sessionId: session?.sessionId, capabilities, metadata: {} };
}
