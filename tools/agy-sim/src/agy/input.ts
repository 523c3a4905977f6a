/** The stdin of resident mode. */
import { warn } from './output.ts';

export type Input = { text: string } | { error: string; exitCode: number };

interface Line {
  event?: unknown;
  message?: { content?: string | { type?: string; text?: string }[] };
}

const REPORT_COMMAND = /^\/(usage|quota|credits|model|effort|skills|config|permissions|hooks|help)(?=\s|$)/;

export async function* readInputs(expandsCommands: boolean): AsyncGenerator<Input> {
  for await (const line of stdinLines()) {
    const input = line.trim() === '' ? undefined : parseInput(line, expandsCommands);
    if (input) yield input;
  }
}

async function* stdinLines(): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const [first, ...others] = chunk.split('\n');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  yield rest;
}

function parseInput(json: string, expandsCommands: boolean): Input | undefined {
  let line: Line;
  try {
    line = { ...(JSON.parse(json) as Line) };
  } catch {
    return { error: 'stream input is not valid JSON', exitCode: 1 };
  }
  const { event, message } = line;
  if (typeof event !== 'string') return { error: 'stream input message has no "event"', exitCode: 1 };
  if (event.startsWith('control_')) return { error: `stream input event "${event}" is not supported`, exitCode: 2 };
  if (event !== 'user') {
    warn(`warning: ignoring unsupported stream input message event "${event}"`);
    return undefined;
  }
  const blocks = Array.isArray(message?.content) ? message.content : [{ type: 'text', text: message?.content }];
  const foreign = blocks.find(({ type }) => type !== 'text');
  if (foreign)
    return { error: `stream input content block type "${foreign.type}" is not supported (only "text")`, exitCode: 1 };
  const text = blocks.map((block) => block.text ?? '').join('\n');
  if (text === '') return { error: 'stream input message has no content', exitCode: 1 };
  const command = expandsCommands && REPORT_COMMAND.exec(text)?.[0];
  if (!command) return { text };
  return {
    error: `${command} is answered by the CLI itself and is unavailable with --input-format stream-json`,
    exitCode: 2,
  };
}
