import { expect, it } from 'vitest';
import { KIT_TEXT } from '../src/text.ts';
import { formatAgo, formatSpan } from '../src/time.ts';

const translator = (language) => (key, values) =>
  KIT_TEXT[language][key].replace(/{(\w+)}/g, (_, name) => values[name]);
const [en, zh] = [translator('en'), translator('zh')];

it.each([
  [-5, '0s'],
  [59.9, '59s'],
  [60, '1m'],
  [3725, '1h 2m'],
  [86_460, '1d'],
  [180_000, '2d 2h'],
])('words %d seconds as %s', (seconds, words) => {
  expect(formatSpan(en, seconds * 1000)).toBe(words);
});

it('says how long ago a time was, in both languages', () => {
  const time = '2026-01-01T00:00:00Z';
  const after = (seconds) => Date.parse(time) + seconds * 1000;
  expect(formatAgo(en, time, after(59))).toBe('just now');
  expect(formatAgo(en, time, after(3725))).toBe('1h ago');
  expect(formatAgo(zh, time, after(3725))).toBe('1小时前');
});
