/** An answer as the blocks and chunks that DSH expects. */
import { randomUUID } from 'node:crypto';
import type { LlmBlock, StreamChunk } from '@dsh-gangway/dsh-compat';
import type { Answer } from './protocol/answer.ts';

type AnswerBlock = Exclude<LlmBlock, { type: 'other' }>;

export interface AnswerWriter {
  stream(delta: string): void;
  /** What has streamed is void. DSH cannot take a delta back, so the rest waits for `complete`, which replaces it. */
  startOver(): void;
  /** A line for the person. It goes as reasoning, which the chat shows and which is no part of the answer's text. */
  notice(text: string): void;
  /** Returns the message as DSH will keep it. Without an answer, it only ends the text that has streamed. */
  complete(answer?: Answer): readonly AnswerBlock[];
}

export function createAnswerWriter(emit: (chunk: StreamChunk) => void): AnswerWriter {
  const blocks: AnswerBlock[] = [];
  let streamed: { readonly index: number; text: string } | undefined;
  let isVoid = false;

  function begin(block: AnswerBlock): number {
    emit({ type: 'block-start', index: blocks.length, blockType: block.type });
    return blocks.push(block) - 1;
  }

  function end(index: number, block: AnswerBlock): void {
    blocks[index] = block;
    emit({ type: 'block-end', index, block });
  }

  function append(delta: string): void {
    if (!delta) return;
    streamed ??= { index: begin({ type: 'text', text: '' }), text: '' };
    streamed.text += delta;
    emit({ type: 'text-delta', index: streamed.index, text: delta });
  }

  return {
    stream(delta) {
      if (!isVoid) append(delta);
    },
    startOver() {
      isVoid = streamed !== undefined;
    },
    notice(text) {
      const block = { type: 'reasoning', text } as const;
      const index = begin(block);
      emit({ type: 'reasoning-delta', index, text });
      end(index, block);
    },
    complete(answer) {
      const shown = streamed?.text ?? '';
      const { text, calls } = answer ?? { text: shown, calls: [] };
      if (text.startsWith(shown)) append(text.slice(shown.length));
      if (streamed) end(streamed.index, { type: 'text', text });
      for (const call of calls) {
        // Short enough for any provider that the session may be switched to.
        const block = { type: 'tool-call', id: `call_${randomUUID().replaceAll('-', '')}`, ...call } as const;
        const index = begin(block);
        emit({ type: 'tool-call-delta', index, id: block.id, name: block.name, argumentsDelta: block.arguments });
        end(index, block);
      }
      return blocks;
    },
  };
}
