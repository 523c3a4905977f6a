import { LATEST_RUN } from '@dsh-gangway/history/result';
import { refusal } from './refusals.ts';

export const isRunId = (word: string) => word === LATEST_RUN || /^[0-9a-f]{10}$/.test(word);

/** Reads `[run] [paths...]` as a person types it, where the run may be left out. */
export function runAndPaths(words: readonly string[]): { runId: string; paths: string[] } {
  // It would stand for the whole directory, and an unset shell variable is the usual cause.
  if (words.includes('')) throw refusal('empty-word');
  const [first = LATEST_RUN, ...rest] = words;
  return isRunId(first) ? { runId: first, paths: rest } : { runId: LATEST_RUN, paths: [...words] };
}
