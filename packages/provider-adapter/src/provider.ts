/** The provider's parts, put together on one pool of agy processes. */
import { createServices, type ServiceOptions } from '@dsh-gangway/agy-access';
import { askerFor } from '@dsh-gangway/dsh-binding';
import {
  type Dsh,
  type FailedRequest,
  findAgent,
  type LlmRequest,
  languageOf,
  type StreamChunk,
  safely,
} from '@dsh-gangway/dsh-compat';
import { endAbandonedSteps, projectOf } from './activity.ts';
import { createCatalog } from './catalog.ts';
import type { TurnState } from './conversation/context.ts';
import { removeOldResumePoints } from './conversation/resume-point.ts';
import { askHowToGoOn } from './dialog.ts';
import { createPageOperations } from './settings/operations.ts';
import { streamStep } from './stream.ts';

export type AgyProvider = ReturnType<typeof createProvider>;

export function createProvider(dsh: Dsh, options: ServiceOptions, announceModels: () => void) {
  const services = createServices(options);
  const turnsBySession = new Map<string, TurnState>();
  safely(dsh, 'tidying up', () => {
    removeOldResumePoints(services.home);
    endAbandonedSteps(services.home);
  });

  function stream(request: LlmRequest): AsyncIterable<StreamChunk> {
    const { sessionId, purpose, model } = request;
    const agent = sessionId === undefined ? undefined : findAgent(dsh, sessionId);
    const known = agent && turnsBySession.get(agent.id);
    const turn = known?.selectedModel === model ? known : { selectedModel: model, fallbackModels: [] };
    const project = projectOf(dsh, agent);
    // A title is asked for alongside the first turn. It must not change that turn, and one dialog is enough.
    if (purpose || !agent) return streamStep(request, { services, project, turn: { ...turn } });
    turnsBySession.set(agent.id, turn);
    return streamStep(request, { services, project, turn, ask: askerFor(dsh, agent), language: () => languageOf(dsh) });
  }

  return {
    catalog: createCatalog(services, announceModels),
    pageOperations: createPageOperations(services, announceModels),
    stream,
    onFailure: (failed: FailedRequest) => askHowToGoOn(dsh, services, failed, turnsBySession.get(failed.agent.id)),
    onTurnStart: (sessionId: string) => void turnsBySession.delete(sessionId),
    close: () => services.close(),
  };
}
