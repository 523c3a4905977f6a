/** The provider's parts, put together on one pool of agy processes. */
import { createServices, type ServiceOptions } from '@dsh-gangway/agy-access';
import { askerFor } from '@dsh-gangway/dsh-binding';
import { type Dsh, findAgent, type LlmRequest, type StreamChunk, safely } from '@dsh-gangway/dsh-compat';
import { endAbandonedSteps, projectOf } from './activity.ts';
import { type Catalog, createCatalog } from './catalog.ts';
import { dropOldBookmarks } from './conversation/bookmark.ts';
import { createFallback, type Fallback } from './fallback.ts';
import { createSettings, type Settings } from './settings/operations.ts';
import { type Setting, streamStep } from './stream.ts';

export interface Core {
  readonly catalog: Catalog;
  readonly fallback: Fallback;
  readonly settings: Settings;
  stream(request: LlmRequest): AsyncIterable<StreamChunk>;
  close(): Promise<void>;
}

export function createCore(dsh: Dsh, options: ServiceOptions, announceModels: () => void): Core {
  const services = createServices(options);
  const fallback = createFallback(dsh, services);
  safely(dsh, 'tidying up', () => {
    dropOldBookmarks(services.home);
    endAbandonedSteps(services.home);
  });

  function stream(request: LlmRequest): AsyncIterable<StreamChunk> {
    const { sessionId, purpose } = request;
    const agent = sessionId === undefined ? undefined : findAgent(dsh, sessionId);
    const onFailure: Setting['onFailure'] = agent && !purpose ? (cause) => fallback.note(agent.id, cause) : undefined;
    // The failure before a retry says nothing about this request.
    onFailure?.(undefined);
    return streamStep(services, request, {
      project: projectOf(dsh, agent),
      // A title is asked for alongside the first turn, and one dialog is enough.
      ask: purpose ? undefined : askerFor(dsh, agent),
      gated: !agent || !fallback.insists(agent.id),
      onFailure,
    });
  }

  return {
    catalog: createCatalog(services, announceModels),
    settings: createSettings(services, options.row ?? {}, announceModels),
    fallback,
    stream,
    close: () => services.close(),
  };
}
