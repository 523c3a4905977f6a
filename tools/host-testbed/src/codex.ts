import { join } from 'node:path';
import { workspaceRoot } from '@dsh-gangway/test-kit';
import { type Content, type Host, type NumberedCall, PROMPT, serverOf, textOf, textsIn } from './host.ts';

interface Tool {
  readonly name?: string;
  /** Those of a namespace. */
  readonly tools?: Tool[];
}

interface Body {
  readonly tools?: Tool[];
  readonly input: { call_id?: string; output?: Content; tools?: Tool[] }[];
}

/** On POSIX this script replaces itself with the program, so that a signal reaches it. */
const PROGRAM = join(workspaceRoot, 'node_modules/@openai/codex/bin/codex.js');

const ONLINE_FEATURES = [
  'plugins',
  'apps',
  'remote_plugin',
  'daemon_auto_start',
  'daemon_updates',
  'in_app_updates',
  'enable_request_compression',
  'api_key_model_discovery',
  'tool_suggest',
];

/** Given on the command line, so that `config.toml` holds only what setup wrote. */
const settings = (modelUrl: string) => [
  'model_provider="scripted"',
  `model_providers.scripted={ name = "scripted", base_url = "${modelUrl}/v1", wire_api = "responses" }`,
  'sandbox_mode="workspace-write"',
  'check_for_update_on_startup=false',
  'web_search="disabled"',
  'analytics.enabled=false',
  'feedback.enabled=false',
  ...ONLINE_FEATURES.map((feature) => `features.${feature}=false`),
];

const namesOf = (tools: Tool[] = []): string[] =>
  tools.flatMap(({ name, tools: inner }) => (inner ? namesOf(inner) : (name ?? [])));

export const codex: Host = {
  route: '/v1/responses',
  launch: (modelUrl, args) => ({
    command: process.execPath,
    args: [PROGRAM, 'exec', PROMPT, ...settings(modelUrl).flatMap((setting) => ['-c', setting]), ...args],
    env: {},
  }),
  readRequest(body) {
    const { tools, input } = body as Body;
    return {
      tools: [tools, ...input.map((item) => item.tools)].flatMap((list) => namesOf(list)),
      text: textsIn(body).join('\n'),
      results: new Map(input.flatMap(({ call_id: id, output }) => (id && output ? [[id, textOf(output)]] : []))),
      body,
    };
  },
  answer(calls) {
    const response = { id: `resp_${calls[0]?.id ?? 'done'}` };
    const done = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] };
    const usage = { input_tokens: 100, output_tokens: 10, total_tokens: 110 };
    return [
      { type: 'response.created', response },
      ...(calls.length > 0 ? calls.map(functionCall) : [done]).map((item) => ({
        type: 'response.output_item.done',
        item,
      })),
      { type: 'response.completed', response: { ...response, usage } },
    ];
  },
};

function functionCall({ id, name, args = {} }: NumberedCall) {
  const server = serverOf(name);
  const namespace = server && `mcp__gangway_${server}`;
  return { type: 'function_call', call_id: id, name, namespace, arguments: JSON.stringify(args) };
}
