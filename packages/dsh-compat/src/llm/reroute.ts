/** Finishes a failing turn on another model. The next turn is back on the selected one. */
import type { Agent, Session } from '../context.ts';
import { type Dsh, listen, safely, service } from '../plugin.ts';
import type { LlmFailure, StreamChunk } from './chunks.ts';
import type { HostRequest, ModelRoute } from './request.ts';

/** A model request that has failed, and that DSH will not retry. */
export interface FailedRequest {
  readonly agent: Agent;
  readonly provider: string;
  readonly failure: LlmFailure;
  readonly signal: AbortSignal;
}

interface Llm {
  stream(request: HostRequest): AsyncIterable<StreamChunk>;
}

/** The sessions whose current turn is rerouted, and where to. */
type ReroutedTurns = Map<string, ModelRoute>;

const FEATURE = 'rerouting a turn';

/**
 * `choose` is asked at most until it has named a route for that turn. Undefined lets the failure stand, and
 * `retry` makes the same request again.
 */
export function rerouteFailedTurns(
  dsh: Dsh,
  choose: (failed: FailedRequest) => Promise<ModelRoute | 'retry' | undefined>,
): void {
  const rerouted: ReroutedTurns = new Map();

  async function onFailure(failed: FailedRequest, next: () => Promise<unknown>): Promise<unknown> {
    const action = await next();
    if (action || rerouted.has(failed.agent.id)) return action;
    try {
      const route = await choose(failed);
      if (!route || failed.signal.aborted) return action;
      if (route === 'retry') return { kind: 'retry' };
      rerouted.set(failed.agent.id, route);
      return { kind: 'retry' };
    } catch (error) {
      dsh.features.missing(FEATURE, error);
      return action;
    }
  }

  safely(dsh, FEATURE, () => {
    rerouteStreams(dsh, rerouted);
    dsh.ctx.on('agent/request-error', onFailure, { prepend: true });
  });
  listen(dsh, 'session/event', (session: Session, { type }: { type: string }) => {
    // A cancelled turn can lack its end.
    if (type === 'turn/end' || type === 'turn/start') rerouted.delete(session.id);
  });
}

/**
 * Later versions fix a step's route before it starts. On rc.8 `agent/request` could change it, but a session
 * takes its model from the last route in its log, and so would stay on the other model.
 */
function rerouteStreams(dsh: Dsh, rerouted: ReroutedTurns): void {
  dsh.ctx.on('llm/stream', (request: HostRequest, next: () => AsyncIterable<StreamChunk>) => {
    const { sessionId = '', purpose, provider, model } = request;
    const route = rerouted.get(sessionId);
    if (!route || purpose || (route.provider === provider && route.model === model)) return next();
    const llm = service<Llm>(dsh, 'llm');
    if (!llm) return next();
    const { reasoningEffort: _effort, maxTokens: _limit, ...portable } = request;
    return withoutReplayState(llm.stream({ ...portable, ...route }));
  });
}

/** DSH files the answer under the selected provider, which must not be handed another's state. */
async function* withoutReplayState(chunks: AsyncIterable<StreamChunk>): AsyncIterable<StreamChunk> {
  for await (const chunk of chunks) yield chunk.type === 'finish' ? { type: 'finish', reason: chunk.reason } : chunk;
}
