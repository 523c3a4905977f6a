/** An agy that is only a model, once the sign-in rule, the process limit and the quota gate allow it. */
import { agyEnvironment, type Launch, type Lease } from '@dsh-gangway/agy-runner';
import { checkQuota, passQuotaGate, type ReadyAgy, readyAgy } from '@dsh-gangway/delegation';
import { chooseModel } from '../catalog.ts';
import { agentPrompt } from '../protocol/prompt.ts';
import type { Plan } from './plan.ts';
import type { Step } from './step.ts';

export interface Held {
  readonly ready: ReadyAgy;
  readonly model: string | undefined;
  readonly lease: Lease;
}

/** Sends nothing. Throws a refusal, or the signal's reason. */
export async function holdProcess(step: Step, plan: Plan): Promise<Held> {
  const { services, signal, activity, gated } = step;
  const conversation = plan.resumes && { id: plan.resumes.conversationId, revision: plan.resumes.head };
  const place = services.pool.place();
  let lease: Lease | undefined;
  try {
    for (let queued = false; ; queued = true) {
      const ready = await readyAgy(services, step, signal);
      const launch = launchFor(step, ready, plan);
      signal.throwIfAborted();
      if (gated) checkQuota(services, ready, launch.model);
      lease = place.lease(launch, conversation);
      if (lease) {
        if (queued || !lease.warm) activity?.save('running');
        if (gated) await passQuotaGate(services, ready, launch.model, lease, signal);
        signal.throwIfAborted();
        return { ready, model: launch.model, lease };
      }
      activity?.save('queued');
      await services.pool.nextRelease(signal);
    }
  } catch (error) {
    place.stepAside();
    lease?.release();
    throw error;
  }
}

function launchFor({ services, request }: Step, { agy, config }: ReadyAgy, { tag }: Plan): Launch {
  return {
    agy,
    access: 'no-tools',
    env: agyEnvironment(services.env, { ...config, essentialsOnly: true }),
    agent: { name: 'gangway-model', systemPrompt: agentPrompt(tag, request), tools: [] },
    ...chooseModel(services, config, request),
  };
}
