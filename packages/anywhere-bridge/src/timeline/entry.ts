import { contentHashOf, type JsonObject } from '../wire/canonical-json.ts';

export type ItemStatus = 'running' | 'waiting_approval' | 'done' | 'failed' | 'cancelled' | 'interrupted';

/** A place in a session's log. */
export interface LogPosition {
  readonly seq: number;
  readonly time: number;
}

/** What an item is, before it has a place in the timeline. */
export interface ItemBody {
  /** With `key`, the source of its id. */
  readonly kind: 'message' | 'reasoning' | 'image' | 'tool' | 'approval' | 'event';
  readonly key: string;
  readonly type: 'message' | 'tool' | 'marker' | 'system';
  readonly role: 'user' | 'assistant' | 'system';
  readonly status: ItemStatus;
  readonly content: JsonObject;
  readonly clientMessageId?: string | undefined;
}

/** A timeline item without the session's id, which differs between Connectors. Never changed: a newer version replaces it. */
export interface Entry extends ItemBody {
  readonly id: string;
  readonly orderSeq: number;
  readonly turnId: string | undefined;
  readonly first: LogPosition;
  readonly last: LogPosition;
  readonly contentHash: string;
}

/** A session under Agents Anywhere's id and under DSH's. */
export interface SessionRef {
  readonly sessionId: string;
  readonly externalSessionId: string;
}

export const isoTime = (time: number): string => new Date(time).toISOString();

export function withContentHash(entry: Omit<Entry, 'contentHash'>): Entry {
  return { ...entry, contentHash: contentHashOf(entry) };
}

export function wireItem(entry: Entry, { sessionId, externalSessionId }: SessionRef) {
  const { id, type, status, role, orderSeq, contentHash, content, turnId, first, last, clientMessageId } = entry;
  return {
    id,
    sessionId,
    type,
    status,
    role,
    orderSeq,
    revision: last.seq + 1,
    contentHash,
    content,
    turnId,
    // Without these the server dates an item at its upload, which misorders imported sessions.
    createdAt: isoTime(first.time),
    updatedAt: isoTime(last.time),
    source: {
      runtime: 'dsh',
      sessionId: externalSessionId,
      itemId: entry.key,
      itemType: entry.kind,
      seq: first.seq,
      lastSeq: last.seq,
      time: first.time,
      clientMessageId,
    },
  };
}

const PAGE_BYTES = 1024 * 1024;

/** Pages of at most `maxItems` items and about a megabyte. An item larger than that has a page to itself. */
export function* pagesOf(entries: readonly Entry[], session: SessionRef, maxItems: number) {
  let page: ReturnType<typeof wireItem>[] = [];
  let bytes = 0;
  for (const entry of entries) {
    const item = wireItem(entry, session);
    const size = Buffer.byteLength(JSON.stringify(item));
    if (page.length === maxItems || (page.length > 0 && bytes + size > PAGE_BYTES)) {
      yield page;
      [page, bytes] = [[], 0];
    }
    page.push(item);
    bytes += size;
  }
  if (page.length > 0) yield page;
}
