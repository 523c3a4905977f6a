import { resolve } from 'node:path';
import { listRuns } from '@dsh-gangway/delegation';
import { LATEST_RUN } from '@dsh-gangway/delegation/contract';

export const RUN_ID = /^[0-9a-f]{10}$/;

/** Reads `[run] [paths...]`, where the run may be left out and paths start from the shell's directory. */
export function runAndPaths(args: readonly string[]): { runId: string; paths: string[] } {
  // It would resolve to the whole directory, and an unset shell variable is the usual cause.
  if (args.includes('')) throw new Error('An argument is empty; give a run from "gangway runs", or a path.');
  const [first = LATEST_RUN] = args;
  const named = first === LATEST_RUN || RUN_ID.test(first);
  return { runId: named ? first : LATEST_RUN, paths: args.slice(named ? 1 : 0).map((path) => resolve(path)) };
}

/** The directory that a finished run's changes are relative to. */
export async function directoryOf(home: string, runId: string): Promise<string> {
  return (await listRuns(home, { limit: Infinity })).find((run) => run.runId === runId)?.cwd ?? '.';
}
