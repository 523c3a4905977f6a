/** One line of agy's JSON to an event. Fields are checked by hand, because this runs for every line. */
import type { AgyEvent, AgyResult, InitEvent, StepEvent, Subagent, ToolCall, Usage } from './events.ts';

type Fields = Record<string, unknown>;

const EVENT_START = /(?=\{"event": ?"(?:init|step_update|result)")/;

/** Reports the events on a line, and any text around them. Events that we do not know are skipped. */
export function readLine(line: string, onEvent: (event: AgyEvent) => void, onText?: (text: string) => void): void {
  const whole = parseObject(line);
  const event = whole && toEvent(whole);
  if (event) onEvent(event);
  if (whole) return;
  // A wrapper's banner or a terminal's escape code needs no line feed, and so shares a line with an event.
  for (const piece of line.split(EVENT_START)) {
    const isEvent = piece.startsWith('{"event":');
    const end = isEvent ? endOfObject(piece) : 0;
    const found = toEvent(parseObject(piece.slice(0, end)));
    if (found) onEvent(found);
    // Half an event may hold an answer or a tool's output, which must not pass for agy's own words.
    if ((found || !isEvent) && /\S/.test(piece.slice(end))) onText?.(piece.slice(end));
  }
}

/** The length of the JSON object that a text starts with, or 0 if it is never closed. */
function endOfObject(text: string): number {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === '{') depth++;
    else if (!inString && character === '}' && --depth === 0) return at + 1;
  }
  return 0;
}

function toEvent(fields: Fields | undefined): AgyEvent | undefined {
  switch (fields?.event) {
    case 'step_update':
      return isObject(fields.step_update) ? toStep(fields.step_update) : undefined;
    case 'result':
      return isObject(fields.result) ? { type: 'result', result: toResult(fields.result) } : undefined;
    case 'init':
      return toInit(fields);
    default:
      return undefined;
  }
}

/** The result in the whole output of `--output-format json` or of a report command, in either JSON format. */
export function parseReport(text: string): AgyResult | undefined {
  const whole = parseObject(text);
  const objects = whole ? [whole] : text.split('\n').map((line) => parseObject(line) ?? embeddedReport(line));
  const payload = objects
    .map((fields) => (fields?.event === 'result' ? fields.result : fields))
    .filter(isObject)
    .findLast((fields) => typeof fields.status === 'string' && typeof fields.conversation_id === 'string');
  return payload && toResult(payload);
}

function embeddedReport(line: string): Fields | undefined {
  const rest = line.slice(Math.max(0, line.search(/\{"(event|conversation_id)":/)));
  return parseObject(rest.slice(0, endOfObject(rest)));
}

function parseObject(text: string): Fields | undefined {
  // A thrown SyntaxError costs far more than this look. trimStart also drops a byte-order mark.
  const json = text[0] === '{' ? text : text.trimStart();
  if (json[0] !== '{') return undefined;
  try {
    return JSON.parse(json) as Fields;
  } catch {
    return undefined;
  }
}

function toInit(fields: Fields): InitEvent {
  const init = asObject(fields.init);
  return {
    type: 'init',
    conversationId: asString(fields.conversation_id) ?? '',
    cwd: asString(init.cwd),
    model: asString(init.model),
    agent: asString(init.agent),
    permissionMode: asString(init.permission_mode),
    tools: asArray(init.tools).filter((name) => typeof name === 'string'),
  };
}

function toStep(step: Fields): StepEvent {
  const hasTool = step.tool_info !== undefined || step.tool_name !== undefined;
  return {
    type: 'step',
    conversationId: asString(step.conversation_id) ?? '',
    index: asCount(step.step_index),
    state: asString(step.state) ?? '',
    stepType: asString(step.step_type) ?? 'unknown',
    text: asString(step.text_delta),
    tool: hasTool ? toTool(step) : undefined,
    subagents: isObject(step.subagent_info) ? asArray(step.subagent_info.subagents).map(toSubagent) : undefined,
    usage: isObject(step.usage) ? toUsage(step.usage) : undefined,
  };
}

function toTool(step: Fields): ToolCall | undefined {
  const info = asObject(step.tool_info);
  const name = asString(step.tool_name) || asString(info.name);
  if (!name) return undefined;
  return { name, parameters: asObject(info.parameters), output: asString(info.output), error: asError(info.error) };
}

function toSubagent(value: unknown): Subagent {
  const fields = asObject(value);
  return {
    typeName: asString(fields.type_name),
    role: asString(fields.role),
    prompt: asString(fields.initial_prompt),
    conversationId: asString(fields.conversation_id),
  };
}

function toResult(result: Fields): AgyResult {
  const { command } = result;
  return {
    conversationId: asString(result.conversation_id) ?? '',
    status: asString(result.status) ?? '',
    response: asString(result.response) ?? '',
    error: asError(result.error),
    finishedReason: asString(result.finished_reason) || undefined,
    deniedActions: asArray(result.denied_actions).map(
      (denied) => asString(denied) ?? asString(asObject(denied).action) ?? 'unknown',
    ),
    structuredOutput: result.structured_output ?? undefined,
    command: isObject(command) ? { name: asString(command.name) ?? '', data: command.data } : undefined,
    numTurns: asCount(result.num_turns),
    usage: toUsage(asObject(result.usage)),
  };
}

function toUsage(usage: Fields): Usage {
  const inputTokens = asCount(usage.input_tokens);
  const outputTokens = asCount(usage.output_tokens);
  return {
    inputTokens,
    outputTokens,
    thinkingTokens: asCount(usage.thinking_tokens),
    cacheReadTokens: asCount(usage.cache_read_tokens),
    totalTokens: asCount(usage.total_tokens) || inputTokens + outputTokens,
  };
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function asObject(value: unknown): Fields {
  return isObject(value) ? value : {};
}

function asArray(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function asString(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

function asCount(value: unknown): number {
  return typeof value === 'number' && value > 0 && Number.isSafeInteger(value) ? value : 0;
}

function asError(value: unknown): string | undefined {
  return asString(isObject(value) ? value.message : value) || undefined;
}
