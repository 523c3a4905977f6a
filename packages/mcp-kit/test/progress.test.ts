import { afterEach, expect, it, vi } from 'vitest';
import { paceProgress } from '../src/progress.ts';

afterEach(() => vi.useRealTimers());

it('sends the first and last of a burst, repeats itself in a long silence, and ends when stopped', () => {
  vi.useFakeTimers();
  const sent = [];
  const progress = paceProgress((message) => sent.push(message));
  for (const message of ['a', 'b', 'c']) progress.report(message);
  vi.advanceTimersByTime(1000);
  expect(sent).toEqual(['a', 'c']);
  vi.advanceTimersByTime(15_000);
  expect(sent).toEqual(['a', 'c', 'c']);
  progress.stop();
  progress.report('late');
  vi.advanceTimersByTime(60_000);
  expect(sent).toHaveLength(3);
});
