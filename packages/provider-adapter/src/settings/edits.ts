/** Applies what the user changed on the page to a configuration that may have been edited by hand meanwhile. */
import type { Config } from '@dsh-gangway/store';
import * as v from 'valibot';
import { FIELDS, fromText, KEYS, type Key, linesOf } from './fields.ts';
import type { Edits } from './wire.ts';

const EDITS = v.record(v.picklist(KEYS), v.object({ before: v.string(), after: v.string() }));

export function readEdits(input: unknown): Edits {
  if (!v.is(EDITS, input)) throw new Error('This page is older than the plugin; reload it.');
  return input;
}

/** The new value of each edited key. */
export function applyEdits(edits: Edits, saved: Partial<Config>): { [K in Key]?: unknown } {
  const values = KEYS.flatMap((key) => {
    const edit = edits[key];
    if (!edit) return [];
    if (FIELDS[key].kind !== 'list') return [[key, fromText(key, edit.after)]];
    return [[key, mergeList(linesOf(edit.before), linesOf(edit.after), (saved[key] ?? []) as string[])]];
  });
  return Object.fromEntries(values);
}

/** The items of a field that were not there before. */
export function addedItems(edit: Edits[Key]): string[] {
  const before = linesOf(edit?.before ?? '');
  return linesOf(edit?.after ?? '').filter((item) => !before.includes(item));
}

/** What either side removed is gone, and what either added is there. The file's order holds unless the user changed it. */
export function mergeList(before: readonly string[], after: readonly string[], saved: readonly string[]): string[] {
  const stays = (item: string) => !before.includes(item) || (after.includes(item) && saved.includes(item));
  const orderIn = (list: readonly string[]) => list.filter((item) => before.includes(item) && stays(item)).join('\n');
  const [leading, other] = orderIn(after) === orderIn(before) ? [saved, after] : [after, saved];
  const merged = leading.filter(stays);
  let position = 0;
  for (const item of other.filter(stays)) {
    if (!merged.includes(item)) merged.splice(position, 0, item);
    position = merged.indexOf(item) + 1;
  }
  return merged;
}
