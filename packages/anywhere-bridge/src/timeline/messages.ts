/** Items for what people and models write, finished or still streaming. */
import type { Block, StreamChunk } from '@dsh-gangway/dsh-host';
import { clip } from './bounded.ts';
import type { ItemStatus, LogPosition, ItemBody } from './entry.ts';

/** Six bytes a character, JSON's worst case, still fit one frame. */
export const MAX_MESSAGE_CHARS = 1_000_000;

/** An answer that the model is still writing. */
export interface Draft {
  readonly first: LogPosition;
  last: LogPosition;
  readonly blocks: Map<number, Block>;
}

export function withChunk(draft: Draft | undefined, chunk: StreamChunk, at: LogPosition): Draft | undefined {
  const block = blockAfter(chunk, draft);
  if (!block || chunk.index === undefined) return draft;
  const grown = draft ?? { first: at, last: at, blocks: new Map() };
  grown.blocks.set(chunk.index, block);
  grown.last = at;
  return grown;
}

function blockAfter({ type, index = 0, text = '', block }: StreamChunk, draft: Draft | undefined): Block | undefined {
  if (type === 'block-end') return block;
  if (type !== 'text-delta' && type !== 'reasoning-delta') return undefined;
  return { type: type === 'text-delta' ? 'text' : 'reasoning', text: (draft?.blocks.get(index)?.text ?? '') + text };
}

/** One item for each block that has something to show. Tool calls have events of their own. */
export function messageItems(
  blocks: Iterable<[number, Block]>,
  keyPrefix: string,
  role: 'user' | 'assistant',
  status: ItemStatus,
): ItemBody[] {
  return [...blocks].flatMap(([index, block]): ItemBody[] => {
    const common = { key: `${keyPrefix}:${index}`, role, status };
    if (block.type === 'image') {
      const content = { kind: 'text', format: 'text', text: imageLabel(block) };
      return [{ ...common, kind: 'image', type: 'message', content }];
    }
    if (!block.text?.trim()) return [];
    const text = clip(block.text, MAX_MESSAGE_CHARS);
    if (block.type === 'reasoning') {
      return [{ ...common, kind: 'reasoning', type: 'system', content: { kind: 'reasoning', text } }];
    }
    return [{ ...common, kind: 'message', type: 'message', content: { kind: 'markdown', format: 'markdown', text } }];
  });
}

export function imageLabel({ attachment }: Block): string {
  return attachment?.name ? `[Image: ${clip(attachment.name, 200)}]` : '[Image]';
}
