import { randomUUID } from 'node:crypto';
import { BridgeError } from '../wire/errors.ts';

const CURSOR_MS = 120_000;
const MAX_CURSORS = 16;

/** Each cursor stands for the rest of a paged read, as it was when the first page was asked for. */
export interface Cursors<Rest> {
  keep(scope: string, rest: Rest): string;
  find(scope: string, cursor: string): Rest;
}

export function createCursors<Rest>(): Cursors<Rest> {
  const open = new Map<string, { readonly scope: string; readonly rest: Rest }>();
  const drop = (cursor: string) => open.delete(cursor);
  return {
    keep(scope, rest) {
      const [oldest] = open.keys();
      if (oldest && open.size >= MAX_CURSORS) drop(oldest);
      const cursor = randomUUID();
      open.set(cursor, { scope, rest });
      setTimeout(drop, CURSOR_MS, cursor).unref();
      return cursor;
    },
    find(scope, cursor) {
      const found = open.get(cursor);
      if (found?.scope === scope) return found.rest;
      throw new BridgeError('INVALID_PARAMS', 'That cursor is unknown or has expired. Read from the start again.');
    },
  };
}
