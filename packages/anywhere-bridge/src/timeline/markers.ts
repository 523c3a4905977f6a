/** Items that tell what DSH itself did. */
import type { EventData, TurnFailure } from '@dsh-gangway/dsh-host/in-process';
import { clip, compact } from './bounded.ts';
import type { Moment, Piece } from './entry.ts';

const MAX_REASON_CHARS = 4000;
const KEY_LIKE = /\b(?:sk-|Bearer\s+|AIza)[\w.*~+/=-]{4,}|[\w-]{40,}/gi;

const COMPACTION_TITLES: Readonly<Record<string, string>> = {
  'compaction/start': 'Compacting the conversation',
  'compaction/summary': 'Earlier messages were summarised',
  'compaction/prune': 'An old tool result was shortened',
  'compaction/end': 'Compaction ended',
};

export function approvalPiece({ id, toolName, callId, reason }: EventData['approval/asked']): Piece {
  const text = (value: string | undefined) => value && clip(value, MAX_REASON_CHARS);
  const content = compact({
    kind: 'permission',
    title: text(`Approval for ${toolName}`),
    readOnly: true,
    id: text(id),
    toolName: text(toolName),
    callId: text(callId),
    reason: text(reason),
  });
  return { kind: 'approval', key: id, type: 'tool', role: 'system', status: 'waiting_approval', content };
}

export function compactionPiece({ type, seq }: { type: string; seq: number }): Piece {
  const title = COMPACTION_TITLES[type] ?? 'Compaction';
  const content = { kind: 'compact', title, label: title };
  return { kind: 'event', key: String(seq), type: 'marker', role: 'system', status: 'done', content };
}

export function failurePiece(failure: TurnFailure, { seq }: Moment): Piece {
  const content = { kind: 'error', text: describeFailure(failure) };
  return { kind: 'event', key: String(seq), type: 'system', role: 'system', status: 'failed', content };
}

/** A provider's own complaint helps, less any key that it quotes. `UNKNOWN` marks a raw exception, which stays here. */
export function describeFailure({ code = 'UNKNOWN', message = '' }: TurnFailure): string {
  if (code === 'UNKNOWN') return 'The turn failed. Open the session in DSH to see why.';
  return clip(`The turn failed (${code}): ${message.replace(KEY_LIKE, '[removed]')}`, MAX_REASON_CHARS);
}
