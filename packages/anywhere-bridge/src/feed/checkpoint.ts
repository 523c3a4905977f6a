/** A checkpoint says how much of a session the server has. The Connector keeps it for us between subscriptions. */
import * as z from 'zod/mini';
import type { SessionLog } from '../sessions/log.ts';
import { sha256 } from '../wire/identity.ts';

/** The version of the items' shapes. */
export const PROJECTION_VERSION = 2;

/** One that is not `settled` was made during a turn, and the server's copy may hold a draft that DSH later dropped. */
const settledCheckpoint = z.object({
  version: z.literal(1),
  projectionVersion: z.literal(PROJECTION_VERSION),
  throughSeq: z.int(),
  historyHash: z.string(),
  settled: z.literal(true),
});

export type Checkpoint = z.infer<typeof settledCheckpoint>;

/** Undefined while a turn is open. */
export function checkpointOf(log: SessionLog, sessionId: string): Checkpoint | undefined {
  if (log.openTurn !== undefined) return undefined;
  const { throughSeq } = log;
  const historyHash = hashThrough(log, sessionId, throughSeq);
  return { version: 1, projectionVersion: PROJECTION_VERSION, throughSeq, historyHash, settled: true };
}

/**
 * The seq up to which the server's copy is right, or undefined if it needs a snapshot.
 * The seq alone proves nothing: after a crash, DSH gives the numbers of lost events to new ones.
 */
export function resumePoint(saved: unknown, log: SessionLog, sessionId: string): number | undefined {
  const { data } = settledCheckpoint.safeParse(saved);
  if (!data || data.throughSeq > log.throughSeq) return undefined;
  return data.historyHash === hashThrough(log, sessionId, data.throughSeq) ? data.throughSeq : undefined;
}

/** Covers the items and not the events, so a change in how we build items also leads to a new snapshot. */
function hashThrough({ timeline }: SessionLog, sessionId: string, seq: number): string {
  const lines = timeline
    .entries()
    .filter(({ last }) => last.seq <= seq)
    .map(({ id, orderSeq, last, contentHash }) => `${id} ${orderSeq} ${last.seq} ${contentHash}`);
  return sha256([sessionId, ...lines].join('\n'));
}
