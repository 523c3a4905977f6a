/** The Connector keeps these for us, and they say what it has uploaded. */
import * as z from 'zod/mini';
import type { SessionLog } from '../sessions/log.ts';
import { PROJECTION_VERSION } from '../wire/handshake.ts';
import { sha256 } from '../wire/identity.ts';

const settledCheckpoint = z.object({
  version: z.literal(1),
  projectionVersion: z.literal(PROJECTION_VERSION),
  throughSeq: z.int(),
  historyHash: z.string(),
  settled: z.literal(true),
});

export function checkpointOf(log: SessionLog, sessionId: string) {
  const { throughSeq } = log;
  const historyHash = hashThrough(log, sessionId, throughSeq);
  return { version: 1, projectionVersion: PROJECTION_VERSION, throughSeq, historyHash, settled: !log.isTurnOpen };
}

/**
 * The seq up to which the client's copy is right, or undefined if it needs a snapshot. A copy made during a turn may
 * hold a draft that was dropped since, and after a crash DSH gives lost events' numbers to new ones.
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
