import { RESULT_BYTES } from '../task/render.ts';

const HEAD_BYTES = 500;

/** As many whole rows, from the first, as fit in a result. */
export function rowsThatFit(rows: readonly string[], maxBytes = RESULT_BYTES - HEAD_BYTES): string[] {
  let bytes = 0;
  return rows.filter((row) => (bytes += Buffer.byteLength(row) + 1) <= maxBytes);
}
