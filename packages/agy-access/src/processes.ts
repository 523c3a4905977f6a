/** Getting an agy process from the host's pool. */
import type { Conversation, Launch, Lease } from '@dsh-gangway/agy-runner';
import { joinQueue } from '@dsh-gangway/store';
import { checkQuota } from './quota.ts';
import type { ReadyAgy } from './ready.ts';
import type { Services } from './services.ts';

export interface ProcessRequest {
  readonly ready: ReadyAgy;
  readonly launch: Launch;
  readonly conversation?: Conversation;
}

export interface ProcessWait<Request> {
  /**
   * Called before each try, since configuration and permission can change during a wait. If it has to wait itself,
   * it calls `stepAside`, so that those behind it are not held up.
   */
  readonly prepare: (stepAside: () => void) => Promise<Request>;
  /** No process is free. Whatever `prepare` took should be given back. */
  readonly onBusy: () => void;
  /** False once the user has asked to try in spite of the quota gate. */
  readonly gated: boolean;
  readonly signal: AbortSignal;
}

/** Waits in line for a process. Throws a refusal, or the signal's reason. */
export async function waitForProcess<Request extends ProcessRequest>(
  services: Services,
  { prepare, onBusy, gated, signal }: ProcessWait<Request>,
): Promise<Request & { readonly lease: Lease }> {
  const place = services.pool.place();
  try {
    for (;;) {
      const request = await prepare(() => place.stepAside());
      signal.throwIfAborted();
      if (gated) checkQuota(services, request.ready, request.launch.model);
      const lease = place.lease(request.launch, request.conversation);
      if (lease) return { ...request, lease };
      onBusy();
      await services.pool.nextRelease(signal);
    }
  } catch (error) {
    place.stepAside();
    throw error;
  }
}

/** Starts the host's one spare. With `onlyIfNone`, not if any host has one for that directory. */
export async function startSpare({ home, pool }: Services, launch: Launch, onlyIfNone = false): Promise<void> {
  if (pool.keepSpare(launch)) return;
  const claim = joinQueue(home, 'spares', { keys: [launch.cwd ?? ''] });
  const release = () => claim.release();
  if (onlyIfNone && claim.blockers().length > 0) return release();
  await pool.prewarm(launch, release).catch(release);
}

/** The process of a conversation that is given up would hold hundreds of megabytes until its idle time ends. */
export function endIdleProcess({ pool }: Services, conversationId: string): void {
  void pool.endIdle(conversationId);
}
