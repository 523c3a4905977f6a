/** The Connector's DSH runtime: it greets whichever bridge registers, and keeps a subscription open. */
import assert from 'node:assert/strict';
import * as z from 'zod';
import type { CallOptions } from './bridge-calls.ts';
import { CallError } from './frames.ts';
import { RESULTS } from './payloads.ts';
import type { Router } from './router.ts';
import { createSubscription, type Subscription, type Surroundings } from './subscription.ts';
import type { SyncCall } from './sync-calls.ts';

const REQUEST_MS = 60_000;
const PROBE_MS = 2000;
const FIRST_CREDIT = 16;
const GREETING = { protocolVersion: '2.0', runtime: 'dsh', clientInfo: { name: 'connector-sim', version: '2.2.0' } };

export interface RuntimeOptions {
  readonly namespace?: string;
  /** False leaves it to `subscribe`. */
  readonly subscribes?: boolean;
  readonly checkpoints?: boolean;
}

const named = z.object({ subscriptionId: z.string() });
const wrapped = z.union([named, z.object({ batch: named }), z.object({ request: named })]);

export function createRuntime(surroundings: Surroundings, router: () => Router, options: RuntimeOptions) {
  const { monitor, conditions, quarantine } = surroundings;
  const { namespace: ownNamespace = 'conn_1', checkpoints = true } = options;
  const subscriptions: Subscription[] = [];
  let wantsFeed = options.subscribes ?? true;
  let cancelFeed = new AbortController();

  async function call(method: string, payload: unknown = {}, more: CallOptions & { namespace?: string } = {}) {
    const { namespace = ownNamespace } = more;
    const { bridge } = router();
    if (!bridge) throw new CallError({ code: 'unavailable', retryable: true });
    const metadata = { 'aa-session-namespace': namespace, 'aa-connector-id': namespace };
    const result = await bridge.call(method, payload, { metadata, timeoutMs: REQUEST_MS, ...more });
    RESULTS[method]?.parse(result);
    return result;
  }

  async function greet(): Promise<void> {
    await call('initialize', GREETING);
    await call('getRuntimeCapabilities');
    // 2.2 asks every bridge about planning, and goes on whatever it hears.
    for (const method of ['getPlanning', 'listModels', 'listPermissions']) {
      await call(method, { limit: 10_000 }).catch(expectCallError);
    }
  }

  async function follow(): Promise<void> {
    const subscription = createSubscription(surroundings);
    const versions = checkpoints ? { checkpointVersion: 1 } : {};
    subscriptions.push(subscription);
    monitor.changed();
    cancelFeed = new AbortController();
    const { signal } = cancelFeed;
    const stream: CallOptions['stream'] = {
      onOpen(grant) {
        const mayGrant = monitor.until(() => !conditions.holdsCredit, signal);
        mayGrant.then(() => grant(FIRST_CREDIT)).catch(() => {});
      },
      onItem(payload) {
        assert.deepEqual(
          [payload, subscription.isConfirmed],
          [{ kind: 'subscribed', projectionVersion: 2, ...versions }, false],
        );
        subscription.isConfirmed = true;
      },
    };
    await call(
      'sync',
      { subscriptionId: subscription.id, ...versions },
      { timeoutMs: undefined, signal, stream },
    ).finally(() => {
      subscription.hasEnded = true;
      monitor.changed();
    });
  }

  /** The real one pauses for a second or more between tries. */
  async function run(stopped: AbortSignal): Promise<void> {
    let greeted: Router['bridge'];
    while (!stopped.aborted) {
      const bridge = await monitor.until(() => wantsFeed && router().bridge, stopped);
      const step = bridge === greeted ? follow() : greet().then(() => (greeted = bridge));
      await step.catch(expectCallError);
    }
  }

  const current = () => subscriptions.findLast(({ hasEnded }) => !hasEnded);
  const synced = () => monitor.until(() => current()?.isComplete && current());

  async function unsubscribe(): Promise<void> {
    wantsFeed = false;
    cancelFeed.abort();
    await monitor.until(() => !current());
  }

  async function answer(syncCall: SyncCall): Promise<object> {
    const payload = wrapped.parse(syncCall.payload);
    const { subscriptionId } = 'batch' in payload ? payload.batch : 'request' in payload ? payload.request : payload;
    const subscription = subscriptions.find(({ id }) => id === subscriptionId);
    assert.ok(subscription, 'A call names a subscription that never was.');
    return subscription.answer(syncCall);
  }

  const controls = {
    call,
    subscriptions,
    /** Waits until a subscription is open and has completed its inventory. */
    synced,
    unsubscribe,
    /** Cancels any open subscription first. */
    async subscribe() {
      await unsubscribe();
      wantsFeed = true;
      monitor.changed();
      return synced();
    },
    async probe() {
      const discovery = { namespace: 'discovery', timeoutMs: PROBE_MS };
      await call('initialize', GREETING, discovery);
      for (const method of ['ping', 'getRuntimeCapabilities', 'listAgentPresets']) await call(method, {}, discovery);
    },
    /** As the real one does, 30 seconds or more after a refusal. */
    async retryQuarantined() {
      for (const [sessionId, entry] of quarantine) {
        entry.isRetryDue = true;
        await call('refreshSync', { sessionId, externalSessionId: entry.externalSessionId });
      }
    },
  };
  return { controls, run, answer };
}

function expectCallError(error: unknown): void {
  if (!(error instanceof CallError)) throw error;
}
