/** Makes anything from a log safe to hash and send: plain JSON, well-formed text, limited size and depth. */
import type { Json, JsonObject } from '../wire/canonical-json.ts';

/** Python's parser and the server's models both give up on deep nesting. */
const MAX_DEPTH = 24;
const MAX_KEY_CHARS = 256;
/** What a member costs besides its text, and the least that a string is cut to. */
const MEMBER_CHARS = 8;
const SHORT_TEXT_CHARS = 512;

/** Keeps the beginning and the end of a long text, and says what lies between. */
export function clip(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text.toWellFormed();
  const half = Math.floor(maxChars / 2);
  const note = `\n[… ${text.length - 2 * half} characters left out; DSH has them all …]\n`;
  // Going through bytes mends a pair cut in two, and lets go of the long text, which a slice would keep alive.
  return Buffer.from(text.slice(0, half) + note + text.slice(-half)).toString();
}

/** About `maxChars` in all. One string takes half of what is left at most, so there is room for those after it. */
export function bounded(value: unknown, maxChars: number): Json {
  let left = maxChars;

  function visit(node: unknown, depth: number): Json {
    left -= MEMBER_CHARS;
    if (typeof node === 'string') {
      const text = clip(node, Math.max(left / 2, SHORT_TEXT_CHARS));
      left -= text.length;
      return text;
    }
    if (typeof node === 'boolean' || (typeof node === 'number' && Number.isFinite(node))) return node;
    if (typeof node !== 'object' || node === null) return null;
    if (depth === MAX_DEPTH) return '…';
    const members: [string, Json][] = [];
    for (const [key, member] of Array.isArray(node) ? node.entries() : Object.entries(node)) {
      if (left <= 0) {
        members.push(['…', '…']);
        break;
      }
      const name = typeof key === 'string' ? clip(key, MAX_KEY_CHARS) : '';
      left -= name.length;
      members.push([name, visit(member, depth + 1)]);
    }
    return Array.isArray(node) ? members.map(([, member]) => member) : Object.fromEntries(members);
  }

  return visit(value, 0);
}

/** Leaves out what is undefined, which JSON would drop after it was hashed. */
export function compact(members: Record<string, Json | undefined>): JsonObject {
  return Object.fromEntries(
    Object.entries(members).filter((member): member is [string, Json] => member[1] !== undefined),
  );
}
