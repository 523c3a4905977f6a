import { randomUUID } from 'node:crypto';
import { BridgeError } from '../wire/errors.ts';

const CURSOR_MS = 120_000;
const MAX_CURSORS = 16;

/** The rest of a paged read, frozen when its first page was asked for. */
export function createCursors<Rest>(closed: AbortSignal) {
  const open = new Map<string, { readonly scope: string; readonly rest: Rest; readonly timer: NodeJS.Timeout }>();

  function drop(cursor: string): void {
    clearTimeout(open.get(cursor)?.timer);
    open.delete(cursor);
  }

  closed.addEventListener('abort', () => [...open.keys()].forEach(drop));
  return {
    keep(scope: string, rest: Rest): string {
      const [oldest] = open.keys();
      if (oldest && open.size >= MAX_CURSORS) drop(oldest);
      const cursor = randomUUID();
      open.set(cursor, { scope, rest, timer: setTimeout(drop, CURSOR_MS, cursor).unref() });
      return cursor;
    },
    find(scope: string, cursor: string): Rest {
      const found = open.get(cursor);
      if (found?.scope === scope) return found.rest;
      throw new BridgeError('INVALID_PARAMS', 'That cursor is unknown or has expired. Read from the start again.');
    },
  };
}
