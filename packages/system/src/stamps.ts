/** Tells that a file has not changed, without reading it. */
import type { Stats } from 'node:fs';

/** The stamp of a file that must be read again next time, however it looks. */
export const UNSETTLED = -1;

/** A number that changes whenever the file does, unless the file is so fresh that its clock may not have moved on. */
export function stampOf(stats: Stats, now: number): number {
  const tickMs = stats.ctimeMs % 10 === 0 ? 2100 : 100; // FAT counts in two seconds, HFS+ in one.
  if (Math.abs(now - stats.ctimeMs) < tickMs || Math.abs(now - stats.mtimeMs) < tickMs) return UNSETTLED;
  return digest(stats.ctimeMs, stats.mtimeMs, stats.size, stats.ino);
}

const numbers = new Float64Array(4);
const words = new Int32Array(numbers.buffer);

/** Folds four numbers into 52 bits. A string for each file would cost more than the system call. */
export function digest(a: number, b: number, c: number, d: number): number {
  numbers[0] = a;
  numbers[1] = b;
  numbers[2] = c;
  numbers[3] = d;
  let low = 1;
  let high = 2;
  for (const word of words) {
    low = Math.imul(low ^ word, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ word, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}
