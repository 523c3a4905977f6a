/**
 * Turns a session's log into timeline items. Live events and a later replay take the same path, so they agree.
 * An answer that is still being written is a draft. It is kept apart from the items, because DSH may yet drop it.
 */
import type { Block, Fact, FactOf } from '@dsh-gangway/dsh-host';
import type { JsonObject } from '../wire/canonical-json.ts';
import { clientMessageIdOf, itemIdOf } from '../wire/identity.ts';
import { clip, compact } from './bounded.ts';
import { type Entry, type ItemStatus, type LogPosition, type ItemBody, withContentHash } from './entry.ts';
import { approvalItem, compactionItem, failureItem } from './markers.ts';
import { type Draft, messageItems, withChunk } from './messages.ts';
import { callContent, resultContent } from './tools.ts';

export interface Timeline {
  apply(fact: Fact, at: LogPosition): void;
  /** The logged items, in order. */
  entries(): Entry[];
  /** The answer being written: from the log's own chunks, or from `unlogged` where DSH logs none. */
  drafts(unlogged: Draft | undefined): Entry[];
  toolCall(callId: string): JsonObject | undefined;
}

export const turnIdOf = (externalId: string, turn: number): string => itemIdOf(externalId, 'turn', String(turn));

export function createTimeline(externalId: string): Timeline {
  const entries = new Map<string, Entry>();
  const unfinished = new Set<string>();
  const itemOfCall = new Map<string, string>();
  let turn: { id: string; seq: number } | undefined;
  let stepKey = '';
  let draft: Draft | undefined;
  let isAttemptOver = false;

  function place(body: ItemBody, orderSeq: number, first: LogPosition, last: LogPosition): Entry {
    return withContentHash({
      ...body,
      id: itemIdOf(externalId, body.kind, body.key),
      orderSeq,
      turnId: turn?.id,
      first,
      last,
    });
  }

  function add(body: ItemBody, at: LogPosition, first = at): string {
    // Some providers number their calls from zero in every answer. A repeated key must not replace history.
    const isTaken = entries.has(itemIdOf(externalId, body.kind, body.key));
    const entry = place(isTaken ? { ...body, key: `${body.key}:${at.seq}` } : body, entries.size + 1, first, at);
    entries.set(entry.id, entry);
    if (entry.status === 'running' || entry.status === 'waiting_approval') unfinished.add(entry.id);
    return entry.id;
  }

  function finish(id: string, status: ItemStatus, at: LogPosition, amend = (content: JsonObject) => content): void {
    const entry = entries.get(id);
    if (entry) entries.set(id, withContentHash({ ...entry, status, content: amend(entry.content), last: at }));
    unfinished.delete(id);
  }

  function addAnswer(blocks: Iterable<[number, Block]>, status: ItemStatus, at: LogPosition): void {
    for (const body of messageItems(blocks, stepKey, 'assistant', status)) add(body, at, draft?.first);
    draft = undefined;
  }

  function startCall(callId: string, content: JsonObject, at: LogPosition): string {
    const id = add({ kind: 'tool', key: callId, type: 'tool', role: 'assistant', status: 'running', content }, at);
    itemOfCall.set(callId, id);
    return id;
  }

  function finishCall(result: FactOf<'result'>, at: LogPosition): void {
    // After a crash or a cancel DSH writes results for calls that never started.
    const { callId } = result;
    const id = itemOfCall.get(callId) ?? startCall(callId, callContent({ callId, name: 'tool', args: '{}' }), at);
    finish(id, result.isError ? 'failed' : 'done', at, (call) => resultContent(call, result));
  }

  function apply(fact: Fact, at: LogPosition): void {
    switch (fact.kind) {
      case 'turn-start':
        turn = { id: turnIdOf(externalId, fact.turn), seq: at.seq };
        return;
      case 'step-start':
        stepKey = `${turn?.seq}:${at.seq}`;
        draft = undefined;
        return;
      case 'prompt': {
        const clientMessageId = clientMessageIdOf(externalId, fact.requestId ?? '');
        for (const body of messageItems(fact.blocks.entries(), fact.id, 'user', 'done'))
          add({ ...body, clientMessageId }, at);
        return;
      }
      case 'chunk':
        // A chunk after the finish of a failed attempt begins the next one.
        if (isAttemptOver) draft = undefined;
        isAttemptOver = fact.chunk.type === 'finish';
        draft = withChunk(draft, fact.chunk, at);
        return;
      case 'retry':
        draft = undefined;
        return;
      case 'message':
        return addAnswer(fact.blocks.entries(), fact.interrupted ? 'interrupted' : 'done', at);
      case 'call': {
        const { rootCallId } = fact;
        const parent = rootCallId && { parentItemId: itemOfCall.get(rootCallId), rootCallId: clip(rootCallId, 256) };
        startCall(fact.callId, { ...callContent(fact), ...compact(parent || {}) }, at);
        return;
      }
      case 'result':
        return finishCall(fact, at);
      case 'approval-asked':
        add(approvalItem(fact), at);
        return;
      case 'approval-decided': {
        const { id, outcome } = fact;
        const status = outcome === 'allowed-once' || outcome === 'rejected' ? 'done' : 'cancelled';
        return finish(itemIdOf(externalId, 'approval', id), status, at, (asked) => ({ ...asked, outcome }));
      }
      case 'turn-end': {
        const status = fact.failure ? 'failed' : 'interrupted';
        addAnswer(draft?.blocks ?? [], status, at);
        for (const id of unfinished) finish(id, status, at);
        if (fact.failure) add(failureItem(fact.failure, at), at);
        turn = undefined;
        return;
      }
      case 'compaction':
        add(compactionItem(fact, at), at);
    }
  }

  return {
    apply,
    entries: () => [...entries.values()],
    drafts(unlogged) {
      const open = draft ?? unlogged;
      if (!open || !turn) return [];
      return messageItems(open.blocks, stepKey, 'assistant', 'running').map((body, index) =>
        place(body, entries.size + index + 1, open.first, open.last),
      );
    },
    toolCall: (callId) => entries.get(itemOfCall.get(callId) ?? '')?.content,
  };
}
