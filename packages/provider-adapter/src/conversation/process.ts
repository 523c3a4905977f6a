/** An agy that is only a model, once the sign-in rule, the process limit and the quota gate allow it. */
import { agyEnvironment, type Launch, type Lease } from '@dsh-gangway/agy-runner';
import {
  type Ask,
  passQuotaGate,
  type ReadyAgy,
  readyAgy,
  type Services,
  waitForProcess,
} from '@dsh-gangway/agy-access';
import type { LlmRequest } from '@dsh-gangway/dsh-compat';
import type { ActivityWriter } from '@dsh-gangway/store';
import { chooseModel } from '../catalog.ts';
import { agentPrompt } from '../protocol/prompt.ts';
import type { Plan } from './plan.ts';

export interface ModelRequest {
  readonly services: Services;
  readonly request: LlmRequest;
  readonly signal: AbortSignal;
  readonly ask?: Ask;
  readonly activity?: ActivityWriter;
  /** False once the user has asked to try agy in spite of the quota gate. */
  readonly gated: boolean;
}

export interface Held {
  readonly ready: ReadyAgy;
  readonly model: string | undefined;
  readonly lease: Lease;
}

/** Sends nothing. Throws a refusal, or the signal's reason. */
export async function holdProcess(step: ModelRequest, plan: Plan): Promise<Held> {
  const { services, signal, activity, gated } = step;
  const conversation = plan.resumes && { id: plan.resumes.conversationId, revision: plan.resumes.head };
  let hasWaited = false;
  const { ready, launch, lease } = await waitForProcess(services, {
    gated,
    signal,
    async prepare() {
      const ready = await readyAgy(services, step, signal);
      return { ready, launch: launchFor(step, ready, plan), conversation };
    },
    onBusy() {
      hasWaited = true;
      activity?.save('queued');
    },
  });
  try {
    if (hasWaited || !lease.warm) activity?.save('running');
    if (gated) await passQuotaGate(services, ready, launch.model, lease, signal);
    signal.throwIfAborted();
    return { ready, model: launch.model, lease };
  } catch (error) {
    lease.release();
    throw error;
  }
}

function launchFor({ services, request }: ModelRequest, { agy, config }: ReadyAgy, { tag }: Plan): Launch {
  return {
    agy,
    access: 'no-tools',
    env: agyEnvironment(services.env, { ...config, essentialsOnly: true }),
    agent: { name: 'gangway-model', systemPrompt: agentPrompt(tag, request), tools: [] },
    ...chooseModel(services, config, request),
  };
}
