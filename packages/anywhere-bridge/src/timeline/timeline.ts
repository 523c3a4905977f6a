/**
 * Folds a session's log into timeline items. Live events and a later replay take the same path, so they agree.
 * A draft is laid over the items and takes no place among them, because it may yet be thrown away.
 */
import { type Block, type LogEvent, type ToolResult, toolResultOf } from '@dsh-gangway/dsh-host/in-process';
import type { JsonObject } from '../wire/canonical-json.ts';
import { clientMessageIdOf, itemIdOf } from '../wire/identity.ts';
import { clip, compact } from './bounded.ts';
import { type Entry, type ItemStatus, type Moment, type Piece, sealed } from './entry.ts';
import { approvalPiece, compactionPiece, failurePiece } from './markers.ts';
import { type Draft, messagePieces, withChunk } from './messages.ts';
import { callContent, resultContent } from './tools.ts';

export interface Timeline {
  apply(event: LogEvent): void;
  /** The items that the log has settled on, in order. */
  entries(): Entry[];
  /** The answer being written: from the log's own chunks, or from `transient` where DSH logs none. */
  drafts(transient: Draft | undefined): Entry[];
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

  function place(piece: Piece, orderSeq: number, first: Moment, last: Moment): Entry {
    return sealed({
      ...piece,
      id: itemIdOf(externalId, piece.kind, piece.key),
      orderSeq,
      turnId: turn?.id,
      first,
      last,
    });
  }

  function add(piece: Piece, at: Moment, first = at): string {
    // Some providers number their calls from zero in every answer. A repeated key must not replace history.
    const isTaken = entries.has(itemIdOf(externalId, piece.kind, piece.key));
    const entry = place(isTaken ? { ...piece, key: `${piece.key}:${at.seq}` } : piece, entries.size + 1, first, at);
    entries.set(entry.id, entry);
    if (entry.status === 'running' || entry.status === 'waiting_approval') unfinished.add(entry.id);
    return entry.id;
  }

  function finish(id: string, status: ItemStatus, at: Moment, amend = (content: JsonObject) => content): void {
    const entry = entries.get(id);
    if (entry) entries.set(id, sealed({ ...entry, status, content: amend(entry.content), last: at }));
    unfinished.delete(id);
  }

  function addAnswer(blocks: Iterable<[number, Block]>, status: ItemStatus, at: Moment): void {
    for (const piece of messagePieces(blocks, stepKey, 'assistant', status)) add(piece, at, draft?.first);
    draft = undefined;
  }

  function startCall(callId: string, content: JsonObject, at: Moment): string {
    const id = add({ kind: 'tool', key: callId, type: 'tool', role: 'assistant', status: 'running', content }, at);
    itemOfCall.set(callId, id);
    return id;
  }

  function finishCall(result: ToolResult, at: Moment): void {
    // After a crash or a cancel DSH writes results for calls that never started.
    const id = itemOfCall.get(result.callId) ?? startCall(result.callId, callContent(result.callId, 'tool', {}), at);
    finish(id, result.isError ? 'failed' : 'done', at, (call) => resultContent(call, result));
  }

  function apply(event: LogEvent): void {
    // Compaction rewrites what the model sees. The user's history stays as it happened.
    if (typeof event.surfaceOp === 'object') return;
    const at = { seq: event.seq, time: event.time };
    switch (event.type) {
      case 'turn/start':
        turn = { id: turnIdOf(externalId, event.data.turn), seq: at.seq };
        return;
      case 'step/start':
        stepKey = `${turn?.seq}:${at.seq}`;
        draft = undefined;
        return;
      case 'user/message': {
        const { id, content, source } = event.data;
        if (source.kind !== 'user') return;
        const clientMessageId = clientMessageIdOf(externalId, source.rpcId ?? '');
        for (const piece of messagePieces(content.entries(), id, 'user', 'done'))
          add({ ...piece, clientMessageId }, at);
        return;
      }
      case 'assistant/chunk':
        // A chunk after the finish of a failed attempt begins the next one.
        if (isAttemptOver) draft = undefined;
        isAttemptOver = event.data.chunk.type === 'finish';
        draft = withChunk(draft, event.data.chunk, at);
        return;
      case 'llm/retry':
        draft = undefined;
        return;
      case 'assistant/message':
        return addAnswer(event.data.message.content.entries(), event.data.interrupted ? 'interrupted' : 'done', at);
      case 'tool/call':
        startCall(event.data.callId, callContent(event.data.callId, event.data.name, event.data.arguments), at);
        return;
      case 'tool/result':
        return finishCall(toolResultOf(event.data), at);
      case 'tool/code-dispatch-start': {
        const { rootCallId, subCallId, name, arguments: args } = event.data;
        const parent = compact({ parentItemId: itemOfCall.get(rootCallId), rootCallId: clip(rootCallId, 256) });
        startCall(subCallId, { ...callContent(subCallId, name, args), ...parent }, at);
        return;
      }
      case 'tool/code-dispatch': {
        const { subCallId, content, isError = false } = event.data;
        return finishCall({ callId: subCallId, blocks: content, isError }, at);
      }
      case 'approval/asked':
        add(approvalPiece(event.data), at);
        return;
      case 'approval/decided': {
        const { id, outcome } = event.data;
        const status = outcome === 'allowed-once' || outcome === 'rejected' ? 'done' : 'cancelled';
        return finish(itemIdOf(externalId, 'approval', id), status, at, (asked) => ({ ...asked, outcome }));
      }
      case 'turn/end': {
        const { kind, error } = event.data.reason;
        const status = kind === 'error' ? 'failed' : 'interrupted';
        addAnswer(draft?.blocks ?? [], status, at);
        for (const id of unfinished) finish(id, status, at);
        if (error) add(failurePiece(error, at), at);
        turn = undefined;
        return;
      }
      default:
        if (event.type.startsWith('compaction/')) add(compactionPiece(event), at);
    }
  }

  return {
    apply,
    entries: () => [...entries.values()],
    drafts(transient) {
      const open = draft ?? transient;
      if (!open || !turn) return [];
      return messagePieces(open.blocks, stepKey, 'assistant', 'running').map((piece, index) =>
        place(piece, entries.size + index + 1, open.first, open.last),
      );
    },
    toolCall: (callId) => entries.get(itemOfCall.get(callId) ?? '')?.content,
  };
}
