/** Items that tell what DSH itself did. */
import type { FactOf, TurnFailure } from '@dsh-gangway/dsh-host';
import { clip, compact } from './bounded.ts';
import type { LogPosition, ItemBody } from './entry.ts';

const MAX_REASON_CHARS = 4000;
const KEY_LIKE = /\b(?:sk-|Bearer\s+|AIza)[\w.*~+/=-]{4,}|[\w-]{40,}/gi;

const COMPACTION_TITLES = {
  start: 'Compacting the conversation',
  summary: 'Earlier messages were summarised',
  prune: 'An old tool result was shortened',
  end: 'Compaction ended',
};

export function approvalItem({ id, toolName, callId, reason }: FactOf<'approval-asked'>): ItemBody {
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

export function compactionItem({ stage }: FactOf<'compaction'>, { seq }: LogPosition): ItemBody {
  const title = COMPACTION_TITLES[stage];
  const content = { kind: 'compact', title, label: title };
  return { kind: 'event', key: String(seq), type: 'marker', role: 'system', status: 'done', content };
}

export function failureItem(failure: TurnFailure, { seq }: LogPosition): ItemBody {
  const content = { kind: 'error', text: describeFailure(failure) };
  return { kind: 'event', key: String(seq), type: 'system', role: 'system', status: 'failed', content };
}

/** A provider's own complaint helps, less any key that it quotes. `UNKNOWN` marks a raw exception, which stays here. */
export function describeFailure({ code, message }: TurnFailure): string {
  if (code === 'UNKNOWN') return 'The turn failed. Open the session in DSH to see why.';
  const detail = message ? `: ${message.replace(KEY_LIKE, '[removed]')}` : '.';
  return clip(`The turn failed (${code})${detail}`, MAX_REASON_CHARS);
}
