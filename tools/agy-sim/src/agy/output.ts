import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { TokenCounts } from '../actions.ts';
import type { FailureText } from '../failures.ts';
import { simPath } from '../state.ts';
import { home, since } from './context.ts';

// agy finishes its turn even when its parent has died.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

export const NO_TOKENS: TokenCounts = { input_tokens: 0, output_tokens: 0, thinking_tokens: 0, cache_read_tokens: 0 };

export interface Result {
  status: string;
  response: string;
  error?: string;
  [field: string]: unknown;
}

/** A line as Go's encoder writes it. */
export function jsonLine(value: unknown): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[<>&\u2028\u2029]/g, escape)}\n`;
}

export function withTotal(tokens: TokenCounts): TokenCounts & { total_tokens: number } {
  return { ...tokens, total_tokens: tokens.input_tokens + tokens.output_tokens };
}

export function printResult(format: string, fields: Partial<Result>): void {
  const result = {
    conversation_id: '',
    status: 'SUCCESS',
    response: '',
    duration_seconds: 0,
    num_turns: 0,
    usage: withTotal(NO_TOKENS),
    ...fields,
  };
  if (!since('1.4.11')) Object.assign(result, { finished_reason: undefined });
  if (format === 'stream-json') process.stdout.write(jsonLine({ event: 'result', result }));
  else process.stdout.write(format === 'json' ? jsonLine(result) : result.response);
}

export function warn(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function printError(
  { error, status, code, detail, early, unmarked, stderr }: FailureText,
  extra?: object,
): void {
  if (stderr || since('1.1.28')) warn(stderr ?? `error: ${error}`);
  if (early || unmarked || !since('1.2.6')) return;
  const short_error = detail ?? (code && !error.includes('(code ') ? `${status} (code ${code}): ${error}` : error);
  const codes = code ? { error_code: code, code_kind: 'http' } : { error_code: 2, code_kind: 'grpc' };
  const fields = extra ?? { ...codes, retryable: !code || code >= 429, error_id: crypto.randomUUID() };
  process.stderr.write(`AGY_ERROR: ${jsonLine({ short_error, status: status ?? 'UNKNOWN', ...fields })}`);
}

/** Resolves once the reader has made room, and signals have had their turn. */
export async function send(stream: NodeJS.WriteStream, data: string | Uint8Array): Promise<void> {
  await new Promise((resolve) => stream.write(data, resolve));
  await setImmediate();
}

export async function exit(how: number | NodeJS.Signals): Promise<never> {
  await Promise.all([send(process.stdout, ''), send(process.stderr, '')]);
  if (typeof how === 'number') process.exit(how);
  process.removeAllListeners(how).kill(process.pid, how);
  return hang();
}

/** Never returns. The process still ends once its home is deleted, so that a failed test leaves nothing running. */
export function hang(): Promise<never> {
  setInterval(() => existsSync(simPath(home)) || process.exit(1), 1000);
  return new Promise(() => {});
}
