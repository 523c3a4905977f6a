/** Reads the events of DSH's log that matter to a caller. Any other event, or one of an unknown shape, is no fact. */
import type { SessionEvent } from '@dsh-gangway/dsh-host';
import * as z from 'zod/mini';

const text = z.optional(z.string());
const number = z.optional(z.number());
const flag = z.optional(z.boolean());
const Text = z.object({ type: z.string(), text });
const Blocks = z.array(z.extend(Text, { isError: flag, content: z.catch(z.optional(z.array(Text)), undefined) }));
const Source = z.optional(z.object({ kind: text, rpcId: text, callId: text, provider: text, model: text }));

const textOf = (blocks: z.infer<typeof Text>[]) =>
  blocks.flatMap((block) => (block.type === 'text' && block.text) || []).join('\n');

function reader<Data, const Read>(schema: z.ZodMiniType<Data>, read: (data: Data) => Read) {
  return (data: unknown) => {
    const parsed = schema.safeParse(data);
    return parsed.success ? read(parsed.data) : undefined;
  };
}

export interface Call {
  readonly callId: string;
  readonly name: string;
  /** JSON, as the model wrote it. */
  readonly args: string;
}

const READERS = {
  'agent/inbox/spliced': reader(
    z.object({
      target: z.string(),
      start: z.number(),
      removedCount: number,
      inserted: z.array(z.object({ id: z.string(), source: Source })),
    }),
    ({ inserted, ...splice }) => ({
      kind: 'splice',
      ...splice,
      items: inserted.map(({ id, source }) => ({ id, isPrompt: source?.kind === 'user', requestId: source?.rpcId })),
    }),
  ),
  'turn/start': reader(z.object({ turn: z.number() }), ({ turn }) => ({ kind: 'turn-start', turn })),
  'turn/end': reader(
    z.object({
      turn: z.number(),
      reason: z.object({
        kind: z.string(),
        error: z.catch(z.optional(z.object({ code: text, message: text })), undefined),
      }),
    }),
    ({ turn, reason }) => ({ kind: 'turn-end', turn, reason: reason.kind, error: reason.error }),
  ),
  'user/message': reader(z.object({ content: Blocks, source: Source }), ({ content, source }) =>
    source?.kind === 'user' ? ({ kind: 'prompt', text: textOf(content), requestId: source.rpcId } as const) : undefined,
  ),
  'assistant/message': reader(
    z.object({
      message: z.object({ content: Blocks, source: Source }),
      usage: z.nullish(z.object({ inputTokens: number, outputTokens: number, cacheReadTokens: number })),
      interrupted: flag,
    }),
    ({ message: { content, source }, usage, interrupted }) => ({
      kind: 'message',
      text: textOf(content),
      // Words before a tool call are narration.
      isWhole: !interrupted && !content.some(({ type }) => type === 'tool-call'),
      model: source?.model && `${source.provider}/${source.model}`,
      usage,
    }),
  ),
  'tool/call': reader(z.object({ callId: z.string(), name: z.string(), arguments: z.string() }), (call) => ({
    kind: 'call',
    call: { callId: call.callId, name: call.name, args: call.arguments },
  })),
  'tool/code-dispatch-start': reader(
    z.object({ subCallId: z.string(), name: z.string(), arguments: z.unknown() }),
    (call) => ({
      kind: 'call',
      call: { callId: call.subCallId, name: call.name, args: JSON.stringify(call.arguments ?? {}) },
    }),
  ),
  'tool/result': reader(
    z.object({ message: z.object({ source: Source, content: Blocks, isError: flag }) }),
    ({ message }) => {
      // Later versions put the result in the message itself, earlier ones in its one block.
      const { content = [], isError = false } = message.content.find(({ type }) => type === 'tool-result') ?? message;
      return { kind: 'result', callId: message.source?.callId ?? '', isError, text: textOf(content) };
    },
  ),
  'tool/code-dispatch': reader(
    z.object({ subCallId: z.string(), isError: z.boolean(), content: Blocks }),
    (result) => ({
      kind: 'result',
      callId: result.subCallId,
      isError: result.isError,
      text: textOf(result.content),
    }),
  ),
  'approval/asked': reader(z.object({ toolName: z.string() }), ({ toolName }) => ({
    kind: 'approval-asked',
    toolName,
  })),
  'approval/decided': reader(z.object({ outcome: z.string() }), ({ outcome }) => ({
    kind: 'approval-decided',
    outcome,
  })),
  'request/header': () => ({ kind: 'model-request' }) as const,
};

export type Fact = NonNullable<ReturnType<(typeof READERS)[keyof typeof READERS]>>;

export function factOf({ type, data, surfaceOp = 'append' }: SessionEvent): Fact | undefined {
  // Compaction logs shortened copies of old messages. They are not news.
  if (surfaceOp !== 'append' || !Object.hasOwn(READERS, type)) return undefined;
  return READERS[type as keyof typeof READERS](data);
}

/** Cursors stand only on these, so that bookkeeping never makes a caller's view stale or wakes a wait. */
export function isNews({ kind }: Fact): boolean {
  return kind !== 'splice' && kind !== 'call' && kind !== 'model-request';
}

/** A call's arguments, or none if the model wrote no JSON object. */
export function argumentsOf({ args }: Call): Record<string, unknown> {
  try {
    return { ...JSON.parse(args) };
  } catch {
    return {};
  }
}

/** What a call is about: its command, its file, or the like. */
export function subjectOf(call: Call): string {
  const { command, file_path, pattern, path, query, url, description } = argumentsOf(call);
  const subject = [command, file_path, pattern, path, query, url, description].find((it) => typeof it === 'string');
  return `${call.name} ${subject ?? call.args}`;
}
