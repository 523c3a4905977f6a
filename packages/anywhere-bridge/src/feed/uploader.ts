/** One subscription's calls to the Connector. The feed awaits each, so only one is ever open. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { type Call, CallError } from '../wire/outgoing-calls.ts';
import { type Checkpoint, PROJECTION_VERSION } from './checkpoint.ts';

const BATCH_BYTES = 1024 * 1024;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 30_000;

export interface Notification {
  readonly method: string;
  readonly params: object;
}

/** A session's whole timeline. It replaces the one that the server has. */
export interface Snapshot {
  readonly sessionId: string;
  readonly meta: object;
  readonly throughSeq: number;
  readonly pages: readonly (readonly object[])[];
}

export interface Subscription {
  readonly call: Call;
  readonly subscriptionId: string;
  readonly usesCheckpoints: boolean;
}

export interface Uploader {
  /** Adds to the next batch. If that is full, it is sent first. */
  notify(notification: Notification): Promise<void>;
  flush(): Promise<void>;
  /** Gives the server's reason if it refuses the history. */
  sendSnapshot(snapshot: Snapshot): Promise<string | undefined>;
  /** Undefined if the Connector has none. */
  loadCheckpoint(externalSessionId: string): Promise<unknown>;
  saveCheckpoint(externalSessionId: string, checkpoint: Checkpoint): Promise<void>;
  deleteCheckpoint(externalSessionId: string): Promise<void>;
}

const snapshotResult = z.object({ accepted: z.boolean(), reason: z.nullish(z.string()) });
const checkpointResult = z.object({ checkpoint: z.optional(z.unknown()) });

export function createUploader(
  { call, subscriptionId, usesCheckpoints }: Subscription,
  setOffline: (isOffline: boolean) => void,
  stopped: AbortSignal,
): Uploader {
  let notifications: Notification[] = [];
  let bytes = 0;
  let batchSeq = 0;

  /** The subscription stands while the Connector cannot reach its server, so the same upload is tried again. */
  async function untilUploaded(upload: () => Promise<unknown>): Promise<unknown> {
    for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(2 * waitMs, MAX_RETRY_MS)) {
      try {
        const result = await upload();
        setOffline(false);
        return result;
      } catch (error) {
        if (!(error instanceof CallError && error.code === 'backend_unavailable')) throw error;
      }
      setOffline(true);
      await sleep(waitMs, undefined, { signal: stopped });
    }
  }

  async function flush(): Promise<void> {
    if (notifications.length === 0) return;
    const operations = [{ kind: 'notifications', notifications }];
    const batch = { subscriptionId, batchSeq: ++batchSeq, projectionVersion: PROJECTION_VERSION, operations };
    [notifications, bytes] = [[], 0];
    await untilUploaded(() => call('ingestBatch', { batch }, stopped));
  }

  async function callForCheckpoint(method: string, fields: object): Promise<unknown> {
    return usesCheckpoints ? call(method, { subscriptionId, ...fields }, stopped) : {};
  }

  return {
    flush,
    async notify(notification) {
      const size = Buffer.byteLength(JSON.stringify(notification));
      if (bytes + size > BATCH_BYTES) await flush();
      bytes += size;
      notifications.push(notification);
    },
    async sendSnapshot({ pages, ...fields }) {
      await flush();
      const result = await untilUploaded(() => {
        const captureId = randomUUID();
        const items = pages.map((page) => ({ captureId, items: page }));
        return call('ingestSnapshot', { request: { captureId, subscriptionId, ...fields } }, stopped, items);
      });
      const { accepted, reason } = snapshotResult.parse(result);
      return accepted ? undefined : (reason ?? 'history_rejected');
    },
    async loadCheckpoint(externalSessionId) {
      const result = await callForCheckpoint('loadCheckpoint', { externalSessionId });
      return checkpointResult.parse(result).checkpoint ?? undefined;
    },
    async saveCheckpoint(externalSessionId, checkpoint) {
      // A checkpoint may cover only what the server has accepted.
      await flush();
      await callForCheckpoint('saveCheckpoint', { externalSessionId, checkpoint });
    },
    async deleteCheckpoint(externalSessionId) {
      await callForCheckpoint('deleteCheckpoint', { externalSessionId });
    },
  };
}
