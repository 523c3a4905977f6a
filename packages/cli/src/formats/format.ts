/** Reads and changes one value in a file's text, and keeps the rest. `path` goes into the errors. */
export interface Format {
  readonly read: (text: string, key: readonly string[], path: string) => unknown;
  /** An undefined value removes the key. */
  readonly write: (text: string, key: readonly string[], value: unknown, path: string) => string;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Throws where something other than a map stands in the way, since writing there would destroy it. */
export function valueAt(root: unknown, key: readonly string[], path: string): unknown {
  return key.reduce((parent, name, depth) => {
    if (parent === undefined || parent === null) return undefined;
    if (isRecord(parent)) return parent[name];
    const where = depth === 0 ? path : `"${key.slice(0, depth).join('.')}" in ${path}`;
    throw new Error(`${where} does not hold names with values; correct it, and try again.`);
  }, root);
}

export const lineEndOf = (text: string) => /\r?\n/.exec(text)?.[0] ?? '\n';

export const withLineEndsOf = (text: string, added: string) => added.replace(/\r?\n/g, lineEndOf(text));

/** Adds lines at the end, after a blank one. `cutParagraph` is its exact inverse. */
export function addParagraph(text: string, paragraph: string): string {
  if (text === '') return `${paragraph}\n`;
  const closing = /\r?\n$/.exec(text)?.[0] ?? '';
  return text.slice(0, text.length - closing.length) + withLineEndsOf(text, `\n\n${paragraph}`) + closing;
}

export function cutParagraph(text: string, start: number, end: number): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  return before === '' ? after.replace(/^(\r?\n){1,2}/, '') : before.replace(/(\r?\n){0,2}[ \t]*$/, '') + after;
}
