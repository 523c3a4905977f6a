/** Wording that every result shares. It needs nothing from Node. */
export type { Finding } from './finding.ts';
export { parsePastTime } from './past-time.ts';

/** One line of `key=value` words. Undefined and empty values are left out; others are quoted if they need it. */
export function keyValueLine(fields: Record<string, string | number | boolean | undefined>): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([key, value]) => `${key}=${/[\s"]/.test(String(value)) ? JSON.stringify(value) : value}`)
    .join(' ');
}

/** The longest start of a text that fits in so many bytes of UTF-8, cut between characters. */
export function clipBytes(text: string, maxBytes: number): string {
  if (text.length * 3 <= maxBytes) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, maxBytes))).read);
}

/** The longest end of a text that fits in so many bytes of UTF-8, cut between characters. */
export function lastBytes(text: string, maxBytes: number): string {
  if (maxBytes <= 0) return '';
  const bytes = new TextEncoder().encode(text.slice(-maxBytes - 1)).subarray(-maxBytes);
  const start = bytes.findIndex((byte) => (byte & 0xc0) !== 0x80);
  return start < 0 ? '' : new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes.subarray(start));
}

/** A text that is too long loses its middle, since a verdict usually stands at the end. `gap` takes its place. */
export function keepEnds(text: string, maxBytes: number, gap = '\n[…]\n'): string {
  if (clipBytes(text, maxBytes).length === text.length) return text;
  const half = Math.floor((maxBytes - new TextEncoder().encode(gap).length) / 2);
  return clipBytes(text, half) + gap + lastBytes(text, half);
}

/** A text on one line of at most so many characters, with nothing in it that a terminal would act on. */
export function oneLine(text: string, maxLength: number): string {
  const flat = text
    .slice(0, maxLength * 4)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return (flat.length > maxLength ? `${flat.slice(0, maxLength - 1)}…` : flat).toWellFormed();
}

/** A fraction in whole percent, rounded down so that it never promises more than there is. */
export function wholePercent(fraction: number): number {
  // 0.29 * 100 falls just short of 29.
  return Math.floor(fraction * 100 + 1e-9);
}

export function messageOf(error: unknown): string {
  // An error that crosses the dynamic plugin's sandbox is no instance of this side's Error.
  return String((error as { message?: unknown } | null | undefined)?.message ?? error);
}

const SIZE_UNITS = ['bytes', 'KB', 'MB', 'GB', 'TB'];

/** In powers of 1024, to two or three digits. */
export function byteSize(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), SIZE_UNITS.length - 1);
  const size = bytes / 1024 ** power;
  return `${Number(size.toFixed(size < 10 ? 1 : 0))} ${SIZE_UNITS[power]}`;
}
