/** The content of tool items: which card Agents Anywhere draws, and what stands on it. */
import { type FactOf, patchedFiles, type ToolCall } from '@dsh-gangway/dsh-host';
import * as z from 'zod/mini';
import type { Json, JsonObject } from '../wire/canonical-json.ts';
import { bounded, clip, compact } from './bounded.ts';
import { imageLabel } from './messages.ts';

const MAX_INPUT_CHARS = 128_000;
const MAX_OUTPUT_CHARS = 64_000;
const MAX_NAME_CHARS = 256;

const AGENT_ACTIONS: ReadonlyMap<string, string> = new Map([
  ['send_message', 'send_input'],
  ['interrupt_agent', 'close'],
]);

const fileEdits = z.object({
  diffs: z.array(z.object({ path: z.string(), oldText: z.nullable(z.string()), newText: z.string() })),
});

export function callContent({ callId, name, args }: ToolCall): JsonObject {
  const input = bounded(parsedOrRaw(args), MAX_INPUT_CHARS);
  const toolName = clip(name, MAX_NAME_CHARS);
  const title = clip(textField(input, 'description') || toolName, MAX_NAME_CHARS);
  return compact({ ...cardOf(toolName, input), title, toolName, input, callId: clip(callId, MAX_NAME_CHARS) });
}

export function resultContent(call: JsonObject, { blocks, isError, meta }: FactOf<'result'>): JsonObject {
  const texts = blocks.map((block) => (block.type === 'image' ? imageLabel(block) : (block.text ?? '')));
  const output = clip(texts.join('\n'), MAX_OUTPUT_CHARS);
  const changes = isError ? undefined : fileChanges(call, output, meta);
  return {
    ...call,
    ...(changes && { kind: 'file_change', changes: bounded(changes, MAX_INPUT_CHARS) }),
    ...(isError && { error: output }),
    output,
    result: output,
    isError,
  };
}

function cardOf(name: string, input: Json): Record<string, string | undefined> {
  if (name === 'bash' || name === 'pwsh') return { kind: 'command', command: textField(input, 'command') };
  if (name === 'web_search') return { kind: 'web_search', query: queriesOf(input) };
  if (name === 'ask_user_question' || name === 'exit_plan_mode') return { kind: 'input_request' };
  if (name.startsWith('mcp__')) return { kind: 'mcp', name };
  const action = /^subagent(_|$)/.test(name) ? 'spawn' : AGENT_ACTIONS.get(name);
  return action ? { kind: 'agent_call', action } : { kind: 'tool_call' };
}

function fileChanges({ toolName, input = null }: JsonObject, output: string, meta: unknown): JsonObject[] | undefined {
  if (toolName === 'apply_patch') return patchChanges(textField(input, 'input') ?? '');
  if (toolName !== 'write' && toolName !== 'edit') return undefined;
  const { diffs = [] } = fileEdits.safeParse(meta).data ?? {};
  if (diffs.length > 0) {
    return diffs.map(({ path, oldText, newText }) => {
      const diff = [...marked('-', oldText), ...marked('+', newText)].join('\n');
      return { path, kind: 'update', diff, contextual: true };
    });
  }
  // DSH records no hunks for a new file, nor for one written over with the same text.
  const path = textField(input, 'file_path');
  if (path === undefined || !output.includes('Created file')) return undefined;
  return [{ path, kind: 'add', diff: marked('+', textField(input, 'content')).join('\n'), contextual: false }];
}

function patchChanges(patch: string): JsonObject[] {
  return patchedFiles(patch).map(({ action, path, movedTo, lines }) => ({
    path: movedTo ?? path,
    kind: action,
    diff: lines.join('\n'),
    contextual: action === 'update',
  }));
}

function queriesOf(input: Json): string | undefined {
  const queries = (input as JsonObject | null)?.queries;
  return Array.isArray(queries)
    ? queries.filter((query) => typeof query === 'string').join('; ')
    : textField(input, 'query');
}

function marked(sign: string, text: string | null | undefined): string[] {
  return text
    ? text
        .replace(/\n$/, '')
        .split('\n')
        .map((line) => sign + line)
    : [];
}

function textField(input: Json, name: string): string | undefined {
  const value = (input as JsonObject | null)?.[name];
  return typeof value === 'string' ? value : undefined;
}

function parsedOrRaw(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Models do write broken arguments, and the user should see them.
    return { raw: text };
  }
}
