/** One shape for the model requests of every DSH version. */

export type LlmBlock =
  | { readonly type: 'text' | 'reasoning'; readonly text: string }
  | { readonly type: 'tool-call'; readonly id: string; readonly name: string; readonly arguments: string }
  /** An image, or a kind of block that a later version added. */
  | { readonly type: 'other'; readonly kind: string };

export type LlmMessage = { readonly content: readonly LlmBlock[] } & (
  | { readonly role: 'system' }
  /** DSH also speaks as the user, for runtime context and notices. */
  | { readonly role: 'user'; readonly fromPerson: boolean }
  | { readonly role: 'assistant'; readonly provider?: string; readonly replayState?: unknown }
  | { readonly role: 'tool'; readonly toolCallId: string; readonly isError: boolean }
);

export interface ToolSchema {
  readonly name: string;
  readonly description: string;
  readonly parameters: Readonly<Record<string, unknown>>;
}

export interface ModelRoute {
  readonly provider: string;
  readonly model: string;
  readonly reasoningEffort?: string;
}

interface RequestOptions extends ModelRoute {
  readonly sessionId?: string;
  /** Set on a side request, such as a title or a compaction, which shares its conversation's `sessionId`. */
  readonly purpose?: string;
  readonly maxTokens?: number;
  readonly stop?: readonly string[];
  readonly signal?: AbortSignal;
}

export interface LlmRequest extends RequestOptions {
  /** The opening system prompt. An update to it stays among the messages, in its place. */
  readonly system: string;
  readonly tools: readonly ToolSchema[];
  readonly messages: readonly LlmMessage[];
}

interface HostBlock {
  readonly type: string;
  readonly text?: string;
  readonly id?: string;
  readonly name?: string;
  readonly arguments?: string;
  readonly toolCallId?: string;
  readonly isError?: boolean;
  readonly content?: readonly HostBlock[];
}

interface HostMessage extends Pick<HostBlock, 'content' | 'toolCallId' | 'isError'> {
  readonly role: string;
  readonly source?: { readonly kind?: string; readonly provider?: string; readonly replayState?: unknown };
}

/** A request as any DSH version sends it. */
export interface HostRequest extends RequestOptions {
  readonly system?: string;
  readonly tools?: readonly ToolSchema[];
  readonly messages: readonly HostMessage[];
}

const normalized = new WeakMap<HostMessage, LlmMessage[]>();

/** A message of DSH's history stays the same object from request to request, so work on it can be kept. */
export function normalizeRequest(request: HostRequest): LlmRequest {
  // This runs over the whole history at every step, and flatMap takes several times as long.
  const all: LlmMessage[] = [];
  for (const message of request.messages) for (const each of normalizeOnce(message)) all.push(each);
  const firstSpoken = all.findIndex(({ role }) => role !== 'system');
  const opening = firstSpoken < 0 ? all : all.slice(0, firstSpoken);
  const sections = [request.system, ...opening.map(({ content }) => joinText(content))];
  return {
    ...request,
    system: sections.filter(Boolean).join('\n\n'),
    tools: request.tools ?? [],
    messages: all.slice(opening.length),
  };
}

function normalizeOnce(message: HostMessage): LlmMessage[] {
  let messages = normalized.get(message);
  if (!messages) {
    messages = normalizeMessage(message);
    // DSH freezes its history all the way down. Any other message could still change.
    if (Object.isFrozen(message)) normalized.set(message, messages);
  }
  return messages;
}

function normalizeMessage(message: HostMessage): LlmMessage[] {
  const { role, source, content = [] } = message;
  if (role === 'tool') return [toolResult(message)];
  if (role === 'assistant') {
    return [
      { role, content: content.map(normalizeBlock), provider: source?.provider, replayState: source?.replayState },
    ];
  }
  if (role === 'system' || role === 'developer') {
    // A developer message mostly announces changed tools, which the request's own list already shows.
    const text = joinText(content.map(normalizeBlock));
    return text ? [{ role: 'system', content: [{ type: 'text', text }] }] : [];
  }
  const results = content.filter(({ type }) => type === 'tool-result').map(toolResult);
  const said = content.filter(({ type }) => type !== 'tool-result').map(normalizeBlock);
  const fromPerson = role === 'user' && (source?.kind ?? 'user') === 'user';
  return said.length > 0 ? [...results, { role: 'user', content: said, fromPerson }] : results;
}

function toolResult({ toolCallId = '', isError = false, content = [] }: HostMessage | HostBlock): LlmMessage {
  return { role: 'tool', toolCallId, isError, content: content.map(normalizeBlock) };
}

function normalizeBlock({ type, text = '', id = '', name = '', arguments: json = '' }: HostBlock): LlmBlock {
  if (type === 'text' || type === 'reasoning') return { type, text };
  return type === 'tool-call' ? { type, id, name, arguments: json } : { type: 'other', kind: type };
}

function joinText(blocks: readonly LlmBlock[]): string {
  return blocks.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n\n');
}
