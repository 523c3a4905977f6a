/** Takes the conversation, the trees and a process together, and holds none of them while it waits for the others. */
import type { Lease } from '@dsh-gangway/agy-runner';
import type { Claim } from '@dsh-gangway/store';
import { checkQuota } from '../agy/quota.ts';
import { rootsOf } from '../history/changes.ts';
import { conversationKey } from '../history/claims.ts';
import { readRevision } from '../history/records.ts';
import { claimAtRest } from '../history/recovery.ts';
import { dirsOf } from '../history/review.ts';
import { bestEffort } from '../services.ts';
import { type Admission, confirm } from './admit.ts';
import { publish, type Run } from './state.ts';

export interface Holding {
  /** As of the moment at which the wait ended. */
  readonly admission: Admission;
  /** The work trees; none for a plan run. */
  readonly roots: readonly string[];
  readonly claim: Claim;
  readonly lease: Lease;
  release(): void;
}

export async function acquire(run: Run, first: Admission): Promise<Holding> {
  const { services, task, signal } = run;
  const { conversationId: id, runId } = run.result;
  const place = services.pool.place();
  const roots = first.mode === 'plan' ? [] : await rootsOf(dirsOf(task));
  const wanted = { keys: id ? [conversationKey(id)] : [], paths: roots, owner: runId };
  let waited = false;

  function showQueued(): void {
    if (waited) return;
    waited = true;
    run.caller.onStep?.('queued');
    publish(run, 'queued');
  }

  function waitForOthers(): void {
    place.stepAside();
    showQueued();
  }

  let claim: Claim | undefined;
  try {
    for (;;) {
      signal.throwIfAborted();
      claim = await claimAtRest(services.home, wanted, signal, waitForOthers);
      const admission = waited ? await confirm(services, task, run.caller, first) : first;
      if (waited && !run.retried) checkQuota(services, admission.ready, admission.launch.model);
      const lease = place.lease(admission.launch, id ? { id, revision: readRevision(services.home, id) } : undefined);
      if (lease) {
        if (waited) bestEffort(() => publish(run, 'running'));
        return holding({ admission, roots, claim, lease }, runId);
      }
      claim.release();
      showQueued();
      await services.pool.nextRelease(signal);
    }
  } catch (error) {
    claim?.release();
    place.stepAside();
    throw error;
  }
}

function holding(parts: Omit<Holding, 'release'>, runId: string): Holding {
  return {
    ...parts,
    release() {
      parts.claim.release();
      parts.lease.release(runId);
    },
  };
}
