/** The terminal as a host of delegation. */
import { resolve } from 'node:path';
import { createDelegation } from '@dsh-gangway/delegation';
import {
  type Backend,
  type Failure,
  type Queries,
  type QueryName,
  Refusal,
  runAndPaths,
  wordFailure,
} from '@dsh-gangway/delegation/contract';
import { catchInterrupt } from './terminal/interrupt.ts';
import { withProgress } from './terminal/progress.ts';

const OPTIONS: Record<string, string> = {
  addDirs: 'add-dir',
  timeoutSec: 'timeout',
  conversationId: 'conversation',
  files: 'attach',
};

/** The tools' parameters are known here by their options. */
export const inOptionWords = (failure: Pick<Failure, 'code' | 'facts' | 'message'>) =>
  wordFailure(failure, (name) => (name.startsWith('prompt') || name === 'runId' ? name : `--${OPTIONS[name] ?? name}`));

/** Closing waits for agy to exit, which the reader need not, so print within `use`. */
export async function withBackend<Value>(use: (backend: Backend) => Promise<Value>): Promise<Value> {
  const backend = createDelegation({ oneShot: true });
  return use(backend).finally(() => backend.close());
}

/** One question, from the shell's directory. With a `label`, its steps are shown and Ctrl-C ends it in good order. */
export function query<Name extends QueryName>(
  name: Name,
  request: Queries[Name]['request'],
  label?: string,
): Promise<Queries[Name]['answer']> {
  const cwd = process.cwd();
  return withBackend((backend) =>
    label === undefined
      ? backend.query(name, request, { cwd })
      : withProgress(label, (onStep) => backend.query(name, request, { cwd, onStep }, catchInterrupt())),
  ).catch((error: unknown) => {
    throw error instanceof Refusal ? new Error(inOptionWords(error), { cause: error }) : error;
  });
}

/** Reads `[run] [paths...]`. As with Git, paths start from the shell's directory. */
export function targetOf(words: readonly string[]): { runId: string; paths: string[] | undefined } {
  const { runId, paths } = runAndPaths(words);
  return { runId, paths: paths.length > 0 ? paths.map((path) => resolve(path)) : undefined };
}
