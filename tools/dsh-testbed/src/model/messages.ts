/** The Messages API, which later versions speak to DeepSeek. */
import type { ModelMessage } from '../script.ts';
import { type Content, textOf, USAGE, type WireFormat } from './format.ts';

interface Body {
  readonly system?: Content;
  readonly messages: { role: string; content: Content }[];
  readonly tools?: { name: string }[];
}

const STOP_REASONS = { stop: 'end_turn', length: 'max_tokens', tool_calls: 'tool_use' };

/** Here one user message holds all the results, prompts and notes of a step. */
function split({ role, content }: Body['messages'][number]): ModelMessage[] {
  if (role !== 'user' || !Array.isArray(content)) return [{ role, text: textOf(content) }];
  return content.flatMap((block) => {
    if (block.type === 'tool_result') return { role: 'tool', text: textOf(block.content) };
    return block.type === 'text' ? { role, text: block.text ?? '' } : [];
  });
}

export const messagesApi: WireFormat = {
  read: ({ system, messages, tools = [] }: Body) => ({
    messages: [{ role: 'system', text: textOf(system) }, ...messages.flatMap(split)],
    tools: tools.map(({ name }) => name),
  }),
  write(send) {
    const event = (type: string, data: object) =>
      send(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
    let index = -1;
    let openType: string | undefined;
    function close(): void {
      if (openType) event('content_block_stop', { index });
    }
    function add(block: { type: string; [field: string]: unknown }, delta: object): void {
      if (block.type !== 'text' || openType !== 'text') {
        close();
        openType = block.type;
        event('content_block_start', { index: ++index, content_block: block });
      }
      event('content_block_delta', { index, delta });
    }

    const usage = { input_tokens: USAGE.input, output_tokens: 0 };
    event('message_start', {
      message: { id: 'msg', type: 'message', role: 'assistant', model: 'scripted', content: [], usage },
    });
    return {
      reasoning: (thinking) => add({ type: 'thinking', thinking: '' }, { type: 'thinking_delta', thinking }),
      text: (text) => add({ type: 'text', text: '' }, { type: 'text_delta', text }),
      call: (id, { name, args }) =>
        add(
          { type: 'tool_use', id, name, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(args) },
        ),
      end(why) {
        close();
        event('message_delta', { delta: { stop_reason: STOP_REASONS[why] }, usage: { output_tokens: USAGE.output } });
        event('message_stop', {});
      },
    };
  },
};
