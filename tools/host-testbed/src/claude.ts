import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { workspaceRoot } from '@dsh-gangway/test-kit';
import { type Content, type Host, type NumberedCall, PROMPT, serverOf, textOf, textsIn } from './host.ts';

interface Body {
  readonly tools?: { name: string; defer_loading?: boolean }[];
  readonly messages: { content: string | { tool_use_id?: string; content?: Content }[] }[];
}

/** The program itself and not npm's wrapper, so that a signal reaches it. */
const PROGRAM = join(
  realpathSync(join(workspaceRoot, 'node_modules/@anthropic-ai/claude-code')),
  `../claude-code-${process.platform}-${process.arch}`,
  process.platform === 'win32' ? 'claude.exe' : 'claude',
);

export const claude: Host = {
  route: '/v1/messages',
  launch: (modelUrl, args) => ({
    command: PROGRAM,
    args: [
      '-p',
      PROMPT,
      '--permission-mode',
      'default',
      '--allowedTools',
      'mcp__gangway-agy,mcp__gangway-dsh',
      ...args,
    ],
    env: {
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: 'scripted',
      // As with Anthropic's own address, where MCP tools wait behind a search unless their entry says otherwise.
      ENABLE_TOOL_SEARCH: 'true',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_ERROR_REPORTING: '1',
      DISABLE_AUTOUPDATER: '1',
    },
  }),
  readRequest(body) {
    const { tools = [], messages } = body as Body;
    const blocks = messages.flatMap(({ content }) => (typeof content === 'string' ? [] : content));
    return {
      tools: tools.filter((tool) => !tool.defer_loading).map(({ name }) => name.replace(/^mcp__gangway-\w+?__/, '')),
      text: textsIn(body).join('\n'),
      results: new Map(blocks.flatMap(({ tool_use_id: id, content = '' }) => (id ? [[id, textOf(content)]] : []))),
      body,
    };
  },
  answer(calls) {
    const usage = { input_tokens: 100, output_tokens: 10 };
    const done = { content_block: { type: 'text', text: '' }, delta: { type: 'text_delta', text: 'Done.' } };
    return [
      {
        type: 'message_start',
        message: { id: `msg_${calls[0]?.id ?? 'done'}`, role: 'assistant', model: 'scripted', content: [], usage },
      },
      ...(calls.length > 0 ? calls.map(toolUse) : [done]).flatMap(({ content_block, delta }, index) => [
        { type: 'content_block_start', index, content_block },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ];
  },
};

function toolUse({ id, name, args = {} }: NumberedCall) {
  const server = serverOf(name);
  return {
    content_block: { type: 'tool_use', id, name: server ? `mcp__gangway-${server}__${name}` : name, input: {} },
    delta: { type: 'input_json_delta', partial_json: JSON.stringify(args) },
  };
}
