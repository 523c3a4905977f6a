/** What the scripted model is asked and what it can answer, and the default model, which obeys its prompt. */

export interface ModelMessage {
  readonly role: string;
  readonly text: string;
}

export interface ModelRequest {
  readonly purpose: 'turn' | 'title' | 'compaction';
  readonly sessionId: string;
  readonly model: string;
  readonly system: string;
  readonly tools: readonly string[];
  /** Every message but the system prompt. */
  readonly messages: readonly ModelMessage[];
  /** The last thing that a person or a parent agent wrote since the model last spoke, or nothing. */
  readonly prompt: string;
  /** The results of the calls in the model's last answer. */
  readonly toolResults: readonly string[];
  /** The body as DSH sent it. */
  readonly body: Readonly<Record<string, unknown>>;
}

export interface ToolCall {
  readonly name: string;
  readonly args: unknown;
}

export interface ModelReply {
  /** A list is streamed one delta per item. */
  readonly text?: string | readonly string[];
  readonly reasoning?: string;
  readonly calls?: readonly ToolCall[];
  /** The wait before the answer begins. */
  readonly delayMs?: number;
  /** The wait after each delta. */
  readonly paceMs?: number;
  /** After the text, keeps the stream open until `model.release(<this name>)` or until DSH hangs up. */
  readonly hold?: string;
  /** An HTTP failure instead of an answer. DSH retries 429 and 5xx. */
  readonly error?: { readonly status: number; readonly message: string };
  readonly finish?: 'stop' | 'length';
}

export type Reply = string | ModelReply;

/** Returning undefined leaves the request to the default model. */
export type Model = (request: ModelRequest) => Reply | undefined | Promise<Reply | undefined>;

const SCRIPT_LINE = /^@script (\[[^\n]*\])$/m;

/** How the messages begin that DSH itself sends in the user's role. */
const FROM_DSH = [
  'Current runtime context',
  '<system-reminder>',
  'background job ',
  'Background subagent ',
  'The user switched ',
  'The approval policy changed ',
  'You are repeating ',
  'Repeated tool call ',
];

export function isPrompt({ role, text }: ModelMessage): boolean {
  return role === 'user' && !FROM_DSH.some((opening) => text.startsWith(opening));
}

/** A line for a prompt, which makes the default model give these replies, one per request. */
export function script(...replies: Reply[]): string {
  return `@script ${JSON.stringify(replies)}`;
}

export function call(name: string, args: unknown = {}): ModelReply {
  return { calls: [{ name, args }] };
}

/** Follows the script of the latest prompt. Beyond it, repeats the tool results or the text that it was just given. */
export function defaultReply({ purpose, messages, prompt, toolResults }: ModelRequest): Reply {
  if (purpose === 'title') return 'Scripted session';
  if (purpose === 'compaction') return 'A scripted summary of the conversation so far.';
  const promptIndex = messages.findLastIndex(isPrompt);
  const replies: Reply[] = JSON.parse(SCRIPT_LINE.exec(messages[promptIndex]?.text ?? '')?.[1] ?? '[]');
  const given = messages.slice(promptIndex + 1).filter(({ role }) => role === 'assistant').length;
  return replies[given] ?? (toolResults.join('\n') || `Heard: ${prompt || messages.at(-1)?.text}`);
}
