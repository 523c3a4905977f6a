/** The Connector's service `aa.dsh.v2.Sync`, for one subscription. */
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { CallError } from './frames.ts';
import type { Monitor } from './monitor.ts';
import { checkpoint, item, meta, sourceState } from './payloads.ts';
import type { Server } from './server.ts';
import type { SyncCall } from './sync-calls.ts';

const MAX_PAGE_ITEMS = 250;
const DROPPED_IN_QUARANTINE = ['timeline.itemUpsert', 'session.turnEnded'];

/** What a test can make the Connector act out. */
export interface Conditions {
  /** Uploads arrive, and their results are held back. */
  isStalled: boolean;
  /** No credit is granted for a stream that opens. */
  holdsCredit: boolean;
  /** The server is out of reach. */
  isOffline: boolean;
  /** Every upload fails with this code. */
  failsWith: string | undefined;
  /** How long the result of a batch is held, from the second in a row that has only running items. */
  draftHoldMs: number;
}

export interface Surroundings {
  readonly monitor: Monitor;
  readonly server: Server;
  readonly conditions: Conditions;
  /** By the session's id. It outlives a subscription. */
  readonly quarantine: Map<string, { reason: string; externalSessionId: string; isRetryDue: boolean }>;
}

const notification = z.strictObject({
  method: z.string(),
  params: z.looseObject({ sessionId: z.string().optional() }),
});
const operation = z.strictObject({ kind: z.literal('notifications'), notifications: z.array(notification).min(1) });
const subscriptionId = z.string();
const batchCall = z.strictObject({
  batch: z.strictObject({
    subscriptionId,
    batchSeq: z.int(),
    projectionVersion: z.literal(2),
    operations: z.array(operation).min(1),
  }),
});
const snapshotCall = z.strictObject({
  request: z.strictObject({
    captureId: z.string().min(1).max(128),
    subscriptionId,
    sessionId: z.string(),
    meta: meta.extend({ sourceState }),
    throughSeq: z.int(),
  }),
});
const page = z.strictObject({ captureId: z.string(), items: z.array(item).min(1).max(MAX_PAGE_ITEMS) });
const checkpointCall = z.strictObject({ subscriptionId, externalSessionId: z.string() });
const isDraft = ({ params }: z.infer<typeof notification>) =>
  (params.item as { status?: string })?.status === 'running';

export function createSubscription({ monitor, server, conditions, quarantine }: Surroundings) {
  const captureIds = new Set<string>();
  let lastBatchSeq = 0;
  let wasDraft = false;
  const subscription = {
    id: randomBytes(16).toString('hex'),
    isConfirmed: false,
    isComplete: false,
    hasEnded: false,
    /** The name of each call so far, the sessions whose snapshots were stored, and every notification. */
    calls: [] as string[],
    snapshots: [] as string[],
    notifications: [] as z.infer<typeof notification>[],
    answer,
  };

  function reachServer(): void {
    if (conditions.failsWith) throw new CallError({ code: conditions.failsWith });
    if (conditions.isOffline) throw new CallError({ code: 'backend_unavailable', retryable: true });
  }

  async function ingestBatch({ batch }: z.infer<typeof batchCall>): Promise<object> {
    assert.equal(batch.batchSeq, lastBatchSeq + 1, 'There is a gap in batchSeq.');
    reachServer();
    const notifications = batch.operations.flatMap((each) => each.notifications);
    assert.ok(lastBatchSeq > 0 || notifications[0]?.method === 'session.inventory.begin');
    lastBatchSeq += 1;
    for (const { method, params } of notifications) {
      if (quarantine.has(params.sessionId ?? '') && DROPPED_IN_QUARANTINE.includes(method)) continue;
      server.notify(method, params);
      subscription.notifications.push({ method, params });
      subscription.isComplete ||= method === 'session.inventory.complete';
    }
    monitor.changed();
    const isHeld = wasDraft && notifications.every(isDraft) && conditions.draftHoldMs > 0;
    wasDraft = notifications.every(isDraft);
    if (isHeld) await sleep(conditions.draftHoldMs);
    return { ok: true };
  }

  async function ingestSnapshot({ request }: z.infer<typeof snapshotCall>, call: SyncCall): Promise<object> {
    const { captureId, sessionId, meta } = request;
    assert.ok(lastBatchSeq > 0, 'A snapshot does not wait for the subscription, so a batch must come first.');
    assert.ok(!captureIds.has(captureId), 'A captureId was used twice.');
    captureIds.add(captureId);
    await monitor.until(() => !conditions.holdsCredit, call.signal);
    const pages = z.array(page).parse(await call.readItems());
    const all = pages.flatMap((each) => each.items);
    const items = new Map(all.map((each) => [each.id, each]));
    assert.ok(pages.every((each) => each.captureId === captureId) && all.every((each) => each.sessionId === sessionId));
    assert.ok(items.size === all.length && items.size > 0, 'A snapshot repeats an item, or would erase the history.');
    if (subscription.hasEnded) throw new CallError({ code: 'subscription_unknown' });
    reachServer();

    const earlier = quarantine.get(sessionId);
    const reason = earlier && !earlier.isRetryDue ? earlier.reason : server.refuses.get(sessionId);
    if (reason) {
      quarantine.set(sessionId, { reason, externalSessionId: meta.externalSessionId, isRetryDue: false });
      server.update(sessionId, { source: { availability: 'unavailable', reason } });
      return { accepted: false, quarantined: true, reason };
    }
    quarantine.delete(sessionId);
    server.update(sessionId, { items, meta, source: meta.sourceState });
    subscription.snapshots.push(sessionId);
    return { accepted: true, quarantined: false, reason: null };
  }

  function useCheckpoint({ method, payload }: SyncCall): object {
    if (method === 'saveCheckpoint') {
      const { externalSessionId, checkpoint: saved } = checkpointCall.extend({ checkpoint }).parse(payload);
      const isWithheld = [...quarantine.values()].some((each) => each.externalSessionId === externalSessionId);
      if (!isWithheld) server.checkpoints.set(externalSessionId, saved);
      return { ok: true };
    }
    const { externalSessionId } = checkpointCall.parse(payload);
    if (method === 'loadCheckpoint') return { checkpoint: server.checkpoints.get(externalSessionId) ?? null };
    assert.equal(method, 'deleteCheckpoint');
    server.checkpoints.delete(externalSessionId);
    return { ok: true };
  }

  let openCalls = 0;
  let knowsOfEnd = false;

  async function answer(call: SyncCall): Promise<object> {
    assert.ok(!knowsOfEnd, 'The bridge goes on using a subscription that it knows to have ended.');
    assert.equal(++openCalls, 1, 'The bridge must make one call at a time.');
    subscription.calls.push(call.method);
    try {
      await monitor.until(() => subscription.isConfirmed || subscription.hasEnded, call.signal);
      knowsOfEnd = subscription.hasEnded;
      if (knowsOfEnd) throw new CallError({ code: 'subscription_unknown' });
      let result: object;
      if (call.method === 'ingestBatch') result = await ingestBatch(batchCall.parse(call.payload));
      else if (call.method === 'ingestSnapshot') result = await ingestSnapshot(snapshotCall.parse(call.payload), call);
      else result = useCheckpoint(call);
      monitor.changed();
      await monitor.until(() => !conditions.isStalled, call.signal);
      return result;
    } finally {
      openCalls -= 1;
    }
  }

  return subscription;
}

export type Subscription = ReturnType<typeof createSubscription>;
