/** The rows of DSH's patches and presets. */
import { parse } from 'yaml';

export interface Row {
  readonly id?: string;
  readonly name?: string;
  readonly disabled?: boolean | { readonly js: string };
  readonly insert?: readonly Row[];
  readonly config?: unknown;
}

const JS_TAG = { tag: 'tag:yaml.org,2002:js', resolve: (js: string) => ({ js }) };

export function parseRows(text: string): Row[] {
  const rows: unknown = parse(text, { customTags: [JS_TAG] });
  if (!Array.isArray(rows)) throw new Error('A file of rows must hold a list.');
  return rows;
}

/** The rows, and those of each group among them. */
export function flatten(rows: readonly Row[]): Row[] {
  return rows.flatMap((row) => [row, ...(Array.isArray(row.config) ? flatten(row.config) : [])]);
}
