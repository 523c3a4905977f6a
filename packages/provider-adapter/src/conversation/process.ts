/** An agy that is only a model, once the sign-in rule, the process limit and the quota gate allow it. */
import { passQuotaGate, type ReadyAgy, readyAgy, waitForProcess } from '@dsh-gangway/agy-access';
import { agyEnvironment, type Launch, type Lease } from '@dsh-gangway/agy-runner';
import { chooseModel } from '../catalog.ts';
import { agentPrompt } from '../protocol/prompt.ts';
import type { StepContext } from './context.ts';
import type { Plan } from './plan.ts';

export interface ModelProcess {
  readonly ready: ReadyAgy;
  readonly model: string | undefined;
  readonly lease: Lease;
}

/** Sends nothing. Throws a refusal, or the signal's reason. */
export async function acquireProcess(step: StepContext, plan: Plan): Promise<ModelProcess> {
  const { services, signal, activity } = step;
  const gated = !step.turn.skipsGate;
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

function launchFor({ services, request, turn }: StepContext, { agy, config }: ReadyAgy, { tag }: Plan): Launch {
  const fallback = turn.fallbackModels.at(-1);
  return {
    agy,
    access: 'no-tools',
    env: agyEnvironment(services.env, { ...config, essentialsOnly: true }),
    agent: { name: 'gangway-model', systemPrompt: agentPrompt(tag, request), tools: [] },
    // The effort in the picker belongs to the model in the picker.
    ...chooseModel(services, config, fallback ? { model: fallback } : request),
  };
}
