import type { Fact } from '@dsh-gangway/dsh-host';
import { Refusal } from '../refusal.ts';

/** An event of the root session. After a crash DSH can reuse a `seq`, which the time gives away. */
export interface Position {
  readonly seq: number;
  readonly time: number;
}

export interface Cursor extends Position {
  /** Subagents have been read up to this time, where that differs from `time`. */
  readonly childTime?: number;
}

export const START: Position = { seq: -1, time: 0 };

const NEWS = new Set<Fact['kind']>([
  'prompt',
  'turn-start',
  'message',
  'result',
  'approval-asked',
  'approval-decided',
  'turn-end',
]);

/** Cursors stand only on these, so that DSH's bookkeeping never makes a caller's view stale or wakes a wait. */
export function isNews({ kind }: Fact): boolean {
  return NEWS.has(kind);
}

export function samePosition(a: Position, b: Position | undefined): boolean {
  return a.seq === b?.seq && a.time === b.time;
}

export function formatCursor({ seq, time, childTime = time }: Cursor): string {
  const parts = [seq + 1, time, ...(childTime === time ? [] : [childTime])];
  return `c${parts.map((part) => Math.trunc(part).toString(36)).join('-')}`;
}

export function parseCursor(text: string): Cursor {
  if (!/^c[0-9a-z]{1,10}(-[0-9a-z]{1,10}){1,2}$/.test(text)) {
    throw new Refusal(
      'invalid_cursor',
      'sinceCursor must be a cursor from an earlier result for this task, unchanged.',
      { parameter: 'sinceCursor' },
    );
  }
  const [count = 0, time = 0, childTime] = text
    .slice(1)
    .split('-')
    .map((part) => Number.parseInt(part, 36));
  return { seq: count - 1, time, childTime };
}
