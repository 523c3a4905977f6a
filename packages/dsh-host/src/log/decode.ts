/** The one reader of DSH's log. It turns an event of any DSH version into a fact that is spelled the same for all. */
import * as z from 'zod/mini';
import { ModelSelection, type SessionEvent } from '../shapes.ts';

const text = z.optional(z.string());
const number = z.optional(z.number());
const flag = z.optional(z.boolean());
/** For a detail whose change of shape must not cost the whole event. */
const ifReadable = <T>(schema: z.ZodMiniType<T>) => z.catch(z.optional(schema), undefined);

const Block = z.object({ type: z.string(), text, attachment: ifReadable(z.object({ name: text })) });
export type Block = z.infer<typeof Block>;
const Blocks = z.array(Block);
const Source = z.optional(z.object({ kind: text, rpcId: text, callId: text, provider: text, model: text }));
const Output = z.object({ content: Blocks, isError: flag });
const WrappedOutput = z.object({ content: z.tuple([z.extend(Output, { type: z.literal('tool-result') })]) });
const TurnEnding = z.object({ kind: z.string(), error: ifReadable(z.object({ code: text, message: text })) });

export interface StreamChunk {
  readonly type: string;
  readonly index?: number;
  readonly text?: string;
  readonly block?: Block;
}

/** `interrupted` means that DSH itself stopped during the turn. */
export type TurnOutcome = 'completed' | 'canceled' | 'interrupted' | 'failed';

export interface TurnFailure {
  /** The provider's code, `UNKNOWN` for a raw exception, or DSH's reason for the ending, such as `max-tokens`. */
  readonly code: string;
  readonly message: string;
}

const OUTCOMES = new Map<string, TurnOutcome>([
  ['completed', 'completed'],
  ['aborted', 'canceled'],
  ['interrupted', 'interrupted'],
]);

/** Plugins can add reasons for a turn to end. One that we do not know is never taken for success. */
function outcomeOf({ kind, error }: z.infer<typeof TurnEnding>): { outcome: TurnOutcome; failure?: TurnFailure } {
  const outcome = OUTCOMES.get(kind);
  if (outcome) return { outcome };
  const { code = kind === 'error' ? 'UNKNOWN' : kind, message = '' } = error ?? {};
  return { outcome: 'failed', failure: { code, message } };
}

const MALFORMED = { kind: 'malformed' } as const;

function reader<Data, const Read>(schema: z.ZodMiniType<Data>, read: (data: Data) => Read) {
  return (data: unknown) => {
    const parsed = schema.safeParse(data);
    return parsed.success ? read(parsed.data) : MALFORMED;
  };
}

const marker =
  <const Read>(fact: Read) =>
  () =>
    fact;

function call(callId: string, name: string, args: unknown, rootCallId?: string) {
  const json = typeof args === 'string' ? args : JSON.stringify(args ?? {});
  return { kind: 'call', callId, name, args: json, rootCallId } as const;
}

function result(callId: string, { content, isError = false }: z.infer<typeof Output>, meta?: unknown) {
  return { kind: 'result', callId, blocks: content, isError, meta } as const;
}

const nestedCall = reader(
  z.object({ rootCallId: text, subCallId: z.string(), name: z.string(), arguments: z.optional(z.unknown()) }),
  (data) => call(data.subCallId, data.name, data.arguments, data.rootCallId),
);
const nestedResult = reader(z.extend(Output, { subCallId: z.string() }), (data) => result(data.subCallId, data));

const READERS = {
  'agent/inbox/spliced': reader(
    z.object({
      target: z.string(),
      start: z.number(),
      removedCount: number,
      inserted: z.array(z.object({ id: z.string(), source: Source })),
    }),
    ({ inserted, ...splice }) => ({
      kind: 'queue-change',
      ...splice,
      items: inserted.map(({ id, source }) => ({ id, isPrompt: source?.kind === 'user', requestId: source?.rpcId })),
    }),
  ),
  'turn/start': reader(z.object({ turn: z.number() }), ({ turn }) => ({ kind: 'turn-start', turn })),
  'turn/end': reader(z.object({ turn: z.number(), reason: TurnEnding }), ({ turn, reason }) => ({
    kind: 'turn-end',
    turn,
    ...outcomeOf(reason),
  })),
  'step/start': marker({ kind: 'step-start' }),
  'step/end': marker({ kind: 'step-end' }),
  // DSH's own notes to the model are user messages too, from other sources.
  'user/message': reader(z.object({ id: z.string(), content: Blocks, source: Source }), ({ id, content, source }) =>
    source?.kind === 'user' ? ({ kind: 'prompt', id, blocks: content, requestId: source.rpcId } as const) : undefined,
  ),
  // Not checked, because one answer can bring thirty thousand of these.
  'assistant/chunk': (data: unknown) => {
    const chunk = (data as { chunk?: StreamChunk } | null)?.chunk;
    return chunk ? ({ kind: 'chunk', chunk } as const) : MALFORMED;
  },
  'llm/retry': marker({ kind: 'retry' }),
  'assistant/message': reader(
    z.object({
      message: z.object({ content: Blocks, source: Source }),
      usage: ifReadable(z.object({ inputTokens: number, outputTokens: number, cacheReadTokens: number })),
      interrupted: flag,
    }),
    ({ message: { content, source }, usage, interrupted = false }) => ({
      kind: 'message',
      blocks: content,
      interrupted,
      model: source?.model && `${source.provider}/${source.model}`,
      usage,
    }),
  ),
  'tool/call': reader(z.object({ callId: z.string(), name: z.string(), arguments: z.unknown() }), (data) =>
    call(data.callId, data.name, data.arguments),
  ),
  'tool/result': reader(
    z.object({
      // Until 0.1.7 the output is the message's one block; from then on it is the message itself.
      message: z.union([z.extend(WrappedOutput, { source: Source }), z.extend(Output, { source: Source })]),
      meta: z.optional(z.unknown()),
    }),
    ({ message, meta }) => {
      const [first] = message.content;
      return result(message.source?.callId ?? '', first && 'content' in first ? first : message, meta);
    },
  ),
  // Calls from inside `run_code`. Later versions say `ptc` where earlier ones say `code`.
  'tool/code-dispatch-start': nestedCall,
  'tool/code-dispatch': nestedResult,
  'tool/ptc-dispatch-start': nestedCall,
  'tool/ptc-dispatch': nestedResult,
  'approval/asked': reader(z.object({ id: z.string(), toolName: z.string(), callId: text, reason: text }), (asked) => ({
    kind: 'approval-asked',
    ...asked,
  })),
  'approval/decided': reader(z.object({ id: z.string(), outcome: z.string() }), (decided) => ({
    kind: 'approval-decided',
    ...decided,
  })),
  'request/header': reader(z.object({ header: ifReadable(z.object({ config: ModelSelection })) }), ({ header }) => ({
    kind: 'model-request',
    model: header?.config,
  })),
  'model/selection': reader(ifReadable(ModelSelection), (model) => ({ kind: 'model-selected', model })),
  'permission/preset': reader(z.object({ preset: z.string() }), ({ preset }) => ({ kind: 'permission', preset })),
  'sandbox/mode': marker({ kind: 'permission', preset: undefined }),
  'approval/policy': marker({ kind: 'permission', preset: undefined }),
  'session/title': reader(z.object({ title: z.string() }), ({ title }) => ({ kind: 'title', title })),
  'subagent/descriptor': marker({ kind: 'subagent-start' }),
  'compaction/start': marker({ kind: 'compaction', stage: 'start' }),
  'compaction/summary': marker({ kind: 'compaction', stage: 'summary' }),
  'compaction/prune': marker({ kind: 'compaction', stage: 'prune' }),
  'compaction/end': marker({ kind: 'compaction', stage: 'end' }),
};

export type Fact = NonNullable<ReturnType<(typeof READERS)[keyof typeof READERS]>>;
export type FactOf<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;

/** Undefined for an event that says nothing to us, and `malformed` for one that we know and cannot read. */
export function decodeEvent({ type, data, surfaceOp = 'append' }: SessionEvent): Fact | undefined {
  // Compaction logs shortened copies of old messages, which only the model sees.
  if (surfaceOp !== 'append' || !Object.hasOwn(READERS, type)) return undefined;
  return READERS[type as keyof typeof READERS](data);
}

export function textOf(blocks: readonly Block[]): string {
  return blocks.flatMap((block) => (block.type === 'text' && block.text) || []).join('\n');
}
