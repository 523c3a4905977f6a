/** Finishes a failing turn on another model. The next turn is back on the selected one. */
import { findAgent, isSubagent } from '../agent.ts';
import type { Agent, Session } from '../context.ts';
import { type Dsh, listen, safely, service } from '../plugin.ts';
import type { LlmFailure, StreamChunk } from './chunks.ts';
import type { HostRequest, ModelRoute } from './request.ts';

/** A model request that DSH has given up retrying. */
export interface FailedRequest {
  readonly agent: Agent;
  readonly provider: string;
  readonly failure: LlmFailure;
  readonly signal: AbortSignal;
}

interface Llm {
  listProviders(): readonly { id: string }[];
  listModels(provider: string): Promise<readonly { id: string }[]>;
  stream(request: HostRequest): AsyncIterable<StreamChunk>;
}

/** The sessions whose current turn is rerouted, and where to. */
type Detours = Map<string, ModelRoute>;

const FEATURE = 'rerouting a turn';
const BEFORE_MODEL_SELECTION = { prepend: true };

/** `choose` is asked at most until it has named a route for that turn. Undefined lets the failure stand. */
export function rerouteFailedTurns(dsh: Dsh, choose: (failed: FailedRequest) => Promise<ModelRoute | undefined>): void {
  const detours: Detours = new Map();

  async function onFailure(failed: FailedRequest, next: () => Promise<unknown>): Promise<unknown> {
    const action = await next();
    if (action || detours.has(failed.agent.id)) return action;
    try {
      const route = await choose(failed);
      if (!route || failed.signal.aborted) return action;
      detours.set(failed.agent.id, route);
      dsh.features.found(FEATURE, isRouteFixed(failed.agent) ? 'llm/stream' : 'agent/request');
      return { kind: 'retry' };
    } catch (error) {
      dsh.features.missing(FEATURE, error);
      return action;
    }
  }

  safely(dsh, FEATURE, () => {
    changeRoutes(dsh, detours);
    divertStreams(dsh, detours);
    dsh.ctx.on('agent/request-error', onFailure, BEFORE_MODEL_SELECTION);
  });
  listen(dsh, 'session/event', (session: Session, { type }: { type: string }) => {
    if (type === 'turn/end') detours.delete(session.id);
  });
}

/** DSH's default model, or the first one of another provider when the default belongs to `except`. */
export async function ownModel(dsh: Dsh, except: string): Promise<ModelRoute | undefined> {
  const selected = service<{ currentSelection?(): ModelRoute }>(dsh, 'agentDefaultModel')?.currentSelection?.();
  if (selected && selected.provider !== except) return selected;
  const llm = service<Llm>(dsh, 'llm');
  for (const { id: provider } of llm?.listProviders() ?? []) {
    const models = provider === except ? [] : await llm?.listModels(provider).catch(() => []);
    if (models?.[0]) return { provider, model: models[0].id };
  }
  return undefined;
}

/** An agent with a `model` of its own keeps one route for a step and all its retries. */
function isRouteFixed(agent: Agent): boolean {
  return 'model' in agent;
}

/** The better way, since the session's log then names the model that really answered. */
function changeRoutes(dsh: Dsh, detours: Detours): void {
  // A subagent has no selection to return to, and would stay on the detour.
  const subagentRoutes = new WeakMap<Agent, ModelRoute>();
  async function onRequest({ agent }: { agent: Agent }, next: () => Promise<ModelRoute>): Promise<ModelRoute> {
    const proposed = await next();
    if (isRouteFixed(agent)) return proposed;
    const detour = detours.get(agent.id);
    if (detour && isSubagent(agent) && !subagentRoutes.has(agent)) subagentRoutes.set(agent, proposed);
    return detour ?? subagentRoutes.get(agent) ?? proposed;
  }
  dsh.ctx.on('agent/request', onRequest, BEFORE_MODEL_SELECTION);
}

function divertStreams(dsh: Dsh, detours: Detours): void {
  dsh.ctx.on('llm/stream', (request: HostRequest, next: () => AsyncIterable<StreamChunk>) => {
    const { sessionId = '', purpose, provider, model } = request;
    const detour = detours.get(sessionId);
    if (!detour || purpose || (detour.provider === provider && detour.model === model)) return next();
    const agent = findAgent(dsh, sessionId);
    const llm = service<Llm>(dsh, 'llm');
    if (!llm || !agent || !isRouteFixed(agent)) return next();
    const { reasoningEffort: _effort, maxTokens: _limit, ...portable } = request;
    return withoutReplayState(llm.stream({ ...portable, ...detour }));
  });
}

/** DSH files the answer under the selected provider, which must not be handed another's state. */
async function* withoutReplayState(chunks: AsyncIterable<StreamChunk>): AsyncIterable<StreamChunk> {
  for await (const chunk of chunks) yield chunk.type === 'finish' ? { type: 'finish', reason: chunk.reason } : chunk;
}
