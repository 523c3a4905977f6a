/** From agy's error texts to one cause, and from a cause to words. */
import { statedDelayMs } from './delay.ts';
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

/** Why agy gave no result at all, given what it said on stderr. */
export function explainExit(said: Cause | undefined, { exitCode, signal }: Exit): Cause {
  if (said?.kind === 'account') return said;
  if (said && !signal && !said.unrecognised) return said;
  // Exit code 2 is a usage error, but also a panic of the Go runtime, which prints no error line.
  if (said && exitCode === 2) return { ...said, kind: 'invalid-request' };
  const how = signal
    ? `was killed by ${signal}`
    : typeof exitCode === 'number'
      ? `exited with code ${exitCode}`
      : 'ended';
  const lastWords = said ? ` Its last error: ${said.text}` : '';
  return { kind: 'crash', text: `agy ${how} without giving a result.${lastWords}`, transient: true };
}

export function toFailure({ kind, text, remedy, delayMs }: Cause, now: number | Date = Date.now()): Failure {
  const message = remedy ? `${quote(text).replace(/[.:]?$/, '.')} ${remedy}` : quote(text);
  if (delayMs === undefined) return { kind, message };
  return { kind, message, resetAt: new Date(Number(now) + delayMs).toISOString(), retryAfterMs: delayMs };
}

/** agy's words, fit to be shown and stored. */
export function quote(text: string): string {
  const safe = redact(text);
  return safe.length > MAX_MESSAGE_LENGTH ? `${safe.slice(0, MAX_MESSAGE_LENGTH).toWellFormed()}…` : safe;
}
