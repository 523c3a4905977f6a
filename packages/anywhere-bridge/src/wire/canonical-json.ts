/** The Connector hashes every item again in Python, and one mismatch ends the feed for all sessions. */
import { sha256 } from './identity.ts';

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json };

/** What `json.dumps(value, sort_keys=True, separators=(',', ':'), ensure_ascii=False)` makes of the value as sent. */
export function canonicalJson(value: Json): string {
  if (typeof value === 'number') return pythonNumber(value);
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  const members = Object.entries(value)
    .sort(([a], [b]) => byCodePoint(a, b))
    .map(([key, member]) => `${JSON.stringify(key)}:${canonicalJson(member)}`);
  return `{${members.join(',')}}`;
}

export function contentHashOf(item: { type: string; status: string; role: string | null; content: Json }): string {
  const { type, status, role, content } = item;
  return `sha256:${sha256(canonicalJson({ type, status, role, content }))}`;
}

/** Python turns to an exponent below 1e-4, JavaScript below 1e-6, and Python's has two digits at least. */
function pythonNumber(value: number): string {
  if (value === 0 || !(Math.abs(value) < 1e-4)) return JSON.stringify(value);
  return value.toExponential().replace(/e-(\d)$/, 'e-0$1');
}

/** UTF-8 bytes sort as code points do; JavaScript's own order is that of UTF-16 units. */
function byCodePoint(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}
