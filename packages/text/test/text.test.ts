import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { clipBytes, keepEnds, keyValueLine, oneLine, wholePercent } from '../src/index.ts';

const anyText = fc.string({ unit: 'binary' });

it('keeps a line of words on one line, whatever the values hold', () => {
  expect(keyValueLine({ status: 'OK', gone: undefined, empty: '', n: 0, path: 'a b\nstatus=NO' })).toBe(
    'status=OK n=0 path="a b\\nstatus=NO"',
  );
});

it('clips to the longest start that fits, never inside a character', async () => {
  await fc.assert(
    fc.property(anyText, fc.nat(40), (text, max) => {
      const clipped = clipBytes(text, max);
      const [next] = text.slice(clipped.length);
      expect(text.startsWith(clipped) && clipped.isWellFormed()).toBe(true);
      expect(Buffer.byteLength(clipped)).toBeLessThanOrEqual(max);
      if (next) expect(Buffer.byteLength(clipped + next)).toBeGreaterThan(max);
    }),
    { seed: 1 },
  );
});

it('flattens text so that a terminal shows it as it is', async () => {
  expect(oneLine('a\n\u001b[2J b', 20)).toBe('a [2J b');
  expect(oneLine('abcdef', 4)).toBe('abc…');
  await fc.assert(
    fc.property(anyText, (text) => {
      expect(oneLine(text, 8)).toMatch(/^[^\p{Cc}\p{Cs}]{0,8}$/u);
    }),
    { seed: 2 },
  );
});

it('rounds a percentage down, but never one that is whole', () => {
  for (let percent = 0; percent <= 100; percent++) expect(wholePercent(percent / 100)).toBe(percent);
  expect([0.009, 0.999].map(wholePercent)).toEqual([0, 99]);
});

it('keeps both ends of a long text, within its bytes and cut between characters', async () => {
  expect(keepEnds(`start ${'x'.repeat(100)} verdict`, 23)).toBe('start xx\n[…]\n verdict');
  await fc.assert(
    fc.property(anyText, fc.integer({ min: 1, max: 60 }), (text, maxBytes) => {
      fc.pre(!text.includes('|'));
      const kept = keepEnds(text, maxBytes, '|');
      const [start, end = ''] = kept.split('|');
      expect(Buffer.byteLength(kept)).toBeLessThanOrEqual(maxBytes);
      expect(kept.isWellFormed() && text.startsWith(start) && text.endsWith(end)).toBe(true);
      expect(kept === text).toBe(Buffer.byteLength(text) <= maxBytes);
    }),
    { seed: 1 },
  );
});
