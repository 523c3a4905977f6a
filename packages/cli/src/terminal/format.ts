/** Small pieces of wording. None uses Intl, whose data takes longer to load than `status` takes to run. */
import { stripVTControlCharacters } from 'node:util';

const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
  ['s', 1],
] as const;

/** In its largest unit and, if `units` is 2, the next. */
export function duration(ms: number, units: 1 | 2 = 1): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const parts = UNITS.map(([name, size], index) => {
    const count = Math.floor((seconds % (UNITS[index - 1]?.[1] ?? Infinity)) / size);
    return count > 0 ? `${count} ${name}` : '';
  });
  const first = parts.findIndex(Boolean);
  return first < 0
    ? '0 s'
    : parts
        .slice(first, first + units)
        .join(' ')
        .trim();
}

export const ago = (time: string) => `${duration(Date.now() - Date.parse(time))} ago`;

/** The wait, and the local time. */
export function resetTime(time: string): string {
  const date = new Date(time);
  const local = `${date.toDateString().slice(0, -5)} ${date.toTimeString().slice(0, 5)}`;
  const wait = date.getTime() - Date.now();
  return wait > 0 ? `in ${duration(wait, 2)} (${local})` : `since ${local}`;
}

export const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** Aligned columns. Put free text last, since a character may be two columns wide. */
export function table(rows: readonly (readonly string[])[], indent = ''): string {
  const width = (cell: string) => stripVTControlCharacters(cell).length;
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, width(cell))));
  const pad = (cell: string, column: number) => cell + ' '.repeat((widths[column] ?? 0) - width(cell));
  return rows.map((row) => `${indent}${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}

/** Lines of at most `columns`, where the words allow. A path or a quoted command stays whole, so that it can be copied. */
export function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (const [word] of text.matchAll(/ *(?:"[^"]*"|[^ ])+/g)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length <= columns) lines[lines.length - 1] = last + word;
    else lines.push(word.trimStart());
  }
  return lines;
}
