/** Takes the conversation, the trees and a process together, and holds none of them while it waits for the others. */
import type { Lease } from '@dsh-gangway/agy-runner';
import type { Claim } from '@dsh-gangway/store';
import { checkQuota } from '../agy/quota.ts';
import { conversationKey } from '../history/claims.ts';
import { readConversation } from '../history/records.ts';
import { claimAtRest } from '../history/recovery.ts';
import { type Admission, admit } from './admit.ts';
import { publish, type Run } from './state.ts';

export interface Holding {
  /** As of the moment at which the wait ended. */
  readonly admission: Admission;
  readonly claim: Claim;
  readonly lease: Lease;
  readonly waited: boolean;
}

export async function acquire(run: Run, first: Admission, roots: readonly string[], gated: boolean): Promise<Holding> {
  const { services, signal } = run;
  const { conversationId, runId } = run.result;
  const wanted = { keys: conversationId ? [conversationKey(conversationId)] : [], paths: roots, owner: runId };
  let waited = false;
  const onWait = () => {
    if (!waited) run.caller.onStep?.('queued');
    waited = true;
    publish(run, 'queued');
  };

  for (;;) {
    signal.throwIfAborted();
    const claim = await claimAtRest(services.home, wanted, signal, onWait);
    try {
      const admission = waited ? await admit(services, run.task, run.caller, signal, first) : first;
      if (waited && gated) checkQuota(services, admission.ready, admission.launch.model);
      const conversation = conversationId
        ? { id: conversationId, revision: readConversation(services.home, conversationId)?.lastRunId }
        : undefined;
      const lease = services.pool.lease(admission.launch, conversation);
      if (lease) return { admission, claim, lease, waited };
    } catch (error) {
      claim.release();
      throw error;
    }
    claim.release();
    onWait();
    await services.pool.nextRelease(signal);
  }
}
