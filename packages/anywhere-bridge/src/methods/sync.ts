/** The call `sync` is the subscription: a feed runs for as long as it stays open. */
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { PROJECTION_VERSION } from '../feed/checkpoint.ts';
import { startFeed } from '../feed/feed.ts';
import { BridgeError } from '../wire/errors.ts';
import { CallError } from '../wire/outgoing-calls.ts';
import type { Caller } from './caller.ts';
import { id, type Methods, method, sessionParams } from './method.ts';

const REPEATED_WITHIN_MS = 60_000;
const PAUSE_MS = 5000;

const subscription = z.object({ subscriptionId: id, checkpointVersion: z.optional(z.unknown()) });

export const SYNC_METHODS: Methods = {
  sync: method(subscription, async (caller, { subscriptionId, checkpointVersion }, { signal, sendItem }) => {
    const { bridge, sessionIds, callSync } = caller;
    const usesCheckpoints = checkpointVersion === 1;
    const versions = { projectionVersion: PROJECTION_VERSION, ...(usesCheckpoints && { checkpointVersion }) };
    await sendItem({ kind: 'subscribed', ...versions });
    signal.throwIfAborted();

    caller.feed?.stop();
    const feed = startFeed(bridge, sessionIds, { call: callSync, subscriptionId, usesCheckpoints });
    caller.feed = feed;
    signal.addEventListener('abort', () => feed.stop());
    await feed.ended
      .finally(() => {
        if (caller.feed === feed) caller.feed = undefined;
      })
      .catch((cause: unknown) => failSubscription(caller, cause, signal));
  }),
  refreshSync: method(sessionParams, async (caller, params) => {
    const { externalSessionId } = await caller.sessionIds.resolve(params);
    if (!caller.feed) throw new BridgeError('DSH_SERVICE_UNAVAILABLE', 'DSH is not syncing just now. Try again.');
    caller.bridge.reader.forget(externalSessionId);
    caller.feed.refresh(externalSessionId);
    return { accepted: true };
  }),
};

/** However the call ends, the Connector subscribes again. */
async function failSubscription(caller: Caller, cause: unknown, signal: AbortSignal): Promise<void> {
  if (cause instanceof CallError && cause.code === 'subscription_unknown') return;
  const isRepeated = Date.now() - (caller.feedFailedAt ?? 0) < REPEATED_WITHIN_MS;
  caller.feedFailedAt = Date.now();
  // The Connector's own pause shrinks to a second after any good batch. A lasting fault would keep DSH reading logs.
  if (isRepeated) await sleep(PAUSE_MS, undefined, { signal });
  throw new BridgeError('DSH_SERVICE_UNAVAILABLE', 'Syncing failed and starts over.', { cause });
}
