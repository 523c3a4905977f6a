/** Sends operations in numbered batches, one at a time. An acknowledgement can wait on an upload, so none is late. */
import { randomUUID } from 'node:crypto';
import { PROJECTION_VERSION } from '../wire/handshake.ts';

const BATCH_BYTES = 1024 * 1024;
/** Each snapshot is one upload for the Connector, and live changes wait behind the batch. */
const BATCH_OPERATIONS = 48;

export interface Notification {
  readonly method: string;
  readonly params: object;
}

export type Operation =
  | { readonly kind: 'notifications'; readonly notifications: Notification[] }
  | { readonly kind: `snapshot.${string}` | `checkpoint.${string}`; readonly [field: string]: unknown };

export interface Outbox {
  readonly streamId: string;
  /** First sends what has gathered, if this would not fit beside it. */
  add(operation: Operation): Promise<void>;
  /** Sends what has gathered, and gives the checkpoint in its acknowledgement. */
  flush(): Promise<unknown>;
  acknowledge(batchSeq: number, checkpoint: unknown): void;
}

export const notification = (method: string, params: object): Operation => ({
  kind: 'notifications',
  notifications: [{ method, params }],
});

export function createOutbox(send: (batch: object) => void, stopped: AbortSignal): Outbox {
  const streamId = randomUUID();
  let operations: Operation[] = [];
  let bytes = 0;
  let batchSeq = 0;
  let waiting: PromiseWithResolvers<unknown> | undefined;
  stopped.addEventListener('abort', () => waiting?.reject(stopped.reason));

  async function flush(): Promise<unknown> {
    stopped.throwIfAborted();
    if (operations.length === 0) return undefined;
    batchSeq += 1;
    send({ streamId, batchSeq, projectionVersion: PROJECTION_VERSION, operations });
    [operations, bytes] = [[], 0];
    stopped.throwIfAborted();
    waiting = Promise.withResolvers();
    return waiting.promise;
  }

  return {
    streamId,
    flush,
    async add(operation) {
      const size = Buffer.byteLength(JSON.stringify(operation));
      if (bytes + size > BATCH_BYTES || operations.length >= BATCH_OPERATIONS) await flush();
      bytes += size;
      const last = operations.at(-1);
      if (last?.kind === 'notifications' && operation.kind === 'notifications') {
        last.notifications.push(...operation.notifications);
      } else operations.push(operation);
    },
    acknowledge(seq, checkpoint) {
      if (seq === batchSeq) waiting?.resolve(checkpoint);
    },
  };
}
