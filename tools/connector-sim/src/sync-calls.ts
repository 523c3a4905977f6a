/** A bridge's `client` connection, on which it calls the Connector. */
import assert from 'node:assert/strict';
import { CallError, type ClientFrame, createStreamCheck, type Send } from './frames.ts';
import type { Monitor } from './monitor.ts';

const FIRST_CREDIT = 16;

export interface SyncCall {
  readonly method: string;
  readonly payload: unknown;
  /** Fires when the bridge cancels the call or hangs up. */
  readonly signal: AbortSignal;
  /** Grants credit, and gives all the items once their stream has ended. */
  readItems(): Promise<unknown[]>;
}

/** A CallError that `answer` throws goes to the bridge. Any other error is the bridge's fault. */
export function createSyncCalls(send: Send, monitor: Monitor, answer: (call: SyncCall) => Promise<object>) {
  const usedIds = new Set<string>();
  const open = new Map<string, ReturnType<typeof openCall>>();

  function openCall(call_id: string) {
    return { items: [] as unknown[], cancel: new AbortController(), check: createStreamCheck(send, call_id, 'client') };
  }

  async function serve({ call_id, method, payload }: ClientFrame & { kind: 'call.open' }): Promise<void> {
    assert.ok(!usedIds.has(call_id), 'A call id was used twice.');
    usedIds.add(call_id);
    const call = openCall(call_id);
    const { signal } = call.cancel;
    open.set(call_id, call);
    async function readItems(): Promise<unknown[]> {
      call.check.grant(FIRST_CREDIT);
      return monitor.until(() => call.check.hasEnded && call.items, signal);
    }
    const last = await answer({ method, payload, signal, readItems }).then(
      (result) => ({ kind: 'call.result', payload: result }),
      (error: unknown) => {
        if (!(error instanceof CallError)) throw error;
        const { code, message, retryable } = error;
        return { kind: 'call.error', error: { code, message, retryable, details: null } };
      },
    );
    open.delete(call_id);
    if (!signal.aborted) send({ ...last, call_id, metadata: null });
    monitor.changed();
  }

  const cancel = (call: ReturnType<typeof openCall>) => call.cancel.abort(new CallError({ code: 'cancelled' }));

  function receive(frame: Extract<ClientFrame, { call_id: string }>): void {
    if (frame.kind === 'call.open') return void serve(frame).catch(monitor.fail);
    assert.ok(usedIds.has(frame.call_id), 'A frame came for a call that was never opened.');
    const call = open.get(frame.call_id);
    if (!call) return;
    if (frame.kind === 'call.cancel') return cancel(call);
    call.check.take(frame);
    if (frame.kind === 'stream.end') return;
    call.items.push(frame.payload);
    call.check.grant(1);
  }

  return { receive, disconnect: () => open.forEach(cancel) };
}
