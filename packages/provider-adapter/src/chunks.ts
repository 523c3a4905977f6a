/** An answer as the blocks and chunks that DSH expects: its text first, then its calls. */
import { randomUUID } from 'node:crypto';
import type { LlmBlock, StreamChunk } from '@dsh-gangway/dsh-compat';
import type { Answer } from './protocol/answer.ts';

export type AnswerBlock = Exclude<LlmBlock, { type: 'other' }>;

export interface ChunkWriter {
  text(delta: string): void;
  /** Completes what has streamed. DSH keeps these blocks, whatever the deltas said. */
  blocks(blocks: readonly AnswerBlock[]): void;
}

export function blocksOf({ text, calls }: Answer): AnswerBlock[] {
  // Short enough for any provider that the session may be switched to.
  const newId = () => `call_${randomUUID().replaceAll('-', '')}`;
  const made = calls.map((call) => ({ type: 'tool-call', id: newId(), ...call }) as const);
  return text ? [{ type: 'text', text }, ...made] : made;
}

export function createChunkWriter(emit: (chunk: StreamChunk) => void): ChunkWriter {
  let streamed = '';

  function text(delta: string): void {
    if (!streamed) emit({ type: 'block-start', index: 0, blockType: 'text' });
    streamed += delta;
    emit({ type: 'text-delta', index: 0, text: delta });
  }

  function complete(block: AnswerBlock, index: number): void {
    if (block.type === 'tool-call') {
      emit({ type: 'block-start', index, blockType: 'tool-call' });
      emit({ type: 'tool-call-delta', index, id: block.id, name: block.name, argumentsDelta: block.arguments });
    } else if (block.text.length > streamed.length && block.text.startsWith(streamed)) {
      text(block.text.slice(streamed.length));
    }
    emit({ type: 'block-end', index, block });
  }

  return {
    text,
    blocks(blocks) {
      const stillOpen = streamed && blocks[0]?.type !== 'text' ? [{ type: 'text', text: streamed } as const] : [];
      [...stillOpen, ...blocks].forEach(complete);
    },
  };
}
