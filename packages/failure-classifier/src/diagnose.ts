/** From agy's error texts to one cause, and from a cause to words. */
import { statedDelayMs, untilDailyResetMs } from './delay.ts';
import { redact } from './redact.ts';
import { RULES } from './rules.ts';
import type { Cause, Failure } from './verdict.ts';

/** A "rate limit" that lasts longer than this is a spent quota. */
const LONGEST_RATE_LIMIT_MS = 5 * 60_000;
const MAX_MESSAGE_LENGTH = 1000;

/**
 * The cause behind some error texts, the most trusted first. The first known one decides, since the others
 * may be left over from earlier attempts. A blocked account is believed wherever it shows.
 */
export function diagnose(texts: readonly (string | undefined)[]): Cause | undefined {
  const causes = texts.flatMap((text) => (text?.trim() ? [readCause(text.trim())] : []));
  const first = causes.find(({ unrecognised }) => !unrecognised) ?? causes[0];
  const cause =
    causes.find(({ kind }) => kind === 'account') ??
    causes.find(({ kind, mayBe }) => !mayBe && first?.mayBe?.includes(kind)) ??
    first;
  if (!cause || !isLimit(cause)) return cause;
  const delayMs = cause.delayMs ?? causes.find((other) => other.kind === cause.kind && other.delayMs)?.delayMs;
  const spent = cause.kind === 'rate-limit' && (delayMs ?? 0) > LONGEST_RATE_LIMIT_MS;
  return spent ? { ...cause, delayMs, kind: 'quota', transient: false } : { ...cause, delayMs };
}

function readCause(text: string): Cause {
  const bare = text.replace(/^API error \(attempt \d+\): /, '');
  const rule = RULES.find(({ pattern }) => pattern.test(bare));
  if (!rule) return { kind: 'unknown', text, unrecognised: true };
  return { ...rule, text, delayMs: isLimit(rule) ? statedDelayMs(text) : undefined };
}

function isLimit({ kind }: Pick<Cause, 'kind'>): boolean {
  return kind === 'quota' || kind === 'rate-limit' || kind === 'capacity';
}

export interface Exit {
  readonly exitCode?: number | null;
  readonly signal?: string | null;
}

/** Why agy gave no result at all, given the cause that it named and its last words. */
export function explainExit(said: Cause | undefined, lastWords: string, { exitCode, signal }: Exit): Cause {
  if (said?.kind === 'account') return said;
  if (said && !signal && !said.unrecognised) return said;
  // Exit code 2 is a usage error, but also a panic of the Go runtime, which prints no error line.
  if (said && exitCode === 2) return { ...said, kind: 'invalid-request' };
  const how = signal
    ? `was killed by ${signal}`
    : typeof exitCode === 'number'
      ? `exited with code ${exitCode}`
      : 'ended';
  const words = said ? ` Its last error: ${said.text}` : lastWords && ` Its last words: ${lastWords}`;
  // With these codes a wrapper script says that it could not start the program, which a retry will not change.
  const transient = exitCode !== 126 && exitCode !== 127;
  return { kind: 'crash', text: `agy ${how} without giving a result.${words}`, transient };
}

export function toFailure(cause: Cause, now: number | Date = Date.now()): Failure {
  const { kind, code, text, remedy } = cause;
  const message = remedy ? `${quote(text).replace(/[.:]?$/, '.')} ${remedy}` : quote(text);
  const failure = { kind, ...(code && { code }), message };
  const delayMs = cause.daily ? untilDailyResetMs(Number(now)) : cause.delayMs;
  if (delayMs === undefined) return failure;
  return { ...failure, resetAt: new Date(Number(now) + delayMs).toISOString(), retryAfterMs: delayMs };
}

/** agy's words, fit to be shown and stored. */
export function quote(text: string): string {
  const safe = redact(text);
  return safe.length > MAX_MESSAGE_LENGTH ? `${safe.slice(0, MAX_MESSAGE_LENGTH).toWellFormed()}…` : safe;
}
