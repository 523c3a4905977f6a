/** What rc.8 speaks to DeepSeek. */
import { type Content, textOf, USAGE, type WireFormat } from './format.ts';

interface Body {
  readonly messages: { role: string; content?: Content }[];
  readonly tools?: { function: { name: string } }[];
}

export const chatCompletions: WireFormat = {
  read: ({ messages, tools = [] }: Body) => ({
    messages: messages.map(({ role, content }) => ({ role, text: textOf(content) })),
    tools: tools.map((tool) => tool.function.name),
  }),
  write(send) {
    const event = (choice: object, usage?: object) => send(`data: ${JSON.stringify({ choices: [choice], usage })}\n\n`);
    let index = 0;
    return {
      reasoning: (text) => event({ delta: { reasoning_content: text } }),
      text: (content) => event({ delta: { content } }),
      call: (id, { name, args }) =>
        event({ delta: { tool_calls: [{ index: index++, id, function: { name, arguments: JSON.stringify(args) } }] } }),
      end(why) {
        const { input, output } = USAGE;
        event(
          { delta: {}, finish_reason: why },
          { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
        );
        send('data: [DONE]\n\n');
      },
    };
  },
};
